//! The world from above and from the side, with the enemy and the player moving through it.

use pathgrade_harness::{Figure, Form, Role};
use pathgrade_sdk::{Senses, Vec3};

use super::run::Picture;
use crate::enemy::action::is_ghost;
use crate::enemy::world::World;
use crate::shared::{bounds, joined};

type Flat = [f32; 2];

const MOST_FRAMES: usize = 120;
const LONGEST_REPLAY: f32 = 12.0;
const MOST_LABELS: usize = 12;
/// A quarter of a circle, as cosines at even angles.
const ARC: [f32; 5] = [1.0, 0.924, 0.707, 0.383, 0.0];

pub(super) fn views(picture: &Picture<'_>) -> Vec<Figure> {
    let mut senses = Vec::new();
    let world = picture.run(|world| senses.push(world.senses));
    let views = [("From above: x across, z up", 2), ("From the side: x across, y up", 1)];
    // A script's enemy does not move, so one view is enough: the one that shows more of the right
    // heading, or else of the world.
    let heading = picture.moment.heading;
    let depth = |up: usize| {
        let [low, high] = bounds(landmarks(&world).map(|point| flatten(point, up)));
        let rise = heading.map(|[from, to]| flatten(to - from, up)[1].abs());
        (rise, high[1] - low[1])
    };
    let better = if depth(1) > depth(2) { 1 } else { 2 };
    let wanted = views.into_iter().filter(|&(_, up)| picture.scene.is_round() || up == better);
    let draw = |(title, up)| {
        let mut figure = background(&world, title, up);
        match picture.scene.is_round() {
            true => animate(&mut figure, picture, &senses, up),
            false => pose(&mut figure, picture, &world.senses, up),
        }
        figure
    };
    wanted.map(draw).collect()
}

fn background(world: &World<'_>, title: &str, up: usize) -> Figure {
    let flat = |point| flatten(point, up);
    let dug: Vec<Vec<Flat>> = (world.dug.iter())
        .map(|&(ends, radius)| capsule(ends.map(|end| flat(end.into())), radius))
        .collect();
    let [low, high] = bounds(landmarks(world).map(flat).chain(dug.iter().flatten().copied()));
    let mut figure = Figure::new(title, low.map(|at| at - 0.5), high.map(|at| at + 0.5));
    dug.into_iter().for_each(|outline| figure.area(Role::Solid, "dug out", outline));
    let role = if world.scene.is_round() { Role::Guide } else { Role::Solid };
    world.network.segments().for_each(|ends| figure.line(role, "link", ends.map(flat)));
    if world.senses.is_last {
        let cave = world.network.points[world.spawn.cave];
        let way_out = [cave, world.spawn.shaft_top, world.spawn.border];
        figure.line(Role::Wall, "the way out", way_out.map(flat));
    }
    let places: Vec<Flat> = world.network.points.iter().copied().map(flat).collect();
    for (node, &at) in places.iter().enumerate() {
        figure.dot(Role::Guide, "node", at);
        // Nodes that hide one another share a label.
        if !world.scene.is_round() && places.len() <= MOST_LABELS && !places[..node].contains(&at) {
            let here = (node..places.len()).filter(|&other| places[other] == at);
            figure.label(at, joined(here, ", "));
        }
    }
    figure
}

/// A script at its last tick that matters.
fn pose(figure: &mut Figure, picture: &Picture<'_>, senses: &Senses, up: usize) {
    let (flat, here) = (|point| flatten(point, up), senses.position);
    if let Some(heading) = picture.moment.heading {
        figure.line(Role::Best, "the right heading", heading.map(flat));
    }
    if let Some(action) = picture.actions.get(picture.end - 1)
        && let moved @ 0.001..1000.0 = here.distance(action.position.into())
    {
        let tip = here + (Vec3::from(action.position) - here) * (1.5 / moved);
        figure.line(Role::Theirs, "your heading", [here, tip].map(flat));
    }
    figure.dot(Role::Obstacle, "the player", flat(senses.player));
    match picture.moment.is_mistake {
        true => figure.dot(Role::Extra, "the enemy at its first mistake", flat(here)),
        false => figure.dot(Role::Theirs, "the enemy", flat(here)),
    }
}

fn animate(figure: &mut Figure, picture: &Picture<'_>, senses: &[Senses], up: usize) {
    let flat = |point| flatten(point, up);
    let ticks: Vec<(&Senses, bool)> =
        senses.iter().zip(picture.actions.iter().map(|action| is_ghost(action.state))).collect();
    for stretch in ticks.chunk_by(|a, b| a.1 == b.1) {
        let mut trail: Vec<Flat> = stretch.iter().map(|(at, _)| flat(at.position)).collect();
        trail.dedup();
        match stretch[0].1 {
            true => figure.line(Role::Noted, "its trail as a ghost", trail),
            false => figure.line(Role::Theirs, "its trail on foot", trail),
        }
    }
    let target = picture.moment.heading.map(|[_, to]| flat(to));
    figure.dots(Role::Best, "where it should have got to", target);
    let mistake = senses.last().filter(|_| picture.moment.is_mistake);
    figure.dots(Role::Extra, "the first mistake", mistake.map(|at| flat(at.position)));
    let seconds = (picture.scene.seconds(senses.len()) as f32).clamp(1.0, LONGEST_REPLAY);
    let kept = || senses.iter().rev().step_by(senses.len().div_ceil(MOST_FRAMES)).rev();
    let frames = |point: fn(&Senses) -> Vec3| kept().map(|at| vec![flat(point(at))]).collect();
    let [player, enemy]: [Vec<_>; 2] = [frames(|at| at.player), frames(|at| at.position)];
    figure.motion((Role::Obstacle, Form::Dots), "the player", &player, seconds);
    figure.motion((Role::Theirs, Form::Dots), "your enemy", &enemy, seconds);
}

/// All that must be in view.
fn landmarks<'a>(world: &'a World<'_>) -> impl Iterator<Item = Vec3> + 'a {
    let exit = [world.spawn.shaft_top, world.spawn.border].into_iter();
    let actors = [world.senses.position, world.senses.player, world.scene.player.into()];
    let nodes = world.network.points.iter().copied();
    nodes.chain(actors).chain(exit.filter(|_| world.senses.is_last))
}

fn flatten(point: Vec3, up: usize) -> Flat {
    [point.x, point.to_array()[up]]
}

/// The outline of all within `radius` of a segment.
fn capsule([a, b]: [Flat; 2], radius: f32) -> Vec<Flat> {
    let turned = |quarters, index: usize| {
        (0..quarters).fold([ARC[index], ARC[4 - index]], |[x, y]: Flat, _| [-y, x])
    };
    let directions = (0..16).map(|index| turned(index / 4, index % 4));
    let sides = directions.clone().zip(directions.cycle().skip(1));
    let outline = sides.flat_map(|ends @ ([x, y], [next_x, next_y])| {
        let faces_b = (x + next_x) * (b[0] - a[0]) + (y + next_y) * (b[1] - a[1]) > 0.0;
        let centre = if faces_b { b } else { a };
        [ends.0, ends.1].map(|[x, y]| [centre[0] + radius * x, centre[1] + radius * y])
    });
    let mut outline: Vec<Flat> = outline.collect();
    outline.dedup();
    outline
}
