//! Joins stored runs and shards into one table.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pathgrade_course::{Directory, Link, TermSettings};
use pathgrade_harness::{
    Audience, ClassTable, Identity, InputError, Row, Status, SubmissionResult,
};

use super::layout::{Manifest, RESULTS};
use super::result_file::ResultFile;
use crate::Shard;

pub struct Runs {
    pub table: ClassTable,
    /// Shards that were not given, or were cut short. Their students are not in the table.
    pub missing: Vec<Shard>,
    /// Whether whole runs were joined that had different suites.
    pub mixes_suites: bool,
    /// The file of each row.
    files: BTreeMap<String, ResultFile>,
}

impl Runs {
    /// `word` is an id, an email address or a name.
    pub fn row_of(&self, word: &str) -> Result<&Row, String> {
        let rows = &self.table.rows;
        let directory = Directory::new(rows.iter().map(|row| &row.marking.identity));
        let exact = rows.iter().position(|row| row.student == word);
        match exact.map_or_else(|| directory.find(&Identity::called(word)), Link::Sure) {
            Link::Sure(place) => Ok(&rows[place]),
            Link::Unsure(places) => {
                let named: Vec<String> = places.iter().map(|&at| rows[at].described()).collect();
                Err(format!("`{word}` could be {}; use an id", named.join(" or ")))
            }
            Link::None(_) => Err(format!("there is no student `{word}` in it")),
        }
    }

    /// The whole result of a student who is in the table.
    pub fn result(&self, student: &str) -> Result<SubmissionResult, InputError> {
        read_result(&self.files[student], self.table.audience)
    }
}

/// Whether `grade` has written to the folder.
pub fn is_run(folder: &Path) -> bool {
    Manifest::all_in(folder).is_ok_and(|manifests| !manifests.is_empty())
}

/// The rows of one or more runs of the same assignment, with their final marks.
pub fn read_runs(folders: &[PathBuf]) -> Result<Runs, InputError> {
    let runs = read_runs_for(folders, Audience::Staff)?;
    match folders.first().filter(|_| !runs.table.audience.is_staff()) {
        Some(folder) => {
            let cause = "it was graded for the public, and has no final marks or cases";
            Err(InputError::new(folder, cause))
        }
        None => Ok(runs),
    }
}

/// All the shards of one assignment.
pub(crate) struct RunOfOne {
    /// The first of them.
    pub folder: PathBuf,
    pub table: ClassTable,
    pub has_roster: bool,
    pub term: Option<TermSettings>,
}

/// The whole runs in `folders`, in the order in which their assignments come there.
pub(crate) fn read_each_assignment(folders: &[PathBuf]) -> Result<Vec<RunOfOne>, InputError> {
    let mut groups: Vec<(Manifest, Vec<PathBuf>)> = Vec::new();
    for folder in folders {
        let manifest = manifests_in(folder)?.swap_remove(0);
        match groups.iter_mut().find(|(first, _)| first.assignment == manifest.assignment) {
            Some((_, others)) => others.push(folder.clone()),
            None => groups.push((manifest, vec![folder.clone()])),
        }
    }
    let read = |(first, folders): (Manifest, Vec<PathBuf>)| {
        let Runs { table, missing, .. } = read_runs(&folders)?;
        if let Some(shard) = missing.first() {
            return Err(InputError::new(
                &folders[0],
                format!("shard {shard} is missing or unfinished"),
            ));
        }
        let is_enrolled = |row: &Row| row.status == Status::Missing;
        let has_roster =
            first.basis.is_some_and(|it| it.roster.is_some()) || table.rows.iter().any(is_enrolled);
        Ok(RunOfOne { folder: folders[0].clone(), table, has_roster, term: first.term })
    };
    groups.into_iter().map(read).collect()
}

/// Never empty.
fn manifests_in(folder: &Path) -> Result<Vec<Manifest>, InputError> {
    let cause = "not a folder that `grade` wrote: there is no run.json in it";
    Some(Manifest::all_in(folder)?)
        .filter(|all| !all.is_empty())
        .ok_or_else(|| InputError::new(folder, cause))
}

/// What was cut when a run was graded stays cut, whatever the audience.
pub fn read_runs_for(folders: &[PathBuf], audience: Audience) -> Result<Runs, InputError> {
    let mut parts: Vec<(&Path, Manifest)> = Vec::new();
    for folder in folders {
        for manifest in manifests_in(folder)? {
            check_fit(&manifest, &parts).map_err(|cause| InputError::new(folder, cause))?;
            parts.push((folder, manifest));
        }
    }
    let mut table = match parts.first() {
        Some((_, first)) => {
            ClassTable::new(&first.assignment, &first.course, audience.max(first.audience))
        }
        None => ClassTable::new("", "", audience),
    };
    let split =
        parts.iter().map(|(_, manifest)| manifest.shard).find(|&shard| shard != Shard::WHOLE);
    let mut missing: Vec<Shard> = split.into_iter().flat_map(Shard::siblings).collect();
    let mut seen = BTreeMap::new();
    for (folder, manifest) in parts.iter().filter(|(_, manifest)| manifest.finished) {
        missing.retain(|&shard| shard != manifest.shard);
        for student in &manifest.students {
            if let Some(other) = seen.insert(student, folder) {
                let who = if audience.is_staff() { &format!("`{student}`") } else { "a student" };
                let cause = format!("{who} also has a result in {}", other.display());
                return Err(InputError::new(folder, cause));
            }
        }
    }
    // In the table's own order, so that each row goes at its end and none is moved.
    let files = seen.into_iter().map(|(student, folder)| add_result(&mut table, folder, student));
    let files = files.collect::<Result<_, _>>()?;
    let mixes_suites = parts.windows(2).any(|pair| pair[0].1.suite != pair[1].1.suite);
    Ok(Runs { table, missing, mixes_suites, files })
}

fn check_fit(manifest: &Manifest, earlier: &[(&Path, Manifest)]) -> Result<(), String> {
    let Manifest { assignment, shard, .. } = manifest;
    if !manifest.finished && *shard == Shard::WHOLE {
        return Err(
            "the run has not finished; the same `grade` command carries on with it".to_owned()
        );
    }
    for (folder, other) in earlier {
        let there = folder.display();
        if other.assignment != *assignment {
            return Err(format!(
                "it is for `{assignment}`, and {there} is for `{}`; only --format term joins assignments",
                other.assignment
            ));
        }
        if other.audience != manifest.audience {
            return Err(format!(
                "it was graded with another choice of --public or --names than {there}"
            ));
        }
        if ![*shard, other.shard].contains(&Shard::WHOLE)
            && let Some(how) = manifest.difference_from(other)
        {
            return Err(format!("shard {shard} {how} than shard {} in {there}", other.shard));
        }
    }
    Ok(())
}

/// Returns what the new row calls the student, and its file.
pub(super) fn add_result(
    table: &mut ClassTable,
    folder: &Path,
    student: &str,
) -> Result<(String, ResultFile), InputError> {
    let file = ResultFile::find(&folder.join(RESULTS), student)?;
    let result = read_result(&file, table.audience)?;
    Ok((table.add(result).student.clone(), file))
}

fn read_result(file: &ResultFile, audience: Audience) -> Result<SubmissionResult, InputError> {
    let run = file.path.ancestors().nth(2).unwrap_or(&file.path);
    let result = file.read()?;
    result.for_audience(audience).map_err(|error| {
        InputError::new(run, format!("it was graded without a secret, and {error}"))
    })
}
