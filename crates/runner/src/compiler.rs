//! What every language's build shares: finding a compiler, and running it confined.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use pathgrade_harness::text::{self, Writer};
use pathgrade_harness::{Limits, Protection};

use crate::sandbox::{Role, Sandbox};
use crate::{GraderFault, child, os};

const MOST_ERRORS_SHOWN: usize = 5;
const LONGEST_TEXT: usize = 8000;
/// With less than this free, a failure that points at no line is put down to the disk.
const ROOM_FOR_A_BUILD: u64 = 64 << 20;
/// In the words of rustc, and of Apple's stand-in for a tool that is not installed.
const LINKER_TROUBLE: [&str; 3] = ["linker `", "linking with `", "xcrun: error"];

/// For pathgrade's own code, which a course's limits must not stop.
pub(crate) fn generous_limits() -> Limits {
    Limits { build: Duration::from_secs(600), ..Limits::default() }
}

/// A command that works in `folder`, and can read only that and `readable`.
pub(crate) fn confined(
    program: &Path,
    folder: &Path,
    readable: &[PathBuf],
    sandbox: &Sandbox,
) -> Result<Command, GraderFault> {
    if !cfg!(target_os = "linux") {
        return Ok(in_folder(Command::new(program), folder));
    }
    let confinement = sandbox.confinement(Role::Compiler, folder, readable);
    let command = confinement.and_then(|confinement| child::confined(&confinement));
    let mut command = command.map_err(GraderFault::cannot("confine the compiler"))?;
    command.arg(program);
    Ok(in_folder(command, folder))
}

pub(crate) fn in_folder(mut command: Command, folder: &Path) -> Command {
    os::detach(&mut command).current_dir(folder);
    if cfg!(target_os = "linux") {
        // The linker is found on the path.
        let path = env::var_os("PATH").map(|path| ("PATH", path));
        command.env_clear().envs(path).env("TMPDIR", folder);
    } else {
        // Nothing is contained here, and Visual Studio and Xcode are found through many variables.
        // These two keep messages in the English that is parsed.
        command.env("LC_ALL", "C").env("VSLANG", "1033");
        // Builds would otherwise share a helper of Microsoft's linker, and end it under each other.
        command.envs(folder.file_name().map(|name| ("_MSPDBSRV_ENDPOINT_", name)));
    }
    command
}

/// `name` may be a path already.
pub(crate) fn find_program(name: impl AsRef<Path>) -> Option<PathBuf> {
    std::path::absolute(which::which(name.as_ref()).ok()?).ok()
}

/// What a program prints, or why it did not.
pub(crate) fn ask(program: &Path, question: &str) -> Result<String, String> {
    match Command::new(program).arg(question).output() {
        Ok(output) if output.status.success() => {
            Ok(text::decode(&output.stdout, Writer::Program).text.into_owned())
        }
        Ok(output) => Err(text::decode(&output.stderr, Writer::Program).text.trim().to_owned()),
        Err(error) => Err(error.to_string()),
    }
}

/// The programs, libraries and headers that are installed with `programs`, and with the system.
pub(crate) fn tool_folders(programs: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let prefix =
        |program: PathBuf| Some(program.canonicalize().ok()?.ancestors().nth(2)?.to_owned());
    let prefixes = programs.into_iter().filter_map(prefix).chain(["/usr".into(), "/".into()]);
    let holds_tools = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        ["bin", "include", "lib", "lib64", "libexec"].contains(&&*name)
            || name.ends_with("-linux-gnu")
    };
    let entries = prefixes.filter_map(|prefix| fs::read_dir(prefix).ok()).flatten().flatten();
    let mut folders: Vec<PathBuf> = entries.filter(holds_tools).map(|entry| entry.path()).collect();
    folders.sort();
    folders.dedup();
    folders
}

/// For a compiler that fails on code which is known to be good.
pub(crate) fn broken(what: &str, why: &str, sandbox: &Sandbox) -> GraderFault {
    let advice = if sandbox.has(Protection::Landlock) && why.contains("Permission denied") {
        "\nIf it keeps files in an unusual place, set PATHGRADE_WITHOUT=landlock.".to_owned()
    } else if LINKER_TROUBLE.iter().any(|words| why.contains(words)) {
        format!("\nIf the linker is missing or broken, {}.", os::HOW_TO_GET_A_LINKER)
    } else {
        String::new()
    };
    GraderFault(format!("{what}: {}{advice}", why.trim_end()))
}

pub(crate) fn full_disk() -> GraderFault {
    let variable = os::TEMP_VARIABLE;
    GraderFault(format!("the disk filled up during a build ({variable} picks another folder)"))
}

pub(crate) fn tells_of_a_full_disk(message: &str) -> bool {
    let causes = ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];
    causes.iter().any(|cause| message.contains(cause))
}

pub(crate) fn is_short_of_room(folder: &Path) -> bool {
    os::disk(folder).is_ok_and(|disk| disk.free_bytes < ROOM_FOR_A_BUILD)
}

/// The first few `errors`, each of which ends a line. `output` stands in if there is none.
pub(crate) fn summary(errors: impl ExactSizeIterator<Item = String>, output: &str) -> String {
    let count = errors.len();
    let mut text: String = errors.take(MOST_ERRORS_SHOWN).collect();
    match count {
        0 => text = format!("The compiler failed.\n{output}"),
        1..=MOST_ERRORS_SHOWN => {}
        _ => text += &format!("... and {} more errors", count - MOST_ERRORS_SHOWN),
    }
    text.trim_end().chars().take(LONGEST_TEXT).collect()
}

/// `FOLDER=NAME`, which has a compiler write `name` for `folder` in its debug information.
pub(crate) fn renaming(folder: &Path, name: &Path) -> OsString {
    let folder = dunce::canonicalize(folder).unwrap_or(folder.into());
    [folder.as_os_str(), name.as_os_str()].join("=".as_ref())
}

/// A name that no compiler takes for a flag, a list or a file of flags.
pub(crate) fn plain_name(name: &str) -> String {
    let is_plain = |at, c: char| c.is_alphanumeric() || (at > 0 && " .-()".contains(c));
    name.char_indices().map(|(at, c)| if is_plain(at, c) { c } else { '_' }).collect()
}
