//! Writes a run so that it can be cut short at any moment.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use pathgrade_course::{Class, Team};
use pathgrade_engine::Error;
use pathgrade_harness::{ClassTable, Exploration, InputError, SubmissionResult, data, files};
use pathgrade_report as report;
use pathgrade_runner::GraderFault;

use super::input_paths::InputPaths;
use super::layout::{Manifest, RESULTS, SUPERSEDED};
use super::read::add_result;
use super::result_file::{ResultFile, ResultForm};
use super::{OtherCourse, Setup};
use crate::Shard;

pub struct Store {
    folder: PathBuf,
    manifest: Manifest,
    form: ResultForm,
    _locks: [File; 2],
}

impl Store {
    /// Begins one shard of a run of the whole `class`. A folder that holds another assignment's
    /// marks is refused, and one with another course's if `on_other_course` fails. If another run is
    /// using it, this calls `on_wait` and waits its turn.
    pub fn create(
        folder: &Path,
        setup: &Setup<'_>,
        class: &Class<'_>,
        shard: Shard,
        form: ResultForm,
        on_wait: &dyn Fn(),
        on_other_course: &dyn Fn(OtherCourse) -> Result<(), InputError>,
    ) -> Result<Self, Error> {
        let Setup { course, grader, .. } = *setup;
        let ids = |team: Team<'_>| {
            team.members.iter().map(|member| class.listed_as(member).to_owned()).collect()
        };
        let teams: Vec<Vec<String>> = class.teams().into_iter().map(ids).collect();
        let manifest = Manifest {
            version: Manifest::VERSION,
            audience: class.audience,
            assignment: grader.assignment.id.to_owned(),
            course: grader.course.to_owned(),
            suite: grader.suite_fingerprint(),
            rules: course.rules_fingerprint(grader.assignment)?,
            basis: Some(setup.input_hashes()?),
            term: Some(course.term()?.clone()).filter(|term| !term.is_empty()),
            class: data::fingerprint(&teams),
            shard,
            finished: false,
            students: shard.pick(teams).flatten().collect(),
        };
        // Shards of one class can work side by side; a whole run needs the folder to itself.
        let locks = lock(folder, "folder", shard != Shard::WHOLE, on_wait)
            .and_then(|first| Ok([first, lock(folder, &manifest.file_name(), false, on_wait)?]));
        let _locks = locks.map_err(|error| {
            let cause = format!("cannot write results here: {error}");
            let mut error = InputError::io(folder, error);
            error.cause = cause;
            error
        })?;
        let store = Self { folder: folder.to_owned(), manifest, form, _locks };
        let _turn = store.take_turn()?;
        let everyone = class.students.iter().map(|student| class.listed_as(student)).collect();
        let check_course = || setup.other_course_in(folder)?.map_or(Ok(()), on_other_course);
        store.replace_earlier_runs(&everyone, check_course)?;
        if class.audience.is_staff() {
            let sources = report::json(&InputPaths::new(folder, setup));
            store.write(InputPaths::file_of(&store.manifest), &sources)?;
        }
        Ok(store)
    }

    /// How many there are in this shard.
    pub fn students(&self) -> usize {
        self.manifest.students.len()
    }

    pub(crate) fn shard(&self) -> Shard {
        self.manifest.shard
    }

    /// Shards that share the folder take turns at its manifests and tables.
    fn take_turn(&self) -> Result<File, GraderFault> {
        lock(&self.folder, "tables", false, &|| ()).map_err(cannot_write(&self.folder))
    }

    fn replace_earlier_runs(
        &self,
        class: &HashSet<&str>,
        check_course: impl FnOnce() -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        let earlier = Manifest::all_in(&self.folder)?;
        if let Some(other) = earlier.iter().find(|run| run.assignment != self.manifest.assignment) {
            let cause = format!("it holds marks for `{}`; give another --out", other.assignment);
            return Err(InputError::new(&self.folder, cause));
        }
        // Names would otherwise stay in a folder that is to be published.
        if earlier.iter().any(|run| run.audience != self.manifest.audience) {
            let cause =
                "it holds a run with another choice of --public or --names; give another --out";
            return Err(InputError::new(&self.folder, cause));
        }
        check_course()?;
        // First, so that a disk which is full leaves the earlier run as it was.
        let own = self.folder.join(self.manifest.file_name());
        files::write_atomically(&own, report::json(&self.manifest).as_bytes())
            .map_err(|error| InputError::unwritten(&own, error))?;
        let set_aside = |from: PathBuf, to: PathBuf| {
            let moved = fs::create_dir_all(self.folder.join(SUPERSEDED))
                .and_then(|()| fs::rename(&from, to));
            moved.map_err(|error| InputError::io(from, error))
        };
        for run in earlier.iter().filter(|run| !run.is_sibling_of(&self.manifest)) {
            for student in run.students.iter().filter(|student| !class.contains(student.as_str())) {
                for form in ResultForm::ALL {
                    let [from, to] = [RESULTS, SUPERSEDED]
                        .map(|place| ResultFile::new(&self.folder.join(place), student, form).path);
                    if from.exists() {
                        set_aside(from, to)?;
                    }
                }
            }
            _ = fs::remove_file(self.folder.join(InputPaths::file_of(run)));
            let path = self.folder.join(run.file_name());
            if path != own {
                fs::remove_file(&path).map_err(|error| InputError::io(path, error))?;
            }
        }
        Ok(())
    }

    pub(crate) fn save(&self, result: &SubmissionResult) -> Result<(), GraderFault> {
        let file = ResultFile::new(&self.folder.join(RESULTS), &result.student, self.form);
        file.write(result).map_err(cannot_write(&file.path))
    }

    /// The tables also take in the shards that have finished in this folder.
    pub(crate) fn finish(&self, table: &ClassTable) -> Result<(), GraderFault> {
        let _turn = self.take_turn()?;
        let mut table = table.clone();
        let mut add_siblings = || {
            let is_wanted = |run: &&Manifest| run.finished && run.is_sibling_of(&self.manifest);
            let runs = Manifest::all_in(&self.folder)?;
            let mut students = runs.iter().filter(is_wanted).flat_map(|run| &run.students);
            students.try_for_each(|student| add_result(&mut table, &self.folder, student).map(drop))
        };
        add_siblings().map_err(GraderFault::cannot("read another shard"))?;
        self.write("scores.csv", &report::class::csv(&table))?;
        self.write("index.html", &report::class::html(&table))?;
        self.replace_explored(&table)?;
        let finished = Manifest { finished: true, ..self.manifest.clone() };
        self.write(finished.file_name(), &report::json(&finished))
    }

    /// Like the tables, these files follow the results that are in the folder now.
    fn replace_explored(&self, table: &ClassTable) -> Result<(), GraderFault> {
        let (folder, files) = (Path::new(Exploration::FOLDER), report::class::explored(table));
        let prefix = format!("{}-", table.assignment);
        for old in fs::read_dir(self.folder.join(folder)).into_iter().flatten().flatten() {
            let name = old.file_name().to_string_lossy().into_owned();
            if name.starts_with(&prefix) && name.ends_with(".yaml") && !files.contains_key(&name) {
                fs::remove_file(old.path()).map_err(cannot_write(&old.path()))?;
            }
        }
        files.iter().try_for_each(|(name, text)| self.write(folder.join(name), text))
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<(), GraderFault> {
        let path = self.folder.join(name);
        files::write_atomically(&path, text.as_bytes()).map_err(cannot_write(&path))
    }
}

fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> GraderFault {
    GraderFault::cannot(format!("write {}", path.display()))
}

/// The system lets go of it however this process ends.
fn lock(folder: &Path, name: &str, is_shared: bool, on_wait: &dyn Fn()) -> io::Result<File> {
    let locks = folder.join(".locks");
    fs::create_dir_all(&locks)?;
    let file = File::options().read(true).append(true).create(true).open(locks.join(name))?;
    match if is_shared { file.try_lock_shared() } else { file.try_lock() } {
        Err(TryLockError::WouldBlock) => {
            on_wait();
            if is_shared { file.lock_shared()? } else { file.lock()? }
        }
        // Some network file systems have no locks. Each file is still written whole.
        Ok(()) | Err(TryLockError::Error(_)) => {}
    }
    Ok(file)
}
