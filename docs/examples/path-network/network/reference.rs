//! Measures each walk's clearance.

use pathgrade_sdk::prelude::*;

pub fn walkable_pairs(
    origin: Vec2,
    size: Vec2,
    obstacles: &[Polygon],
    waypoints: &[Vec2],
    radius: f32,
) -> Vec<(usize, usize)> {
    let is_on_canvas = |point: Vec2| {
        let (low, high) = (point - origin, origin + size - point);
        low.x.min(low.y).min(high.x).min(high.y) >= radius
    };
    let can_walk = |from: Vec2, to: Vec2| {
        is_on_canvas(from)
            && is_on_canvas(to)
            && obstacles.iter().all(|obstacle| clearance(from, to, obstacle) >= radius)
    };
    let pairs = (0..waypoints.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    pairs.filter(|&(a, b)| can_walk(waypoints[a], waypoints[b])).collect()
}

fn clearance(from: Vec2, to: Vec2, obstacle: &Polygon) -> f32 {
    let whole = |point: Vec2| IVec2::new(convert(point.x), convert(point.y));
    if point_in_polygon(obstacle.int_points(), whole(from)) {
        return 0.0;
    }
    let points = obstacle.points();
    let edges = (0..points.len()).map(|at| (points[at], points[(at + 1) % points.len()]));
    let gaps = edges.map(|(a, b)| {
        if segments_intersect(whole(from), whole(to), whole(a), whole(b)) {
            return 0.0;
        }
        // Segments that do not meet are nearest at an end of one of them.
        distance(a, from, to).min(distance(from, a, b)).min(distance(to, a, b))
    });
    gaps.fold(f32::INFINITY, f32::min)
}

/// From a point to the segment between `a` and `b`.
fn distance(point: Vec2, a: Vec2, b: Vec2) -> f32 {
    let dot = |u: Vec2, v: Vec2| u.x * v.x + u.y * v.y;
    let along = if a == b { 0.0 } else { dot(point - a, b - a) / dot(b - a, b - a) };
    let gap = point - (a + (b - a) * along.clamp(0.0, 1.0));
    dot(gap, gap).sqrt()
}
