//! The world from above and from the side, with the enemy and the player moving through it.

use pathgrade_harness::{Figure, Form, Role};
use pathgrade_sdk::{Senses, Vec3};

use super::run::Picture;
use crate::enemy::action::{Action, is_ghost};
use crate::enemy::network::Network;
use crate::enemy::world::World;
use crate::shared::{bounds, capsule, joined};
use crate::terrain::Point;

type Flat = [f32; 2];

/// Each view's title, and the axis that points up in it.
pub(super) const VIEWS: [(&str, usize); 2] =
    [("From above: x across, z up, in metres", 2), ("From the side: x across, y up, in metres", 1)];
const MOST_FRAMES: usize = 120;
const LONGEST_REPLAY: f32 = 12.0;
const MOST_LABELS: usize = 12;

pub(super) fn views(picture: &Picture<'_>) -> Vec<Figure> {
    let mut senses = Vec::new();
    let world = picture.run(|world| senses.push(world.senses));
    // A script's enemy does not move, so one view is enough: the one that shows more of the right
    // heading, or else of the world.
    let heading = picture.moment.heading;
    let depth = |up: usize| {
        let [low, high] = bounds(landmarks(&world).map(|point| flatten(point, up)));
        let rise = heading.map(|[from, to]| flatten(to - from, up)[1].abs());
        (rise, high[1] - low[1])
    };
    let better = if depth(1) > depth(2) { 1 } else { 2 };
    let wanted = VIEWS.into_iter().filter(|&(_, up)| picture.scene.is_round() || up == better);
    let draw = |(title, up)| {
        let mut figure = blank(&world, title, up, &[]);
        Ground::of(&world).draw(&mut figure, &world, up);
        match picture.scene.is_round() {
            true => animate(&mut figure, picture, &senses, up),
            false => pose(&mut figure, picture, &world.senses, up),
        }
        figure
    };
    wanted.map(draw).collect()
}

/// With room for the world, and for `more`.
pub(super) fn blank(world: &World<'_>, title: &str, up: usize, more: &[Vec3]) -> Figure {
    let flat = |point| flatten(point, up);
    let dug = world.dug.iter().flat_map(|&dig| outline(dig, up));
    let [low, high] = bounds(landmarks(world).chain(more.iter().copied()).map(flat).chain(dug));
    Figure::new(title, low.map(|at| at - 0.5), high.map(|at| at + 0.5))
}

fn outline((ends, radius): ([Point; 2], f32), up: usize) -> Vec<Flat> {
    capsule(ends.map(|end| flatten(end.into(), up)), radius)
}

/// The parts of a world that change seldom.
pub(super) struct Ground {
    network: Network,
    digs: usize,
    is_last: bool,
}

impl Ground {
    pub(super) fn of(world: &World<'_>) -> Self {
        Self {
            network: world.network.clone(),
            digs: world.dug.len(),
            is_last: world.senses.is_last,
        }
    }

    pub(super) fn is_still_that_of(&self, world: &World<'_>) -> bool {
        (&self.network.links, self.digs, self.is_last)
            == (&world.network.links, world.dug.len(), world.senses.is_last)
    }

    /// `world` may be of any later tick.
    pub(super) fn draw(&self, figure: &mut Figure, world: &World<'_>, up: usize) {
        let flat = |point| flatten(point, up);
        for &dig in &world.dug[..self.digs] {
            figure.area(Role::Guide, "dug out", outline(dig, up));
        }
        self.network.segments().for_each(|ends| figure.line(Role::Solid, "link", ends.map(flat)));
        if self.is_last {
            let cave = world.network.points[world.spawn.cave];
            let way_out = [cave, world.spawn.shaft_top, world.spawn.border];
            figure.line(Role::Wall, "the way out", way_out.map(flat));
        }
        let places: Vec<Flat> = self.network.points.iter().copied().map(flat).collect();
        for (node, &at) in places.iter().enumerate() {
            figure.dot(Role::Guide, "node", at);
            // Nodes that hide one another share a label.
            if !world.scene.is_round()
                && places.len() <= MOST_LABELS
                && !places[..node].contains(&at)
            {
                let here = (node..places.len()).filter(|&other| places[other] == at);
                figure.label(at, joined(here, ", "));
            }
        }
    }
}

/// A script at its last tick that matters.
fn pose(figure: &mut Figure, picture: &Picture<'_>, senses: &Senses, up: usize) {
    let (flat, here) = (|point| flatten(point, up), senses.position);
    if let Some(heading) = picture.moment.heading {
        figure.line(Role::Best, "the right heading", heading.map(flat));
    }
    if let Some(action) = picture.actions.get(picture.end - 1) {
        draw_heading(figure, here, action, up);
    }
    figure.dot(Role::Wall, "the player", flat(senses.player));
    match picture.moment.is_mistake {
        true => figure.dot(Role::Extra, "the enemy at its first mistake", flat(here)),
        false => figure.dot(Role::Theirs, "the enemy", flat(here)),
    }
}

/// A line of a fixed length, since one tick's move is too short to see.
pub(super) fn draw_heading(figure: &mut Figure, here: Vec3, action: &Action, up: usize) {
    if let moved @ 0.001..1000.0 = here.distance(action.position.into()) {
        let tip = here + (Vec3::from(action.position) - here) * (1.5 / moved);
        figure.line(Role::Theirs, "your heading", [here, tip].map(|point| flatten(point, up)));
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
    figure.motion((Role::Wall, Form::Dots), "the player", &player, seconds);
    figure.motion((Role::Theirs, Form::Dots), "your enemy", &enemy, seconds);
}

/// All that must be in view.
fn landmarks<'a>(world: &'a World<'_>) -> impl Iterator<Item = Vec3> + 'a {
    let exit = [world.spawn.shaft_top, world.spawn.border].into_iter();
    let actors = [world.senses.position, world.senses.player, world.scene.player.into()];
    let nodes = world.network.points.iter().copied();
    nodes.chain(actors).chain(exit.filter(|_| world.senses.is_last))
}

pub(super) fn flatten(point: Vec3, up: usize) -> Flat {
    [point.x, point.to_array()[up]]
}
