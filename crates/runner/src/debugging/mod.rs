//! Puts one case under a debugger: the one in a terminal, or an editor's.
//!
//! All that the case needs is first written to a folder. A debugger then starts the worker that is
//! there, as often as it likes, and the grader judges the last reply.

pub(crate) mod native;
pub(crate) mod vscode;

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use pathgrade_harness::Case;
use walkdir::WalkDir;

use crate::language::{Binding, Language, Launch, Source};
use crate::scratch::write_files;
use crate::{Answered, GraderFault, child, os, worker};

/// Under the student's own folder.
const FOLDER: &str = ".pathgrade/debug";
const WORKER: &str = "worker";
const CASE_ID: &str = "case-id";
/// Where Windows and macOS keep debug information, beside a library and not in it.
const SIDE_FILES: [&str; 2] = ["submission.pdb", "submission.dylib.dSYM"];

/// Holds the case that was last prepared for a debugger.
#[derive(Debug, PartialEq, Eq)]
pub struct DebugFolder(PathBuf);

/// A case that is about to be debugged.
pub(crate) struct Debuggee<'a> {
    pub source: &'a Source,
    pub binding: &'a Binding,
    /// The declared names of those that the case calls.
    pub functions: Vec<&'a str>,
    pub folder: &'a DebugFolder,
}

/// One that works in the terminal.
pub struct Debugger {
    pub(crate) command: Command,
    /// What a beginner needs to know to use it.
    pub advice: &'static str,
}

impl DebugFolder {
    /// `work` is the student's folder, which is empty for the current one.
    pub fn under(work: &Path) -> io::Result<Self> {
        let work = dunce::canonicalize(Path::new(".").join(work))?;
        Ok(Self(FOLDER.split('/').fold(work, |path, part| path.join(part))))
    }

    pub fn case_id(&self) -> Option<String> {
        fs::read_to_string(self.0.join(CASE_ID)).ok()
    }

    /// `None` unless the last run of the case came to its end.
    pub fn answer(&self) -> Result<Option<Answered>, GraderFault> {
        worker::prepared_answer(&self.0)
    }

    /// So that nothing of an earlier case is run or judged in place of the next.
    pub fn clear(&self) -> Result<(), GraderFault> {
        match fs::remove_dir_all(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed.map_err(GraderFault::cannot(format!("empty {}", self.0.display()))),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// It runs the case.
    pub(crate) fn worker(&self) -> Command {
        let mut command = Command::new(self.0.join(WORKER).with_extension(EXE_EXTENSION));
        command.arg(child::DEBUG);
        command
    }

    /// Call this once the library is installed here.
    pub(crate) fn prepare(
        &self,
        language: Language,
        launch: Launch,
        case: &Case,
    ) -> Result<(), GraderFault> {
        write_files(&self.0, [(".gitignore", "*\n"), (CASE_ID, &case.info.id)])?;
        // An editor needs the program's path, which would otherwise differ between machines.
        let worker = self.worker();
        let placed = env::current_exe().and_then(fs::canonicalize).and_then(|program| {
            let to = worker.get_program();
            fs::hard_link(&program, to).or_else(|_| fs::copy(&program, to).map(drop))
        });
        placed.map_err(GraderFault::cannot(format!("put a worker in {}", self.0.display())))?;
        worker::prepare_case(&self.0, language, launch, case.key.question())
    }

    /// Takes the debug information that a compiler has left in the folder of its `build`.
    pub(crate) fn keep_side_files(&self, build: &Path) -> Result<(), GraderFault> {
        let entries = SIDE_FILES.into_iter().flat_map(|name| WalkDir::new(build.join(name)));
        let files = entries.flatten().filter_map(|entry| {
            Some((entry.path().strip_prefix(build).ok()?.to_owned(), fs::read(entry.path()).ok()?))
        });
        write_files(&self.0, files)
    }
}

impl Debugger {
    /// Gives it the terminal until it ends. Ctrl-C no longer ends this program.
    pub fn run(mut self) -> Result<(), GraderFault> {
        os::outlive_interrupts();
        let action = format!("run {}", self.command.get_program().display());
        self.command.status().map(drop).map_err(GraderFault::cannot(action))
    }
}
