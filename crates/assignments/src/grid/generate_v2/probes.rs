//! Obstacles that stop at a limit of the judge's band: each touches one cell, or only just blocks it.

use pathgrade_harness::Random;

use super::canvas::{Canvas, LIMIT, MOST_CELLS_AWAY, Outline, Point};
use crate::grid::axis::Span;
use crate::grid::classes::SURE_DEPTH;

/// One for every third cell each way, so that none hides what another does.
pub(super) fn spread(random: &mut Random, canvas: &Canvas) -> Vec<Outline> {
    let [columns, rows] = canvas.spans.each_ref().map(|spans| {
        let first = random.below(spans.len().min(3));
        spans[first..].iter().copied().step_by(3)
    });
    let cells = columns.flat_map(|column| rows.clone().map(move |row| [column, row]));
    cells.map(|cell| probe(random, cell, canvas.cell)).collect()
}

/// Its edges may be as long as the coordinates allow.
pub(super) fn one_from_afar(random: &mut Random, canvas: &Canvas) -> Vec<Outline> {
    let cell = canvas.any_cell(random);
    let room = cell.map(|span| LIMIT - span.low.abs().max(span.high.abs()));
    let reach = room[0].min(room[1]) / random.pick(&[1, 1, 10]);
    vec![probe(random, cell, reach.clamp(canvas.cell, canvas.cell.saturating_mul(MOST_CELLS_AWAY)))]
}

/// Bars that each fill one cell's length, and touch or only just block the cells on both sides.
pub(super) fn along_a_strip(random: &mut Random, canvas: &Canvas) -> Vec<Outline> {
    let along = usize::from(canvas.spans[1].len() > canvas.spans[0].len());
    let (spans, across) = (&canvas.spans[along], canvas.spans[1 - along][0]);
    let gap = random.within(4..=12) as usize;
    let bar = |(index, near): (usize, &[Span])| {
        let reach = |span: Span| if index % 2 == 0 { -span.drift } else { span.drift + SURE_DEPTH };
        let (from, to) = (near[0].high - reach(near[0]), near[2].low + reach(near[2]));
        let mut outline = rectangle([from, across.low], [to, across.high]);
        outline.iter_mut().for_each(|point| point.rotate_left(along));
        outline
    };
    spans.windows(3).rev().step_by(gap).take(5).enumerate().map(bar).collect()
}

pub(super) fn rectangle(a: Point, b: Point) -> Outline {
    vec![a, [b[0], a[1]], b, [a[0], b[1]]]
}

/// It meets any side or corner of the cell, and lies within about `reach` of it.
fn probe(random: &mut Random, cell: [Span; 2], reach: i32) -> Outline {
    // A depth of 1 is where the handout's own method puts its box.
    let depth = random.pick(&[0, 0, 0, 1, SURE_DEPTH, SURE_DEPTH, SURE_DEPTH]);
    let ends = cell.map(|span| {
        let inset = if depth == 0 { -span.drift } else { depth + span.drift };
        (span.low + inset, span.high - inset)
    });
    let (turn, mirror) = (random.below(2), [random.one_in(2), random.one_in(2)]);
    let mut size = ends.map(|(low, high)| (high - low).max(1));
    size.rotate_left(turn);
    let place = |mut point: Point| {
        point.rotate_left(turn);
        [0, 1].map(|i| if mirror[i] { ends[i].1 - point[i] } else { ends[i].0 + point[i] })
    };
    against_a_box(random, size, reach).into_iter().map(place).collect()
}

/// The box is from `[0, 0]` to `size`. Most shapes meet its left side or its lower left corner.
fn against_a_box(random: &mut Random, [width, height]: Point, reach: i32) -> Outline {
    let [a, b, c] = [0; 3].map(|_| random.within(reach / 4 + 1..=reach * 3 / 4));
    let [x, y] = [width, height].map(|length| random.within(0..=length));
    match random.below(12) {
        // A tip on the side, a tip on the corner, and an edge along the side.
        0 => vec![[0, y], [-a, y + b / 2], [-a, y - c / 2]],
        1 => vec![[0, 0], [-a, -b / 2], [-c / 2, -a]],
        2 => rectangle([-a, y], [0, y + random.pick(&[1, b, -b])]),
        // A slanted edge through the corner, of a thick shape or a thin one.
        3..=5 => {
            let [dx, dy] = [0; 2].map(|_| random.within(1..=reach.min(28) / 4 + 1));
            let [up, down] = [a, b].map(|length| (length / dx.max(dy)).max(1));
            let from = [-dx * up, dy * up];
            let third = random.pick(&[[-c, -c], [from[0] - 1, from[1] - 1]]);
            vec![from, [dx * down, -dy * down], third]
        }
        // An edge that is all but straight, and bulges as far as the side.
        6 => vec![[-SURE_DEPTH, -a], [0, y], [-SURE_DEPTH, height + b], [-c - SURE_DEPTH, y]],
        // A notch round the corner.
        7 => vec![[0, 0], [0, height], [-a, height], [-a, -b], [width, -b], [width, 0]],
        // The smallest polygon there is.
        8 | 9 => {
            let [x, y] = random.pick(&[[0, 0], [0, y], [x, y]]);
            vec![[x, y], [x - 1, y], [x, y - 1]]
        }
        // Every vertex is on the box, so no edge crosses a side.
        _ => {
            let corners = rectangle([0, 0], [width, height]);
            let sides = [[x, 0], [width, y], [x, height], [0, y]];
            let mut ring: Outline =
                corners.into_iter().zip(sides).flat_map(<[_; 2]>::from).collect();
            for _ in 0..random.within(3..=5) {
                ring.remove(random.below(ring.len()));
            }
            ring
        }
    }
}
