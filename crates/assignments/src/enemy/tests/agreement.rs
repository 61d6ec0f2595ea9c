//! The facts in snapshots, worked out again by other means.

use pathfinding::prelude::dijkstra_all;
use pathgrade_harness::Kind;
use pathgrade_sdk::{Species, Vec3};

use super::run_machine;
use crate::enemy::round::{Goal, ROUND};
use crate::enemy::score;
use crate::enemy::script::SCRIPTED;
use crate::enemy::timeline::phases;
use crate::enemy::world::World;
use crate::tests::samples;

/// The machine shares no code with the reference, which makes the facts.
#[test]
fn the_machine_gives_each_scripts_states_to_the_tick() {
    let scenes = samples(&SCRIPTED, 200);
    assert!(scenes.len() > 150, "the generator's scripts are mostly refused");
    for scene in scenes {
        let found = phases(&run_machine(&scene, scene.ticks(), &mut || false));
        assert_eq!(found, SCRIPTED.facts(&scene), "{scene:?}");
    }
}

#[test]
fn scores_match_whole_number_arithmetic() {
    for input in samples(&score::kind(), 200) {
        for (pop, score) in input.pops.iter().zip(score::kind().facts(&input)) {
            let [y, other] = [pop.enemy, pop.player].map(|at| (at[1] * 1000.0).round() as i64);
            let depth =
                [11_400, 400, -10_500].into_iter().filter(|&floor| y <= floor).count() as i64;
            let doubles = pop.species == Species::Fygar && y.abs_diff(other) < 750;
            assert_eq!(score, 100 * (2 + depth) * (1 + i64::from(doubles)));
        }
    }
}

/// That every right enemy is in time is tested with the leeway.
#[test]
fn a_rounds_goal_is_the_players_node_or_the_way_out() {
    for scene in samples(&ROUND, 40) {
        let world = World::at_end(&scene);
        match ROUND.facts(&scene) {
            Goal::Behave => panic!("an enemy that stands still would pass {scene:?}"),
            Goal::Escape { .. } => assert!(world.senses.is_last),
            Goal::Approach { node, .. } => {
                let gap = |point: Vec3| point.distance(world.senses.player);
                assert!(world.network.points.iter().all(|&other| gap(other) >= gap(node.into())));
                assert!(!world.senses.is_last);
            }
        }
    }
}

#[test]
fn paths_are_shortest_and_lead_through_open_ground() {
    for scene in samples(&ROUND, 40) {
        let world = World::at_end(&scene);
        let (points, links) = (&world.network.points, &world.network.links);
        let micrometres = |a: usize, b: usize| (points[a].distance(points[b]) * 1e6) as u64;
        let best = dijkstra_all(&0, |&a| links[a].iter().map(move |&b| (b, micrometres(a, b))));
        for node in 1..points.len() {
            assert!(world.is_clear([points[node]; 2], 1.0), "node {node} is in soil");
            let path = world.network.path(node, 0);
            assert_eq!(path.is_some(), best.contains_key(&node));
            let Some(path) = path else { continue };
            assert!(path.windows(2).all(|at| world.is_clear([points[at[0]], points[at[1]]], 1.0)));
            let length: u64 = path.windows(2).map(|at| micrometres(at[0], at[1])).sum();
            assert!(length.abs_diff(best[&node].1) < 100);
            // The deadlines count on a new plan keeping to the old one.
            assert_eq!(world.network.path(path[1], 0).unwrap(), path[1..]);
        }
    }
}
