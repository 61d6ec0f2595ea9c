//! The nodes and links that an enemy asks about, and the search over them.

use pathgrade_reference::astar::Search;
use pathgrade_sdk::Vec3;

use crate::shared::{NO_GOAL, dijkstra};

#[derive(Clone, Default)]
pub(super) struct Network {
    pub points: Vec<Vec3>,
    /// By node, the other ends, lowest first.
    pub links: Vec<Vec<usize>>,
}

impl Network {
    pub(super) fn add(&mut self, point: Vec3) {
        self.points.push(point);
        self.links.push(Vec::new());
    }

    pub(super) fn link(&mut self, [a, b]: [usize; 2]) {
        for (from, to) in [(a, b), (b, a)] {
            if let Err(place) = self.links[from].binary_search(&to) {
                self.links[from].insert(place, to);
            }
        }
    }

    /// The ends of each link, once.
    pub(super) fn segments(&self) -> impl Iterator<Item = [Vec3; 2]> {
        self.links.iter().enumerate().flat_map(move |(a, others)| {
            others.iter().filter(move |&&b| a < b).map(move |&b| [self.points[a], self.points[b]])
        })
    }

    /// The first, of any that tie.
    pub(super) fn nearest(&self, point: Vec3) -> usize {
        let distance = |node: &usize| self.points[*node].distance(point);
        (0..self.points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    /// Searches back from the goal with no estimate, so that all paths to one goal form a tree.
    /// An enemy that plans again then stays on its way, even where another is as short.
    pub(super) fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        let search = self.search([to, from]);
        search.cost_to(from)?;
        Some(search.path_to(from).into_iter().rev().collect())
    }

    /// By node, the length of its path to `goal`.
    pub(super) fn distances_to(&self, goal: usize) -> Vec<Option<f32>> {
        let search = self.search([goal, NO_GOAL]);
        (0..self.points.len()).map(|node| search.cost_to(node)).collect()
    }

    fn search(&self, ends: [usize; 2]) -> Search<f32> {
        let edge = |a: usize, b: usize| (b, self.points[a].distance(self.points[b]));
        dijkstra(self.points.len(), ends, |a| self.links[a].iter().map(move |&b| edge(a, b)))
    }
}
