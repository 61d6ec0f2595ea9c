//! A student's round: `new`, edit, `check`.

use pathgrade_harness::{Origin, Points, Verdict};
use serde_json::Value;

use crate::support::{Desk, edit, failed, right_grid};

#[test]
fn from_the_starter_to_full_marks() {
    let desk = Desk::new();
    desk.run("new grid").exits(0).says("pathgrade check grid");
    assert!(desk.read("grid/HANDOUT.md").contains("even if both are blocked"));
    desk.run("check grid").exits(1).says("Score: 0 / 100").says("AUTHOR is still").says("built-in");
    assert!(
        desk.check("grid").cases.iter().all(|case| case.outcome.verdict == Verdict::NotImplemented)
    );

    desk.write("grid/grid.rs", right_grid());
    desk.run("check grid").exits(0).says("Score: 100 / 100").says("Your own: my-cases.yaml");
    // One folder too high.
    desk.run("check --case my-first-scene").exits(0).says("Passed: 1 of 1.");
    desk.run("check --case my-frist-scene").exits(2).says("did you mean `my-first-scene`?");
    desk.run("new grid").exits(2).says("already exists");
    assert_eq!(desk.read("grid/grid.rs"), right_grid());
}

#[test]
fn a_failure_shows_the_rule_both_grids_and_a_command_that_reruns_it() {
    let desk = Desk::new();
    desk.write("grid.rs", edit(&right_grid(), " - IVec2::new(1, 1)", ""));
    let ran = desk.run("check grid.rs --case square-on-*").exits(1);
    insta::assert_snapshot!(ran.out);
    let rerun = ran.out.lines().find_map(|line| line.split_once("pathgrade ")).unwrap().1;
    desk.run(rerun).exits(1).says("Case:    shrunk/touching-square-on-cell-edges");
    desk.run("check grid.rs --case tuching").exits(2).says("did you mean `touching`?");
}

#[test]
fn own_cases_run_unscored() {
    let desk = Desk::new();
    desk.write("grid.rs", edit(&right_grid(), "whole_cells.max(1)", "whole_cells.max(1).min(100)"));
    desk.write("mine.yml", "kind: grid.create\ncases: [{ name: long, origin: [0, 0], size: [101, 1], cell: 1, weight: 9 }]");
    desk.write("unrelated.yaml", "colour: blue");
    desk.run("check").exits(1).says("Case:    mine.yml/long");
    let result = desk.check(".");
    assert_eq!((result.score, result.max_score), (Points::from(100), Points::from(100)));
    assert_eq!(failed(&result)[0].info.origin, Origin::Own);

    desk.edit("mine.yml", "kind:", "knid:");
    desk.run("check").exits(2).says("mine.yml:1: unknown key `knid`");
}

const CASE_A: &str =
    "kind: grid.create\ncases: [{ name: a, origin: [0, 0], size: [2, 1], cell: 1 }]";

#[test]
fn two_own_cases_with_one_id_are_named_unless_one_is_a_copy() {
    let desk = Desk::new();
    desk.write("grid/grid.rs", right_grid())
        .write("grid/mine.yaml", CASE_A)
        .write("mine.yaml", CASE_A);
    desk.run("check --case mine.yaml/a").exits(0).says("1 / 1");
    desk.edit("grid/mine.yaml", "[2, 1]", "[3, 1]");
    desk.run("check").exits(2).says("mine.yaml has another case `mine.yaml/a`");
}

#[test]
fn a_shrunk_case_that_an_earlier_check_left_is_no_error() {
    let desk = Desk::new();
    desk.write("grid/grid.rs", right_grid())
        .write(".pathgrade/shrunk/a.yaml", CASE_A)
        .write("grid/.pathgrade/shrunk/a.yaml", CASE_A.replace("[2, 1]", "[3, 1]"));
    desk.run("check --case shrunk/a").exits(0).says("Passed: 1 of 1");
}

#[test]
fn the_json_has_the_promised_fields() {
    let json: Value =
        Desk::new().write("grid.rs", right_grid()).run("check --format json").exits(0).json();
    assert_eq!((json["version"].as_u64(), json["assignment"].as_str()), (Some(1), Some("grid")));
    assert_eq!((json["score"].as_f64(), json["max_score"].as_f64()), (Some(100.0), Some(100.0)));
    let case = &json["cases"][0];
    assert_eq!(
        (case["id"].as_str(), case["verdict"].as_str()),
        (Some("size/single-cell"), Some("passed"))
    );
    assert!(["score", "max_score", "seconds"].iter().all(|key| case[key].as_f64().unwrap() > 0.0));
}

#[test]
fn check_says_what_to_hand_in_if_the_one_file_is_not_enough() {
    let desk = Desk::new();
    desk.write("work/grid.rs", right_grid() + "#[cfg(test)]\nmod tests;\n")
        .write("work/measures.rs", "pub mod inner;")
        .write("work/measures/inner.rs", "")
        .write("work/tests.rs", "")
        .write("work/old.rs", "");
    assert!(!desk.check("work --case size/wide").warnings.concat().contains("Hand in"));
    desk.edit("work/grid.rs", "#[cfg(test)]\nmod tests;", "mod measures;");
    let warnings = desk.check("work --case size/wide").warnings.concat();
    assert!(warnings.ends_with("these: grid.rs, measures.rs, measures/inner.rs."), "{warnings}");
}
