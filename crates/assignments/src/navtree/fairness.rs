//! Refuses an addition on which right solutions could disagree through rounding alone.

use super::map::Map;
use super::space::{AXES, distance, tidy};
use crate::shared::{is_binary, tuple};
use crate::terrain::Point;

/// Far more than the noise of `f32` within the coordinates allowed.
const MARGIN: f64 = 0.0015;

pub(super) fn check_walls(map: &Map, point: Point) -> Result<(), String> {
    for (axis, at) in point.into_iter().enumerate() {
        let index = (map.chunks_along(axis, at).round() as usize).min(map.chunks[axis]);
        let wall = map.wall(axis, index);
        let gap = (f64::from(at) - wall).abs();
        if gap < MARGIN && !(gap == 0.0 && is_exact_wall(map, axis, index)) {
            return Err(format!(
                "{} is so near the chunk wall at {} = {} that rounding would pick its side; \
                 move it 2 mm or more away",
                tuple(point),
                AXES[axis],
                tidy(wall)
            ));
        }
    }
    Ok(())
}

/// Whether `point` is far enough from all of `nodes` to be accepted.
pub(super) fn has_room(map: &Map, nodes: &[Point], point: Point) -> Result<bool, String> {
    let spacing = f64::from(map.spacing);
    let mut borderline = None;
    for &node in nodes.iter().filter(|node| (node[0] - point[0]).abs() < map.spacing + 0.01) {
        let excess = distance(node, point) - spacing;
        if excess <= -MARGIN {
            return Ok(false);
        } else if excess < MARGIN && !(excess == 0.0 && is_exact_distance(node, point)) {
            borderline = Some(node);
        }
    }
    borderline.map_or(Ok(true), |node| {
        Err(format!(
            "{} is so nearly {} m from the node at {} that rounding would decide whether it is \
             accepted; move it 2 mm or more nearer or further",
            tuple(point),
            map.spacing,
            tuple(node)
        ))
    })
}

/// Even between exact numbers a reciprocal or a ratio is rounded, so each usual way is tried.
fn is_exact_wall(map: &Map, axis: usize, index: usize) -> bool {
    let (width, count, index) = (map.chunk_width(axis), map.chunks[axis] as f64, index as f64);
    let (offset, extent) = (index * width, count * width);
    let is_reached = |round: fn(f64) -> f64| {
        let products = [offset * round(1.0 / width), round(offset / extent) * count];
        products.into_iter().all(|chunks| round(chunks) >= index)
    };
    index == 0.0
        || (is_binary(map.wall(axis, 0))
            && is_binary(width)
            && is_reached(|number| number)
            && is_reached(|number| f64::from(number as f32)))
}

/// With a difference on all three axes, one `hypot` inside another would round.
fn is_exact_distance(a: Point, b: Point) -> bool {
    a.into_iter().chain(b).all(is_binary) && (0..3).any(|axis| a[axis] == b[axis])
}
