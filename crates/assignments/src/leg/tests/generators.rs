//! The newest generators reach all that the handout allows.

use pathgrade_harness::Kind;

use crate::leg::cell_map::CellState;
use crate::leg::given::GivenLeg;
use crate::leg::inverse::{self, Targets};
use crate::leg::numbers::widened;
use crate::leg::reach::Reach;
use crate::leg::setup::Setup;
use crate::leg::step::{Step, Task};
use crate::leg::workspace::Workspace;
use crate::leg::{centres, forward};
use crate::tests::assert_reach;

/// Whether some target has this sure answer, although `measure` of its distance from the hip and of
/// its q1 and q2 is within `most` of 0.
fn has_close(
    Targets { leg, targets }: &Targets,
    reach: Reach,
    most: f64,
    measure: impl Fn(&GivenLeg, f64, [f64; 2]) -> f64,
) -> bool {
    targets.iter().map(|&target| widened(target)).any(|target| {
        let found = measure(leg, leg.polar(target).0, leg.angles_for(target));
        found.abs() < most && leg.reach(target) == reach
    })
}

#[test]
fn targets_lie_just_clear_of_every_edge_on_both_sides() {
    for reach in [Reach::Reachable, Reach::Unreachable] {
        let radius = |end: usize| {
            move |it: &Targets| {
                has_close(it, reach, 1.1, |leg, radius, _| {
                    (radius - leg.radii()[end]) / leg.slack()
                })
            }
        };
        let hip =
            |it: &Targets| has_close(it, reach, 0.004, |leg, _, [q1, _]| leg.past_hip_limits(q1));
        let knee =
            |it: &Targets| has_close(it, reach, 0.01, |leg, _, [_, q2]| leg.past_knee_limits(q2));
        assert_reach(
            &inverse::kind(),
            600,
            12,
            &[
                ("the hole", &radius(0)),
                ("the full length", &radius(1)),
                ("the hip", &hip),
                ("the knee", &knee),
            ],
        );
    }
}

#[test]
fn legs_are_of_every_size_and_have_limits_of_every_sort() {
    let hip = |has: fn(f32, f32) -> bool| {
        move |it: &Targets| it.leg.hip_degrees.is_some_and(|[min, max]| has(min, max))
    };
    let knee = |has: fn(f32, f32) -> bool| {
        move |it: &Targets| it.leg.knee_degrees.is_some_and(|[min, max]| has(min, max))
    };
    assert_reach(
        &inverse::kind(),
        600,
        8,
        &[
            ("a tiny leg", &|it| it.leg.radii()[1] < 25.0),
            ("a huge leg", &|it| it.leg.radii()[1] > 10_000.0),
            ("the longest thigh", &|it| it.leg.thigh == 8.0 * it.leg.calf),
            ("the longest calf", &|it| it.leg.calf == 8.0 * it.leg.thigh),
            ("a tiny hole", &|it| (1.0..2.0).contains(&(it.leg.radii()[0] / it.leg.slack()))),
            ("a far hip", &|it| it.leg.hip[0] < -5000.0),
            ("the hip as a target, under limits", &|it| {
                it.leg.hip_degrees.is_some()
                    && it.targets.contains(&it.leg.hip)
                    && it.leg.reach_of_given(it.leg.hip) == Reach::Reachable
            }),
            ("a narrow hip", &hip(|min, max| max - min < 6.0)),
            ("a nearly free hip", &hip(|min, max| max - min > 354.0)),
            ("a hip past pi", &hip(|min, _| min > 180.0)),
            ("a hip below -pi", &hip(|_, max| max < -180.0)),
            ("a hip round 0", &hip(|min, max| min < 0.0 && max > 0.0)),
            ("a hip up to a whole turn", &hip(|_, max| max == 360.0)),
            ("a sharply bent knee", &knee(|min, _| min > 90.0)),
            ("a nearly straight knee", &knee(|_, max| max < 90.0)),
            ("a nearly free knee", &knee(|min, max| (172.0..180.0).contains(&(max - min)))),
        ],
    );
}

#[test]
fn angles_and_windows_go_to_their_limits() {
    assert_reach(
        &forward::kind(),
        100,
        20,
        &[
            ("three turns", &|it| it.degrees.iter().any(|[q1, _]| *q1 > 1000.0)),
            ("three turns back", &|it| it.degrees.iter().any(|[_, q2]| *q2 < -1000.0)),
            ("part of a degree", &|it| it.degrees.iter().any(|[q1, _]| q1.fract() != 0.0)),
        ],
    );
    assert_reach(
        &centres::kind(),
        200,
        10,
        &[
            ("tiny cells", &|it| it.window.point(1.0, 1.0)[0] < 0.5),
            ("huge cells", &|it| it.window.point(1.0, 1.0)[1] > 200.0),
            ("part of a pixel", &|it| it.window.width.fract() != 0.0),
            ("the last row", &|it| it.cells.iter().any(|[row, _]| *row == 63)),
            ("one column", &|it| it.window.columns == 1),
        ],
    );
}

#[test]
fn workspaces_are_of_every_shape() {
    let has_a_gap = |axis: usize| {
        move |it: &Setup| {
            let states = Workspace.facts(it).cells;
            let open = it.window.cells().filter(|&cell| states.at(cell) == CellState::Open);
            let mut lines = Vec::from_iter(open.map(|cell| cell[axis]));
            lines.sort_unstable();
            lines.windows(2).any(|pair| pair[1] > pair[0] + 1)
        }
    };
    assert_reach(
        &Workspace,
        500,
        5,
        &[
            ("an empty row between others", &has_a_gap(0)),
            ("an empty column between others", &has_a_gap(1)),
            ("nothing in reach", &|it| !Workspace.facts(it).cells.has(CellState::Open)),
            ("64 rows", &|it| it.window.rows == 64),
            ("64 columns", &|it| it.window.columns == 64),
            ("over 1,000 cells", &|it| it.window.rows * it.window.columns > 1000),
            ("a hip above the window", &|it| it.leg.hip[1] < 0.0),
            ("a hip to its right", &|it| it.leg.hip[0] > it.window.width),
        ],
    );
}

#[test]
fn steps_go_far_and_fail_in_every_way() {
    let fails = |has: fn(&Task, usize, &dyn Fn(usize) -> CellState) -> bool| {
        move |it: &Task| {
            let facts = Step.facts(it);
            let state = |index: usize| facts.cells.at(it.waypoints[index]);
            facts.unreachable.first().is_some_and(|&index| has(it, index, &state))
        }
    };
    let is_planned = |it: &Task| Step.facts(it).unreachable.is_empty();
    assert_reach(
        &Step,
        2000,
        4,
        &[
            ("1,000 moves", &|it| Step.facts(it).lengths.iter().any(|&it| it > Some(1000.0))),
            ("one waypoint", &|it| it.waypoints.len() == 1 && is_planned(it)),
            ("16 waypoints", &|it| it.waypoints.len() == 16 && is_planned(it)),
            ("the last waypoint early", &|it| {
                let count = it.waypoints.len();
                count > 3 && it.waypoints[1] == it.waypoints[count - 1] && is_planned(it)
            }),
            ("a lone waypoint that fails", &fails(|it, _, _| it.waypoints.len() == 1)),
            ("a late failure", &fails(|_, index, _| index >= 10)),
            ("a waypoint on the edge", &fails(|_, index, state| state(index) == CellState::Edge)),
            (
                "a failure after a repeat",
                &fails(|it, index, _| {
                    it.waypoints[..index].windows(2).any(|pair| pair[0] == pair[1])
                }),
            ),
            (
                "cut off, and then blocked",
                &fails(|it, index, state| {
                    state(index) == CellState::Open
                        && (index..it.waypoints.len())
                            .any(|later| state(later) == CellState::Blocked)
                }),
            ),
            (
                "blocked, and then out of reach",
                &fails(|it, index, state| {
                    state(index) == CellState::Blocked
                        && (index..it.waypoints.len())
                            .any(|later| state(later) == CellState::OutOfReach)
                }),
            ),
        ],
    );
}
