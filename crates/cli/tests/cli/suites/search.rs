//! The search suite tells wrong solutions what they broke.
//! `pathgrade verify` grades every known fault; these tests read what a student is told.

use pathgrade_harness::{Points, Verdict};
use rstest::rstest;

use crate::support::{Desk, failed};

const RIGHT: &str = "search/plain_lists";

#[test]
fn the_starter_builds_and_scores_0() {
    let desk = Desk::new();
    desk.run("new search").exits(0);
    let result = desk.check("search");
    assert_eq!(result.score, Points::ZERO);
    assert!(result.cases.iter().all(|case| case.outcome.verdict == Verdict::NotImplemented));
    desk.run("solve search/my-cases.yaml").exits(0).says("path: [0, 2, 3]");
}

#[rstest]
#[case::refuses("SearchResult::InitializationError")]
#[case::stays_put(
    "SearchResult::Partial(SearchPath { nodes: vec![start], cost_so_far: 0.0, estimated_total: 0.0 })"
)]
#[case::never_ends("SearchResult::InProgress")]
fn a_constant_answer_earns_little(#[case] answer: &str) {
    let desk =
        Desk::with_edited(RIGHT, "let never_began", &format!("return {answer}; let never_began"));
    // The five functions of distance are still right, and earn 5 of these.
    assert!(desk.check("search.rs").score < Points::from(11));
}

/// These are not among the known faults, which must all shrink to a few nodes.
#[rstest]
#[case::budget("0..budget", "0..budget.min(256)", "longest-path")]
#[case::path("nodes.reverse();", "nodes.truncate(512); nodes.reverse();", "longest-path")]
#[case::cost("so_far + g(here, there)", "(so_far + g(here, there)).min(1e6)", "longest-path")]
#[case::open_list(
    "search.closed.push(node);",
    "search.closed.push(node); search.open.truncate(256);",
    "many-neighbours"
)]
fn a_limit_of_the_students_own_is_found(#[case] from: &str, #[case] to: &str, #[case] case: &str) {
    let result = Desk::with_edited(RIGHT, from, to).check(&format!("search.rs --case {case}"));
    assert_eq!(result.cases[0].outcome.verdict, Verdict::Wrong);
}

#[test]
fn the_handouts_own_cases_are_solved() {
    let desk = Desk::new();
    desk.run("new search").exits(0);
    let handout = desk.read("search/HANDOUT.md");
    let (_, example) = handout.split_once("```yaml\n").unwrap();
    desk.write("search/my-cases.yaml", example.split_once("```").unwrap().0);
    desk.run("solve search/my-cases.yaml").exits(0).says("path: [0, 1, 3, 4]").says("0.005");
}

#[test]
fn a_failure_on_a_level_shrinks_to_a_network_that_fails_again() {
    let desk =
        Desk::with_edited(RIGHT, ">= old.cost", ">= old.cost || self.closed.contains(&node)");
    let result = desk.check("search.rs --case levels/keep-by-manhattan");
    let outcome = &failed(&result)[0].outcome;
    assert!(outcome.failure.as_ref().unwrap().rule.as_ref().unwrap().contains("closed node"));
    assert_eq!(outcome.failure.as_ref().unwrap().figures.len(), 2);

    let minimal = outcome.minimal.as_ref().unwrap();
    assert!(minimal.contains("nodes:"), "{minimal}");
    desk.write("my-cases.yaml", minimal);
    assert_eq!(failed(&desk.check("search.rs --case levels-keep-by-manhattan")).len(), 1);
}

#[rstest]
#[case::no_pop("self.open.remove(index);", "", "hundreds of times")]
#[case::enormous_path("nodes.reverse();", "nodes = vec![0; 20_000_000];", "already visited")]
#[case::not_a_node("nodes.reverse();", "nodes = vec![usize::MAX];", "-1, which is no node")]
#[case::not_a_number("cost_so_far: last.cost", "cost_so_far: f32::NAN", "`cost_so_far` is NaN")]
fn a_runaway_or_malformed_answer_is_wrong(
    #[case] from: &str,
    #[case] to: &str,
    #[case] message: &str,
) {
    let result = Desk::with_edited(RIGHT, from, to).check("search.rs --case paths/one-edge");
    let outcome = &result.cases[0].outcome;
    assert_eq!(outcome.verdict, Verdict::Wrong);
    assert!(outcome.failure.as_ref().unwrap().message.contains(message), "{outcome:?}");
}

#[test]
fn asking_for_a_node_that_is_not_there_names_the_students_line() {
    let desk = Desk::with_edited(RIGHT, "graph.position(next)", "graph.position(next + 1)");
    let line = desk.read("search.rs").lines().position(|line| line.contains("next + 1")).unwrap();
    desk.run("check search.rs --case paths/one-edge")
        .exits(1)
        .says("there is no node 2 among 2 nodes")
        .says(&format!("search.rs:{}", line + 1));
}

#[test]
fn a_state_without_a_default_costs_only_the_search() {
    let desk = Desk::with_edited(RIGHT, "#[derive(Default)]", "");
    assert_eq!(desk.check("search.rs").score, Points::from(5));
    desk.run("check search.rs").exits(1).says("#[derive(Default)]");
}
