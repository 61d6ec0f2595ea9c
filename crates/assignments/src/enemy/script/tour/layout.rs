//! A random scene without steps: of any size, anywhere in the bounds.

use pathgrade_harness::Random;
use pathgrade_sdk::{Species, Vec3};

use crate::enemy::draws::Draws;
use crate::enemy::scene::{Exit, Scene};
use crate::enemy::validate::{MOST_NODES, bounds};
use crate::shared::to_fraction;
use crate::terrain::Point;

pub(super) fn scene(species: Species, random: &mut Random) -> Scene {
    let nodes = nodes(random);
    let (cave, mut shaft_top, mut border) = (random.pick(&nodes), point(random), point(random));
    if random.one_in(2) {
        shaft_top = [cave[0], shaft_top[1], cave[2]];
        border[1] = shaft_top[1];
    }
    // In long ticks, a fire is too likely to race another timer.
    let longest = if species == Species::Fygar { 0.125 } else { 0.2 };
    Scene {
        species,
        tick: random.pick(&[longest, longest, longest, 0.15, 0.1, 0.1, 0.1, 0.07, 0.05, 0.02]),
        links: links(nodes.len(), random),
        start: Some(random.pick(&nodes)),
        player: beside(random.pick(&nodes).into(), 0.45, random),
        exit: Some(Exit { cave, shaft_top, border }),
        draws: draws(random),
        nodes,
        steps: Vec::new(),
    }
}

/// So far from `centre`, along an axis or a diagonal.
pub(super) fn beside(centre: Vec3, distance: f32, random: &mut Random) -> Point {
    let mut way = [0.0; 3];
    for _ in 0..random.pick(&[1, 1, 2, 6]) {
        way[random.below(3)] = random.pick(&[-1.0, 1.0]);
    }
    let way = Vec3::from(way);
    let point = centre + way * (distance / way.distance(Vec3::default()));
    point.to_array().map(|at| to_fraction(at, 10_000.0))
}

fn point(random: &mut Random) -> Point {
    let [low, high] = bounds();
    [0, 1, 2].map(|axis| random.within(low[axis] as i32..=high[axis] as i32) as f32)
}

/// Some of the points of a lattice, which leaves a metre to spare inside the bounds.
fn nodes(random: &mut Random) -> Vec<Point> {
    let (count, side) = match random.below(24) {
        0 => (1, 2),
        1 => (random.within(130..=MOST_NODES as i32), 7),
        2..=4 => (random.within(10..=24), 4),
        _ => (random.within(3..=7), 3),
    };
    let [low, high] = bounds();
    let widest = (high[0] - low[0] - 2.0) as i32 / (side - 1);
    let spacing = random.pick(&[1, 2, 3, 4, widest]);
    let corner = [0, 1, 2].map(|axis| {
        let room = (high[axis] - low[axis]) as i32 - 2 - spacing * (side - 1);
        low[axis] + 1.0 + random.within(0..=4 * room) as f32 / 4.0
    });
    let mut nodes = Vec::new();
    while nodes.len() < count as usize {
        let node = corner.map(|at| at + (spacing * random.within(0..=side - 1)) as f32);
        if !nodes.contains(&node) {
            nodes.push(node);
        }
    }
    nodes
}

/// One or two connected parts. Each is a chain, a star, or a tree with some loops.
fn links(nodes: usize, random: &mut Random) -> Vec<[usize; 2]> {
    let (mut parts, mut links) = ([Vec::new(), Vec::new()], Vec::new());
    let shape = random.below(4);
    for node in 0..nodes {
        let part = &mut parts[usize::from(random.one_in(5))];
        if let (Some(&first), Some(&last)) = (part.first(), part.last()) {
            let other = [first, last, random.pick(part), random.pick(part)][shape];
            links.push([other, node]);
            let extra = random.pick(part);
            links
                .extend((shape > 1 && extra != other && random.one_in(2)).then_some([extra, node]));
        }
        part.push(node);
    }
    links
}

/// The ends of the range are likely, and so are the numbers that lie between two links.
fn draws(random: &mut Random) -> Draws {
    let mut list = |likely: &[f32]| {
        let count = random.within(3..=5);
        let number = |_| match random.one_in(2) {
            true => random.pick(likely),
            false => random.within(0..=64) as f32 / 64.0,
        };
        (0..count).map(number).collect()
    };
    Draws {
        link: list(&[0.0, 0.25, 0.5, 0.75, 1.0]),
        wander: list(&[0.0, 0.0, 0.0, 0.125, 1.0]),
        pursuit: list(&[0.0, 0.0, 0.25, 1.0]),
        fire: list(&[0.0, 0.125, 0.25, 0.375, 1.0]),
    }
}
