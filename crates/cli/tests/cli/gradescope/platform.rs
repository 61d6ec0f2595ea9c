//! Plays Gradescope's part: unpacks the zip, runs its scripts and reads the result.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use zip::ZipArchive;

use crate::support::{Desk, Ran};

pub(super) const FROM_GIT: &str = "--git file:///pathgrade.git --rev abc123";
const MEMORY_KIB: usize = 768 << 10;

/// What `setup.sh` would fetch or build is noted in `calls`, and taken from this machine.
const STAND_INS: [(&str, &str); 3] = [
    ("apt-get", r#"echo "$@" >> "$DESK/packages""#),
    ("curl", r#"echo 'echo rustup "$@" "$RUSTUP_HOME" >> "$DESK/calls"'"#),
    (
        "cargo",
        r#"echo cargo "$@" >> "$DESK/calls"
           if [ -z "$REAL_CARGO" ]; then mkdir "$PREFIX/bin"; exec ln -s "$PROGRAM" "$PREFIX/bin"; fi
           CARGO_HOME=$REAL_CARGO_HOME exec "$REAL_CARGO" "$@" --debug"#,
    ),
];

pub(super) struct Platform<'a> {
    pub desk: &'a Desk,
    /// The protections that its kernel lacks.
    pub without: &'a str,
}

impl Platform<'_> {
    /// Uploads the zip that `course gradescope` writes with these `flags`.
    pub(super) fn upload(&self, flags: &str) -> &Self {
        let line =
            format!("course gradescope --course course --assignment grid --out a.zip {flags}");
        self.desk.run(line.trim_end()).exits(0);
        let mut zip = ZipArchive::new(File::open(self.desk.path("a.zip")).unwrap()).unwrap();
        zip.extract(self.desk.path("autograder/source")).unwrap();
        let [from, to] = ["autograder/source", "autograder"].map(|it| self.desk.path(it));
        fs::copy(from.join("run_autograder"), to.join("run_autograder")).unwrap();

        for (name, script) in STAND_INS {
            let path = format!("stand-ins/{name}");
            self.desk.write(&path, format!("#!/bin/sh\n{script}\n"));
            fs::set_permissions(self.desk.path(&path), Permissions::from_mode(0o755)).unwrap();
        }
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
        fs::create_dir_all(&cache).unwrap();
        fs::create_dir(self.desk.path("opt")).unwrap();
        symlink(cache, self.desk.path("opt/cache")).unwrap();
        self
    }

    pub(super) fn build_image(&self) -> &Self {
        Ran::of(&mut self.shell("autograder/source/setup.sh")).exits(0);
        self
    }

    pub(super) fn shell(&self, line: &str) -> Command {
        let sysroot = Ran::of(Command::new("rustc").arg("--print=sysroot")).out;
        let path = std::env::var("PATH").unwrap();
        let mut shell = Command::new("bash");
        shell.args(["-c", line]).current_dir(self.desk.path(""));
        shell.env("PATH", format!("{}:{path}", self.desk.path("stand-ins").display()));
        shell.env("DESK", self.desk.path("")).env("PROGRAM", env!("CARGO_BIN_EXE_pathgrade"));
        shell.env("RUSTC", Path::new(sysroot.trim()).join("bin/rustc"));
        shell.env("AUTOGRADER_ROOT", self.desk.path("autograder"));
        shell
            .env("AUTOGRADER_PREFIX", self.desk.path("opt"))
            .env("PATHGRADE_WITHOUT", self.without);
        shell
    }

    /// With no `source`, the upload is empty.
    pub(super) fn submit(&self, source: Option<&[u8]>, metadata: &str) -> Value {
        self.submit_as("grid.rs", source, metadata)
    }

    pub(super) fn submit_as(&self, name: &str, source: Option<&[u8]>, metadata: &str) -> Value {
        for folder in ["autograder/submission", "autograder/results"].map(|it| self.desk.path(it)) {
            let _ = fs::remove_dir_all(&folder);
            fs::create_dir(folder).unwrap();
        }
        source.inspect(|source| {
            _ = self.desk.write(&format!("autograder/submission/{name}"), source)
        });
        self.desk.write("autograder/submission_metadata.json", metadata);
        let line = format!("ulimit -d {MEMORY_KIB} && autograder/run_autograder");
        Ran::of(&mut self.shell(&line)).exits(0);
        let results = serde_json::from_str(&self.desk.read("autograder/results/results.json"));
        results.inspect(check_format).unwrap()
    }
}

fn check_format(results: &Value) {
    assert!(results["score"].is_number() && results["output"].is_string());
    assert_eq!([&results["output_format"], &results["stdout_visibility"]], ["text", "hidden"]);
    let is_one_of = |value: &Value, words: &[&str]| words.contains(&value.as_str().unwrap());
    for test in results["tests"].as_array().into_iter().flatten() {
        assert!(["name", "number", "output"].iter().all(|key| test[key].is_string()));
        assert!(test["score"].as_f64().unwrap() <= test["max_score"].as_f64().unwrap());
        assert!(is_one_of(&test["status"], &["passed", "failed"]));
        let visibilities = ["visible", "hidden", "after_due_date", "after_published"];
        assert!(is_one_of(&test["visibility"], &visibilities));
        assert_eq!(results["test_output_format"], "text");
    }
}
