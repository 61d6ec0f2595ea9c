//! The facts in snapshots, worked out again by other means.

use pathfinding::prelude::dijkstra_all;
use pathgrade_harness::Kind;
use pathgrade_sdk::{Species, Vec3};

use super::{authored, run_machine, samples};
use crate::enemy::round::{Goal, Round};
use crate::enemy::scene::Scene;
use crate::enemy::score::Score;
use crate::enemy::script::Scripted;
use crate::enemy::stage::Stage;
use crate::enemy::timeline::phases;

/// The machine shares no code with the reference, which makes the facts.
#[test]
fn the_machine_gives_each_scripts_states_to_the_tick() {
    let scenes = samples(&Scripted, 200);
    assert!(scenes.len() > 150, "the generator's scripts are mostly refused");
    for scene in scenes {
        let found = phases(&run_machine(&scene, scene.ticks(), &mut || false));
        assert_eq!(found, Scripted.facts(&scene), "{scene:?}");
    }
}

#[test]
fn generated_scripts_reach_every_state() {
    let generated = samples(&Scripted, 200).split_off(authored(&Scripted).len());
    let phases = generated.iter().flat_map(|scene| Scripted.facts(scene));
    let states: std::collections::HashSet<_> = phases.map(|phase| phase.state).collect();
    assert_eq!(states.len(), 15, "{states:?}");
}

#[test]
fn scores_match_whole_number_arithmetic() {
    for input in samples(&Score, 200) {
        for (pop, score) in input.pops.iter().zip(Score.facts(&input)) {
            let [y, other] = [pop.enemy, pop.player].map(|at| (at[1] * 100.0).round() as i64);
            let depth = [1140, 40, -1050].into_iter().filter(|&floor| y <= floor).count() as i64;
            let doubles = pop.species == Species::Fygar && y.abs_diff(other) < 75;
            assert_eq!(score, 100 * (2 + depth) * (1 + i64::from(doubles)));
        }
    }
}

/// That every right enemy is in time is tested with the leeway.
#[test]
fn a_rounds_goal_is_the_players_node_or_the_way_out() {
    for scene in samples(&Round, 40) {
        let stage = at_the_end(&scene);
        match Round.facts(&scene) {
            Goal::Behave => panic!("an enemy that stands still would pass {scene:?}"),
            Goal::Escape { .. } => assert!(stage.senses.is_last),
            Goal::Approach { node, .. } => {
                let gap = |point: Vec3| point.distance(stage.senses.player);
                assert!(stage.network.points.iter().all(|&other| gap(other) >= gap(node.into())));
                assert!(!stage.senses.is_last);
            }
        }
    }
}

#[test]
fn paths_are_shortest_and_lead_through_open_ground() {
    for scene in samples(&Round, 40) {
        let stage = at_the_end(&scene);
        let (points, links) = (&stage.network.points, &stage.network.links);
        let micrometres = |a: usize, b: usize| (points[a].distance(points[b]) * 1e6) as u64;
        let best = dijkstra_all(&0, |&a| links[a].iter().map(move |&b| (b, micrometres(a, b))));
        for node in 1..points.len() {
            assert!(stage.is_clear([points[node]; 2], 1.0), "node {node} is in soil");
            let path = stage.network.path(node, 0);
            assert_eq!(path.is_some(), best.contains_key(&node));
            let Some(path) = path else { continue };
            assert!(path.windows(2).all(|at| stage.is_clear([points[at[0]], points[at[1]]], 1.0)));
            let length: u64 = path.windows(2).map(|at| micrometres(at[0], at[1])).sum();
            assert!(length.abs_diff(best[&node].1) < 100);
            // The deadlines count on a new plan keeping to the old one.
            assert_eq!(stage.network.path(path[1], 0).unwrap(), path[1..]);
        }
    }
}

fn at_the_end(scene: &Scene) -> Stage<'_> {
    let mut stage = Stage::new(scene);
    (0..=scene.ticks()).for_each(|_| stage.advance());
    stage
}
