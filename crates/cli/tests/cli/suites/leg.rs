//! The leg suite tells wrong solutions what they broke.
//! `pathgrade verify` grades every known fault; these tests read what a student is told.

use pathgrade_harness::{Points, Verdict};
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Desk, failed, repository_text};

const RIGHT: &str = "leg/cosine_law";

#[test]
fn the_starter_scores_0_and_its_own_cases_are_solved() {
    let desk = Desk::new();
    desk.run("new leg").exits(0);
    let result = desk.check("leg");
    assert!(result.cases.iter().all(|case| case.outcome.verdict == Verdict::NotImplemented));

    let solved: Value = desk.run("solve leg/my-cases.yaml --format json").exits(0).json();
    assert_eq!(solved[0]["cells"][3], json!([0, 2]));
    assert_eq!(solved[2]["reach"], json!(["reachable", "unreachable", "unreachable"]));
    assert_eq!(solved[3]["centres"][1], json!([300.0, 450.0]));
}

#[test]
fn the_examples_in_the_handout_and_the_manual_hold() {
    let desk = Desk::new();
    desk.copy("cases/leg/waypoints.yaml", "default.yaml");
    let solved: Value = desk.run("solve default.yaml --format json").exits(0).json();
    let count = solved[0]["cells"].as_array().unwrap().len();
    assert!(repository_text("cases/leg/HANDOUT.md").contains(&format!("It has {count} footholds")));

    let manual = repository_text("docs/reference/kinds/leg.md");
    desk.write("example.yaml", manual.split("```").nth(1).unwrap().trim_start_matches("yaml"));
    desk.run("solve example.yaml").exits(0).says("planned, length 2.828");
}

#[rstest]
#[case::gives_up("let reachable =", "return StepResult::Unreachable(0); let reachable =", 60)]
#[case::reaches_nothing("let (a, b, distance)", "return None; let (a, b, distance)", 20)]
fn a_constant_answer_earns_little(#[case] from: &str, #[case] to: &str, #[case] bound: u16) {
    assert!(Desk::with_edited(RIGHT, from, to).check("leg.rs").score < Points::from(bound));
}

/// These are not among the known faults, since no tiny case can show them.
#[rstest]
#[case("{ 1.5 }", "is 12.828 long, and the shortest is 12.728")]
#[case("{ 1.4 }", "is 26.87 long, and the shortest is 26.828")]
fn a_rough_root_of_two_is_caught(#[case] cost: &str, #[case] message: &str) {
    let result =
        Desk::with_edited(RIGHT, "{ SQRT_2 }", cost).check("leg.rs --case routes/a-zigzag-*");
    assert!(failed(&result)[0].outcome.failure.as_ref().unwrap().message.contains(message));
}

/// Nor can a tiny case show these.
#[rstest]
#[case::diagonals_cost_1_41("{ SQRT_2 }", "{ 1.41 }")]
#[case::diagonals_cost_1_42("{ SQRT_2 }", "{ 1.42 }")]
#[case::estimate_a_thousandth_high(
    "down.hypot(cell.column.abs_diff(goal.column) as f32)",
    "let across = cell.column.abs_diff(goal.column) as f32;
    1.001 * (down.max(across) + (SQRT_2 - 1.0) * down.min(across))"
)]
#[case::estimate_counts_diagonals_as_1_5(
    "down.hypot(cell.column.abs_diff(goal.column) as f32)",
    "let across = cell.column.abs_diff(goal.column) as f32; down.max(across) + 0.5 * down.min(across)"
)]
#[case::no_stretch_over_999(
    "Some(path) =>",
    "Some(path) if path.len() > 999 => panic!(), Some(path) =>"
)]
#[case::keeps_near_the_waypoints(
    "&& usable(to)",
    "&& usable(to) && waypoints.iter().any(|it| it.column.abs_diff(column) <= 10)"
)]
#[case::ends_on_first_meeting_the_last_waypoint(
    "match search",
    "if index > 1 && waypoints.last() == Some(&start) { break; } match search"
)]
fn a_fault_of_long_steps_costs_a_point(#[case] from: &str, #[case] to: &str) {
    let result = Desk::with_edited(RIGHT, from, to).check("leg.rs");
    assert!((Points::from(80)..=Points::from(99)).contains(&result.score), "{}", result.score);
}

#[test]
fn a_failed_step_is_drawn_moving_and_shrinks_to_one_that_fails_again() {
    let desk = Desk::with_edited(RIGHT, "free[cell.row][cell.column] && ", "");
    let case = "leg.rs --case reach/a-stride-on-a-fine-grid";
    desk.run(&format!("check {case} --html page.html")).exits(1).says("it is blocked");
    assert!(desk.read("page.html").contains("<animate"));

    let result = desk.check(case);
    let outcome = &failed(&result)[0].outcome;
    let figures = &outcome.failure.as_ref().unwrap().figures;
    assert_eq!(figures.iter().map(|figure| figure.motions.len()).collect::<Vec<_>>(), [2, 2]);
    assert!(outcome.shrunk.as_ref().unwrap().tiny);
    desk.write("my-cases.yaml", outcome.minimal.as_ref().unwrap());
    assert_eq!(failed(&desk.check("leg.rs --case reach-a-stride-on-a-fine-grid")).len(), 1);
}

#[test]
fn an_enormous_step_is_merely_wrong() {
    let desk = Desk::with_edited(
        RIGHT,
        "Planned(cells.into_iter().map(foothold).collect())",
        "Planned(vec![foothold(cells[0]); 5_000_000])",
    );
    desk.run("check leg.rs --case routes/along-a-row").exits(1).says("twice in a row");
}

#[test]
fn a_move_out_of_the_window_names_the_students_line() {
    let desk =
        Desk::with_edited(RIGHT, "found.push((to,", "found.push((LegCell::new(row + 1, column),");
    let line = desk.read("leg.rs").lines().position(|line| line.contains("find_path")).unwrap();
    desk.run("check leg.rs --case routes/along-a-row")
        .exits(1)
        .says("(row 3, column 0) is outside")
        .says(&format!("leg.rs:{}", line + 1));
}
