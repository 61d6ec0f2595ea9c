//! A run can be cut short, repeated or doubled, and does only what changed.

use std::fs;
use std::process::Stdio;

use pathgrade_harness::{Points, SubmissionResult};

use crate::support::{Desk, edit, right_grid};
use crate::waiting::wait_for;

const GRADE: &str = "grade class --course course --out out";

/// Right and wrong in turn, and unlike those of any earlier test, which may be cached.
pub(crate) fn class_of(students: usize) -> Desk {
    let desk = Desk::with_course("");
    for student in 0..students {
        let source =
            edit(&right_grid(), "Up => (0, 1)", &format!("Up => (0, {})", 1 + student % 2));
        desk.write(
            &format!("class/s{student}.rs"),
            format!("// {:?} {student}\n{source}", desk.path("")),
        );
    }
    desk
}

/// No two runs of a case take the same time to the nanosecond, so these tell which were run again.
fn times(result: &SubmissionResult) -> Vec<f64> {
    result.cases.iter().map(|case| case.outcome.seconds).collect()
}

#[test]
fn a_rerun_does_only_what_changed() {
    let desk = class_of(2);
    let table = desk.run(GRADE).exits(0).out;
    let written = || desk.path("out/results/s1.json").metadata().unwrap().modified().unwrap();
    let (first, first_written) = (desk.result("s1"), written());
    assert_eq!(desk.run(GRADE).says("2 of 2 needed no new run").out, table);
    assert_eq!((&desk.result("s1"), written()), (&first, first_written));

    desk.edit("course/grid/suite.yaml", "name: size, points: 10", "name: size, points: 30");
    desk.run(GRADE).says("2 of 2 needed no new run");
    assert_eq!(desk.result("s0").score, Points::from(120));
    let (before, after) =
        (first.provenance.clone().unwrap(), desk.result("s1").provenance.unwrap());
    assert!(before.source == after.source && before.suite != after.suite);
    assert_eq!(after.pathgrade, env!("CARGO_PKG_VERSION"));
    assert!(after.compiler.unwrap().starts_with("rustc 1."));

    desk.edit("course/grid/size.yaml", "name: wide\n", "name: broad\n");
    desk.run("snapshot --course course").exits(0);
    assert!(!desk.run(GRADE).err.contains("needed no new run"));
    let run_again = desk.result("s1").cases.into_iter().zip(times(&first));
    let run_again = run_again.filter(|(case, seconds)| case.outcome.seconds != *seconds);
    assert_eq!(run_again.map(|(case, _)| case.info.id).collect::<Vec<_>>(), ["size/broad"]);

    desk.edit("class/s1.rs", "Up => (0, 2)", "Up => (0, 1)");
    desk.run(GRADE).says("1 of 2 needed no new run");
    let mended = desk.result("s1");
    assert_eq!(mended.score, Points::from(120));
    assert_ne!(mended.provenance.as_ref().unwrap().source, before.source);

    desk.run(&format!("{GRADE} --rerun")).exits(0);
    assert_ne!(times(&desk.result("s1")), times(&mended));
}

#[test]
fn a_changed_limit_or_snapshot_is_not_answered_from_the_cache() {
    let desk = class_of(1);
    desk.run(GRADE).exits(0);
    desk.write(
        "course/grid/suite.yaml",
        desk.read("course/grid/suite.yaml") + "limits: { cpu_seconds: 3 }",
    );
    assert!(!desk.run(GRADE).exits(0).err.contains("needed no new run"));
    desk.edit("course/grid/snapshots/touching/square-on-cell-edges.snap", ".#.", "...");
    desk.run(GRADE).exits(3).says("square-on-cell-edges: the snapshot does not fit");
    assert_eq!(desk.result("s0").mark(), None);
}

#[test]
fn after_a_kill_the_same_command_carries_on_to_the_same_table() {
    let desk = class_of(5);
    let mut command = desk.command(&GRADE.split(' ').collect::<Vec<_>>());
    let mut grader =
        command.arg("--jobs=1").stderr(Stdio::null()).stdout(Stdio::null()).spawn().unwrap();
    wait_for("the first result", || desk.path("out/results/s0.json").metadata());
    grader.kill().unwrap();
    grader.wait().unwrap();
    let kept = desk.result("s0");
    desk.run("report out").exits(2).says("the run has not finished");

    let table = desk.run(GRADE).exits(0).says("of 5 needed no new run").out;
    assert_eq!(desk.result("s0"), kept);
    assert_eq!(desk.run("grade class --course course --out whole --rerun").out, table);
}

#[test]
fn a_result_that_cannot_be_written_stops_the_run_and_costs_no_mark() {
    let desk = class_of(2);
    desk.write("out/results/s1.json/in-the-way", "");
    desk.run(GRADE).exits(3).says("cannot write out");
    assert!(!desk.path("out/scores.csv").exists());
    fs::remove_dir_all(desk.path("out/results/s1.json")).unwrap();
    desk.run(GRADE).exits(0).says("2 of 2 marked");
}

#[test]
fn runs_at_once_share_a_new_cache_and_a_folder() {
    let desk = class_of(3);
    let start = |out: &str| {
        let mut command = desk.command(&["grade", "class", "--course", "course", "--out", out]);
        command.env("PATHGRADE_CACHE", desk.path("cache"));
        command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
    };
    for run in ["out", "out", "other"].map(start).map(|run| run.wait_with_output().unwrap()) {
        assert!(run.status.success());
        assert_eq!(String::from_utf8(run.stdout).unwrap(), desk.run("report other").out);
    }
    assert_eq!(desk.read("out/scores.csv"), desk.read("other/scores.csv"));
}
