//! Finds rustc, keeps the SDK built for it, and runs it.

use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

use pathgrade_harness::data;

use crate::GraderFault;
use crate::build::write_file;
use crate::capture::Capture;
use crate::os::{self, Ending};

/// The same on every machine, so that `check` and `grade` agree.
const PINNED_FLAGS: [&str; 4] =
    ["--edition=2024", "-Coverflow-checks=on", "-Cdebug-assertions=off", "-Cembed-bitcode=no"];
const SDK_FLAGS: [&str; 4] =
    ["--crate-type=rlib", "--crate-name=pathgrade_sdk", "-Copt-level=3", "--cap-lints=allow"];
const SDK_BUILD_LIMIT: Duration = Duration::from_secs(600);
const OUTPUT_BYTES_AT_EACH_END: usize = 1 << 20;

pub(crate) struct Toolchain {
    rustc: PathBuf,
    pub(super) sdk: PathBuf,
}

pub(super) enum Run {
    Ended { succeeded: bool, output: String },
    TooSlow,
}

impl Toolchain {
    pub(crate) fn prepare(cache: &Path) -> Result<Self, GraderFault> {
        let named = PathBuf::from(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        // Going round rustup's proxy saves its start-up, and no folder can pick another toolchain.
        let sysroot = PathBuf::from(ask(&named, "--print=sysroot")?.trim());
        let direct = sysroot.join("bin/rustc").with_extension(EXE_EXTENSION);
        let rustc = if direct.is_file() { direct } else { named };

        let key = data::fingerprint(&(
            ask(&rustc, "-vV")?,
            pathgrade_sdk::SOURCES,
            PINNED_FLAGS,
            SDK_FLAGS,
        ));
        let folder = cache.join("sdk").join(key);
        let toolchain = Self { rustc, sdk: folder.join("libpathgrade_sdk.rlib") };
        if !toolchain.sdk.is_file() {
            toolchain.build_sdk(&folder)?;
        }
        Ok(toolchain)
    }

    fn build_sdk(&self, folder: &Path) -> Result<(), GraderFault> {
        let cannot_write = || {
            GraderFault::cannot(format!(
                "write to {} (PATHGRADE_CACHE picks another folder)",
                folder.display()
            ))
        };
        let scratch = fs::create_dir_all(folder)
            .and_then(|()| tempfile::tempdir_in(folder))
            .map_err(cannot_write())?;
        for (name, text) in pathgrade_sdk::SOURCES {
            write_file(&scratch.path().join("src").join(name), text)?;
        }
        let mut command = self.rustc(scratch.path());
        // An absolute name is how a panic in the SDK is told from one in the student's file.
        command.args(SDK_FLAGS).args([
            "--remap-path-prefix=src=/pathgrade-sdk",
            "-osdk.rlib",
            "src/lib.rs",
        ]);
        match self.run(command, SDK_BUILD_LIMIT)? {
            // Renaming is atomic, so two runs may do this at once.
            Run::Ended { succeeded: true, .. } => {
                fs::rename(scratch.path().join("sdk.rlib"), &self.sdk).map_err(cannot_write())
            }
            Run::Ended { output, .. } => Err(GraderFault(format!(
                "the SDK does not build; it needs Rust {} or later:\n{output}",
                env!("CARGO_PKG_RUST_VERSION")
            ))),
            Run::TooSlow => Err(GraderFault("the SDK's build did not end".to_owned())),
        }
    }

    pub(super) fn rustc(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.rustc);
        os::isolate(&mut command).current_dir(folder).args(PINNED_FLAGS).env("TMPDIR", folder);
        // The linker is found on the path.
        command.envs(env::var_os("PATH").map(|path| ("PATH", path)));
        command
    }

    pub(super) fn run(&self, mut command: Command, limit: Duration) -> Result<Run, GraderFault> {
        let mut run = || -> io::Result<_> {
            let mut child = command
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .spawn()?;
            let output = Capture::start(
                child.stderr.take().expect("it was piped"),
                OUTPUT_BYTES_AT_EACH_END,
            )?;
            let started = Instant::now();
            if !output.closes_within(limit) || started.elapsed() > limit {
                return os::kill(&mut child).map(|_| None);
            }
            Ok(Some((Ending::from(child.wait()?), output.text())))
        };
        match run().map_err(GraderFault::cannot("run rustc"))? {
            None => Ok(Run::TooSlow),
            Some((Ending::Interrupted(signal), _)) => {
                Err(GraderFault(format!("rustc was stopped from outside ({signal})")))
            }
            Some((ending, output)) => {
                Ok(Run::Ended { succeeded: ending == Ending::Exit(0), output })
            }
        }
    }
}

fn ask(rustc: &Path, question: &str) -> Result<String, GraderFault> {
    let why = match Command::new(rustc).arg(question).output() {
        Ok(output) if output.status.success() => {
            return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
        }
        Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
        Err(error) => error.to_string(),
    };
    Err(GraderFault(format!(
        "cannot run `{}` ({why}); install Rust from https://rustup.rs",
        rustc.display()
    )))
}
