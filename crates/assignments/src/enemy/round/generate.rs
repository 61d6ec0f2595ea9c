//! Random rounds: a winding burrow, perhaps a sealed cave, and a player who may dig or pump.

use pathgrade_harness::Random;

use super::goal::Goal;
use crate::enemy::scene::{Exit, Scene, Step};
use crate::terrain::Point;

/// Far enough for a wall to stand between two legs of a burrow.
const CELL: f32 = 3.5;
const SURFACE: f32 = 12.0;

/// Always one with a goal, which an enemy that stands still would miss.
pub(super) fn round(random: &mut Random) -> Scene {
    loop {
        let scene = draft(random);
        if Goal::of(&scene) != Goal::Behave {
            return scene;
        }
    }
}

fn draft(random: &mut Random) -> Scene {
    let mut through = vec![cell(random)];
    for _ in 0..random.within(2..=4) {
        through.push(leg(through[through.len() - 1], random));
    }
    let end = through[through.len() - 1];
    let mut scene = Scene::random_empty(end, random);
    if random.one_in(2) {
        scene.steps.push(Step::Cave { at: cell(random), radius: random.pick(&[1.25, 1.5]) });
    }
    scene.steps.push(Step::Burrow(through.clone()));
    if random.one_in(3) {
        scene.steps.extend([Step::Wait(random.within(5..=20) as f32), Step::Dig(leg(end, random))]);
    }
    if random.one_in(3) {
        scene.steps.extend([Step::Wait(random.within(1..=16) as f32), Step::Pump, Step::Pump]);
    }
    if random.one_in(2) {
        let cave @ [x, _, z] = random.pick(&through);
        let border = [random.pick(&[-16.0, 16.0]), SURFACE, z];
        scene.exit = Some(Exit { cave, shaft_top: [x, SURFACE, z], border });
        scene.steps.extend([Step::Wait(random.within(1..=20) as f32), Step::Last]);
    }
    scene
}

fn cell(random: &mut Random) -> Point {
    [(); 3].map(|()| CELL * random.within(-1..=1) as f32)
}

/// Another cell in line with `from`.
fn leg(mut from: Point, random: &mut Random) -> Point {
    let axis = random.below(3);
    let cells = [-CELL, 0.0, CELL].into_iter().filter(|&at| at != from[axis]);
    from[axis] = random.pick(&cells.collect::<Vec<_>>());
    from
}
