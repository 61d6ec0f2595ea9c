//! Projections as text.

use std::collections::BTreeSet;

use pathgrade_harness::Panel;

use super::marks::Mark;
use super::projection::Projection;
use crate::shared::Canvas;
use crate::terrain::Point;

/// Columns and rows, of a whole projection and of one chunk.
const ROOM: [usize; 2] = [60, 20];
const LARGEST_CHUNK: [usize; 2] = [14, 6];
/// Round the walls, for a point that is outside the bounds.
const MARGIN: usize = 1;
/// With more nodes on a projection, only the marked ones and their marks are drawn.
const MOST_NODES: usize = 16;
const SOIL: char = '#';

/// A panel for each projection, and the key.
pub(super) fn panels(projections: &[Projection<'_>]) -> Vec<Panel> {
    let mut key = BTreeSet::new();
    let mut panels: Vec<Panel> =
        projections.iter().map(|projection| draw(projection, &mut key)).collect();
    let key = key.into_iter().map(|(symbol, words)| format!("{symbol}  {words}"));
    panels.push(Panel::new("key", key.chain(["+- chunk walls".to_owned()])));
    panels
}

fn draw(projection: &Projection<'_>, key: &mut BTreeSet<(char, &'static str)>) -> Panel {
    let mut drawing = Drawing::new(projection);
    let is_crowded = projection.nodes.len() > MOST_NODES;
    let is_drawn = |mark| !is_crowded || mark != Mark::Link;
    for &(mark, ends) in projection.lines.iter().filter(|&&(mark, _)| is_drawn(mark)) {
        let (_, symbol, words) = mark.style();
        drawing.line(ends, symbol);
        key.insert((symbol, words));
    }
    for node in projection.nodes.iter().filter(|node| node.is_marked || !is_crowded) {
        drawing.label(node.point, &node.label);
        key.extend(node.label.starts_with('(').then_some(('(', "node of another layer")));
    }
    for &(mark, at) in projection.spots {
        let (_, symbol, words) = mark.style();
        drawing.label(at, &symbol.to_string());
        key.insert((symbol, words));
    }

    let mut lines: Vec<_> = drawing.canvas.lines().rev().filter(|row| !row.is_empty()).collect();
    let has_soil = lines.iter().any(|line| line.contains(SOIL));
    let [right, up, _] = projection.view.axes.map(|axis| projection.view.range(axis));
    lines.push(format!("{right} across, {up} up"));
    lines.extend(
        projection.cut().filter(|_| has_soil).map(|cut| format!("{SOIL} is soil at {cut}")),
    );
    Panel::new(projection.title(), lines)
}

struct Drawing<'a> {
    projection: &'a Projection<'a>,
    /// Columns and rows from one wall to the next.
    chunk: [usize; 2],
    /// The bottom row comes first.
    canvas: Canvas,
    /// The columns and rows that labels have taken.
    taken: BTreeSet<[usize; 2]>,
}

impl<'a> Drawing<'a> {
    fn new(projection: &'a Projection<'a>) -> Self {
        let counts = [0, 1].map(|way| projection.view.chunk_count(projection.view.axes[way]));
        let chunk = [0, 1].map(|way| (ROOM[way] / counts[way]).clamp(2, LARGEST_CHUNK[way]));
        let [columns, rows] = [0, 1].map(|way| counts[way] * chunk[way] + 1);
        let background = |at: [usize; 2]| match [0, 1].map(|way| at[way] % chunk[way]) {
            [0, 0] => '+',
            [0, _] => '|',
            [_, 0] => '-',
            inside => {
                let share = |way: usize| (inside[way] as f64 - 0.5) / (chunk[way] - 1) as f64;
                let place = [0, 1].map(|way| (at[way] / chunk[way]) as f64 + share(way));
                if projection.is_soil(place) { SOIL } else { ' ' }
            }
        };
        let mut canvas = Canvas::default();
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            canvas.put([x + MARGIN, y + MARGIN], background([x, y]));
        }
        Self { projection, chunk, canvas, taken: BTreeSet::new() }
    }

    /// Never on a wall, so that a point is seen in the chunk that holds it.
    fn place(&self, point: Point) -> [usize; 2] {
        let view = &self.projection.view;
        [0, 1].map(|way| {
            let (axis, size) = (view.axes[way], self.chunk[way]);
            let along = view.map.chunks_along(axis, point[axis]) - view.corners[0][axis] as f64;
            let inside = 1 + (along.fract() * (size - 1) as f64) as usize;
            match view.chunk_count(axis) {
                _ if along < 0.0 => 0,
                count if along >= count as f64 => count * size + 2 * MARGIN,
                _ => MARGIN + along as usize * size + inside,
            }
        })
    }

    fn line(&mut self, ends: [Point; 2], symbol: char) {
        let [from, to] = ends.map(|end| self.place(end));
        let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(1);
        for step in 0..=steps {
            let between = |i: usize| (from[i] * (steps - step) + to[i] * step + steps / 2) / steps;
            self.canvas.put([0, 1].map(between), symbol);
        }
    }

    /// Moves to the right until it is clear of other labels.
    fn label(&mut self, point: Point, text: &str) {
        let [mut x, y] = self.place(point);
        while (x.saturating_sub(1)..=x + text.len()).any(|x| self.taken.contains(&[x, y])) {
            x += 1;
        }
        self.canvas.write([x, y], text);
        self.taken.extend((x..x + text.len()).map(|x| [x, y]));
    }
}
