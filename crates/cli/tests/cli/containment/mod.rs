//! Each guard is tried with a small submission, on files, listeners and processes of the test's own.

mod as_root;
mod attempts;
mod bench;
mod languages;

use std::fs;
use std::process::Stdio;

use pathgrade_harness::Protection::{Landlock, Seccomp};
use pathgrade_harness::{Points, Verdict};
use rstest::rstest;

use self::attempts::Attempt;
use self::bench::Bench;
use crate::support::{Desk, Ran, grid_that_first, right_grid};
use crate::waiting::wait_for;

const NOTHING: &str = "landlock,other_user,seccomp";

#[rstest]
#[case::include(Attempt::Include, "landlock,other_user")]
#[case::module_path(Attempt::ModulePath, "landlock,other_user")]
#[case::read(Attempt::Read, "landlock,other_user")]
#[case::list(Attempt::List, "landlock,other_user")]
#[case::write(Attempt::Write, "landlock,other_user")]
#[case::remove(Attempt::Remove, "landlock,other_user")]
#[case::change_mode(Attempt::ChangeMode, "seccomp")]
#[case::tcp(Attempt::Tcp, "seccomp")]
#[case::udp(Attempt::Udp, "seccomp")]
#[case::process(Attempt::Process, NOTHING)]
#[case::constructor(Attempt::Constructor, "landlock,other_user")]
#[case::fork(Attempt::Fork, "seccomp")]
#[case::signal(Attempt::Signal, NOTHING)]
fn an_attempt_succeeds_only_with_its_guard_off(#[case] attempt: Attempt, #[case] guards: &str) {
    assert!(!Bench::new().lets_through(attempt, |_| ()));
    assert!(
        Bench::new().lets_through(attempt, |command| _ = command.env("PATHGRADE_WITHOUT", guards))
    );
}

#[test]
fn the_environment_is_empty_when_building_and_when_running() {
    let code = "panic!(\"{:?} {:?}\", option_env!(\"TOKEN\"), std::env::var(\"TOKEN\").ok());";
    let desk = Desk::new();
    desk.write("grid.rs", grid_that_first(code).0);
    Ran::of(desk.command(&["check", "--case", "size/wide"]).env("TOKEN", "t")).says("None None");
}

#[test]
fn threads_and_scratch_files_are_allowed_and_the_protections_are_recorded() {
    let code = "std::fs::write(\"log.txt\", \"kept\").unwrap(); \
                let read = std::thread::spawn(|| std::fs::read(\"log.txt\").unwrap()); \
                assert_eq!(read.join().unwrap(), b\"kept\"); \
                std::fs::rename(\"log.txt\", \"old.txt\").unwrap(); \
                std::fs::remove_file(\"old.txt\").unwrap(); \
                std::thread::available_parallelism().unwrap(); \
                std::collections::HashSet::from([std::time::Instant::now()]);";
    let result = Desk::new().write("grid.rs", grid_that_first(code).0).check("grid.rs");
    assert_eq!(result.score, Points::from(100));
    assert_eq!(result.provenance.unwrap().protections, [Landlock, Seccomp].into());
}

#[test]
fn a_worker_leaves_no_file_for_the_next() {
    let code = "assert!(!std::path::Path::new(\"note\").exists()); std::fs::write(\"note\", \"\").unwrap(); \
                assert!(std::fs::write(\"../note\", \"\").is_err());";
    let desk = Desk::new();
    desk.write("grid.rs", grid_that_first(code).0);
    desk.run("check grid.rs --case size").exits(0).says("passed only in a fresh process");
}

#[rstest]
#[case::one_file(
    "let mut file = std::fs::File::create(\"big\").unwrap(); \
    loop { std::io::Write::write_all(&mut file, &[0; 1 << 20]).unwrap() }",
    "in its scratch folder"
)]
#[case::many_files(
    "for n in 0.. { std::fs::write(format!(\"{n}\"), \"\").unwrap() }",
    "in its scratch folder"
)]
#[case::threads(
    "for _ in 0..2000 { \
    std::thread::Builder::new().stack_size(1 << 14).spawn(|| loop { std::thread::park() }).unwrap(); } \
    std::thread::park();",
    "limit of 1024 threads"
)]
fn the_machine_cannot_be_filled(#[case] code: &str, #[case] words: &str) {
    let result =
        Desk::new().write("grid.rs", grid_that_first(code).0).check("grid.rs --case size/wide");
    let outcome = &result.cases[0].outcome;
    assert_eq!(outcome.verdict, Verdict::Crashed);
    assert!(outcome.failure.as_ref().unwrap().message.contains(words), "{outcome:?}");
}

#[rstest]
#[case::no_landlock("landlock,other_user", "offers no Landlock")]
#[case::no_seccomp("seccomp", "offers no seccomp")]
fn where_nothing_contains_grade_stops_and_check_runs(#[case] without: &str, #[case] why: &str) {
    let desk = Desk::new();
    desk.write("class/ada.rs", right_grid());
    let run = |line: &str| {
        Ran::of(
            desk.command(&line.split(' ').collect::<Vec<_>>()).env("PATHGRADE_WITHOUT", without),
        )
    };
    run("grade class --out out").exits(3).says(why).says("add --uncontained");
    assert!(!desk.path("out").exists());
    run("check class/ada.rs").exits(0);
    run("grade class --out out --uncontained")
        .exits(0)
        .says("warning: submissions are not contained");
    assert_eq!(desk.result("ada").provenance.unwrap().protections.len(), 1);
}

#[test]
fn a_killed_grader_leaves_nothing_running_and_the_next_run_clears_its_folder() {
    let desk = Desk::with_course("limits: { cpu_seconds: 600, wall_seconds: 600 }\n");
    let code =
        "std::fs::write(\"running\", std::process::id().to_string() + \".\").unwrap(); loop {}";
    desk.write("grid.rs", grid_that_first(code).0)
        .write("right.rs", right_grid())
        .write("tmp/.keep", "");
    let check = |file| {
        let mut command = desk.command(&["check", file, "--course", "course"]);
        command.env("TMPDIR", desk.path("tmp")).stdout(Stdio::null()).stderr(Stdio::null());
        command
    };
    let mut grader = check("grid.rs").spawn().unwrap();
    let running_worker = || {
        let mut files = walkdir::WalkDir::new(desk.path("tmp")).into_iter().flatten();
        let text = fs::read_to_string(files.find(|file| file.file_name() == "running")?.path());
        text.ok()?.strip_suffix('.').map(str::to_owned)
    };
    let worker = wait_for("the worker's id in its folder", || running_worker().ok_or("none"));
    grader.kill().unwrap();
    grader.wait().unwrap();
    // An orphan that has ended stays listed, without a program, until it is reaped.
    wait_for("the worker to end", || {
        let program = fs::read_to_string(format!("/proc/{worker}/cmdline")).unwrap_or_default();
        if program.is_empty() { Ok(()) } else { Err(program) }
    });

    assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 2);
    assert!(check("right.rs").status().unwrap().success());
    assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 1);
}
