//! Sorts cells into those that must be free, those that must be blocked, and those on which right
//! solutions differ. It scans rows, and shares no code with the reference, so each checks the other.

use pathgrade_sdk::IVec2;

use super::axis::Span;
use super::cells::{Cell, CellGrid};
use super::scene::Scene;
use crate::polygon::edges;

/// An obstacle must block a cell if it reaches this many integer units into it.
pub(super) const SURE_DEPTH: i32 = 2;

pub(super) fn classify(scene: &Scene) -> CellGrid {
    let [columns, rows] = scene.axes().map(|axis| axis.spans());
    let mut picture = CellGrid::filled(columns.len(), rows.len(), Cell::Free);
    let polygons = scene.polygons();
    for (class, bounds) in [(Cell::Either, Bounds::Open), (Cell::Blocked, Bounds::Closed)] {
        let [columns, rows] = [&columns, &rows].map(|spans| bounds.of_cells(spans));
        for polygon in &polygons {
            let outline = polygon.int_points();
            let ys = || outline.iter().map(|point| Position::whole(point.y));
            let Some(extent) = ys().min().zip(ys().max()) else { continue };
            for y in bounds.cells_meeting(&rows, extent) {
                for stretch in stretches(outline, rows[y], bounds) {
                    picture.row_mut(y)[bounds.cells_meeting(&columns, stretch)].fill(class);
                }
            }
        }
    }
    picture
}

/// The two boxes that each cell is tested with.
#[derive(Clone, Copy)]
enum Bounds {
    /// The cell grown by its drift, without its sides. If nothing meets it, the cell is free.
    Open,
    /// The cell pulled in, with its sides. If anything meets it, the cell is blocked.
    Closed,
}

impl Bounds {
    fn of_cells(self, spans: &[Span]) -> Vec<(i32, i32)> {
        let bounds = |span: &Span| match self {
            Self::Open => (span.low - span.drift, span.high + span.drift),
            Self::Closed => {
                // In the very narrowest cells the two sides would pass each other.
                let (middle, depth) = (span.low.midpoint(span.high), SURE_DEPTH + span.drift);
                (middle.min(span.low + depth), middle.max(span.high - depth))
            }
        };
        spans.iter().map(bounds).collect()
    }

    fn precedes(self, a: Position, b: Position) -> bool {
        match self {
            Self::Open => a <= b,
            Self::Closed => a < b,
        }
    }

    fn cells_meeting(self, cells: &[(i32, i32)], (from, to): Stretch) -> std::ops::Range<usize> {
        let first = cells.partition_point(|&(_, high)| self.precedes(Position::whole(high), from));
        let end = cells.partition_point(|&(low, _)| !self.precedes(to, Position::whole(low)));
        first..end.max(first)
    }
}

/// A fraction, kept just well enough to be compared exactly with whole numbers: twice its value if
/// that is whole, and otherwise the odd number between its doubled neighbours.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Position(i64);

type Stretch = (Position, Position);

impl Position {
    fn whole(value: i32) -> Self {
        Self(2 * i64::from(value))
    }

    /// The x at height `y` of an edge that rises from `low` to `high`.
    fn on_edge(low: IVec2, high: IVec2, y: i32) -> Self {
        let (along, rise) =
            (i64::from(high.x - low.x) * i64::from(y - low.y), i64::from(high.y - low.y));
        Self(2 * (i64::from(low.x) + along.div_euclid(rise)) + i64::from(along % rise != 0))
    }
}

/// The ranges of x at which the polygon is somewhere in the band between two heights: under each
/// edge's part in the band, and between the edges on one line through it.
fn stretches(outline: &[IVec2], (bottom, top): (i32, i32), bounds: Bounds) -> Vec<Stretch> {
    let line = bottom.midpoint(top);
    let (mut stretches, mut crossings) = (Vec::new(), Vec::new());
    for (a, b) in edges(outline) {
        let (low, high) = if a.y <= b.y { (a, b) } else { (b, a) };
        let below = |a, b| bounds.precedes(Position::whole(a), Position::whole(b));
        if below(high.y, bottom) || below(top, low.y) {
            continue;
        }
        let [from, to] = if low.y == high.y {
            [low.x, high.x].map(Position::whole)
        } else {
            [low.y.max(bottom), high.y.min(top)].map(|y| Position::on_edge(low, high, y))
        };
        stretches.push((from.min(to), from.max(to)));
        if (low.y..high.y).contains(&line) {
            crossings.push(Position::on_edge(low, high, line));
        }
    }
    crossings.sort_unstable();
    stretches.extend(crossings.chunks_exact(2).map(|pair| (pair[0], pair[1])));
    stretches
}
