//! The files with which F5 debugs a case in VS Code.

use serde_json::{Value, json};

use super::{FOLDER, WORKER};
use crate::child;
use crate::language::{Binding, TextFile};

const PREPARE: &str = "pathgrade: prepare a case";
const VERDICT: &str = "pathgrade: show the verdict";

impl Binding {
    /// `arguments` pick the assignment and the course.
    pub fn vscode_files(&self, arguments: &[&str]) -> [TextFile; 2] {
        let mut launch = json!({
            "name": "Debug a case",
            "request": "launch",
            "preLaunchTask": PREPARE,
            "postDebugTask": VERDICT,
        });
        add(&mut launch, self.language.definition().launch_configuration());
        let task = |label, flags: &[&str]| {
            let arguments = [&["debug"], flags, arguments].concat();
            json!({
                "label": label,
                "type": "process",
                "command": "pathgrade",
                "args": arguments,
                "problemMatcher": [],
            })
        };
        let tasks = json!({
            "version": "2.0.0",
            "tasks": [
                task(PREPARE, &["--prepare", "--case=${input:case}"]),
                task(VERDICT, &["--verdict"]),
            ],
            "inputs": [{
                "id": "case",
                "type": "promptString",
                "description": "The case to debug, by the id that `pathgrade check` gives it",
            }],
        });
        let launch = json!({ "version": "0.2.0", "configurations": [launch] });
        [("launch", launch), ("tasks", tasks)]
            .map(|(name, value)| (format!(".vscode/{name}.json"), format!("{value:#}\n")))
    }
}

/// A file of the prepared case.
pub(crate) fn path(name: &str) -> String {
    format!("${{workspaceFolder}}/{FOLDER}/{name}")
}

pub(crate) fn starting_the_worker(mut configuration: Value) -> Value {
    let windows = json!({ "program": path(WORKER) + ".exe" });
    let worker = json!({ "program": path(WORKER), "windows": windows, "args": [child::DEBUG] });
    add(&mut configuration, worker);
    configuration
}

fn add(to: &mut Value, more: Value) {
    if let (Value::Object(to), Value::Object(more)) = (to, more) {
        to.extend(more);
    }
}
