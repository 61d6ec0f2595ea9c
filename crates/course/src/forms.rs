use std::collections::BTreeMap;

use pathgrade_harness::{Assignment, Flaw, Folder, LanguageSettings};
use pathgrade_runner::{Language, Submission};

/// The forms of submission that a course takes.
#[derive(Clone)]
pub(crate) struct Forms {
    pub source_only: bool,
    pub languages: Vec<Language>,
    /// The course's.
    pub folder: Folder,
}

impl Forms {
    pub(crate) fn languages(&self, assignment: &Assignment) -> Vec<Language> {
        let is_usable = |it: &Language| it.is_offered(assignment) && it.bind(assignment).is_ok();
        let mut languages = Vec::from_iter(self.languages.iter().copied().filter(is_usable));
        // A course may be older than one of a built-in assignment's languages.
        let starter = self.folder.join(&assignment.id).join("starter");
        let has_handout = |it: &Language| {
            it.has_handout(assignment)
                && it.handout_part(assignment).is_none_or(|part| starter.has(part))
        };
        match assignment.languages {
            Some(_) if languages.is_empty() => languages.extend(Language::all().filter(is_usable)),
            // Rust is then the only language that the handout was written for.
            None if !languages.iter().any(has_handout) => {
                languages.push(Language::declaring());
            }
            _ => {}
        }
        languages.sort_by_key(|it| assignment.is_built_in() && !has_handout(it));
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

/// The settings of `per_language`, by the keys of their languages.
pub(crate) fn read_settings(
    written: BTreeMap<String, LanguageSettings>,
) -> Result<BTreeMap<String, LanguageSettings>, Flaw> {
    let keyed = |(name, settings): (String, _)| {
        let language = checked(&name, &settings).map_err(|flaw| flaw.within(&*name))?;
        Ok((language.key().to_owned(), settings))
    };
    written.into_iter().map(keyed).collect()
}

/// The language called `name`, if the `settings` suit it.
fn checked(name: &str, settings: &LanguageSettings) -> Result<Language, Flaw> {
    let language: Language = name.parse().map_err(Flaw::new)?;
    if settings.time_factor.is_some_and(|it| !(0.1..=1000.0).contains(&it)) {
        return Err(Flaw::new("a factor is from 0.1 to 1000").within("time_factor"));
    }
    if !settings.packages.is_empty() && language.install_packages().is_none() {
        return Err(Flaw::new(format!("{language} can use no packages")).within("packages"));
    }
    let is_plain = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
    };
    if let Some(name) = settings.packages.iter().find(|name| !is_plain(name)) {
        let cause = format!("`{name}` is not the plain name of a package");
        return Err(Flaw::new(cause).within("packages"));
    }
    Ok(language)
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
