//! Simpler scenes: fewer obstacles, cells and vertices, and then rounder numbers.

use super::scene::Scene;
use crate::polygon::{Outline, Point};
use crate::shared::{all_then_each, one_simpler, shorter, to_decimals, to_fraction};

pub(super) fn simpler(scene: &Scene) -> impl Iterator<Item = Scene> {
    let with = |obstacles| Scene { obstacles, ..scene.clone() };
    let outlines = &scene.obstacles;
    let fewer_vertices =
        one_simpler(outlines, |outline| shorter(outline).filter(|it| it.len() >= 3));
    shorter(outlines)
        .map(with)
        .chain([0, 1].into_iter().flat_map(|axis| fewer_cells(scene, axis)))
        .chain(plainer_canvas(scene))
        .chain(fewer_vertices.map(with))
        .chain(one_simpler(outlines, |outline| nearer(outline, scene)).map(with))
        .chain(one_simpler(outlines, rounder).map(with))
}

/// Drops cells from the far end, and from the near end by moving the origin.
fn fewer_cells(scene: &Scene, axis: usize) -> impl Iterator<Item = Scene> {
    let count = scene.largest_counts()[axis];
    let halves = std::iter::successors(Some(count / 2), |&dropped| Some(dropped / 2));
    halves.take_while(|&dropped| dropped > 0).flat_map(move |dropped| {
        let length = dropped as f64 * as_typed(scene.cell);
        [0.0, length].map(|shift| {
            let mut smaller = scene.clone();
            smaller.size[axis] = (as_typed(scene.size[axis]) - length) as f32;
            smaller.origin[axis] = tidy(as_typed(scene.origin[axis]) + shift);
            smaller
        })
    })
}

/// The same scene at the origin, with cells of 1, and without leftover strips.
fn plainer_canvas(scene: &Scene) -> impl Iterator<Item = Scene> {
    let transformed = |shift: Point, cell: f32| {
        let scale = |length: f64| tidy(length * as_typed(cell) / as_typed(scene.cell));
        let place =
            |point: &Point| [0, 1].map(|axis| scale(as_typed(point[axis]) - as_typed(shift[axis])));
        let obstacles = scene.obstacles.iter().map(|outline| outline.iter().map(place).collect());
        let size = scene.size.map(|length| scale(as_typed(length)));
        Scene { origin: place(&scene.origin), size, cell, obstacles: obstacles.collect() }
    };
    let whole = scene.largest_counts().map(|count| tidy(count as f64 * as_typed(scene.cell)));
    let [width, height] = scene.size;
    let trimmed =
        [[whole[0], height], [width, whole[1]]].map(|size| Scene { size, ..scene.clone() });
    let near_zero = scene.origin.map(|at| at - at.clamp(-1.0, 1.0) * scene.cell);
    let moved = [scene.origin, near_zero]
        .into_iter()
        .filter(|_| scene.origin.iter().any(|at| at.abs() > scene.cell));
    let moved = moved.chain([scene.origin]).map(move |shift| transformed(shift, scene.cell));
    moved.chain([transformed([0.0; 2], 1.0)]).chain(trimmed)
}

/// Brings far vertices to within a cell of the canvas: all at once, then one by one.
fn nearer(outline: &Outline, scene: &Scene) -> impl Iterator<Item = Outline> {
    let bring = |point: Point| {
        [0, 1].map(|axis| {
            let (origin, cell) = (as_typed(scene.origin[axis]), as_typed(scene.cell));
            let end = origin + as_typed(scene.size[axis]).max(cell);
            point[axis].clamp(tidy(origin - cell), tidy(end + cell))
        })
    };
    all_then_each(outline, bring)
}

fn rounder(outline: &Outline) -> impl Iterator<Item = Outline> {
    let coarse_to_fine = [1.0, 2.0, 10.0, 100.0].into_iter();
    coarse_to_fine.flat_map(move |steps| {
        // A number that is already rounder than this stays, or two roundings could take turns.
        let round = move |at: f32| match to_fraction(at, 2.0) == at && steps > 1.0 {
            true => at,
            false => to_fraction(at, steps),
        };
        let both = all_then_each(outline, move |point| point.map(round));
        let only_x = all_then_each(outline, move |[x, y]| [round(x), y]);
        both.chain(only_x).chain(all_then_each(outline, move |[x, y]| [x, round(y)]))
    })
}

/// 0.1, and not the 0.10000000149 that widening gives.
fn as_typed(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}

/// Clears the noise of arithmetic from a number that a student will read.
fn tidy(number: f64) -> f32 {
    to_decimals(number, 4) as f32
}
