//! A class graded through a checker, against the same class and cases graded by comparison.

use std::fs;
use std::path::Path;
use std::time::Instant;

use pathgrade_harness::{Points, SubmissionResult, files};

use crate::pathgrade;

const CLASS: usize = 100;
const ROUNDS: usize = 3;
const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/examples");

pub(crate) fn compare(desk: &Path) {
    // A handout has the generated cases as written ones, which need no checker.
    let arguments = ["course", "handout", "--assignment=route", "--out=plain", "--course", EXAMPLE];
    assert!(pathgrade(desk).args(arguments).output().unwrap().status.success());
    fs::remove_file(desk.join("plain/route/checker.rs")).unwrap();

    let reference = fs::read_to_string(format!("{EXAMPLE}/route/reference.rs")).unwrap();
    let grade = |course: &str, class: &str, size: usize| {
        for student in 0..size {
            // Distinct, so that no build is cached.
            let text = format!("{reference}// {class} {student}\n");
            let path = desk.join(format!("{class}/{student}.rs"));
            files::write_atomically(&path, text.as_bytes()).unwrap();
        }
        let (out, started) = (format!("{class}-marks"), Instant::now());
        let mut command = pathgrade(desk);
        command.args(["grade", class, "--assignment=route", "--course", course, "--out", &out]);
        assert!(command.output().unwrap().status.success());
        let seconds = started.elapsed().as_secs_f64();
        for file in fs::read_dir(desk.join(out).join("results")).unwrap() {
            let result: SubmissionResult =
                serde_json::from_slice(&fs::read(file.unwrap().path()).unwrap()).unwrap();
            assert_eq!((result.score, result.cases.len()), (Points::from(100), 44));
        }
        seconds
    };
    // The SDK and the checker are built once for a machine.
    grade(EXAMPLE, "warm-checked", 1);
    grade("plain", "warm-plain", 1);
    let (mut checked, mut plain) = (0.0, 0.0);
    for round in 0..ROUNDS {
        checked += grade(EXAMPLE, &format!("checked-{round}"), CLASS);
        plain += grade("plain", &format!("plain-{round}"), CLASS);
    }
    println!(
        "{ROUNDS} x {CLASS} through a checker: {checked:.1} s, {:.2} times the {plain:.1} s without",
        checked / plain
    );
}
