//! Each wrong answer is told the rule that it breaks, and each edge is accepted both ways.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use pathgrade_harness::{Host, Kind, data};
use rstest::rstest;

use crate::leg::inverse;
use crate::leg::rules::*;
use crate::leg::step::{Plan, Step, WindowSearch};
use crate::leg::window::Window;
use crate::tests::read;

/// It reaches (300, 400) at q1 = 0 and q2 = π/2. Its slack is 1.75.
const LEG: &str = "hip: [0, 0], thigh: 300, calf: 400";

#[rstest]
#[case("", [300, 400], Some([TAU, FRAC_PI_2]), None)]
#[case("", [300, 400], None, Some(REACHABLE))]
#[case("", [300, 400], Some([0.004, FRAC_PI_2]), Some(LANDS))]
#[case("", [300, -400], Some([0.0, -FRAC_PI_2]), Some(BEND))]
#[case("", [701, 0], Some([0.0, 0.0]), None)]
#[case("", [699, 0], None, None)]
#[case("", [700, 0], Some([0.0, f64::NAN]), Some(LANDS))]
#[case("", [702, 0], Some([0.0, 0.0]), Some(TOO_FAR))]
#[case("", [-98, 0], Some([0.0, PI]), Some(TOO_NEAR))]
#[case("hip_degrees: [0, 90]", [300, 400], Some([0.0, FRAC_PI_2]), None)]
#[case("hip_degrees: [0, 90]", [300, 400], None, None)]
#[case("hip_degrees: [1, 90]", [300, 400], Some([0.0, FRAC_PI_2]), Some(LIMITS))]
#[case("knee_degrees: [0, 90]", [300, 400], None, None)]
#[case("knee_degrees: [0, 89]", [300, 400], Some([0.0, FRAC_PI_2]), Some(LIMITS))]
fn angles_are_judged_by_running_them_forward(
    #[case] limits: &str,
    #[case] target: [i32; 2],
    #[case] angles: Option<[f64; 2]>,
    #[case] broken: Option<&str>,
) {
    let input = read(&inverse::kind(), &format!("leg: {{{LEG}, {limits}}}, targets: [{target:?}]"))
        .unwrap();
    let verdict = inverse::kind().judge(&input, &inverse::kind().facts(&input), vec![angles]);
    assert_eq!(verdict.err().map(|mistake| mistake.rule).as_deref(), broken);
}

/// A plan of these cells, with the right angles.
fn through(cells: &[[i64; 2]]) -> Result<Vec<[i64; 2]>, i64> {
    Ok(cells.into())
}

/// The window is as drawn. Its one edge is 500 from the hip.
///
/// ```text
/// 0 ...
/// 1 .#.
/// 2 -?-
/// ```
#[rstest]
#[case::round_the_edge("[1, 0], [1, 2]", through(&[[1, 0], [0, 1], [1, 2]]), None)]
#[case::over_the_edge("[1, 0], [1, 2]", through(&[[1, 0], [2, 1], [1, 2]]), None)]
#[case::to_the_edge("[1, 0], [2, 1]", through(&[[1, 0], [2, 1]]), None)]
#[case::not_to_the_edge("[1, 0], [2, 1]", Err(1), None)]
#[case::past_the_edge("[2, 1], [0, 0], [1, 1]", Err(2), None)]
#[case::only_the_edge_is_in_doubt("[2, 1], [0, 0], [1, 1]", Err(1), Some(GIVE_UP))]
#[case::too_late("[1, 1], [2, 0]", Err(1), Some(GIVE_UP))]
#[case::needlessly("[0, 0], [0, 2]", Err(1), Some(GIVE_UP))]
#[case::empty("[0, 0]", through(&[]), Some(IN_ORDER))]
#[case::backwards("[0, 0], [0, 1]", through(&[[0, 1], [0, 0]]), Some(IN_ORDER))]
#[case::stops_short("[0, 0], [0, 2], [0, 1]", through(&[[0, 0], [0, 1], [0, 2]]), Some(IN_ORDER))]
#[case::goes_on("[0, 0], [0, 1]", through(&[[0, 0], [0, 1], [0, 2]]), Some(IN_ORDER))]
#[case::doubled("[0, 0], [0, 0]", through(&[[0, 0], [0, 0]]), Some(ONCE))]
#[case::jumps("[0, 0], [0, 2]", through(&[[0, 0], [0, 2]]), Some(MOVES))]
#[case::leaves("[0, 0], [0, 2]", through(&[[0, 0], [-1, 1], [0, 2]]), Some(MOVES))]
#[case::blocked("[1, 0], [1, 2]", through(&[[1, 0], [1, 1], [1, 2]]), Some(USABLE))]
#[case::too_far("[1, 0], [2, 0]", through(&[[1, 0], [2, 0]]), Some(USABLE))]
#[case::no_corner_cut("[1, 0], [0, 1]", through(&[[1, 0], [0, 0], [0, 1]]), Some(SHORTEST))]
#[case::detour_by_the_edge(
    "[1, 0], [0, 1]",
    through(&[[1, 0], [2, 1], [1, 2], [0, 1]]),
    Some(SHORTEST)
)]
fn a_step_is_held_to_each_rule(
    #[case] waypoints: &str,
    #[case] cells: Result<Vec<[i64; 2]>, i64>,
    #[case] broken: Option<&str>,
) {
    let scene = "leg: {hip: [300, 0], thigh: 250, calf: 250}, window: {rows: 3, columns: 3}";
    let task =
        read(&Step, &format!("{scene}, map: '... .#. ...', waypoints: [{waypoints}]")).unwrap();
    let foothold = |cell: [i64; 2]| {
        (cell, task.leg.angles_for(task.window.point(cell[0] as f64 + 0.5, cell[1] as f64 + 0.5)))
    };
    let plan = cells.map_or_else(Plan::Unreachable, |cells| {
        Plan::Planned(cells.into_iter().map(foothold).collect())
    });
    let facts = Step.facts(&task);
    assert_eq!(Step.draw(&task, &facts, Some(plan.clone())).len(), 2);
    assert_eq!(
        Step.judge(&task, &facts, plan).err().map(|mistake| mistake.rule).as_deref(),
        broken
    );
}

#[rstest]
#[case([0, 1], 1.0, 0.0, Ok(Some(vec![[0, 0], [0, 1]])))]
#[case([1, 1], 1.0, 0.0, Ok(None))]
#[case([-1, 0], 1.0, 0.0, Err("(row -1, column 0) is outside"))]
#[case([0, 1], -1.0, 0.0, Err("a cost is -1"))]
#[case([0, 1], f64::NAN, 0.0, Err("a cost is NaN"))]
#[case([0, 1], 1.0, f64::INFINITY, Err("the estimate of (row 0, column 0) is inf"))]
fn the_search_takes_only_a_graph_that_it_can_search(
    #[case] to: [i64; 2],
    #[case] cost: f64,
    #[case] estimate: f64,
    #[case] expected: Result<Option<Vec<[usize; 2]>>, &str>,
) {
    let arguments = data::encode(&([0, 0], [0, 1], [([0, 0], estimate, [(to, cost)])]));
    match (WindowSearch(Window::default()).serve("find_path", &arguments), expected) {
        (Err(found), Err(cause)) => assert!(found.contains(cause), "{found}"),
        (found, expected) => assert_eq!(found.ok(), expected.ok().map(|it| data::encode(&it))),
    }
}
