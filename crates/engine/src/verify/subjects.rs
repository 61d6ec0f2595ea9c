//! The submissions whose marks are known: the reference, right solutions, faults and the starter.

use pathgrade_harness::{Assignment, InputError, Suite};
use pathgrade_runner::{Language, Source};

use crate::known_faults::{KnownFaults, source_of};
use crate::known_solutions::{KnownSolutions, SOLUTIONS};

pub(super) const HARMLESS: &str = "harmless: ";

pub(super) struct Subject {
    pub name: String,
    pub expect: Expect,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    Right,
    Starter,
    Fault {
        /// It is in a function that earns no points.
        unscored: bool,
        is_newer_than_the_suite: bool,
    },
}

pub(super) fn subjects(
    assignment: &Assignment,
    suite: &Suite,
    languages: &[Language],
) -> Result<Vec<Subject>, InputError> {
    let known = KnownSolutions::of(assignment, suite)?;
    let subject = |name: &str, expect, path: &str, text| Subject {
        name: name.to_owned(),
        expect,
        source: source_of(assignment, path, text),
    };
    let source = known.reference.clone();
    let mut subjects =
        vec![Subject { name: "reference".to_owned(), expect: Expect::Right, source }];
    let solutions = known.files.iter().filter(|(path, _)| {
        let is_taken = |it| it == Language::declaring() || languages.contains(&it);
        path.starts_with(SOLUTIONS) && Language::of_file(path).is_some_and(is_taken)
    });
    subjects.extend(solutions.map(|(path, text)| subject(path, Expect::Right, path, text.clone())));
    let path = format!("starter/{}.rs", assignment.id);
    subjects.push(subject("starter", Expect::Starter, &path, suite.folder.read_text(&path)?));
    // The others are made from that one, unless a dialect brings its own.
    for dialect in assignment.dialects.values().filter(|_| !assignment.is_built_in()) {
        let path = format!("starter/{}", dialect.file);
        subjects.push(subject(&path, Expect::Starter, &path, suite.folder.read_text(&path)?));
    }

    let Some(file) = KnownFaults::of(&known)? else { return Ok(subjects) };
    for variant in &file.harmless {
        let name = format!("{HARMLESS}{}", variant.name);
        subjects.push(subject(&name, Expect::Right, &file.base, file.text(variant)));
    }
    for fault in &file.faults {
        let is_newer_than_the_suite = fault.since > Some(suite.known_faults);
        let expect = Expect::Fault { unscored: fault.unscored, is_newer_than_the_suite };
        subjects.push(subject(&fault.name, expect, &file.base, file.text(fault)));
    }
    Ok(subjects)
}
