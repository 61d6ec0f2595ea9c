//! Runs the known faults, and notes how each fails.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;

use pathgrade_harness::{
    Case, FaultRecord, FaultRecords, InputError, Likeness, Probe, Reference, Visibility, data,
};

use crate::case_runner::CaseRunner;
use crate::explore::NewCases;
use crate::known_faults::{self, KnownFaults, source_of};
use crate::known_solutions::KnownSolutions;
use crate::{Error, Grader, budget, parallel};

/// How many generated cases are tried as probes. They come from no secret, since students get them.
const CANDIDATES: usize = 400;
const SEED: u128 = 0x70_726f_6265;
/// As YAML.
const LONGEST_PROBE: usize = 1500;
/// A fault gets probes until it differs in so many inputs from a right solution, and from each rival.
const ENOUGH_DIFFERENCES: usize = 6;
const MOST_PROBES_A_FAULT: usize = 8;

/// The records that the suite should have, unless it has them already or none of its faults is explained.
/// Only new cases are run, where that is all that has changed.
pub fn record_faults(
    grader: &Grader<'_>,
    jobs: NonZeroUsize,
) -> Result<Option<FaultRecords>, Error> {
    let Some((file, source)) = explained_faults(grader)? else { return Ok(None) };
    let visible = visible(grader);
    let old = FaultRecords::read(&grader.suite.folder).ok().flatten();
    let old = old.filter(|old| old.source == source && judges_alike(old, &visible));
    let candidates = if old.is_none() { candidates(grader) } else { Vec::new() };
    let mut records = old.unwrap_or_else(|| {
        let blank = file.faults.iter().map(|fault| FaultRecord {
            name: fault.name.clone(),
            explanation: fault.explanation.as_ref().map(|text| text.trim().to_owned()),
            probes: Vec::new(),
            fails: BTreeMap::new(),
        });
        FaultRecords::new(source, blank.collect())
    });
    let new = Vec::from_iter(
        visible.iter().copied().filter(|it| !records.cases.contains_key(&id(it))).cloned(),
    );
    if new.is_empty() {
        return Ok(None);
    }

    let Grader { builder, assignment, suite, .. } = *grader;
    let cases = [&new[..], &candidates].concat();
    let outcomes = parallel::try_map(&file.faults, jobs, |fault| {
        let source = source_of(assignment, &file.base, file.text(fault));
        let program = known_faults::build((builder, assignment, suite), &fault.name, source)?;
        let mut runner = CaseRunner::start(&program, None)
            .map_err(|why| known_faults::not_run(&fault.name, why))?;
        Ok(budget::run(&cases, vec![None; cases.len()], &program.limits, |case, allowance| {
            runner.settle(&*case.key, Visibility::Visible, allowance)
        }))
    })?;
    let ids = Vec::from_iter(cases.iter().map(id));
    for (record, outcomes) in records.faults.iter_mut().zip(outcomes) {
        record
            .fails
            .extend(ids.iter().zip(outcomes).filter_map(|(id, it)| Some((id.clone(), it.sign?))));
    }
    records.cases.extend(new.iter().map(|it| (id(it), FaultRecords::key_id(&*it.key))));
    choose_probes(&mut records, &candidates, assignment.reference == Reference::InCourse);
    records.keep_only(&visible);
    Ok(Some(records))
}

/// What is wrong with the suite's records, if anything.
pub(crate) fn why_stale(grader: &Grader<'_>) -> Result<Option<String>, InputError> {
    let Some((_, source)) = explained_faults(grader)? else { return Ok(None) };
    let visible = visible(grader);
    let is_whole = |it: &FaultRecords| visible.iter().all(|case| it.cases.contains_key(&id(case)));
    Ok(match FaultRecords::read(&grader.suite.folder) {
        Ok(Some(it)) if it.source == source && judges_alike(&it, &visible) && is_whole(&it) => None,
        Ok(Some(_)) => Some("their records are out of date; run `pathgrade snapshot`".to_owned()),
        Ok(None) => Some("none can be named until `pathgrade snapshot` records them".to_owned()),
        Err(error) => Some(error.to_string()),
    })
}

/// With what [`FaultRecords::source`] should be.
fn explained_faults(grader: &Grader<'_>) -> Result<Option<(KnownFaults, String)>, InputError> {
    let Grader { assignment, suite, .. } = *grader;
    // A built-in assignment's faults come with pathgrade, and an older course has not asked for them.
    if assignment.is_built_in()
        && !suite.mentions_likely_faults
        && !suite.folder.has(FaultRecords::FILE)
    {
        return Ok(None);
    }
    let known = KnownSolutions::of(assignment, suite)?;
    let file =
        KnownFaults::of(&known)?.filter(|it| it.faults.iter().any(|it| it.explanation.is_some()));
    Ok(file.map(|file| {
        let texts = [known.files.get(&file.base).cloned(), suite.reference_text()];
        let texts = texts.map(|text| text.map(|it| it.replace('\r', "")));
        let source = data::fingerprint(&(&file.faults, texts));
        (file, source)
    }))
}

fn visible<'a>(grader: &Grader<'a>) -> Vec<&'a Case> {
    let is_usable =
        |case: &&Case| case.info.visibility == Visibility::Visible && case.key.fault().is_none();
    // Two cases of one input may have different keys.
    let mut ids = BTreeSet::new();
    grader.cases.iter().filter(is_usable).filter(|case| ids.insert(id(case))).collect()
}

fn judges_alike(records: &FaultRecords, cases: &[&Case]) -> bool {
    cases.iter().all(|case| {
        records.cases.get(&id(case)).is_none_or(|key| *key == FaultRecords::key_id(&*case.key))
    })
}

/// The shortest first.
fn candidates(grader: &Grader<'_>) -> Vec<Case> {
    let weight =
        |kind: &str| grader.cases.iter().filter(|it| it.key.question().kind() == kind).count();
    let mut cases = NewCases::new(grader.assignment, weight, SEED, 0).first(CANDIDATES);
    // One that happens to be in the suite may be hidden there.
    let mut taken: BTreeSet<String> = grader.cases.iter().map(id).collect();
    cases.retain(|it| it.key.question().text().len() <= LONGEST_PROBE && taken.insert(id(it)));
    cases.sort_by_cached_key(|case| case.key.question().text().len());
    cases
}

fn choose_probes(records: &mut FaultRecords, candidates: &[Case], with_facts: bool) {
    let ids = Vec::from_iter(candidates.iter().map(id));
    let right = BTreeMap::new();
    for index in (0..records.faults.len()).filter(|_| !ids.is_empty()) {
        let (own, mut chosen) = (&records.faults[index].fails, Vec::new());
        let others = records.faults.iter().enumerate().filter(|&(at, _)| at != index);
        for rival in [&right].into_iter().chain(others.map(|(_, it)| &it.fails)) {
            let differs = |id: &&String| match (own.get(*id), rival.get(*id)) {
                (Some(one), Some(other)) => one.likeness(*other) < Likeness::SameWording,
                (one, other) => one != other,
            };
            let known = records.cases.keys().chain(&chosen).filter(differs).count();
            let wanted =
                ENOUGH_DIFFERENCES.saturating_sub(known).min(MOST_PROBES_A_FAULT - chosen.len());
            let more = Vec::from_iter(
                ids.iter().filter(|id| !chosen.contains(*id)).filter(differs).take(wanted).cloned(),
            );
            chosen.extend(more);
        }
        records.faults[index].probes = chosen;
    }
    for (id, case) in ids.into_iter().zip(candidates) {
        if records.faults.iter().any(|fault| fault.probes.contains(&id)) {
            records.probes.insert(id, Probe::of(&*case.key, with_facts));
        }
    }
}

fn id(case: &Case) -> String {
    FaultRecords::id(case.key.question())
}
