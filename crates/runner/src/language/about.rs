//! The plain facts of a language.

use std::collections::BTreeMap;
use std::fmt;

use derive_more::Display;
use pathgrade_harness::{Assignment, LanguageSettings, Limits, Suite};
use serde::{Serialize, Serializer};

/// A language that a submission may be in.
#[derive(Clone, Copy, Display)]
#[display("{}", _0.name)]
pub struct Language(pub(crate) &'static About);

pub(crate) struct About {
    /// As it is typed in a flag or a file.
    pub key: &'static str,
    pub name: &'static str,
    /// Of a file that can be a submission. A starter has the first.
    pub extensions: &'static [&'static str],
    /// The files in an assignment's `starter` folder that may replace sections of its handout. The
    /// first that is there is used.
    pub handout_parts: &'static [&'static str],
    /// How the names end of what its starter, its editors and its builds put beside the work.
    pub never_work: &'static [&'static str],
    /// What Ubuntu needs, besides the gcc that Rust links with.
    pub ubuntu_package: Option<&'static str>,
    /// A shell's command that installs the packages which are named after it under `$PREFIX`, whose
    /// `bin` is on the path. `None` if submissions can use no packages.
    pub install_packages: Option<&'static str>,
    /// What a suite's limits on time are multiplied by, unless the course says otherwise.
    pub time_factor: f64,
    /// Whether its code still runs when it can see no file of the system.
    pub can_be_shut_in: bool,
    /// The name of the constant in which students give their own, and its declaration.
    pub author: (&'static str, &'static str),
    /// Stands between a call and why it gave no answer.
    pub failure_verb: &'static str,
    /// Whether a second, slower build can find the line of a failure that names none.
    pub has_traceable_build: bool,
    /// Whether its glue can call an assignment's adapters.
    pub takes_dialects: bool,
    pub literal: fn(Literal<'_>) -> String,
}

/// A value that languages write differently. Its types have their declared names.
pub(crate) enum Literal<'a> {
    Absent,
    Present(String),
    Vector { of: &'a str, parts: String },
}

impl Language {
    /// As it is typed in a flag or a file.
    pub fn key(self) -> &'static str {
        self.0.key
    }

    /// The file in an assignment's `starter` folder that replaces sections of its handout.
    pub fn handout_part(self, assignment: &Assignment) -> Option<&'static str> {
        let is_there = |part: &&str| assignment.starter_files.iter().any(|it| it == part);
        self.0.handout_parts.iter().copied().find(is_there)
    }

    pub fn takes_dialects(self) -> bool {
        self.0.takes_dialects
    }

    /// Whether the assignment has a handout that was written for this language.
    pub fn has_handout(self, assignment: &Assignment) -> bool {
        self.0.handout_parts.is_empty() || self.handout_part(assignment).is_some()
    }

    /// What Ubuntu needs, besides the gcc that Rust links with.
    pub fn ubuntu_package(self) -> Option<&'static str> {
        self.0.ubuntu_package
    }

    /// A shell's command that installs packages under `$PREFIX`, once their names are added to it.
    pub fn install_packages(self) -> Option<&'static str> {
        self.0.install_packages
    }

    /// Those that a course lets submissions use.
    pub fn packages(self, per_language: &BTreeMap<String, LanguageSettings>) -> &[String] {
        per_language.get(self.key()).map_or(&[], |settings| &settings.packages)
    }

    /// Those of `suite`, with this language's factor on the times.
    pub fn limits(self, suite: &Suite) -> Limits {
        let own = suite.per_language.get(self.key()).and_then(|settings| settings.time_factor);
        suite.limits.slower_by(own.unwrap_or(self.0.time_factor))
    }

    pub fn can_be_shut_in(self) -> bool {
        self.0.can_be_shut_in
    }

    /// Such as `Rust, C or C++`.
    pub fn any_of(languages: &[Self]) -> String {
        let names: Vec<&str> = languages.iter().map(|language| language.0.name).collect();
        match names.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.key())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.key().serialize(to)
    }
}
