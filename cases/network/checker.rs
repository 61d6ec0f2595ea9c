//! Judges a network by the room that each pair of nodes leaves the agent.

mod generate;
mod rules;
mod scene;

use pathgrade_sdk::checker::*;

use self::scene::{Parameters, Scene};

type Links = [Vec<usize>];

/// Near ties may go either way, so the reference's answer decides nothing.
#[allow(clippy::too_many_arguments)]
pub fn judge(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
    nodes: &[Vec2],
    _expected: &Links,
    answer: &Links,
) -> Result<(), Mistake> {
    let scene = Scene { origin, width, height, obstacles, radius, nodes };
    rules::check_lists(nodes.len(), answer)?;
    scene.pairs().try_for_each(|pair| rules::check_pair(&scene, pair, answer))
}

pub fn valid(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
    nodes: &[Vec2],
) -> Result<(), String> {
    Scene { origin, width, height, obstacles, radius, nodes }.check_fairness()
}

pub fn generate(random: &mut Random) -> Parameters {
    generate::scene(random)
}

/// A pair that is wrongly linked, or wrongly left out, is drawn as wrong.
pub fn draw(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
    nodes: &[Vec2],
    answer: &Links,
) -> Picture {
    let scene = Scene { origin, width, height, obstacles, radius, nodes };
    let mut picture = Picture::new();
    let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height), (0.0, 0.0)];
    picture.line(Look::Given, corners.map(|(x, y)| origin + Vec2::new(x, y)));
    for obstacle in obstacles {
        picture.area(Look::Obstacle, obstacle.points().to_vec());
    }
    for [from, to] in scene.pairs() {
        if rules::check_pair(&scene, [from, to], answer).is_err() {
            picture.line(Look::Wrong, [nodes[from], nodes[to]]);
        } else if rules::lists(answer, from, to) {
            picture.line(Look::Answer, [nodes[from], nodes[to]]);
        }
    }
    for (index, &node) in nodes.iter().enumerate() {
        // In a crowd, the agent's outlines would hide the links.
        if nodes.len() <= 4 {
            let rim = |step: u8| (f32::from(step) * std::f32::consts::TAU / 24.0).sin_cos();
            let rim = (0..=24).map(rim).map(|(y, x)| node + Vec2::new(x, y) * radius);
            picture.line(Look::Given, rim);
        }
        picture.dot(Look::Given, node);
        picture.label(node, index);
    }
    picture
}
