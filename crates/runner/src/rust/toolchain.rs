//! Finds rustc and what it needs to read, and keeps the SDK built for it.

use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use pathgrade_harness::{Limits, Protection, data};
use tempfile::TempDir;

use crate::sandbox::{self, Role, Sandbox};
use crate::scratch::write_file;
use crate::tool::{self, Run};
use crate::{GraderFault, child, os};

/// The same on every machine, so that `check` and `grade` agree.
const PINNED_FLAGS: [&str; 4] =
    ["--edition=2024", "-Coverflow-checks=on", "-Cdebug-assertions=off", "-Cembed-bitcode=no"];
const SDK_FLAGS: [&str; 4] =
    ["--crate-type=rlib", "--crate-name=pathgrade_sdk", "-Copt-level=3", "--cap-lints=allow"];
const SDK_FILE: &str = "libpathgrade_sdk.rlib";
const SDK_BUILD_LIMIT: Duration = Duration::from_secs(600);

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
        let mut readable = tool_folders(&sysroot);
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
        let mut command = in_folder(Command::new(&self.rustc), scratch.path());
        // An absolute name is how a panic in the SDK is told from one in the student's file.
        command.args(SDK_FLAGS).args([
            "--remap-path-prefix=src=/pathgrade-sdk",
            "-osdk.rlib",
            "src/lib.rs",
        ]);
        match tool::run(command, &Limits { build: SDK_BUILD_LIMIT, ..Limits::default() })? {
            Run::Ended { succeeded: true, .. } => {
                // Renaming is atomic, so two runs may do this at once. Syncing first keeps a
                // power cut from leaving half a file that fails every later build.
                let built = scratch.path().join("sdk.rlib");
                let synced =
                    fs::File::options().append(true).open(&built).and_then(|file| file.sync_all());
                synced.and_then(|()| fs::rename(built, &self.sdk)).map_err(cannot_write())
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
    pub(super) fn rustc(&self, folder: &Path, sandbox: &Sandbox) -> io::Result<Command> {
        if !cfg!(target_os = "linux") {
            return Ok(in_folder(Command::new(&self.rustc), folder));
        }
        let confinement = sandbox.confinement(Role::Compiler, folder, &self.readable)?;
        let mut command = child::confined(&confinement)?;
        command.arg(&self.rustc);
        Ok(in_folder(command, folder))
    }
}

fn in_folder(mut rustc: Command, folder: &Path) -> Command {
    os::isolate(&mut rustc).current_dir(folder).args(PINNED_FLAGS).env("TMPDIR", folder);
    // The linker is found on the path.
    rustc.envs(env::var_os("PATH").map(|path| ("PATH", path)));
    rustc
}

/// The programs and libraries that are installed with rustc, with the linker, and with the system.
fn tool_folders(sysroot: &Path) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let linker = env::split_paths(&path).find_map(|folder| folder.join("cc").canonicalize().ok());
    let beside_linker = linker.as_deref().and_then(|linker| linker.ancestors().nth(2));
    let prefixes = [sysroot, Path::new("/usr"), Path::new("/")].into_iter().chain(beside_linker);
    let holds_tools = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        ["bin", "lib", "lib64", "libexec"].contains(&&*name) || name.ends_with("-linux-gnu")
    };
    let entries = prefixes.filter_map(|prefix| fs::read_dir(prefix).ok()).flatten().flatten();
    let mut folders: Vec<PathBuf> = entries.filter(holds_tools).map(|entry| entry.path()).collect();
    folders.sort();
    folders.dedup();
    folders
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
