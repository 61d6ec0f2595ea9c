use pathgrade_harness::{Assignment, Language};
use pathgrade_runner::Submission;

/// The forms of submission that a course takes.
#[derive(Clone)]
pub(crate) struct Forms {
    pub source_only: bool,
    pub languages: Vec<Language>,
}

impl Forms {
    pub(crate) fn languages(&self, assignment: &Assignment) -> Vec<Language> {
        let mut languages = self.languages.clone();
        languages.retain(|language| assignment.languages().contains(language));
        if languages.is_empty() { vec![Language::Rust] } else { languages }
    }

    pub(crate) fn check(
        &self,
        submission: &Submission,
        assignment: &Assignment,
    ) -> Result<(), String> {
        let taken = self.languages(assignment);
        match submission {
            Submission::Library(_) if self.source_only => {
                Err("This is a ready-built library, and the course takes source only.".to_owned())
            }
            Submission::Source(source) if !taken.contains(&source.language) => Err(format!(
                "This is {}, and the course takes {}.",
                source.language,
                Language::any_of(&taken)
            )),
            _ => Ok(()),
        }
    }
}
