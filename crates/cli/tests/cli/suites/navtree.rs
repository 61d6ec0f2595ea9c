//! The navtree suite tells wrong solutions what they broke.
//! `pathgrade verify` grades every known fault; these tests read what a student is told.

use pathgrade_harness::{Points, Verdict};
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Desk, failed};

const RIGHT: &str = "navtree/flat_chunks";

/// In a burrow too narrow for the agent, `None` would be the right answer to every path.
#[test]
fn the_full_map_has_paths_to_find_among_thousands_of_nodes() {
    let desk = Desk::new();
    desk.copy("cases/navtree/full-map.yaml", "full-map.yaml");
    let solved: Vec<Value> = desk.run("solve full-map.yaml --format json").exits(0).json();
    let count = |case: &Value, key: &str| {
        case["calls"].as_array().unwrap().iter().filter(|call| !call[key].is_null()).count()
    };
    assert!(solved.iter().all(|case| count(case, "path") > 0));
    assert_eq!(solved.iter().filter(|case| count(case, "node") > 2000).count(), 2);
}

#[test]
fn the_starter_scores_0_and_its_own_case_is_solved() {
    let desk = Desk::new();
    desk.run("new navtree").exits(0);
    let result = desk.check("navtree");
    assert_eq!(result.score, Points::ZERO);
    assert!(result.cases.iter().all(|case| case.outcome.verdict == Verdict::NotImplemented));
    let solved: Value = desk.run("solve navtree/my-cases.yaml --format json").exits(0).json();
    assert_eq!(solved[0]["calls"][6]["path"], json!([0, 2, 1]));
}

#[rstest]
#[case::accepts_all(true, "Some(0)", "Some(vec![0])")]
#[case::accepts_all_and_finds_nothing(true, "None", "None")]
#[case::refuses_all(false, "None", "None")]
fn constant_answers_earn_little(#[case] accepts: bool, #[case] node: &str, #[case] path: &str) {
    let source = format!(
        "use pathgrade_sdk::prelude::*;
         pub fn new_nav_tree(_: NavLayout) {{}}
         pub fn add_node(_: &mut (), _: Vec3, _: &dyn Fn(Vec3, Vec3) -> bool) -> bool {{ {accepts} }}
         pub fn links(_: &(), _: usize) -> Vec<NavLink> {{ Vec::new() }}
         pub fn nearest(_: &(), _: Vec3) -> Option<usize> {{ {node} }}
         pub fn find_path(_: &(), _: Vec3, _: Vec3) -> Option<Vec<usize>> {{ {path} }}"
    );
    let result = Desk::new().write("navtree.rs", source).check("navtree.rs");
    assert!(result.score < Points::from(10), "it scores {}", result.score);
    assert!(failed(&result).iter().all(|case| case.outcome.verdict == Verdict::Wrong));
}

#[test]
fn a_failure_on_the_full_map_shrinks_to_a_tiny_case_that_fails_again() {
    let desk = Desk::with_edited(RIGHT, "for a in tree.nodes_in(home)", "for a in [node]");
    let result = desk.check("navtree.rs --case full-map/a-warren --html page.html");
    let outcome = &failed(&result)[0].outcome;
    let shrunk = outcome.shrunk.as_ref().unwrap();
    assert!(shrunk.tiny, "{}", shrunk.size);
    assert!(shrunk.failure.rule.as_ref().unwrap().contains("older nodes"));
    assert!(desk.read("page.html").contains("missing link"));

    desk.write("my-cases.yaml", outcome.minimal.as_ref().unwrap());
    assert_eq!(failed(&desk.check("navtree.rs --case full-map-a-warren")).len(), 1);
}

#[rstest]
#[case::enormous("path = vec![0; 5_000_000];", "gave [0, 0, 0")]
#[case::not_a_node("path = vec![1 << 40];", "There is no node 1099511627776")]
fn a_malformed_path_is_a_wrong_answer(#[case] code: &str, #[case] message: &str) {
    let desk = Desk::with_edited(RIGHT, "path.reverse();", code);
    let result = desk.check("navtree.rs --case shortest/two-equal-ways");
    let outcome = &result.cases[0].outcome;
    assert_eq!(outcome.verdict, Verdict::Wrong);
    assert!(outcome.failure.as_ref().unwrap().message.contains(message), "{outcome:?}");
}

/// These take many nodes to show, and a known fault must shrink to a few.
#[rstest]
#[case::nodes_in_a_chunk(
    "tree.chunks[index].push(node);",
    "if node < 128 { tree.chunks[index].push(node); }",
    "a-crowded-chunk"
)]
#[case::links_of_a_node("a != b && ", "a != b && tree.links[a].len() < 256 && ", "a-hub")]
#[case::tries_of_a_pair("a != b && ", "a != b && node - a.max(b) < 32 && ", "blocked-forty-times")]
#[case::infinity("f32::INFINITY", "1e6", "a-thousand-kilometres")]
fn a_generous_cap_is_still_wrong(#[case] from: &str, #[case] to: &str, #[case] case: &str) {
    let result = Desk::with_edited(RIGHT, from, to).check(&format!("navtree.rs --case {case}"));
    assert_eq!(result.cases[0].outcome.verdict, Verdict::Wrong);
}

#[test]
fn a_missing_query_costs_only_the_cases_that_ask_it() {
    let result = Desk::with_edited(RIGHT, "pub fn find_path", "pub fn route").check("navtree.rs");
    let lost = |topic: &str| failed(&result).iter().any(|case| case.info.id.starts_with(topic));
    assert_eq!(["spacing/", "relinking/", "shortest/"].map(lost), [false, false, true]);
}

#[test]
fn a_bad_script_gets_its_file_line_and_cause() {
    let text =
        "kind: navtree.script\ncases:\n- name: a\n  steps:\n  - hollow\n  - add: [3.6, 1, 1]";
    let desk = Desk::new();
    let ran = desk.write("mine.yaml", text).run("solve mine.yaml").exits(2);
    ran.says("mine.yaml:6").says("step 2: (3.6, 1, 1) is so near the chunk wall");
}
