use pathgrade_harness::Assignment;
use pathgrade_runner::{Language, Submission};

/// The forms of submission that a course takes.
#[derive(Clone)]
pub(crate) struct Forms {
    pub source_only: bool,
    pub languages: Vec<Language>,
}

impl Forms {
    pub(crate) fn languages(&self, assignment: &Assignment) -> Vec<Language> {
        let is_usable = |it: &Language| it.is_offered(assignment) && it.bind(assignment).is_ok();
        let mut languages = Vec::from_iter(self.languages.iter().copied().filter(is_usable));
        match assignment.languages {
            Some(_) if languages.is_empty() => languages.extend(Language::all().filter(is_usable)),
            // Rust is then the only language that the handout was written for.
            None if !languages.iter().any(|it| it.has_handout(assignment)) => {
                languages.push(Language::declaring());
            }
            _ => {}
        }
        languages
    }

    /// Why each of the course's languages that an assignment is meant for cannot carry it.
    pub(crate) fn left_out(&self, assignment: &Assignment) -> Vec<String> {
        let meant = self.languages.iter().filter(|it| it.is_offered(assignment));
        meant.filter_map(|language| language.bind(assignment).err()).collect()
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

/// Whether an assignment can be written in each language that it lists.
pub(crate) fn check_listed(assignment: &Assignment) -> Result<(), String> {
    match assignment.languages.as_deref() {
        Some([]) => Err("name at least one language".to_owned()),
        listed => listed
            .unwrap_or_default()
            .iter()
            .try_for_each(|name| name.parse::<Language>()?.bind(assignment).map(drop)),
    }
}

/// Whether `key`, the name of a dialect's file, is that of a language which takes one.
pub(crate) fn check_dialect(key: &str) -> Result<(), String> {
    let keys = Vec::from_iter(Language::all().filter(|it| it.takes_dialects()).map(Language::key));
    match keys.contains(&key) {
        true => Ok(()),
        false => Err(format!(
            "a dialect is named for its language, which may be `{}`",
            keys.join("`, `")
        )),
    }
}
