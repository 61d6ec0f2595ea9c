//! The tree as it should be at some step of a script, rebuilt from the facts.

use std::collections::BTreeMap;

use pathgrade_reference::astar::{Graph, Search};

use super::ask::Claimed;
use super::map::{Chunk, Map};
use super::space::{distance, triple};
use crate::terrain::Point;

pub(super) struct Model {
    pub map: Map,
    /// The step that has been reached, counted from 1.
    pub step: usize,
    pub points: Vec<Point>,
    /// By node, the step that added it.
    pub steps: Vec<usize>,
    /// By node, the other end of each link, with the node whose addition made that link.
    pub links: Vec<BTreeMap<usize, usize>>,
}

impl Model {
    pub(super) fn new(map: Map) -> Self {
        Self { map, step: 0, points: Vec::new(), steps: Vec::new(), links: Vec::new() }
    }

    pub(super) fn add(&mut self, point: Point, made: &[[usize; 2]]) {
        let node = self.points.len();
        self.points.push(point);
        self.steps.push(self.step);
        self.links.push(BTreeMap::new());
        for &[a, b] in made {
            self.links[a].insert(b, node);
            self.links[b].insert(a, node);
        }
    }

    /// `None` if there is no such node.
    pub(super) fn node(&self, claimed: Claimed) -> Option<usize> {
        usize::try_from(claimed).ok().filter(|&node| node < self.points.len())
    }

    pub(super) fn chunk(&self, node: usize) -> Chunk {
        self.map.chunk_of(self.points[node])
    }

    pub(super) fn is_linked(&self, [a, b]: [usize; 2]) -> bool {
        self.links[a].contains_key(&b)
    }

    /// Each link once, its lower end first.
    pub(super) fn all_links(&self) -> impl Iterator<Item = [usize; 2]> {
        let nodes = self.links.iter().enumerate();
        nodes.flat_map(|(a, links)| links.range(a..).map(move |(&b, _)| [a, b]))
    }

    pub(super) fn ends(&self, link: [usize; 2]) -> [Point; 2] {
        link.map(|node| self.points[node])
    }

    /// Empty if there is none.
    pub(super) fn shortest_path(&self, from: usize, to: usize) -> Vec<usize> {
        let mut search: Search<f64> = Search::default();
        search.find(self, from, to);
        search.path_to(to)
    }

    /// Such as `node 3 at (1, 2, 3)`.
    pub(super) fn name(&self, node: usize) -> String {
        format!("node {node} at {}", triple(self.points[node]))
    }

    /// Completes a sentence about a number that is no node's.
    pub(super) fn which_exist(&self) -> String {
        match self.points.len() {
            0 => "the tree is empty".to_owned(),
            1 => "the only node is 0".to_owned(),
            count => format!("the nodes are 0 to {}", count - 1),
        }
    }
}

impl Graph for Model {
    type Cost = f64;

    fn node_count(&self) -> usize {
        self.points.len()
    }

    fn edges(&self, node: usize) -> impl Iterator<Item = (usize, f64)> {
        self.links[node].keys().map(move |&to| (to, distance(self.points[node], self.points[to])))
    }
}
