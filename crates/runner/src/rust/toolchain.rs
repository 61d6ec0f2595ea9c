//! Finds rustc and what it needs to read, and keeps the SDK built for it.

use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use pathgrade_harness::{Protection, data};
use tempfile::TempDir;

use crate::sandbox::{self, Sandbox};
use crate::scratch::write_file;
use crate::tool::{self, Run};
use crate::{GraderFault, compiler};

/// The same on every machine, so that `check` and `grade` agree.
const PINNED_FLAGS: [&str; 4] =
    ["--edition=2024", "-Coverflow-checks=on", "-Cdebug-assertions=off", "-Cembed-bitcode=no"];
const SDK_FLAGS: [&str; 4] =
    ["--crate-type=rlib", "--crate-name=pathgrade_sdk", "-Copt-level=3", "--cap-lints=allow"];
const SDK_FILE: &str = "libpathgrade_sdk.rlib";

pub(crate) struct Toolchain {
    rustc: PathBuf,
    /// Such as `rustc 1.95.0 (59807616e 2026-04-14) for x86_64-unknown-linux-gnu`.
    pub version: String,
    pub(super) sdk: PathBuf,
    readable: Vec<PathBuf>,
    _shared: Option<TempDir>,
}

impl Toolchain {
    pub(crate) fn prepare(cache: &Path, sandbox: &Sandbox) -> Result<Self, GraderFault> {
        let named = PathBuf::from(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        // Going round rustup's proxy saves its start-up, and no folder can pick another toolchain.
        let sysroot = PathBuf::from(ask(&named, "--print=sysroot")?.trim());
        let direct = sysroot.join("bin/rustc").with_extension(EXE_EXTENSION);
        let rustc = if direct.is_file() { direct } else { named };

        let about = ask(&rustc, "-vV")?;
        let host = about.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
        let version = format!("{} for {host}", about.lines().next().unwrap_or_default());
        let key = data::fingerprint(&(&about, pathgrade_sdk::SOURCES, PINNED_FLAGS, SDK_FLAGS));
        let folder = cache.join("sdk").join(key);
        let mut readable = compiler::tool_folders(compiler::find_program("cc"));
        readable.extend(["bin", "lib", "lib64", "libexec"].map(|part| sysroot.join(part)));
        readable.push(folder.clone());
        let mut toolchain =
            Self { rustc, version, sdk: folder.join(SDK_FILE), readable, _shared: None };
        if !toolchain.sdk.is_file() {
            toolchain.build_sdk(&folder)?;
        }
        if sandbox.has(Protection::OtherUser) {
            let shared = toolchain.share(&sysroot, sandbox.scratch_folder()?);
            shared.map_err(GraderFault::cannot("let another user run the compiler"))?;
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
        let mut command = compiler::in_folder(Command::new(&self.rustc), scratch.path());
        // An absolute name is how a panic in the SDK is told from one in the student's file.
        command.args(PINNED_FLAGS).args(SDK_FLAGS).args([
            "--remap-path-prefix=src=/pathgrade-sdk",
            "-osdk.rlib",
            "src/lib.rs",
        ]);
        match tool::run(command, &compiler::generous_limits())? {
            Run::Ended { succeeded: true, .. } => {
                // Renaming is atomic, so two runs may do this at once. Syncing first keeps a
                // power cut from leaving half a file that fails every later build.
                let built = scratch.path().join("sdk.rlib");
                let synced =
                    fs::File::options().append(true).open(&built).and_then(|file| file.sync_all());
                match synced.and_then(|()| fs::rename(built, &self.sdk)) {
                    // Windows will not replace a file that the other run's compiler has open.
                    Err(_) if self.sdk.is_file() => Ok(()),
                    renamed => renamed.map_err(cannot_write()),
                }
            }
            Run::Ended { output, .. } | Run::Exceeded(output) => Err(GraderFault(format!(
                "the SDK does not build; it needs Rust {} or later, and room on the disk:\n{output}",
                env!("CARGO_PKG_RUST_VERSION")
            ))),
        }
    }

    /// Root's home, where rustup and the cache usually are, is closed to other users.
    fn share(&mut self, sysroot: &Path, folder: TempDir) -> io::Result<()> {
        let sdk = folder.path().join(SDK_FILE);
        sandbox::share(&self.sdk, &sdk)?;
        self.sdk = sdk;
        if self.rustc.starts_with(sysroot) && !sandbox::is_open_to_others(&self.rustc) {
            for part in ["bin", "lib"] {
                sandbox::share(&sysroot.join(part), &folder.path().join(part))?;
            }
            self.rustc = folder.path().join("bin/rustc");
        }
        self._shared = Some(folder);
        Ok(())
    }

    /// A rustc that can read only `folder` and the toolchain.
    pub(super) fn rustc(&self, folder: &Path, sandbox: &Sandbox) -> Result<Command, GraderFault> {
        let mut command = compiler::confined(&self.rustc, folder, &self.readable, sandbox)?;
        command.args(PINNED_FLAGS);
        Ok(command)
    }
}

fn ask(rustc: &Path, question: &str) -> Result<String, GraderFault> {
    compiler::ask(rustc, question).map_err(|why| {
        GraderFault(format!(
            "cannot run `{}` ({why}); install Rust from https://rustup.rs",
            rustc.display()
        ))
    })
}
