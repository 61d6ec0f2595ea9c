//! Right solutions pass wherever a case may put them, however they round and whichever way they
//! take an edge.

#![allow(dead_code, unreachable_pub)]

#[path = "../../../../../reference/solutions/leg/bisection.rs"]
mod bisection;
#[path = "../../../../../reference/solutions/leg/cosine_law.rs"]
mod cosine_law;
#[path = "../../../../../reference/solutions/leg/crossing_circles.rs"]
mod crossing_circles;

use std::f64::consts::{PI, TAU};

use pathgrade_harness::{Kind, Random, random_from};
use pathgrade_reference::leg as reference;
use pathgrade_sdk::prelude::*;

use crate::leg::cell_map::CellState;
use crate::leg::given::{GivenLeg, radians};
use crate::leg::inverse::{self, Targets};
use crate::leg::numbers::widened;
use crate::leg::step::{Plan, Step, WindowSearch};
use crate::leg::workspace::Workspace;
use crate::leg::{centres, forward};
use crate::shared::pair;
use crate::tests::{generated, normalise};

/// The method that rounds worst: the errors of its two `acos` do not cancel.
fn by_two_cosines(leg: Leg, target: Vec2) -> Option<JointAngles> {
    let angles = reference::inverse_kinematics(leg, target)?;
    let (Vec2 { x, y }, a, b) = (target - leg.hip, leg.thigh, leg.calf);
    let lead = ((a * a + x * x + y * y - b * b) / (2.0 * a * x.hypot(y))).clamp(-1.0, 1.0).acos();
    let is_free = leg.hip_limits.is_none() && target != leg.hip;
    Some(if is_free { JointAngles { q1: y.atan2(x) - lead, ..angles } } else { angles })
}

/// Out to the limits of what a case may give.
fn extreme_leg(random: &mut Random) -> GivenLeg {
    let short = random.pick(&[10.0, 33.3, 200.0, 600.0]);
    let long = short * random.pick(&[1.0, 1.0, 1.00001, 1.003, 1.7, 8.0]);
    let [thigh, calf] = random.pick(&[[short, long], [long, short]]);
    let hip = random.pick(&[[0.0; 2], [300.1, 90.7], [4000.0, -4000.0]]);
    let hip_degrees =
        random.pick(&[None, None, Some([0.0, 1.0]), Some([-359.0, -1.0]), Some([90.0, 270.0])]);
    let knee_degrees =
        random.pick(&[None, None, Some([0.0, 180.0]), Some([1.0, 179.0]), Some([60.0, 61.0])]);
    GivenLeg { hip, thigh, calf, hip_degrees, knee_degrees }
}

/// Where the foot is when a joint is at the end of its travel or anywhere along it, or near there.
fn awkward_target(leg: &GivenLeg, random: &mut Random) -> [f32; 2] {
    let travels = [
        leg.hip_limits().map_or([0.0, TAU], widened),
        leg.knee_limits().map_or([0.0, PI], widened),
    ];
    let angles = travels.map(|[min, max]| {
        let along = f64::from(random.within(-500..=1500).clamp(0, 1000)) / 1000.0;
        min + (max - min) * along
    });
    let scatter = leg.slack() * random.pick(&[0.0, 1e-4, 1e-2, 1.0, 3.0]);
    leg.joints(angles)[2]
        .map(|at| (at + scatter * f64::from(random.within(-100..=100)) / 100.0) as f32)
}

#[test]
fn every_method_passes_on_and_near_the_edges_of_extreme_legs() {
    let methods = [
        reference::inverse_kinematics,
        cosine_law::inverse_kinematics,
        crossing_circles::inverse_kinematics,
        bisection::inverse_kinematics,
        by_two_cosines,
    ];
    let extreme = (0..1000).map(|seed| {
        let random = &mut random_from(&seed);
        let leg = extreme_leg(random);
        let targets = (0..40).map(|_| awkward_target(&leg, random)).collect();
        normalise(&inverse::kind(), Targets { leg, targets }).unwrap()
    });
    for input in extreme.chain(generated(&inverse::kind(), 2000)) {
        let (leg, facts) = (input.leg, inverse::kind().facts(&input));
        for (index, method) in methods.iter().enumerate() {
            let angles = input.targets.iter().map(|&[x, y]| method(leg.to_sdk(), Vec2::new(x, y)));
            let answer = angles.map(|it| it.map(|it| widened([it.q1, it.q2]))).collect();
            assert_eq!(
                inverse::kind().judge(&input, &facts, answer),
                Ok(()),
                "method {index}, {leg:?}"
            );
        }
    }
}

#[test]
fn every_method_passes_generated_poses_centres_and_workspaces() {
    for input in generated(&forward::kind(), 300) {
        for method in [cosine_law::forward_kinematics, crossing_circles::forward_kinematics] {
            let angles = input.degrees.iter().map(|&degrees| radians(degrees));
            let poses = angles.map(|[q1, q2]| method(input.leg.to_sdk(), JointAngles { q1, q2 }));
            let answer = poses.map(|it| [it.knee, it.foot].map(pair).map(widened)).collect();
            let kind = forward::kind();
            assert_eq!(kind.judge(&input, &kind.facts(&input), answer), Ok(()), "{input:?}");
        }
    }
    for input in generated(&centres::kind(), 300) {
        for method in [cosine_law::cell_centre, bisection::cell_centre] {
            let cells = input.cells.iter().map(|&[row, column]| LegCell { row, column });
            let answer = cells.map(|it| widened(pair(method(input.window.to_sdk(), it)))).collect();
            let kind = centres::kind();
            assert_eq!(kind.judge(&input, &kind.facts(&input), answer), Ok(()), "{input:?}");
        }
    }
    for setup in generated(&Workspace, 500) {
        let facts = Workspace.facts(&setup);
        for method in [cosine_law::workspace, crossing_circles::workspace, bisection::workspace] {
            let table = method(setup.leg.to_sdk(), setup.window.to_sdk());
            assert_eq!(Workspace.judge(&setup, &facts, table), Ok(()), "{setup:?}");
        }
    }
}

#[test]
fn a_step_passes_whichever_edges_it_takes_to_be_reachable() {
    let planners = [
        reference::plan_step,
        cosine_law::plan_step,
        crossing_circles::plan_step,
        bisection::plan_step,
    ];
    let (mut planned, mut refused, mut on_an_edge) = (0, 0, 0);
    for (seed, mut task) in generated(&Step, 1000).enumerate() {
        let random = &mut random_from(&seed);
        let (window, states) = (task.window, Step.facts(&task).cells);
        let mut free = task.free();
        for [row, column] in window.cells().filter(|&cell| states.at(cell) == CellState::Edge) {
            free[row][column] = !random.one_in(3);
            if random.one_in(2) {
                let index = random.below(task.waypoints.len());
                task.waypoints[index] = [row, column];
                on_an_edge += 1;
            }
        }
        let (planner, waypoints) = (random.pick(&planners), task.sdk_waypoints());
        let plan = match planner(
            task.leg.to_sdk(),
            window.to_sdk(),
            &free,
            &waypoints,
            &WindowSearch(window),
        ) {
            StepResult::Planned(footholds) => {
                planned += 1;
                let plain = |Foothold { cell, angles }| {
                    ([cell.row as i64, cell.column as i64], widened([angles.q1, angles.q2]))
                };
                Plan::Planned(footholds.into_iter().map(plain).collect())
            }
            StepResult::Unreachable(index) => {
                refused += 1;
                Plan::Unreachable(index as i64)
            }
        };
        assert_eq!(Step.judge(&task, &Step.facts(&task), plan), Ok(()), "seed {seed}");
    }
    assert!(planned > 300 && refused > 100 && on_an_edge > 100, "{planned} {refused} {on_an_edge}");
}
