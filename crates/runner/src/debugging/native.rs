//! gdb and lldb, for the languages that make a dynamic library.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::{Debuggee, Debugger, vscode};
use crate::language::work::split;
use crate::{GraderFault, compiler, library};

const GDB_ADVICE: &str = "\
gdb stops at the start of your function. `next` runs a line, `step` enters a call, `print NAME` shows
a variable, `break LINE` adds a stop, `continue` runs on, and `backtrace` lists the calls.
`quit` leaves gdb, and shows the verdict. Your code is loaded after gdb starts, so ignore gdb's first
lines about symbols, files and functions that it cannot find.";
const LLDB_ADVICE: &str = "\
lldb stops at the start of your function. `next` runs a line, `step` enters a call, `v NAME` shows
a variable, `b LINE` adds a stop, `continue` runs on, and `bt` lists the calls.
`quit` leaves lldb, and shows the verdict.";
/// The library is loaded after the breakpoints are set.
const GDB_SETTINGS: [&str; 4] = [
    "set breakpoint pending on",
    "set confirm off",
    "set print thread-events off",
    "set pagination off",
];

/// What a language tells either debugger.
#[derive(Default)]
pub(crate) struct Setup {
    /// The full names of the student's functions at whose first calls it stops.
    pub first_stops: Vec<String>,
    /// A function that every failure goes through, if that is no crash.
    pub failure: Option<&'static str>,
    pub gdb_commands: Vec<String>,
    /// These come last, since lldb runs no command after one that fails.
    pub lldb_commands: Vec<String>,
}

pub(crate) fn debugger(debuggee: &Debuggee<'_>, setup: Setup) -> Result<Debugger, GraderFault> {
    let gdb = || Some(gdb(&compiler::find_program("gdb")?, &debuggee.source.main, &setup));
    let lldb = || Some(lldb(&compiler::find_program("lldb")?, &setup));
    let found = if cfg!(target_os = "linux") { gdb().or_else(lldb) } else { lldb().or_else(gdb) };
    let mut debugger = found.ok_or_else(|| {
        GraderFault(format!(
            "debugging {} needs gdb or lldb, and neither is on the PATH; install one (Debian and \
             Ubuntu: `apt install gdb`; macOS: `xcode-select --install`), or debug in VS Code",
            debuggee.source.language
        ))
    })?;
    let worker = debuggee.folder.worker();
    debugger.command.arg(worker.get_program()).args(worker.get_args());
    Ok(debugger)
}

fn gdb(program: &Path, main_file: &str, setup: &Setup) -> Debugger {
    // The worker has the reference's functions, of the same names.
    let file = split(main_file).1;
    let stops =
        setup.first_stops.iter().map(|it| format!("tbreak -source \"{file}\" -function {it}"));
    let stops = stops.chain(setup.failure.map(|function| format!("break {function}")));
    let lines = GDB_SETTINGS.map(String::from).into_iter().chain(setup.gdb_commands.clone());
    let mut command = Command::new(program);
    for line in lines.chain(stops).chain(["run".to_owned()]) {
        command.arg("-ex").arg(line);
    }
    command.args(["--quiet", "--args"]);
    Debugger { command, advice: GDB_ADVICE }
}

fn lldb(program: &Path, setup: &Setup) -> Debugger {
    let stop = format!("breakpoint set --shlib {}", library::file_name());
    let stops = setup.first_stops.iter().map(|it| format!("{stop} --one-shot true --name {it}"));
    let stops = stops.chain(setup.failure.map(|function| format!("{stop} --name {function}")));
    let mut command = Command::new(program);
    for line in stops.chain(["run".to_owned()]).chain(setup.lldb_commands.clone()) {
        command.arg("--one-line").arg(line);
    }
    command.arg("--");
    Debugger { command, advice: LLDB_ADVICE }
}

/// For the CodeLLDB extension, which brings its own lldb on every system.
pub(crate) fn launch_configuration(source_language: &str) -> Value {
    vscode::starting_the_worker(json!({ "type": "lldb", "sourceLanguages": [source_language] }))
}
