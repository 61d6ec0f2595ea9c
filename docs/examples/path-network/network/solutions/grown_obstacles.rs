//! Measures no distance: it grows each obstacle by the radius, into a disc round each corner and a
//! band along each edge, and asks whether the walk enters one.

use pathgrade_sdk::prelude::*;

type Point = (f64, f64);

pub fn walkable_pairs(
    origin: Vec2,
    size: Vec2,
    obstacles: &[Polygon],
    waypoints: &[Vec2],
    radius: f32,
) -> Vec<(usize, usize)> {
    let (radius, mut pairs) = (f64::from(radius), Vec::new());
    let is_within = |at: f32, start: f32, length: f32| {
        (radius..=f64::from(length) - radius).contains(&f64::from(at - start))
    };
    let on_canvas = |at: &usize| {
        let Vec2 { x, y } = waypoints[*at];
        is_within(x, origin.x, size.x) && is_within(y, origin.y, size.y)
    };
    for a in (0..waypoints.len()).filter(on_canvas) {
        for b in (0..a).filter(on_canvas) {
            let walk = [waypoints[a], waypoints[b]];
            if !obstacles.iter().any(|obstacle| enters(walk, obstacle.points(), radius)) {
                pairs.push((a, b));
            }
        }
    }
    pairs
}

fn enters(walk: [Vec2; 2], corners: &[Vec2], radius: f64) -> bool {
    let mut is_inside = false;
    for (&corner, &next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        // In this frame the edge runs from the origin along the x axis.
        let offset = |point: Vec2| (f64::from(point.x - corner.x), f64::from(point.y - corner.y));
        let (dx, dy) = offset(next);
        let length = dx.hypot(dy);
        let turn = |(x, y): Point| ((x * dx + y * dy) / length, (y * dx - x * dy) / length);
        let [from, to] = walk.map(offset).map(turn);
        let along = times_between(from.0, to.0, 0.0, length);
        let across = times_between(from.1, to.1, -radius, radius);
        if along.0.max(across.0) < along.1.min(across.1) || enters_disc(from, to, radius) {
            return true;
        }
        let straddles = (corner.y > walk[0].y) != (next.y > walk[0].y);
        is_inside ^= straddles && (from.1 > 0.0) == (dy > 0.0);
    }
    is_inside
}

/// When, from 0 to 1, a coordinate is strictly between `low` and `high`.
fn times_between(from: f64, to: f64, low: f64, high: f64) -> (f64, f64) {
    if from == to {
        return if low < from && from < high { (0.0, 1.0) } else { (1.0, 0.0) };
    }
    let [first, second] = [low, high].map(|bound| (bound - from) / (to - from));
    (first.min(second).max(0.0), first.max(second).min(1.0))
}

/// Whether the quadratic `|from + t step|² - radius²` is below 0 for some `t` from 0 to 1.
fn enters_disc(from: Point, to: Point, radius: f64) -> bool {
    let excess = |(x, y): Point| x * x + y * y - radius * radius;
    let step = (to.0 - from.0, to.1 - from.1);
    let (a, b) = (step.0 * step.0 + step.1 * step.1, from.0 * step.0 + from.1 * step.1);
    excess(from) < 0.0 || excess(to) < 0.0 || (0.0 < -b && -b < a && b * b > a * excess(from))
}
