//! Obstacles that span many cells, have many vertices, or come in crowds.

use std::iter::repeat_with;

use pathgrade_harness::Random;
use pathgrade_sdk::IVec2;

use super::canvas::{Canvas, LIMIT, MOST_CELLS_AWAY, Outline, Point};
use super::probes::rectangle;
use crate::polygon::edges_that_meet;

/// Each is just past a size that a fixed array or a narrow integer might have.
const MANY: [i32; 5] = [34, 66, 130, 260, 300];

pub(super) fn one_or_two(random: &mut Random, canvas: &Canvas) -> Vec<Outline> {
    let count = random.pick(&[1, 1, 2]);
    repeat_with(|| shape(random, canvas)).filter(is_blunt).take(count).collect()
}

pub(super) fn triangle(random: &mut Random, canvas: &Canvas) -> Vec<Outline> {
    repeat_with(|| points(random, canvas, 3)).filter(is_blunt).take(1).collect()
}

/// Many small teeth along the bottom row, and one that reaches the top row.
pub(super) fn saw(random: &mut Random, canvas: &Canvas) -> Vec<Outline> {
    let [columns, rows] = &canvas.spans;
    let (count, half) = (random.pick(&MANY), canvas.cell / 2);
    let pitch = (canvas.cell * columns.len() as i32 / count).max(2);
    let (right, floor) = (columns[columns.len() - 1].high, rows[0].low);
    let tall = random.within(1..=(canvas.cell / pitch).clamp(1, count - 2));
    let tooth = |index: i32| {
        let top =
            if index == tall { rows[rows.len() - 1].low + half } else { floor + index % 2 * half };
        [right - index * pitch, top]
    };
    let base = [[right - (count - 1) * pitch, floor - half], [right, floor - half]];
    vec![(0..count).map(tooth).chain(base).collect()]
}

/// Many specks in one cell. The first, the last and one between are anywhere.
pub(super) fn crowd(random: &mut Random, canvas: &Canvas) -> Vec<Outline> {
    let (count, home) = (random.pick(&MANY), canvas.any_cell(random));
    let strays = [0, random.within(0..=count - 1), count - 1];
    let speck = |index| {
        let cell = if strays.contains(&index) { canvas.any_cell(random) } else { home };
        let [x, y] = cell.map(|span| random.within(span.low + 2..=span.high - 3));
        vec![[x, y], [x + 1, y], [x, y + 1]]
    };
    (0..count).map(speck).collect()
}

fn shape(random: &mut Random, canvas: &Canvas) -> Outline {
    let [a, b, c] = [0; 3].map(|_| point(random, canvas));
    match random.below(10) {
        0 => rectangle(a, b),
        // Nearly a rectangle: a corner slides along a side or moves anywhere, or a vertex is added.
        1..=3 => {
            let mut outline = rectangle(a, b);
            match random.below(5) {
                0 => outline[0][0] = c[0],
                1 => outline[0][1] = c[1],
                2 => outline[0] = c,
                3 => outline.push(c),
                _ => outline.push([a[0], a[1].midpoint(b[1])]),
            }
            untangled(outline)
        }
        // A bar that is one unit thick.
        4 => vec![a, b, [b[0], b[1] + 1], [a[0], a[1] + 1]],
        // Some vertices are at the ends of the coordinates, or as far as the cells allow.
        5 => {
            let reach = canvas.cell.saturating_mul(MOST_CELLS_AWAY).min(2 * LIMIT);
            let far = (0..random.within(2..=4)).map(|_| {
                let mut point = [random.pick(&[-LIMIT, LIMIT]), random.within(-LIMIT..=LIMIT)];
                point.rotate_left(random.below(2));
                [0, 1].map(|axis| point[axis].clamp(a[axis] - reach, a[axis] + reach))
            });
            untangled(far.chain([a]).collect())
        }
        _ => {
            let count = random.within(3..=10);
            untangled(points(random, canvas, count))
        }
    }
}

fn points(random: &mut Random, canvas: &Canvas, count: i32) -> Outline {
    (0..count).map(|_| point(random, canvas)).collect()
}

/// Within a cell of the grid, and often level with a point that a solution casts a ray from.
fn point(random: &mut Random, canvas: &Canvas) -> Point {
    canvas.spans.each_ref().map(|spans| {
        let edge = spans[0].low + random.within(-1..=spans.len() as i32) * canvas.cell;
        let anywhere = random.within(0..=canvas.cell);
        let (half, whole) = (canvas.cell / 2, canvas.cell);
        edge + random.pick(&[0, 1, 2, half, half, whole - 2, whole - 1, whole, anywhere, anywhere])
    })
}

/// Whether every corner is wider than 1 in 200. A sharper tip that just enters a cell has so little
/// area there that a solution which clips areas could not tell it from rounding noise.
fn is_blunt(outline: &Outline) -> bool {
    (0..outline.len()).all(|index| {
        let [a, tip, b] = [0, 1, 2].map(|step| outline[(index + step) % outline.len()]);
        let [a, b] = [a, b].map(|end| [0, 1].map(|axis| i64::from(end[axis] - tip[axis])));
        (a[0] * b[1] - a[1] * b[0]).abs() * 200 > a[0] * b[0] + a[1] * b[1]
    })
}

/// Uncrosses pairs of edges. That cannot part edges which only touch, so it gives up in the end.
fn untangled(mut outline: Outline) -> Outline {
    for _ in 0..30 {
        let points: Vec<IVec2> = outline.iter().map(|&[x, y]| IVec2::new(x, y)).collect();
        let Some([first, second]) = edges_that_meet(&points) else { break };
        outline[first + 1..=second].reverse();
    }
    outline
}
