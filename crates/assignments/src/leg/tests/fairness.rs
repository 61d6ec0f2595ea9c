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

use pathgrade_harness::{Kind, Random};
use pathgrade_reference::leg as reference;
use pathgrade_sdk::prelude::*;

use super::normalise;
use crate::leg::chart::Spot;
use crate::leg::inverse::{Aims, Inverse};
use crate::leg::limb::Limb;
use crate::leg::numbers::widened;
use crate::leg::step::{Plan, Step, Supplied};

/// The method that rounds worst: the errors of its two `acos` do not cancel.
fn by_two_cosines(leg: Leg, target: Vec2) -> Option<JointAngles> {
    let angles = reference::inverse_kinematics(leg, target)?;
    let (Vec2 { x, y }, a, b) = (target - leg.hip, leg.thigh, leg.calf);
    let lead = ((a * a + x * x + y * y - b * b) / (2.0 * a * x.hypot(y))).clamp(-1.0, 1.0).acos();
    let is_free = leg.hip_limits.is_none() && target != leg.hip;
    Some(if is_free { JointAngles { q1: y.atan2(x) - lead, ..angles } } else { angles })
}

/// Out to the limits of what a case may give.
fn extreme_leg(random: &mut Random) -> Limb {
    let short = random.pick(&[10.0, 33.3, 200.0, 600.0]);
    let long = short * random.pick(&[1.0, 1.0, 1.00001, 1.003, 1.7, 8.0]);
    let [thigh, calf] = random.pick(&[[short, long], [long, short]]);
    let hip = random.pick(&[[0.0; 2], [300.1, 90.7], [4000.0, -4000.0]]);
    let hip_degrees =
        random.pick(&[None, None, Some([0.0, 1.0]), Some([-359.0, -1.0]), Some([90.0, 270.0])]);
    let knee_degrees =
        random.pick(&[None, None, Some([0.0, 180.0]), Some([1.0, 179.0]), Some([60.0, 61.0])]);
    Limb { hip, thigh, calf, hip_degrees, knee_degrees }
}

/// Where the foot is when a joint is at the end of its travel or anywhere along it, or near there.
fn awkward_target(leg: &Limb, random: &mut Random) -> [f32; 2] {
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
    for seed in 0..1000 {
        let random = &mut Random::from_parts(&seed);
        let leg = extreme_leg(random);
        let targets = (0..40).map(|_| awkward_target(&leg, random)).collect();
        let aims = normalise(&Inverse, Aims { leg, targets }).unwrap();
        let facts = Inverse.facts(&aims);
        for (index, method) in methods.iter().enumerate() {
            let angles = aims.targets.iter().map(|&[x, y]| method(leg.to_sdk(), Vec2::new(x, y)));
            let answer = angles.map(|it| it.map(|it| widened([it.q1, it.q2]))).collect();
            assert_eq!(Inverse.judge(&aims, &facts, answer), Ok(()), "method {index}, {leg:?}");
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
    for seed in 0..1000 {
        let random = &mut Random::from_parts(&seed);
        let Ok(mut task) = normalise(&Step, Step.generate(random)) else {
            continue;
        };
        let (window, chart) = (task.window, Step.facts(&task).cells);
        let mut free = task.free();
        for [row, column] in window.cells().filter(|&cell| chart.at(cell) == Spot::Edge) {
            free[row][column] = !random.one_in(3);
            if random.one_in(2) {
                let index = random.below(task.waypoints.len());
                task.waypoints[index] = [row, column];
                on_an_edge += 1;
            }
        }
        let (planner, waypoints) = (random.pick(&planners), task.sdk_waypoints());
        let plan =
            match planner(task.leg.to_sdk(), window.to_sdk(), &free, &waypoints, &Supplied(window))
            {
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
