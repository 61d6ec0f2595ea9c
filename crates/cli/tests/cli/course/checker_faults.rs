//! A checker's fault is the grader's, names its line, and gives nobody a wrong mark.

use pathgrade_harness::{Points, Status, Verdict};
use rstest::rstest;

use super::checkers::{examples, other_ties};
use crate::support::{Desk, edit};

const CHECKER: &str = "course/route/checker.rs";
const IN_THE_JUDGE: &str = "        if route.first()";

fn grade(desk: &Desk) -> crate::support::Ran {
    desk.run("grade class --course course --assignment route --out out")
}

#[rstest]
#[case::panic("assert_ne!(route, [9]);", "route/checker.rs:17: `shortest_route::judge` panicked")]
#[case::hang(
    "while route == [9] { std::hint::spin_loop() }",
    "route/checker.rs:6: `shortest_route::judge` passed the time limit"
)]
#[case::exit(
    "if route == [9] { std::process::exit(0) }",
    "route/checker.rs:6: `shortest_route::judge` crashed"
)]
fn a_judge_that_fails_on_one_answer_costs_only_that_mark(#[case] code: &str, #[case] words: &str) {
    let desk = examples();
    desk.edit(CHECKER, IN_THE_JUDGE, &format!("{code}{IN_THE_JUDGE}"));
    desk.edit("course/route/suite.yaml", "topics:", "limits: { cpu_seconds: 0.5 }\ntopics:");
    let odd = edit(
        &other_ties(),
        "let mut best",
        "if roads.is_empty() { return Some(vec![9]); } let mut best",
    );
    desk.write("class/ada.rs", odd).write("class/bo.rs", other_ties());
    grade(&desk).exits(3);
    let (ada, bo) = (desk.result("ada"), desk.result("bo"));
    assert_eq!(
        (ada.status, bo.status, bo.score),
        (Status::GraderError, Status::Graded, Points::from(100))
    );
    let faults =
        Vec::from_iter(ada.cases.iter().filter(|it| it.outcome.verdict != Verdict::Passed));
    assert_eq!((faults.len(), faults[0].outcome.verdict), (1, Verdict::GraderError));
    let message = &faults[0].outcome.failure.as_ref().unwrap().message;
    assert!(message.contains(words), "{message}");
}

#[rstest]
#[case::not_rust("if yours > least {", "if yours > least", "checker.rs:")]
#[case::no_such_name(
    "if yours > least",
    "if yours > leest",
    "route/checker.rs:23: it does not build"
)]
#[case::wrong_parameters(
    "_from: usize, _to: usize",
    "_from: usize",
    "`shortest_route::valid` does not fit"
)]
#[case::wrong_type(
    "_to: usize",
    "_to: u8",
    "pub fn valid(roads: Vec<(usize, usize, u32)>, from: usize, to: usize) -> bool"
)]
#[case::misspelt_part(
    "pub fn judge",
    "pub fn jugde",
    "checker.rs:6: `jugde` is no part of a checker; did you mean `judge`?"
)]
#[case::misnamed_judge("pub fn judge", "pub fn check", "checker.rs:6: `check` looks like a judge")]
#[case::swapped_answers(
    "expected: Option<Vec<usize>>,\n        answer:",
    "answer: Option<Vec<usize>>,\n        expected:",
    "takes `expected` first"
)]
#[case::private_part("pub fn judge", "fn judge", "checker.rs:6: `judge` must be `pub`")]
#[case::misspelt_module(
    "mod shortest_route",
    "mod shortest_path",
    "nothing that is graded is called `shortest_path`"
)]
#[case::valid_panics(
    "roads.iter().all(",
    "roads[0].0 < 99 && roads.iter().all(",
    "`shortest_route::valid` panicked"
)]
fn a_checker_that_cannot_be_used_gives_no_marks(
    #[case] from: &str,
    #[case] to: &str,
    #[case] words: &str,
) {
    let desk = examples();
    desk.edit(CHECKER, from, to);
    desk.write("class/ada.rs", other_ties());
    grade(&desk).exits(3).says(words);
    assert!(!desk.path("out/scores.csv").exists());
}

#[test]
fn a_part_at_the_top_of_the_file_may_call_a_helper_whose_failure_names_its_own_file() {
    let desk = examples();
    desk.edit(CHECKER, "pub fn valid", "fn unused");
    let shared = "mod fair;\npub fn valid(roads: &[(usize, usize, u32)], _: usize, _: usize) -> bool { fair::is(roads.len()) }\n";
    desk.write(CHECKER, desk.read(CHECKER) + shared).write("class/ada.rs", other_ties());
    for (body, words) in [
        ("1 / count > 0", "fair.rs:2: `valid` panicked"),
        ("cuont > 0", "fair.rs:2: it does not build"),
    ] {
        let helper = format!("pub fn is(count: usize) -> bool {{\n{body} || true }}");
        desk.write("course/route/checker/fair.rs", helper);
        grade(&desk).exits(3).says(&format!("route/checker/{words}"));
    }
}

#[test]
fn a_picture_that_fails_loses_only_itself() {
    let desk = examples();
    desk.edit(CHECKER, "let mut picture", "assert!(roads.len() > 99); let mut picture");
    desk.write("route.rs", edit(&other_ties(), "|(_, route)| route", "|_| vec![from]"));
    desk.run("check route.rs --course course").exits(1).says("The route has both its ends.");
}

#[test]
fn verify_finds_an_answer_that_the_judge_did_not_foresee() {
    let desk = examples();
    desk.edit(CHECKER, "route.first() != Some(&from)", "route[0] != from");
    desk.run("verify --course course --assignment route")
        .exits(0)
        .says("warning")
        .says("checker.rs:17");
}

#[test]
fn a_judge_that_refuses_the_reference_or_an_unfair_case_stops_the_marking() {
    let desk = examples();
    desk.write("class/ada.rs", other_ties());
    desk.edit("course/route/basics.yaml", "[[0, 1, 1], [2, 3, 1]]", "[[0, 1, 0]]");
    grade(&desk).exits(2).says("basics.yaml:16: case `no-route`").says("`valid` refuses it");
    desk.edit(CHECKER, "pub fn valid", "fn unused");
    let with_a_reason = "pub fn valid(_: &[(usize, usize, u32)], _: usize, _: usize) -> Result<(), &'static str> { Err(\"no\") }";
    desk.write(CHECKER, desk.read(CHECKER) + with_a_reason);
    grade(&desk).exits(2).says("not a fair input: no");
    desk.copy("docs/examples/route/checker.rs", CHECKER);
    desk.copy("docs/examples/route/basics.yaml", "course/route/basics.yaml");
    desk.edit(CHECKER, "yours > least", "yours >= least");
    grade(&desk).exits(2).says("reference.rs: it fails case `basics/a-tie` itself");
}

#[test]
#[cfg(target_os = "linux")]
fn a_checker_is_confined() {
    let desk = examples();
    let peek = format!("assert!(std::fs::read({:?}).is_err());", desk.path("course/secret.txt"));
    desk.edit(CHECKER, IN_THE_JUDGE, &format!("{peek}{IN_THE_JUDGE}"));
    desk.write("route.rs", other_ties()).run("check route.rs --course course").exits(0);
}
