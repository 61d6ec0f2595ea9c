//! The cost of a case, against the cost of a test in cargo-nextest.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use pathgrade_harness::files;

use crate::floor::Compiler;
use crate::pathgrade;

const CASES: usize = 200;
const ROUNDS: usize = 9;

pub(crate) fn compare(desk: &Path) {
    let write =
        |path, text: &str| files::write_atomically(&desk.join(path), text.as_bytes()).unwrap();
    let tests: String = (0..CASES).map(|n| format!("#[test] fn t{n}() {{}}\n")).collect();
    write("trivial/src/lib.rs", &tests);
    write("trivial/Cargo.toml", "[package]\nname = 'trivial'\nedition = '2024'\n[workspace]\n");
    write("course/course.yaml", "version: 1\ntitle: Small cases\nsource_only: false\n");
    let topic = format!(
        "{{ name: small, points: 100, generate: {{ kind: grid.create, visible: {CASES} }} }}"
    );
    write("course/grid/suite.yaml", &format!("version: 1\ntopics: [{topic}]\n"));
    let source = pathgrade_reference::files()["solutions/grid/three_tests.rs"];
    Compiler::new(desk).compile_with_glue(source, &desk.join("built.so"));

    let (ours, theirs): (Vec<f64>, Vec<f64>) =
        (0..ROUNDS).map(|_| (check(desk), nextest(desk))).unzip();
    let [ours, theirs] = [ours, theirs].map(crate::median_ms);
    println!(
        "{CASES} cases: {ours:.0} ms, {:.1} times as fast as nextest's {theirs:.0} ms",
        theirs / ours
    );
}

/// The whole command.
fn check(desk: &Path) -> f64 {
    let started = Instant::now();
    let output = pathgrade(desk).args(["check", "built.so", "--course=course"]).output().unwrap();
    let seconds = started.elapsed().as_secs_f64();
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stdout).contains("100 / 100")
    );
    seconds
}

/// The time that it reports for the tests alone, without building or listing them.
fn nextest(desk: &Path) -> f64 {
    let mut cargo = Command::new("cargo");
    cargo
        .args(["nextest", "run", "--color=never", "--target-dir=target"])
        .current_dir(desk.join("trivial"));
    let report = String::from_utf8(cargo.output().unwrap().stderr).unwrap();
    assert!(
        report.contains(&format!("{CASES} passed")),
        "this part needs cargo-nextest:\n{report}"
    );
    let summary = report.split_once("Summary [").unwrap().1;
    summary.split_once('s').unwrap().0.trim().parse().unwrap()
}
