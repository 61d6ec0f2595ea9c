//! The tree as it should be at some step of a script, rebuilt from the facts.

use std::collections::BTreeMap;

use super::ask::ClaimedNode;
use super::map::{Chunk, Map};
use super::space::distance;
use crate::shared::{dijkstra, index_among, tuple};
use crate::terrain::Point;

pub(super) struct ExpectedTree {
    pub map: Map,
    /// The step that has been reached, counted from 1.
    pub step: usize,
    pub points: Vec<Point>,
    /// By node, the step that added it.
    pub steps: Vec<usize>,
    /// By node, the other end of each link, with the node whose addition made that link.
    pub links: Vec<BTreeMap<usize, usize>>,
}

impl ExpectedTree {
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
    pub(super) fn node(&self, claimed: ClaimedNode) -> Option<usize> {
        index_among(claimed, self.points.len())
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
        let edge = |a: usize, b: usize| (b, distance(self.points[a], self.points[b]));
        let edges = |a: usize| self.links[a].keys().map(move |&b| edge(a, b));
        dijkstra(self.points.len(), [from, to], edges).path_to(to)
    }

    /// Such as `node 3 at (1, 2, 3)`.
    pub(super) fn name(&self, node: usize) -> String {
        format!("node {node} at {}", tuple(self.points[node]))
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
