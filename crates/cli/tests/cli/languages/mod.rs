//! The languages besides Rust. The tests that need their toolchains are ignored; `.ci/run` installs those and
//! runs them, and they fail if one is absent.

mod declared;
mod failures;
mod game_assignments;
mod marks;
mod native;
mod own_assignments;
mod python;
mod table;
mod unity;
#[cfg(target_os = "linux")]
mod warm_compiler;
mod without_toolchains;

use pathgrade_harness::{Failure, Outcome, SubmissionResult};

use crate::support::{Desk, edit, repository_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Rust,
    C,
    Cpp,
    CSharp,
    Python,
}

impl Language {
    pub(crate) const ALL: [Self; 5] = [Self::Rust, Self::C, Self::Cpp, Self::CSharp, Self::Python];

    pub(crate) fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

pub(crate) const FOREIGN: [Language; 4] =
    [Language::C, Language::Cpp, Language::CSharp, Language::Python];

/// A student's file.
#[derive(Clone)]
pub(crate) struct Work {
    pub name: String,
    pub text: String,
}

impl Work {
    pub(crate) fn right(assignment: &str, language: Language) -> Self {
        let solution = match (assignment, language) {
            ("grid", Language::Rust) => "three_tests.rs",
            ("grid", Language::C) => "three_tests.c",
            ("grid", Language::Cpp) => "by_obstacle.cpp",
            ("grid", Language::CSharp) => "ThreeTests.cs",
            ("grid", Language::Python) => "three_tests.py",
            (_, Language::Python) => "plain_dicts.py",
            (_, Language::Rust) => "plain_lists.rs",
            (_, Language::C) => "plain_arrays.c",
            (_, Language::Cpp) => "standard_containers.cpp",
            (_, Language::CSharp) => "PriorityQueue.cs",
        };
        let language: pathgrade_runner::Language = language.key().parse().unwrap();
        let binding =
            language.bind(pathgrade_assignments::registry().assignment(assignment).unwrap());
        Self {
            name: binding.unwrap().file,
            text: repository_text(&format!("reference/solutions/{assignment}/{solution}")),
        }
    }

    /// A right `grid` that runs `code` before it looks at any cell, and the line that it is on.
    pub(crate) fn grid_that_first(language: Language, code: &str) -> (Self, usize) {
        let right = Self::right("grid", language);
        let (place, end) =
            if language == Language::Python { ("inset = 1", ";") } else { ("int inset", "") };
        let line = right.text.lines().position(|line| line.contains(place)).unwrap() + 1;
        (right.edit(place, &format!("{code}{end} {place}")), line)
    }

    pub(crate) fn edit(self, from: &str, to: &str) -> Self {
        Self { text: edit(&self.text, from, to), ..self }
    }

    /// Puts it before all else, and leaves the line numbers alone.
    pub(crate) fn with_headers(self, headers: &[&str]) -> Self {
        let lines: String = headers.iter().map(|header| format!("#include <{header}>\n")).collect();
        Self { text: format!("{lines}#line 1\n{}", self.text), ..self }
    }

    fn check(&self, flags: &str) -> SubmissionResult {
        Desk::new().write(&self.name, &self.text).check(format!("{} {flags}", self.name).trim())
    }

    /// What comes of one small case.
    fn outcome(&self) -> (Outcome, Failure) {
        let result = self.check("--case size/wide");
        let outcome = result.cases[0].outcome.clone();
        let failure = outcome.failure.clone().unwrap_or_else(|| panic!("{result:?}"));
        (outcome, failure)
    }
}

#[track_caller]
fn assert_has(text: &str, words: &str) {
    assert!(text.contains(words), "no `{words}` in:\n{text}");
}
