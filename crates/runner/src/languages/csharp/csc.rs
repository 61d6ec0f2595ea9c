//! The SDK's own compiler, which is started for one build.

use std::path::{Path, PathBuf};
use std::process::Command;

use pathgrade_harness::Limits;

use super::runtime::SETTINGS;
use super::sdk::Sdk;
use crate::compiler;
use crate::fault::GraderFault;
use crate::language::BuildError;
use crate::sandbox::Sandbox;
use crate::scratch::write_files;
use crate::tool::{self, Attempt};

/// The same on every machine, so that `check` and `grade` agree.
const PINNED_FLAGS: &str = "-nologo -nostdlib -target:library -langversion:12 -warn:0 -checked- \
                            -deterministic -parallel- -utf8output -preferreduilang:en -codepage:65001";
/// What the runtime reads as it starts. C# has no way to make the compiler show a file.
const SYSTEM: [&str; 4] = ["/proc", "/sys/fs/cgroup", "/sys/devices/system/cpu", "/etc/ssl"];
/// These spare the compiler work that would pay only in a longer run.
const SPEED_SETTINGS: [(&str, &str); 2] =
    [("DOTNET_gcServer", "0"), ("DOTNET_GCgen0size", "4000000")];

/// What one run of the compiler makes.
pub(super) struct Assembly<'a> {
    /// Sources, and any assemblies that they need.
    pub files: Vec<(String, &'a [u8])>,
    /// Those that it needs from the SDK, besides the class library.
    pub references: &'a [PathBuf],
    pub flags: &'static str,
    pub name: &'static str,
}

pub(super) fn build(
    sdk: &Sdk,
    assembly: &Assembly<'_>,
    limits: &Limits,
    sandbox: &Sandbox,
) -> Result<Attempt, BuildError> {
    let scratch = sandbox.scratch_folder()?;
    let folder = scratch.path();
    write_files(folder, assembly.files.iter().cloned())?;
    // They are too long for a command line on Windows.
    write_files(folder, [("arguments.rsp", assembly.arguments(sdk, folder))])?;
    let mut command = dotnet_exec(sdk, folder, sandbox)?;
    command.arg(&sdk.csc).args(["-noconfig", "@arguments.rsp"]);
    tool::build(command, limits, assembly.name)
}

/// Confined to `folder`. Add a program and its arguments.
pub(super) fn dotnet_exec(
    sdk: &Sdk,
    folder: &Path,
    sandbox: &Sandbox,
) -> Result<Command, GraderFault> {
    // A package manager keeps the libraries that it needs beside it.
    let beside = sdk.root.parent().filter(|parent| parent.ends_with("lib"));
    let readable = [&SYSTEM.map(PathBuf::from)[..], &[beside.unwrap_or(&sdk.root).into()]].concat();
    let mut command = compiler::confined(&sdk.dotnet, folder, &readable, sandbox)?;
    command.envs(SETTINGS).envs(SPEED_SETTINGS).arg("exec");
    Ok(command)
}

impl Assembly<'_> {
    /// One to a line, for a compiler that works in `folder`.
    pub(super) fn arguments(&self, sdk: &Sdk, folder: &Path) -> String {
        let flags = PINNED_FLAGS.split_whitespace().chain(self.flags.split_whitespace());
        let mut lines = Vec::from_iter(flags.map(str::to_owned));
        // So that nothing in the assembly depends on the folder. These two signs are written twice.
        let folder = dunce::canonicalize(folder).unwrap_or(folder.into());
        let folder = folder.to_string_lossy().replace(',', ",,").replace('=', "==");
        lines.extend([format!("-pathmap:\"{folder}=/submission\""), format!("-out:{}", self.name)]);
        let references = sdk.references.iter().chain(self.references);
        lines.extend(references.map(|path| format!("-r:\"{}\"", path.display())));
        let kind = |name: &str| if name == super::runtime::SUPPORT { "-r:" } else { "" };
        lines.extend(self.files.iter().map(|(name, _)| format!("{}\"{name}\"", kind(name))));
        lines.join("\n")
    }
}
