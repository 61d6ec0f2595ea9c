//! A graph for the `search` assignment.

use std::cell::RefCell;

use super::check_node;
use crate::{SearchGraph, Vec2};

/// A [`SearchGraph`] that you draw as a map, or list as nodes and edges.
///
/// ```
/// use pathgrade_sdk::prelude::*;
/// use pathgrade_sdk::testing::TestGraph;
///
/// let graph = TestGraph::from_map(&[
///     "...", // nodes 3, 4 and 5
///     ".#.", // nodes 0, 1 and 2
/// ]);
/// assert_eq!(graph.position(5), Vec2::new(2.0, 1.0));
/// assert_eq!(graph.neighbours(3), [0, 4]);
/// assert_eq!(graph.neighbours(1), []);
/// assert_eq!(graph.expanded(), [3, 1]);
/// ```
#[derive(Clone, Debug)]
pub struct TestGraph {
    positions: Vec<Vec2>,
    /// By node.
    neighbours: Vec<Vec<usize>>,
    expanded: RefCell<Vec<usize>>,
}

impl TestGraph {
    /// Nodes at these `(x, y)`, numbered from 0, with edges that go both ways.
    ///
    /// ```
    /// # use pathgrade_sdk::{prelude::*, testing::TestGraph};
    /// let graph = TestGraph::new(&[(0.0, 0.0), (3.0, 4.0), (6.0, 0.0)], &[(0, 1)]).one_way(1, 2);
    /// assert_eq!(graph.neighbours(1), [0, 2]);
    /// assert_eq!(graph.neighbours(2), []);
    /// ```
    #[track_caller]
    pub fn new(positions: &[(f32, f32)], edges: &[(usize, usize)]) -> Self {
        let mut graph = Self {
            positions: positions.iter().map(|&(x, y)| Vec2::new(x, y)).collect(),
            neighbours: vec![Vec::new(); positions.len()],
            expanded: RefCell::default(),
        };
        for &(one, other) in edges {
            graph = graph.one_way(one, other).one_way(other, one);
        }
        graph
    }

    /// A 4-way grid, top row first: `.` is free and `#` is blocked.
    ///
    /// As in the grader, cell (x, y) is at position (x, y), with y up, and is node
    /// `y * columns + x`. A blocked cell is a node without edges.
    #[track_caller]
    pub fn from_map(rows: &[&str]) -> Self {
        let columns = rows.first().map_or(0, |row| row.len());
        let (mut positions, mut is_free, mut edges) = (Vec::new(), Vec::new(), Vec::new());
        for (y, row) in rows.iter().rev().enumerate() {
            assert!(row.chars().all(|c| ".#".contains(c)), "{row:?} may hold only `.` and `#`");
            assert!(
                row.len() == columns,
                "{row:?} must have {columns} cells, as the first row has"
            );
            for (x, cell) in row.chars().enumerate() {
                let node = y * columns + x;
                positions.push((x as f32, y as f32));
                is_free.push(cell == '.');
                if y > 0 && is_free[node] && is_free[node - columns] {
                    edges.push((node - columns, node));
                }
                if x > 0 && is_free[node] && is_free[node - 1] {
                    edges.push((node - 1, node));
                }
            }
        }
        Self::new(&positions, &edges)
    }

    /// Adds an edge that cannot be taken back.
    #[track_caller]
    pub fn one_way(mut self, from: usize, to: usize) -> Self {
        check_node(from.max(to), self.node_count());
        self.neighbours[from].push(to);
        self
    }

    /// The nodes whose neighbours were asked for, in that order.
    pub fn expanded(&self) -> Vec<usize> {
        self.expanded.borrow().clone()
    }
}

impl SearchGraph for TestGraph {
    fn node_count(&self) -> usize {
        self.positions.len()
    }

    fn position(&self, node: usize) -> Vec2 {
        check_node(node, self.node_count());
        self.positions[node]
    }

    fn neighbours(&self, node: usize) -> Vec<usize> {
        check_node(node, self.node_count());
        self.expanded.borrow_mut().push(node);
        self.neighbours[node].clone()
    }
}
