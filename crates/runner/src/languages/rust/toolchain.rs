//! Finds rustc and what it needs to read, and keeps the SDK built for it, with each assignment's adapters.

use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::{fs, io};

use pathgrade_harness::{Protection, data};
use tempfile::{TempDir, TempPath};

use crate::cache::Cache;
use crate::compiler;
use crate::fault::GraderFault;
use crate::language::BuildError;
use crate::memo::Memo;
use crate::sandbox::{self, Sandbox};
use crate::scratch::write_files;
use crate::tool;

/// The same on every machine, so that `check` and `grade` agree.
pub(super) const PINNED_FLAGS: [&str; 4] =
    ["--edition=2024", "-Coverflow-checks=on", "-Cdebug-assertions=off", "-Cembed-bitcode=no"];
const SDK_FLAGS: [&str; 4] =
    ["--crate-type=rlib", "--crate-name=pathgrade_sdk", "-Copt-level=3", "--cap-lints=allow"];
const SDK_FILE: &str = "libpathgrade_sdk.rlib";

pub(super) struct Rustc {
    pub rustc: PathBuf,
    pub sysroot: PathBuf,
    /// Such as `rustc 1.95.0 (59807616e 2026-04-14) for x86_64-unknown-linux-gnu`.
    pub version: String,
    /// All that it says of itself.
    about: String,
    pub readable: Vec<PathBuf>,
    pub knows_passes: OnceLock<bool>,
    /// By their adapters.
    sdks: Memo<Sdk>,
    _shared: Option<TempDir>,
}

pub(super) struct Sdk {
    pub path: PathBuf,
    _shared: Option<TempDir>,
}

impl Rustc {
    pub(super) fn find(sandbox: &Sandbox) -> Result<Self, GraderFault> {
        let named = PathBuf::from(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        // Going round rustup's proxy saves its start-up, and no folder can pick another toolchain.
        let sysroot = PathBuf::from(ask(&named, "--print=sysroot")?.trim());
        let direct = sysroot.join("bin/rustc").with_extension(EXE_EXTENSION);
        let rustc = if direct.is_file() { direct } else { named };

        let about = ask(&rustc, "-vV")?;
        let host = about.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
        let version = format!("{} for {host}", about.lines().next().unwrap_or_default());
        let mut readable = compiler::tool_folders(compiler::find_program("cc"));
        readable.extend(["bin", "lib", "lib64", "libexec"].map(|part| sysroot.join(part)));
        let (knows_passes, sdks) = Default::default();
        let mut toolchain =
            Self { rustc, sysroot, version, about, readable, knows_passes, sdks, _shared: None };
        if sandbox.has(Protection::OtherUser) {
            let shared = toolchain.share(sandbox.scratch_folder()?);
            shared.map_err(GraderFault::cannot("let another user run the compiler"))?;
        }
        Ok(toolchain)
    }

    pub(super) fn sdk(
        &self,
        adapters: &str,
        cache: &Cache,
        sandbox: &Sandbox,
    ) -> Result<Arc<Sdk>, GraderFault> {
        self.sdks.get_or_make(adapters, || {
            let made_of = (&self.about, pathgrade_sdk::SOURCES, adapters, PINNED_FLAGS, SDK_FLAGS);
            let folder = cache.folder().join("sdk").join(data::fingerprint(&made_of));
            let path = folder.join(SDK_FILE);
            if !path.is_file() {
                self.build_sdk(adapters, &folder)?;
            }
            if !sandbox.has(Protection::OtherUser) {
                return Ok(Sdk { path, _shared: None });
            }
            let shared = sandbox.scratch_folder()?;
            let copy = shared.path().join(SDK_FILE);
            sandbox::share(&path, &copy).map_err(GraderFault::cannot("share the SDK"))?;
            Ok(Sdk { path: copy, _shared: Some(shared) })
        })
    }

    fn build_sdk(&self, adapters: &str, folder: &Path) -> Result<(), GraderFault> {
        let sdk = &folder.join(SDK_FILE);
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
            let added = if *name == "lib.rs" { adapters } else { "" };
            write_files(&scratch.path().join("src"), [(name, format!("{text}{added}"))])?;
        }
        let mut command = compiler::in_folder(Command::new(&self.rustc), scratch.path());
        // An absolute name is how a panic in the SDK is told from one in the student's file.
        command.args(PINNED_FLAGS).args(SDK_FLAGS).args([
            "--remap-path-prefix=src=/pathgrade-sdk",
            "-osdk.rlib",
            "src/lib.rs",
        ]);
        let ran = tool::run(command, &compiler::generous_limits());
        if let (false, output) = ran.map_err(BuildError::into_fault)? {
            return Err(GraderFault(format!(
                "the SDK does not build; it needs Rust {} or later, and room on the disk:\n{output}",
                env!("CARGO_PKG_RUST_VERSION")
            )));
        }
        // Syncing first keeps a power cut from leaving half a file that fails every later build.
        let built = scratch.path().join("sdk.rlib");
        let synced = fs::File::options().append(true).open(&built).and_then(|it| it.sync_all());
        // If two runs do this at once, the first one's must stay. The two files differ, and a
        // compiler that meets both fails on the student's code.
        match synced.and_then(|()| Ok(TempPath::try_from_path(built)?.persist_noclobber(sdk)?)) {
            Err(_) if sdk.is_file() => Ok(()),
            placed => placed.map_err(cannot_write()),
        }
    }

    /// Root's home, where rustup and the cache usually are, is closed to other users.
    fn share(&mut self, folder: TempDir) -> io::Result<()> {
        let sysroot = &self.sysroot;
        if self.rustc.starts_with(sysroot) && !sandbox::is_open_to_others(&self.rustc) {
            for part in ["bin", "lib"] {
                sandbox::share(&sysroot.join(part), &folder.path().join(part))?;
            }
            self.rustc = folder.path().join("bin/rustc");
        }
        self._shared = Some(folder);
        Ok(())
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
