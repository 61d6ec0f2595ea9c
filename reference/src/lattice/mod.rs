//! A grid as a graph that is quick to search.
//!
//! Each cell's possible steps are worked out once, as a byte. Costs are whole numbers, so equally
//! long routes tie exactly and the open list can be a row of [`Buckets`].
//!
//! ```
//! use pathgrade_reference::astar::Search;
//! use pathgrade_reference::lattice::{Buckets, Lattice, Moves};
//!
//! let lattice = Lattice::new(3, 2, Moves::Eight, |cell| cell != (1, 0));
//! let (start, goal) = (lattice.node((0, 0)), lattice.node((2, 0)));
//! let mut search: Search<u32, Buckets> = Search::default();
//! search.find(&lattice, start, goal);
//! assert_eq!(lattice.length(&search.path_to(goal)), 4.0);
//! ```

mod buckets;

use std::f64::consts::SQRT_2;

pub use buckets::Buckets;

use crate::astar::Graph;

/// Their ratio is within 2 parts in a million of √2, so no path is too long by more than that.
const STRAIGHT: u32 = 408;
const DIAGONAL: u32 = 577;
/// A path through so many cells, and an estimate on top, still fit in a `u32`.
const MAX_CELLS: usize = 1 << 22;

/// In the order of the nodes that they lead to.
const STEPS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The steps that may be taken from one free cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    Four,
    /// A diagonal step needs both cells beside it to be free.
    Eight,
    EightCuttingCorners,
}

/// Cell `(x, y)` is node `y * columns + x`. A blocked cell is a node without edges.
#[derive(Clone, Debug)]
pub struct Lattice {
    columns: u32,
    /// By node: a bit for each of `STEPS` that can be taken.
    exits: Vec<u8>,
    /// For each of `STEPS`: what it adds to a node's number, and its cost.
    steps: [(isize, u32); 8],
    /// The least that it costs to move by one cell both ways.
    across: u32,
}

impl Lattice {
    /// # Panics
    /// If there are more than 2²² cells.
    pub fn new(
        columns: usize,
        rows: usize,
        moves: Moves,
        is_free: impl Fn((usize, usize)) -> bool,
    ) -> Self {
        let cells = columns.saturating_mul(rows);
        assert!(cells <= MAX_CELLS, "{columns} x {rows} cells are too many");
        let exits = |node: usize| {
            let free = |dx, dy| {
                let x = (node % columns).wrapping_add_signed(dx);
                let y = (node / columns).wrapping_add_signed(dy);
                x < columns && y < rows && is_free((x, y))
            };
            let is_allowed = |dx, dy| match moves {
                Moves::Four => dx == 0 || dy == 0,
                Moves::Eight => free(dx, 0) && free(0, dy),
                Moves::EightCuttingCorners => true,
            };
            let can_take = |&(dx, dy): &_| free(0, 0) && free(dx, dy) && is_allowed(dx, dy);
            STEPS.iter().rev().fold(0, |bits, step| bits << 1 | u8::from(can_take(step)))
        };
        let step = |(dx, dy): (isize, isize)| {
            (dy * columns as isize + dx, if dx == 0 || dy == 0 { STRAIGHT } else { DIAGONAL })
        };
        Self {
            columns: columns as u32,
            exits: (0..cells).map(exits).collect(),
            steps: STEPS.map(step),
            across: if moves == Moves::Four { 2 * STRAIGHT } else { DIAGONAL },
        }
    }

    pub fn node(&self, (x, y): (usize, usize)) -> usize {
        y * self.columns as usize + x
    }

    #[inline]
    pub fn cell(&self, node: usize) -> (usize, usize) {
        let node = node as u32;
        ((node % self.columns) as usize, (node / self.columns) as usize)
    }

    /// A path's length in cells, where a diagonal step is √2.
    pub fn length(&self, path: &[usize]) -> f64 {
        let step = |pair: &[usize]| {
            let (from, to) = (self.cell(pair[0]), self.cell(pair[1]));
            if from.0 == to.0 || from.1 == to.1 { 1.0 } else { SQRT_2 }
        };
        path.windows(2).map(step).fold(0.0, |length, step| length + step)
    }
}

impl Graph for Lattice {
    type Cost = u32;

    fn node_count(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    fn edges(&self, node: usize) -> impl Iterator<Item = (usize, u32)> {
        let mut exits = self.exits[node];
        std::iter::from_fn(move || {
            let &(offset, cost) = self.steps.get(exits.trailing_zeros() as usize)?;
            exits &= exits - 1;
            Some((node.wrapping_add_signed(offset), cost))
        })
    }

    /// The cost if no cell were blocked.
    #[inline]
    fn estimate(&self, node: usize, goal: usize) -> u32 {
        let (from, to) = (self.cell(node), self.cell(goal));
        let (dx, dy) = (from.0.abs_diff(to.0) as u32, from.1.abs_diff(to.1) as u32);
        dx.min(dy) * self.across + dx.abs_diff(dy) * STRAIGHT
    }
}
