//! Random scripts, version 1. Each step is chosen for the state that a right enemy is then in, since
//! steps chosen blindly would seldom get it past wandering.

use pathgrade_harness::Random;
use pathgrade_sdk::EnemyState::*;

use crate::enemy::action::is_final;
use crate::enemy::machine::Machine;
use crate::enemy::scene::{Exit, Scene, Step};
use crate::enemy::world::World;
use crate::terrain::Point;

pub(super) fn script(random: &mut Random) -> Scene {
    let nodes: Vec<Point> = (0..random.within(2..=6))
        .map(|_| [3, 1, 2].map(|most| 3.0 * random.within(-most..=most) as f32))
        .collect();
    let pairs = (0..nodes.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
    let links = pairs.filter(|_| random.one_in(2)).collect();
    let cave = random.pick(&nodes);
    let exit = Exit { cave, shaft_top: [cave[0], 9.0, cave[2]], border: [-15.0, 9.0, cave[2]] };
    let (start, player) = (Some(random.pick(&nodes)), beside(&nodes, 0.75, random));
    let mut scene =
        Scene { nodes, links, start, exit: Some(exit), ..Scene::random_empty(player, random) };

    let turns = random.within(4..=9);
    let last_from = if random.one_in(3) { random.within(0..=3) } else { turns };
    for turn in 0..turns {
        let (machine, next_stop) = prompt_machine(&scene);
        if is_final(machine.state()) {
            break;
        }
        scene.steps.extend((turn == last_from).then_some(Step::Last));
        let steps = match random.one_in(5) {
            true => disturbance(&scene, random),
            false => progress(&scene, &machine, next_stop, random),
        };
        scene.steps.extend(steps);
    }
    scene
}

/// What leads on from the machine's state, or nearly does.
fn progress(
    scene: &Scene,
    machine: &Machine,
    next: Option<Point>,
    random: &mut Random,
) -> Vec<Step> {
    let pause = Step::Wait(random.pick(&[0.8, 1.0, 1.4]));
    match (machine.state(), next) {
        (GhostEntering, _) if !random.one_in(4) => vec![Step::Soil(true), pause],
        (GhostEntering | GhostExiting, _) => {
            let at = beside(&scene.nodes, random.pick(&[0.0, 0.0, 0.375, 0.5]), random);
            vec![Step::At(at), Step::Soil(random.one_in(5)), pause]
        }
        (Wander, _) if !random.one_in(3) => vec![Step::Wait(random.within(8..=13) as f32)],
        (Pursuing, _) if random.one_in(3) => vec![Step::Wait(random.within(4..=9) as f32)],
        (_, Some(stop)) => vec![Step::At(stop), pause],
        (_, None) => vec![Step::Wait(random.within(2..=9) as f32)],
    }
}

fn disturbance(scene: &Scene, random: &mut Random) -> Vec<Step> {
    let mut steps = match random.below(8) {
        0 => vec![Step::Rock],
        1 | 2 => vec![Step::Player(beside(&scene.nodes, 0.75, random))],
        3 => vec![Step::Link([0, scene.nodes.len() - 1])],
        _ => vec![Step::Pump; 1 + random.below(3)],
    };
    steps.push(Step::Wait(random.pick(&[0.6, 1.6, 3.8])));
    steps
}

fn beside(nodes: &[Point], distance: f32, random: &mut Random) -> Point {
    let mut point = random.pick(nodes);
    point[random.below(3)] += random.pick(&[-distance, distance]);
    point
}

/// The machine of an enemy that takes no leeway, as the script ends, and where it is heading.
fn prompt_machine(scene: &Scene) -> (Machine, Option<Point>) {
    let mut world = World::new(scene);
    let mut machine = Machine::new(&world);
    for _ in 0..scene.ticks() {
        world.advance();
        machine.tick(&world, &mut || false);
    }
    let next = machine.next_stop().map(|stop| stop.point(&world).to_array());
    (machine, next)
}
