//! A search for the `leg` assignment.

use std::cell::RefCell;

use super::routes::Routes;
use crate::{CellSearch, LegCell, LegWindow};

/// A [`CellSearch`] for a window of up to 500 cells.
///
/// It always gives a cheapest path. The grader's A* does so only if your estimate is never too high,
/// so this one notes each cell where it is.
///
/// ```
/// use pathgrade_sdk::prelude::*;
/// use pathgrade_sdk::testing::TestSearch;
///
/// let search = TestSearch::new(LegWindow { width: 30.0, height: 10.0, rows: 1, columns: 3 });
/// let [left, middle, right] = [0, 1, 2].map(|column| LegCell::new(0, column));
/// let moves = |from| if from == left { vec![(middle, 1.0)] } else { vec![(right, 1.0)] };
/// let estimate = |cell| if cell == right { 0.0 } else { 2.0 };
///
/// assert_eq!(search.find_path(left, right, &moves, &estimate), Some(vec![left, middle, right]));
/// assert_eq!(search.overestimated(), [middle]);
/// assert_eq!(search.find_path(right, left, &moves, &estimate), None);
/// ```
#[derive(Clone, Debug)]
pub struct TestSearch {
    window: LegWindow,
    overestimated: RefCell<Vec<LegCell>>,
}

impl TestSearch {
    pub fn new(window: LegWindow) -> Self {
        Self { window, overestimated: RefCell::default() }
    }

    /// The cells whose estimate was more than their true cost to the goal, in all searches so far.
    pub fn overestimated(&self) -> Vec<LegCell> {
        self.overestimated.borrow().clone()
    }

    #[track_caller]
    fn node_of(&self, cell: LegCell) -> usize {
        let LegWindow { rows, columns, .. } = self.window;
        let is_inside = cell.row < rows && cell.column < columns;
        assert!(is_inside, "{cell:?} is outside a window of {rows} rows and {columns} columns");
        cell.row * columns + cell.column
    }

    fn cell_of(&self, node: usize) -> LegCell {
        LegCell::new(node / self.window.columns, node % self.window.columns)
    }
}

impl CellSearch for TestSearch {
    fn find_path(
        &self,
        start: LegCell,
        goal: LegCell,
        moves: &dyn Fn(LegCell) -> Vec<(LegCell, f32)>,
        estimate: &dyn Fn(LegCell) -> f32,
    ) -> Option<Vec<LegCell>> {
        let (first, last) = (self.node_of(start), self.node_of(goal));
        // Like the grader's, it asks only about cells that moves lead to.
        let (mut reached, mut edges, mut asked) = (vec![start], Vec::new(), 0);
        while let Some(&from) = reached.get(asked) {
            for (to, cost) in moves(from) {
                assert!(cost.is_finite() && cost >= 0.0, "{from:?} to {to:?} cannot cost {cost}");
                edges.push((self.node_of(from), self.node_of(to), cost));
                if !reached.contains(&to) {
                    reached.push(to);
                }
            }
            asked += 1;
        }

        let routes = Routes::new(self.window.rows * self.window.columns, &edges);
        for cell in reached {
            let guess = estimate(cell);
            assert!(guess.is_finite(), "the estimate for {cell:?} cannot be {guess}");
            // The margin is for rounding.
            if f64::from(guess) > routes.cost(self.node_of(cell), last) * 1.0001 {
                self.overestimated.borrow_mut().push(cell);
            }
        }
        Some(routes.path(first, last)?.into_iter().map(|node| self.cell_of(node)).collect())
    }
}
