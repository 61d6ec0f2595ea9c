//! `debug`, under the real debuggers.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use rstest::rstest;
use serde_json::Value;

use crate::languages::Language::{self, C, CSharp, Cpp, Python, Rust};
use crate::languages::Work;
use crate::support::{Desk, Ran, edit, grid_that_first, right_grid};

/// With `typed` as the debugger's commands.
fn debug(desk: &Desk, arguments: &[&str], typed: &str) -> Ran {
    let keys = File::open(desk.write("typed", typed).path("typed")).unwrap();
    Ran::of(desk.command(&[&["debug"], arguments].concat()).stdin(keys))
}

fn line_of(text: &str, words: &str) -> usize {
    text.lines().position(|line| line.contains(words)).unwrap() + 1
}

#[rstest]
#[case::rust(Rust, "let mut grid =", "print columns * 1000 + rows", "backtrace")]
#[case::c(C, "int inset", "print grid.columns * 1000 + grid.rows", "backtrace")]
#[case::cpp(Cpp, "int inset", "print grid.columns * 1000 + grid.rows", "backtrace")]
#[case::python(Python, "inset = 1", "p grid.columns * 1000 + grid.rows", "where")]
#[ignore = "group toolchains"]
fn a_breakpoint_stops_in_the_students_own_file_and_a_variable_is_read(
    #[case] language: Language,
    #[case] words: &str,
    #[case] question: &str,
    #[case] calls: &str,
) {
    let (desk, Work { name, text }) = (Desk::new(), Work::right("grid", language));
    let case = "kind: grid.create\ncases: [{ name: mine, origin: [0, 0], size: [7, 5], cell: 1 }]";
    desk.write(&format!("my work/{name}"), &text).write("my work/my-cases.yaml", case);
    let (file, line) = (desk.path(&format!("my work/{name}")), line_of(&text, words));
    let file = file.canonicalize().unwrap().display().to_string();
    // An editor names a file by its whole path.
    let stop =
        if language == Python { format!("{file}:{line}") } else { format!("'{file}':{line}") };
    let typed = format!("{calls}\nbreak {stop}\ncontinue\n{question}\ncontinue\n");
    let ran = debug(&desk, &["my work", "--case", "mine"], &typed).exits(0);
    let ran = ran.says("create_grid").says("7005").says(words);
    assert!(ran.out.ends_with("Verdict on my-cases.yaml/mine: passed\n"), "{}", ran.out);
}

#[test]
#[ignore = "group toolchains"]
fn gdb_stops_at_a_panic_in_a_shrunk_case_and_shows_a_list() {
    let (source, line) = grid_that_first("let seen = vec![41, 42]; seen[obstacles.len() + 2];");
    let desk = Desk::new();
    let checked = desk.write("grid.rs", source).run("check --case size/wide").exits(1);
    let command = checked.out.lines().find_map(|it| it.strip_prefix("Debug:   pathgrade debug "));
    assert_eq!(command, Some("--case shrunk/size-wide"));
    let typed = "continue\nframe function submission::create_grid\nprint seen\ncontinue\n";
    let ran = debug(&desk, &["--case", "shrunk/size-wide"], typed).exits(1).says("{41, 42}");
    ran.says(&format!("At:      grid.rs:{line}")).says("Verdict on shrunk/size-wide: crashed");
}

#[test]
#[ignore = "group toolchains"]
fn pdb_stops_at_an_exception_and_quitting_gives_no_verdict() {
    let desk = Desk::new();
    desk.write("grid.py", Work::grid_that_first(Python, "seen = 6 * 7; seen / 0").0.text);
    let ran = debug(&desk, &["--case", "size/wide"], "continue\np seen + 1000\ncontinue\n");
    ran.exits(1).says("raised ZeroDivisionError").says("1042").says("size/wide: crashed");
    debug(&desk, &["--case", "size/wide"], "quit\n").exits(1).says("it has no verdict");
}

#[test]
#[ignore = "group toolchains"]
fn csharp_waits_for_a_debugger() {
    let (desk, work) = (Desk::new(), Work::right("grid", CSharp));
    desk.write(&work.name, &work.text);
    let mut command = desk.command(&["debug", "--case", "size/wide"]);
    let mut debug = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(debug.stderr.take().unwrap()).lines().map(Result::unwrap);
    let waiting = lines.find(|line| line.contains("is waiting for .NET's debugger")).unwrap();
    let id = waiting.split([' ', ',']).nth(1).unwrap();
    // The runtime opens this pipe for a debugger, unless it is told not to.
    let is_open = pathgrade_harness::files::entries(std::env::temp_dir())
        .any(|it| it.file_name().to_string_lossy().starts_with(&format!("clr-debug-pipe-{id}-")));
    assert!(Command::new("sh").args(["-c", &format!("kill {id}")]).status().unwrap().success());
    assert!(lines.any(|line| line.contains("it has no verdict")));
    assert_eq!((is_open, debug.wait().unwrap().code()), (true, Some(1)));
}

/// Does what VS Code does on F5, without a debugger.
#[rstest]
#[case::rust(Rust)]
#[ignore = "group toolchains"]
#[case::c(C)]
#[ignore = "group toolchains"]
#[case::python(Python)]
fn the_launch_configuration_runs_a_case_to_its_verdict(#[case] language: Language) {
    let (desk, work) = (Desk::new(), Work::right("grid", language));
    desk.run(&format!("new grid . --lang {}", language.key())).exits(0);
    desk.write(&work.name, &work.text);
    let [launch, tasks] = ["launch", "tasks"]
        .map(|name| serde_json::from_str::<Value>(&desk.read(&format!(".vscode/{name}.json"))));
    let (launch, tasks) = (&launch.unwrap()["configurations"][0], &tasks.unwrap()["tasks"]);
    let word = |value: &Value| {
        let word = value.as_str().unwrap().replace("${input:case}", "size/wide");
        word.replace("${workspaceFolder}", desk.path("").to_str().unwrap())
    };
    let arguments =
        |of: &Value| Vec::from_iter(of["args"].as_array().into_iter().flatten().map(word));
    let run_task = |key: &str| {
        let task = tasks.as_array().unwrap().iter().find(|it| it["label"] == launch[key]).unwrap();
        Ran::of(desk.command(&[]).args(arguments(task)))
    };

    run_task("preLaunchTask").exits(0);
    run_task("postDebugTask").exits(1).says("it has no verdict");
    let interpreter = (launch["type"] == "debugpy").then(|| "python3".to_owned());
    let words = Vec::from_iter(interpreter.into_iter().chain([word(&launch["program"])]));
    Ran::of(Command::new(&words[0]).args(&words[1..]).args(arguments(launch))).exits(0);
    run_task("postDebugTask").exits(0).says("Verdict on size/wide: passed");
}

#[test]
fn what_cannot_be_debugged_is_refused_with_the_reason() {
    let desk = Desk::with_course("");
    let case = "\n  - { name: kept, visibility: hidden, origin: [0, 0], size: [9, 9], cell: 1 }";
    desk.write("course/grid/size.yaml", desk.read("course/grid/size.yaml") + case);
    desk.write("grid.rs", right_grid()).run("snapshot --course course").exits(0).says("size/kept");
    desk.run("debug grid.rs --course course --case size/kept").exits(2).says("no case matches");

    desk.run("debug grid.rs --case size").exits(2).says("pick one, such as size/single-cell");
    desk.run("debug grid.rs --verdict").exits(2).says("no case is prepared");
    desk.write("grid.rs", edit(&right_grid(), "fn create_grid(", "fn make_grid("));
    desk.run("debug grid.rs --assignment grid --case size/wide")
        .exits(1)
        .says("no function `create_grid`");
    desk.write("grid.rs", grid_that_first("let wrong: u8 = \"text\";").0);
    desk.run("debug grid.rs --case size/wide").exits(1).says("error[E0308]");
}

#[test]
fn new_keeps_a_launch_configuration_that_is_there() {
    let desk = Desk::new();
    desk.write("grid/.vscode/launch.json", "mine").run("new grid").exits(0).says("is kept");
    assert_eq!(desk.read("grid/.vscode/launch.json"), "mine");
}
