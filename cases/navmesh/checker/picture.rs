//! Draws a mesh, with the place where it breaks a rule.

use pathgrade_sdk::checker::*;

use super::Graph;
use super::breach::Checked;
use super::floor::Floor;
use super::geometry::{Cell, in_world_units};

/// More would only hide each other.
const MOST_DRAWN: usize = 400;

pub(super) fn mesh(floor: &Floor, cells: &[Cell], checked: Checked) -> Picture {
    scene(floor, cells, Look::Answer, checked)
}

pub(super) fn graph(floor: &Floor, graph: &Graph, checked: Checked) -> Picture {
    let mut picture = scene(floor, &graph.polygons, Look::Given, checked);
    for (index, &node) in graph.nodes.iter().enumerate().take(MOST_DRAWN) {
        let others = graph.links.get(index).into_iter().flatten().take(MOST_DRAWN);
        for &other in others.filter_map(|&other| graph.nodes.get(other)) {
            picture.line(Look::Answer, [node, other]);
        }
        picture.dot(Look::Answer, node);
        picture.label(node, index);
    }
    picture
}

fn scene(floor: &Floor, cells: &[Cell], look: Look, checked: Checked) -> Picture {
    let in_world = |corners: &[IVec2]| Vec::from_iter(corners.iter().copied().map(in_world_units));
    let closed =
        |points: Vec<Vec2>| points.iter().chain(points.first()).copied().collect::<Vec<_>>();
    let mut picture = Picture::new();
    picture.line(Look::Given, closed(in_world(&floor.corners)));
    for obstacle in &floor.obstacles {
        picture.area(Look::Obstacle, in_world(obstacle));
    }
    for cell in cells.iter().take(MOST_DRAWN) {
        picture.line(look, closed(in_world(cell)));
    }
    for place in checked.err().into_iter().flat_map(|breach| breach.places) {
        match place[..] {
            [point] => picture.dot(Look::Wrong, point),
            _ => picture.line(Look::Wrong, closed(place)),
        }
    }
    picture
}
