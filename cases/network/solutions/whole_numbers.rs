//! In integer units alone, with no root or division: squares of distances are compared.

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Whole numbers";

pub fn create_network(
    origin: Vec2,
    width: f32,
    height: f32,
    obstacles: &[Polygon],
    radius: f32,
    nodes: &[Vec2],
) -> Vec<Vec<usize>> {
    let whole = |point: Vec2| IVec2::new(convert(point.x), convert(point.y));
    let (low, high) = (whole(origin), whole(origin + Vec2::new(width, height)));
    let radius = convert(radius);
    let is_on_the_floor = |node: IVec2| {
        [node - low, high - node].iter().all(|gap| gap.x >= radius && gap.y >= radius)
            && obstacles.iter().all(|it| !point_in_polygon(it.int_points(), node))
    };
    let is_open = |a: IVec2, b: IVec2| {
        let mut sides = obstacles.iter().flat_map(|obstacle| {
            let corners = obstacle.int_points();
            corners.iter().zip(corners.iter().cycle().skip(1))
        });
        sides.all(|(&c, &d)| {
            let ends = [(a, c, d), (b, c, d), (c, a, b)];
            !segments_intersect(a, b, c, d) && !ends.into_iter().any(|it| is_near(it, radius))
        })
    };
    let nodes: Vec<IVec2> = nodes.iter().copied().map(whole).collect();
    let links_of = |from: usize| {
        let is_linked = |&to: &usize| {
            let (a, b) = (nodes[from], nodes[to]);
            from != to && is_on_the_floor(a) && is_on_the_floor(b) && is_open(a, b)
        };
        (0..nodes.len()).rev().filter(is_linked).collect()
    };
    (0..nodes.len()).map(links_of).collect()
}

/// Whether the point is in the disc round either end, or in the strip between those.
fn is_near((point, start, end): (IVec2, IVec2, IVec2), radius: i32) -> bool {
    let dot =
        |a: IVec2, b: IVec2| i128::from(a.x) * i128::from(b.x) + i128::from(a.y) * i128::from(b.y);
    let (along, offset, reach) = (end - start, point - start, i128::from(radius).pow(2));
    let sideways = dot(IVec2::new(-along.y, along.x), offset);
    [offset, point - end].into_iter().any(|gap| dot(gap, gap) < reach)
        || ((1..dot(along, along)).contains(&dot(offset, along))
            && sideways.pow(2) < reach * dot(along, along))
}
