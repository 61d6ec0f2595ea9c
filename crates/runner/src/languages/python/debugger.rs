//! pdb, and VS Code's debugger. Each runs a script, which starts the worker.

use std::path::Path;
use std::process::Command;

use serde_json::{Map, Value, json};

use super::command_line::SETTINGS;
use crate::debugging::{DebugFolder, Debugger, vscode};

const SCRIPT: &str = "_pathgrade_debug.py";
const ADVICE: &str = "\
pdb stops at the start of your function. `next` runs a line, `step` enters a call, `p NAME` shows
a variable, `break LINE` adds a stop, `continue` runs on, and `where` lists the calls.
The verdict is shown when the case ends.";

pub(super) fn pdb(python: &Path, folder: &DebugFolder) -> Debugger {
    let mut command = Command::new(python);
    command.args(["-S", "-u", "-Xutf8"]).arg(folder.path().join(SCRIPT)).arg("--pdb");
    command.envs(SETTINGS);
    Debugger { command, advice: ADVICE }
}

pub(super) fn launch_configuration() -> Value {
    let variables = SETTINGS.into_iter().chain([("PYTHONUNBUFFERED", "1")]);
    let variables: Map<_, _> = variables.map(|(name, value)| (name.into(), value.into())).collect();
    json!({ "type": "debugpy", "program": vscode::path(SCRIPT), "env": variables })
}
