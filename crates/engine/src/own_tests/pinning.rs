//! Chooses the faults that count, and finds cases that catch them all.

use pathgrade_harness::{
    Case, InputError, KnownFault, OwnTests, PinnedFaults, Registry, Suite, case_file_of, data,
    did_you_mean, random_from, read_case_file,
};
use pathgrade_runner::Language;

use super::TestMarker;
use super::admission::{Admission, with_answers};
use super::trial::Trial;
use crate::explore::NewCases;
use crate::known_faults::KnownFaults;
use crate::known_solutions::KnownSolutions;
use crate::{Error, Grader};

/// How many generated cases are tried for the proof.
const CANDIDATES: usize = 600;

/// What the suite should have pinned, unless that is there already or it has no such topic.
pub fn pin_faults(grader: &Grader<'_>) -> Result<Option<PinnedFaults>, Error> {
    let Some(topic) = &grader.suite.own_tests else { return Ok(None) };
    if let Ok(Some(marker)) = TestMarker::new(grader, false)
        && marker.prove()?.0
    {
        return Ok(None);
    }
    let mut pinned = chosen(grader, topic, &KnownSolutions::of(grader.assignment, grader.suite)?)?;
    pinned.basis = basis(grader, topic)?;
    let (trial, mut cases) = (Trial::build(grader, &pinned)?, candidates(grader, topic)?);
    trial.remove_unfair(&mut cases)?;
    let table = trial.table(&cases)?;

    // Each time, the case that catches the most of what is left.
    let (mut missed, mut proof) = (Vec::from_iter(0..table.len()), Vec::new());
    while proof.len() < topic.settings.at_most.get() {
        let gain = |&case: &usize| missed.iter().filter(|&&fault| table[fault][case]).count();
        let Some(best) = (0..cases.len()).rev().max_by_key(gain).filter(|it| gain(it) > 0) else {
            break;
        };
        missed.retain(|&fault| !table[fault][best]);
        proof.push(cases[best].key.question());
    }
    pinned.proof = case_file_of(&proof);
    let missed = Vec::from_iter(missed.into_iter().map(|at| pinned.faults[at].name.clone()));
    pinned.faults.retain(|fault| !missed.contains(&fault.name));
    if pinned.faults.is_empty() || (topic.settings.faults.is_some() && !missed.is_empty()) {
        let cause = format!(
            "no {} cases were found that also catch `{}`; raise `at_most`, or write cases that do in {}",
            topic.settings.at_most,
            missed.join("`, `"),
            topic.proof_file()
        );
        return Err(error(grader, topic, &cause).into());
    }
    Ok(Some(pinned))
}

/// Refuses those that were pinned for other settings.
pub(super) fn current(grader: &Grader<'_>, topic: &OwnTests) -> Result<PinnedFaults, InputError> {
    let due = basis(grader, topic)?;
    let pinned = PinnedFaults::read(&grader.suite.folder)?.filter(|it| it.basis == due);
    pinned.ok_or_else(|| {
        error(grader, topic, "its faults are not pinned as it now stands; run `pathgrade snapshot`")
    })
}

/// For a handout, which names the faults and does not carry them. `None` unless all came with pathgrade.
pub(super) fn public(
    grader: &Grader<'_>,
    topic: &OwnTests,
) -> Result<Option<PinnedFaults>, InputError> {
    let known = KnownSolutions::public(grader.assignment, grader.suite)?;
    Ok(known.and_then(|known| chosen(grader, topic, &known).ok()))
}

/// It leaves out what comes with pathgrade, so an upgrade changes nothing.
fn basis(grader: &Grader<'_>, topic: &OwnTests) -> Result<String, InputError> {
    let Grader { assignment, suite, .. } = *grader;
    let own = (!assignment.is_built_in())
        .then(|| chosen(grader, topic, &KnownSolutions::of(assignment, suite)?));
    let own = own.transpose()?.map(|it| {
        let edits = Vec::from_iter(it.faults.into_iter().map(|it| (it.name, it.edits)));
        (it.solutions, edits)
    });
    Ok(data::fingerprint(&(
        &topic.settings,
        suite.known_faults,
        own,
        suite.folder.read_text(topic.proof_file()).ok(),
    )))
}

fn chosen(
    grader: &Grader<'_>,
    topic: &OwnTests,
    known: &KnownSolutions,
) -> Result<PinnedFaults, InputError> {
    let file = KnownFaults::of(known)?.filter(|it| !it.faults.is_empty());
    let file = file.ok_or_else(|| {
        error(grader, topic, "the assignment has no faults.yaml with faults to catch")
    })?;
    let named = |name: &String| {
        let advice = || did_you_mean(name, file.faults.iter().map(|it| &*it.name));
        let fault = file.faults.iter().find(|fault| fault.name == *name);
        fault.cloned().ok_or_else(|| {
            error(grader, topic, &format!("there is no fault `{name}`; {}", advice()))
        })
    };
    let is_due = |it: &&KnownFault| !it.unscored && it.since <= Some(grader.suite.known_faults);
    let faults = match &topic.settings.faults {
        Some(names) => names.iter().map(named).collect::<Result<_, _>>()?,
        None => file.faults.iter().filter(is_due).cloned().collect(),
    };
    // Marking must need no other toolchain than the faults do.
    let mut solutions = known.files.clone();
    solutions.retain(|path, _| Language::of_file(path) == Language::of_file(&file.base));
    Ok(PinnedFaults::new(solutions, file.base.clone(), faults))
}

/// The staff's own first. Students must not be able to make the generated ones, so those take the secret.
fn candidates(grader: &Grader<'_>, topic: &OwnTests) -> Result<Vec<Case>, InputError> {
    let (&Grader { assignment, suite, .. }, file) = (grader, topic.proof_file());
    let written = suite
        .folder
        .has(&file)
        .then(|| read_case_file(&suite.folder, &file, &Registry::new(vec![assignment.clone()])));
    let written = written.transpose()?.into_iter().flatten().map(|case| (file.clone(), case));
    let mut cases = with_answers(written.collect(), &mut Vec::new());
    let weight =
        |kind: &str| grader.scored_cases().filter(|it| it.key.question().kind() == kind).count();
    let seed = random_from(&("own cases", suite.explore_seed)).bits();
    cases.extend(NewCases::new(assignment, weight, seed.into(), 0).first(CANDIDATES));
    let admission = Admission::new(grader);
    cases.retain(|case| admission.refusal(case.key.question()).is_none());
    Ok(cases)
}

fn error(grader: &Grader<'_>, topic: &OwnTests, cause: &str) -> InputError {
    InputError::new(
        grader.suite.folder.path().join(Suite::FILE),
        format!("topic `{}`: {cause}", topic.name),
    )
}
