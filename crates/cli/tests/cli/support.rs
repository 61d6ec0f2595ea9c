use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pathgrade_harness::yaml::Document;
use pathgrade_harness::{CaseResult, SubmissionResult};
use tempfile::TempDir;
use walkdir::WalkDir;

/// A path in the repository.
pub(crate) fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub(crate) fn repository_text(path: &str) -> String {
    fs::read_to_string(repository(path)).unwrap()
}

/// A right solution of `grid`.
pub(crate) fn right_grid() -> String {
    repository_text("reference/solutions/grid/three_tests.rs")
}

/// [`right_grid`], with `code` at the start of `create_grid`, and the line that it is on.
pub(crate) fn grid_that_first(code: &str) -> (String, usize) {
    let source = right_grid();
    let (before, after) = source.split_once("    let columns =").unwrap();
    (format!("{before}{code}\n    let columns ={after}"), before.lines().count() + 1)
}

/// Replaces text that occurs exactly once.
pub(crate) fn edit(text: &str, from: &str, to: &str) -> String {
    assert_eq!(text.matches(from).count(), 1, "`{from}` must occur once");
    text.replace(from, to)
}

pub(crate) fn failed(result: &SubmissionResult) -> Vec<&CaseResult> {
    result.cases.iter().filter(|case| case.is_failure()).collect()
}

/// An empty current folder.
pub(crate) struct Desk(TempDir);

pub(crate) struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self(tempfile::Builder::new().prefix("é desk ").tempdir().unwrap())
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub(crate) fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
        self
    }

    pub(crate) fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub(crate) fn edit(&self, path: &str, from: &str, to: &str) {
        self.write(path, edit(&self.read(path), from, to));
    }

    /// The bytes of every file under a folder, by its path from there.
    pub(crate) fn files(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let folder = self.path(folder);
        let read = |file: walkdir::DirEntry| {
            Some((file.path().strip_prefix(&folder).ok()?.to_owned(), fs::read(file.path()).ok()?))
        };
        WalkDir::new(&folder).into_iter().flatten().filter_map(read).collect()
    }

    /// Copies a file or a folder of the repository.
    pub(crate) fn copy(&self, from: &str, to: &str) -> &Self {
        let from = repository(from);
        for file in
            WalkDir::new(&from).into_iter().flatten().filter(|entry| entry.file_type().is_file())
        {
            let inside = file.path().strip_prefix(&from).unwrap().to_str().unwrap();
            self.write(
                format!("{to}/{inside}").trim_end_matches('/'),
                fs::read(file.path()).unwrap(),
            );
        }
        self
    }

    /// An editable copy of the built-in `grid` in `course`, with `settings` added to its suite.
    pub(crate) fn with_course(settings: &str) -> Self {
        let desk = Self::new();
        desk.copy("cases/course.yaml", "course/course.yaml").copy("cases/grid", "course/grid");
        desk.write("course/grid/suite.yaml", desk.read("course/grid/suite.yaml") + settings);
        desk
    }

    /// A right solution, such as `leg/bisection`, under its starter's name and with one edit.
    pub(crate) fn with_edited(solution: &str, from: &str, to: &str) -> Self {
        let (desk, assignment) = (Self::new(), solution.split('/').next().unwrap());
        let right = repository_text(&format!("reference/solutions/{solution}.rs"));
        desk.write(&format!("{assignment}.rs"), edit(&right, from, to));
        desk
    }

    /// Writes the solution that has a known fault, under its starter's name. `folder` has the
    /// faults' `base`, and `faults` is the path of their file from there.
    pub(crate) fn write_faulty(
        &self,
        assignment: &str,
        [folder, faults]: [&str; 2],
        name: &str,
    ) -> &Self {
        let file = Document::parse("".as_ref(), repository_text(&format!("{folder}/{faults}")))
            .unwrap()
            .tree;
        let fault =
            file["faults"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
        let right = repository_text(&format!("{folder}/{}", file["base"].as_str().unwrap()));
        let edits: Vec<[String; 2]> = serde_json::from_value(fault["edits"].clone()).unwrap();
        let faulty = edits.iter().fold(right, |text, [from, to]| edit(&text, from, to));
        self.write(&format!("{assignment}.rs"), faulty)
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pathgrade"));
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
        command.args(arguments).current_dir(self.0.path()).env("PATHGRADE_CACHE", cache);
        if !cfg!(target_os = "linux") && matches!(arguments, ["grade" | "replay", ..]) {
            command.arg("--uncontained");
        }
        command
    }

    /// `line`, in a shell that has first run `setup`.
    #[cfg(target_os = "linux")]
    pub(crate) fn command_after(&self, setup: &str, line: &str) -> Command {
        let (ours, mut shell) = (self.command(&[]), Command::new("sh"));
        shell.args(["-c", &format!("{setup}; exec \"$0\" {line}")]).arg(ours.get_program());
        shell.envs(ours.get_envs().map(|(name, value)| (name, value.unwrap())));
        shell.current_dir(self.0.path());
        shell
    }

    /// `line` is split at spaces.
    pub(crate) fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(&line.split(' ').collect::<Vec<_>>()))
    }

    pub(crate) fn check(&self, arguments: &str) -> SubmissionResult {
        self.run(&format!("check {arguments} --format json")).json()
    }

    /// A student's stored result, under `--out out`.
    pub(crate) fn result(&self, student: &str) -> SubmissionResult {
        serde_json::from_str(&self.read(&format!("out/results/{student}.json"))).unwrap()
    }
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains(" panicked at "), "{err}");
        Self { code: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}\n{}", self.out, self.err);
        self
    }

    /// On either stream.
    #[track_caller]
    pub(crate) fn says(self, words: &str) -> Self {
        assert!(
            self.out.contains(words) || self.err.contains(words),
            "no `{words}` in:\n{}\n{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub(crate) fn json<T: serde::de::DeserializeOwned>(self) -> T {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}:\n{}\n{}", self.out, self.err))
    }
}
