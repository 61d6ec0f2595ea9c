//! What all right answers share, worked out with the reference.

use std::collections::{HashMap, HashSet};

use pathgrade_reference::navtree::{self as reference, NavTree};
use pathgrade_sdk::Vec3;
use serde::{Deserialize, Serialize};

use super::ask::{ClaimedNode, Reply};
use super::map::{Chunk, Map};
use super::script::{Action, Call, Script};
use super::space::{nearest_of, path_length, tidy};
use crate::terrain::{Point, Terrain};

/// About one call of a script.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Fact {
    Refused,
    /// With the links that the addition makes.
    Added(Vec<[usize; 2]>),
    /// The links are those of all additions so far.
    Links,
    /// The nodes that tie.
    Nearest(Vec<usize>),
    /// For each pair of ends that tie.
    Path(Vec<Route>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Route {
    pub from: usize,
    pub to: usize,
    /// Of a shortest path, if there is one.
    pub length: Option<f64>,
}

/// For each call, its fact and the reference's own reply.
pub(super) fn solve(script: &Script) -> Vec<(Fact, Reply)> {
    let mut run = Run {
        map: &script.map,
        terrain: script.map.solid_terrain(),
        tree: reference::new_nav_tree(script.map.layout()),
        nodes: Vec::new(),
        residents: HashMap::new(),
        links: HashSet::new(),
    };
    let mut solved = Vec::new();
    for (_, action) in script.actions() {
        match action {
            Action::Dig(shape) => run.terrain.dig(&shape),
            Action::Call(Call::Add(point)) => solved.push(run.add(point)),
            Action::Call(Call::Links) => solved.push((Fact::Links, run.all_links())),
            Action::Call(Call::Nearest(point)) => solved.push(run.nearest(point)),
            Action::Call(Call::Path(ends)) => solved.push(run.path(ends)),
        }
    }
    solved
}

struct Run<'a> {
    map: &'a Map,
    terrain: Terrain,
    tree: NavTree,
    nodes: Vec<Point>,
    residents: HashMap<Chunk, Vec<usize>>,
    links: HashSet<[usize; 2]>,
}

impl Run<'_> {
    fn add(&mut self, point: Point) -> (Fact, Reply) {
        let can_sweep =
            |a: Vec3, b: Vec3| self.terrain.can_sweep(a.to_array(), b.to_array(), self.map.agent);
        let accepted = reference::add_node(&mut self.tree, point.into(), &can_sweep);
        let reply = Reply::Add { accepted, stray: None };
        if !accepted {
            return (Fact::Refused, reply);
        }
        let residents = self.residents.entry(self.map.chunk_of(point)).or_default();
        residents.push(self.nodes.len());
        self.nodes.push(point);
        // Every new link has an end in this chunk.
        let links = residents.iter().flat_map(|&node| {
            let links = reference::links(&self.tree, node).into_iter();
            links.map(move |link| [node.min(link.to), node.max(link.to)])
        });
        let mut made: Vec<_> = links.filter(|&link| self.links.insert(link)).collect();
        made.sort_unstable();
        (Fact::Added(made), reply)
    }

    fn all_links(&self) -> Reply {
        let links_of = |node| {
            let links = reference::links(&self.tree, node).into_iter();
            links.map(|link| (link.to as ClaimedNode, link.length.into())).collect()
        };
        Reply::Links((0..self.nodes.len()).map(links_of).collect())
    }

    fn nearest(&self, point: Point) -> (Fact, Reply) {
        let node = reference::nearest(&self.tree, point.into()).map(|node| node as ClaimedNode);
        (Fact::Nearest(nearest_of(&self.nodes, point)), Reply::Nearest(node))
    }

    fn path(&self, [start, goal]: [Point; 2]) -> (Fact, Reply) {
        let find = |a: Point, b: Point| reference::find_path(&self.tree, a.into(), b.into());
        let route = |from: usize, to: usize| {
            let path = find(self.nodes[from], self.nodes[to]);
            Route { from, to, length: path.map(|path| tidy(path_length(&self.nodes, &path))) }
        };
        let [starts, goals] = [start, goal].map(|end| nearest_of(&self.nodes, end));
        let routes = starts.iter().flat_map(|&from| goals.iter().map(move |&to| route(from, to)));
        let path = find(start, goal).map(|path| path.iter().map(|&n| n as ClaimedNode).collect());
        (Fact::Path(routes.collect()), Reply::Path(path))
    }
}
