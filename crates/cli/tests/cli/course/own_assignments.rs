//! Assignments of an instructor's own.

use std::fs;

use pathgrade_harness::{Points, Verdict};
use serde_json::{Value, json};

use crate::support::{Desk, edit, failed};

const TYPES: &str = "use pathgrade_sdk::prelude::*;
#[derive(Clone, Copy)] pub enum Turn { Left, Right }
#[derive(Clone)] pub struct All { turn: Turn, at: (Vec2, IVec2, Vec3), ends: [u64; 2], note: Option<String>, parts: Vec<(f64,)>, on: bool }
";
const ECHO: &str = "pub fn echo(all: &All, label: &str, wall: Polygon) -> (All, String, usize)";
const HALVE: &str = "pub fn halve(numbers: &[f32]) -> Vec<f32>";

const CASES: &str = "kind: toy.halve
cases:
  - { name: two, numbers: [1, 3] }
  - { name: private, numbers: [1717], visibility: hidden }
  - name: echo
    kind: toy.echo
    all: &all { turn: Right, at: [[0.1, 2], [3, -4], [5, 6, 7]], ends: [0, 18446744073709551615], parts: [[-inf]], on: true }
    label: reference.rs
    wall: [[0, 0], [0, 1], [1, 0], [0, 0]]
    expected: [*all, reference.rs, 3]
";

fn right() -> String {
    format!(
        "{TYPES}{ECHO} {{ (all.clone(), label.into(), wall.points().len()) }}
{HALVE} {{ numbers.iter().map(|number| number / 2.0).collect() }}"
    )
}

fn course() -> Desk {
    let desk = Desk::new();
    desk.write("course/course.yaml", "version: 1\ntitle: Toys")
        .write("course/toy/assignment.yaml", "version: 1\nfunctions:\n  halve:\n  echo:")
        .write("course/toy/suite.yaml", "version: 1\ntopics: [{ name: all, points: 30 }]")
        .write("course/toy/all.yaml", CASES)
        .write(
            "course/toy/starter/toy.rs",
            format!("{TYPES}{ECHO} {{ todo!() }} {HALVE} {{ todo!() }}"),
        )
        .write("course/toy/reference.rs", right());
    desk.run("snapshot --course course").exits(0).says("3 snapshots are current, 3 changed");
    desk
}

#[test]
fn a_class_is_graded_contained_and_published() {
    let desk = course();
    let peek = format!(
        "if std::fs::read({:?}).is_ok() {{ panic!() }} numbers.iter()",
        desk.path("course/toy/reference.rs")
    );
    desk.write("class/ada.rs", right())
        .write("class/bo/toy.rs", edit(&right(), "2.0", "2.1"))
        .write("class/cy.rs", edit(&right(), "numbers: &[f32]", "numbers: &[f32], more: u8"))
        .write("class/di.rs", edit(&right(), "numbers.iter()", &peek));
    let grade = || desk.run("grade class --course course --out out").exits(0);
    grade();
    let scores = |students: [&str; 3]| students.map(|student| desk.result(student).score);
    assert_eq!(scores(["ada", "bo", "cy"]), [30, 10, 10].map(Points::from));
    assert_eq!(desk.result("di").score == Points::from(30), cfg!(target_os = "linux"));
    let message =
        |student| failed(&desk.result(student))[0].outcome.failure.clone().unwrap().message;
    assert!(
        message("bo").starts_with("`answer[0]` is 0.4761905, and should be 0.5"),
        "{}",
        message("bo")
    );
    assert!(message("cy").ends_with(HALVE), "{}", message("cy"));

    // No cached outcome outlives a change in how answers are compared.
    desk.edit("course/toy/assignment.yaml", "halve:", "halve: { relative_tolerance: 0.1 }");
    grade();
    assert_eq!(desk.result("bo").score, Points::from(30));

    desk.write("class/ed/grid.rs", "").run("grade class/ed --assignment grid --out grid").exits(0);
    for run in ["out", "grid"] {
        desk.run(&format!("report {run} --format site --out site --names")).exits(0);
    }
    assert!(desk.read("site/index.html").contains("toy.html"));
}

#[test]
fn a_handout_works_without_the_reference_or_the_hidden_cases() {
    let desk = course();
    let starter = desk.read("course/toy/starter/toy.rs");
    desk.write("course/toy/starter/toy.rs", right());
    desk.run("course handout --course course --out handout").exits(2).says("all of reference.rs");
    desk.write("course/toy/starter/toy.rs", starter).write("course/toy/starter/old.rs", right());
    desk.run("course handout --course course --out handout").exits(0);
    let given = desk.files("handout").into_values().map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(given.into_iter().all(|text| !text.contains("/ 2.0") && !text.contains("1717")));
    desk.run("new toy handout/work --course handout").exits(0).says("Fill in toy.rs");
    let result = desk.check("handout/work");
    assert!(result.cases.iter().all(|case| case.outcome.verdict == Verdict::NotImplemented));

    desk.write("handout/work/toy.rs", right())
        .write("handout/work/mine.yaml", "kind: toy.halve\ncases: [{ name: a, numbers: [4] }]");
    desk.run("check handout/work").exits(2).says("mine.yaml: case `a`").says("`expected`");
    desk.run("solve handout/work/mine.yaml").exits(2).says("only if the course publishes it");
    let solved: Value =
        desk.run("solve handout/work/mine.yaml --course course --format json").json();
    assert_eq!(solved, json!([{ "name": "a", "answer": [2.0] }]));
    desk.edit("handout/work/mine.yaml", "[4]", "[4], expected: [3]");
    desk.run("check handout/work").exits(1).says("`answer[0]` is 2.0, and should be 3.0");
    desk.edit("handout/work/mine.yaml", "[3]", "[2]");
    desk.run("check handout/work").exits(0);
}

#[test]
fn a_faulty_reference_is_named_and_changes_no_snapshot() {
    let desk = course();
    let before = desk.files("course/toy/snapshots");
    for (from, to, words) in [
        ("2.0", "oops", "reference.rs: it does not build"),
        ("fn halve", "fn half", "There is no function `halve`"),
        ("/ 2.0", "/ numbers[1]", "it fails case `all/private`"),
        (".len()", ".len() + 1", "`all/echo`: it disagrees with `expected`: `answer.2` is 4"),
    ] {
        desk.write("course/toy/reference.rs", edit(&right(), from, to));
        desk.run("snapshot --course course").exits(2).says(words);
    }
    assert_eq!(desk.files("course/toy/snapshots"), before);
    desk.write("course/toy/reference.rs", edit(&right(), "2.0", "4.0"));
    desk.run("verify --course course").exits(1).says("not taken from this text of the reference");
    desk.run("course handout --course course --out handout").exits(2).says("pathgrade snapshot");
    desk.write("course/toy/more.yaml", CASES);
    desk.run("snapshot --course course").exits(0).says("2 changed").says("more.yaml is no topic");
    desk.run("verify --course course").exits(0);

    fs::remove_file(desk.path("course/toy/assignment.yaml")).unwrap();
    desk.run("new toy --course course").exits(2).says("lacks its assignment.yaml");
    desk.run("snapshot --course course").exits(2).says("lacks its assignment.yaml");
}

#[test]
fn a_starter_that_nests_without_end_is_refused() {
    let desk = course();
    let nested = format!("const A: u8 = {}1{};", "(".repeat(50_000), ")".repeat(50_000));
    desk.write("course/toy/starter/toy.rs", nested);
    desk.run("snapshot --course course").exits(2).says("toy.rs: over 200 brackets are open");
}

#[test]
fn a_changed_type_is_shown_as_the_starter_has_it() {
    let desk = course();
    desk.write("toy.rs", edit(&right(), "Left, Right", "Left, Back"));
    desk.run("check --course course").exits(1).says("pub enum Turn { Left, Right }");
    desk.run("check --course course --explore")
        .exits(2)
        .says("`toy` cannot be explored: it has no generator");
}

#[test]
fn verify_only_warns_of_a_right_solution_that_is_slow_on_this_machine() {
    let desk = Desk::new();
    desk.run("course init course --empty").exits(0);
    desk.run("course add sums --course course").exits(0);
    let nap = "if numbers == [2, 5, 7] { std::thread::sleep(std::time::Duration::from_secs(2)); }";
    desk.write("course/sums/solutions/slow.rs", desk.read("course/sums/reference.rs"));
    desk.edit("course/sums/solutions/slow.rs", "for second", &format!("{nap} for second"));
    desk.run("verify --course course").exits(0).says("basics/one-pair takes").says("raise the");
}
