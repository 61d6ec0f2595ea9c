//! The graph of a case: a grid, or a network of waypoints.

use pathgrade_harness::Flaw;
use pathgrade_reference::astar::Graph;
use pathgrade_reference::lattice::{Lattice, Moves};
use pathgrade_sdk::{SearchGraph, Vec2};

use super::problem::{End, Problem};
use crate::grid::cells::{Cell, CellGrid};
use crate::polygon::{self, Point};
use crate::shared::{Under, bounds, check_each, index_among, pair, refuse, vec2};

const MAX_CELLS: usize = 1 << 20;
const MAX_NODES: usize = 10_000;
const MAX_EDGES: usize = 100_000;

/// Neighbours come in the order of their numbers, so a grid is searched as its network would be.
pub(super) enum World {
    Grid { picture: CellGrid, lattice: Box<Lattice> },
    Network { nodes: Vec<Point>, exits: Vec<Vec<usize>>, entries: Vec<Vec<usize>> },
}

impl World {
    pub(super) fn new(problem: &Problem) -> Result<Self, Flaw> {
        match &problem.map {
            Some(map) => grid(map, problem),
            None => network(problem.nodes.clone().unwrap_or_default(), problem),
        }
    }

    /// The nodes from which an edge leads to `node`.
    pub(super) fn predecessors(&self, node: usize) -> Vec<usize> {
        match self {
            Self::Grid { .. } => self.neighbours(node),
            Self::Network { entries, .. } => entries[node].clone(),
        }
    }

    /// A node's number, which is out of range only if the case says so in as many words.
    pub(super) fn number(&self, end: End) -> Result<i32, Flaw> {
        match (end, self) {
            (End::Node(node), _) => Ok(node),
            (End::Cell([x, y]), Self::Grid { picture, lattice }) => match picture.get((x, y)) {
                Some(_) => Ok(lattice.node((x, y)) as i32),
                None => Err(Flaw::new(format!(
                    "the cell [{x}, {y}] is outside the grid of {} x {}",
                    picture.columns, picture.rows
                ))),
            },
            (End::Cell(_), _) => Err(Flaw::new("in a network, an end is a node's number")),
        }
    }

    /// `number` as a node, if it is one.
    pub(super) fn node(&self, number: impl TryInto<usize>) -> Option<usize> {
        index_among(number, self.node_count())
    }

    pub(super) fn point(&self, node: usize) -> Point {
        pair(self.position(node))
    }

    /// The lower left and upper right corners of a graph that has nodes.
    pub(super) fn bounds(&self) -> [Point; 2] {
        bounds((0..self.node_count()).map(|node| self.point(node)))
    }

    pub(super) fn is_blocked(&self, node: usize) -> bool {
        matches!(self, Self::Grid { picture, lattice }
            if picture.get(lattice.cell(node)) == Some(Cell::Blocked))
    }

    /// What a message calls `node`.
    pub(super) fn name(&self, node: usize) -> String {
        match self {
            Self::Grid { lattice, .. } => format!("node {node} at {:?}", lattice.cell(node)),
            Self::Network { .. } => format!("node {node}"),
        }
    }
}

impl SearchGraph for World {
    fn node_count(&self) -> usize {
        match self {
            Self::Grid { lattice, .. } => lattice.node_count(),
            Self::Network { nodes, .. } => nodes.len(),
        }
    }

    fn position(&self, node: usize) -> Vec2 {
        match self {
            Self::Grid { lattice, .. } => {
                let (x, y) = lattice.cell(node);
                Vec2::new(x as f32, y as f32)
            }
            Self::Network { nodes, .. } => vec2(nodes[node]),
        }
    }

    fn neighbours(&self, node: usize) -> Vec<usize> {
        match self {
            Self::Grid { lattice, .. } => lattice.edges(node).map(|(next, _)| next).collect(),
            Self::Network { exits, .. } => exits[node].clone(),
        }
    }
}

fn grid(map: &str, problem: &Problem) -> Result<World, Flaw> {
    if !problem.edges.is_empty() || !problem.one_way.is_empty() {
        return Err(Flaw::new("`edges` and `one_way` go with `nodes`, and not with a grid"));
    }
    let moves = match (problem.moves, problem.cut_corners) {
        (Some(4), false) => Moves::Four,
        (Some(4), true) => return refuse("cut_corners", "4 moves cut no corner"),
        (Some(8) | None, false) => Moves::Eight,
        (Some(8) | None, true) => Moves::EightCuttingCorners,
        _ => return refuse("moves", "`moves` must be 4 or 8"),
    };
    let picture = CellGrid::try_from(map.to_owned()).under("map")?;
    let (columns, rows) = (picture.columns, picture.rows);
    if columns * rows > MAX_CELLS {
        let cause = format!("a grid of {columns} x {rows} is over the limit of {MAX_CELLS} cells");
        return Err(Flaw::new(cause));
    }
    let lattice = Lattice::new(columns, rows, moves, |at| picture.get(at) == Some(Cell::Free));
    Ok(World::Grid { picture, lattice: Box::new(lattice) })
}

fn network(nodes: Vec<Point>, problem: &Problem) -> Result<World, Flaw> {
    if problem.moves.is_some() || problem.cut_corners {
        return Err(Flaw::new("`moves` and `cut_corners` go with a grid, and not with `nodes`"));
    }
    let (count, edges) = (nodes.len(), problem.edges.len() + problem.one_way.len());
    if count > MAX_NODES || edges > MAX_EDGES {
        let limit = format!("the limit of {MAX_NODES} nodes and {MAX_EDGES} edges");
        return Err(Flaw::new(format!("{count} nodes with {edges} edges are over {limit}")));
    }
    check_each(&nodes, |&point| polygon::check_point(point)).under("nodes")?;
    let (mut exits, mut entries) = (vec![Vec::new(); count], vec![Vec::new(); count]);
    for (key, edges, ways) in [("edges", &problem.edges, 2), ("one_way", &problem.one_way, 1)] {
        for (index, &[a, b]) in edges.iter().enumerate() {
            if a == b || a.max(b) >= count {
                let cause =
                    format!("[{a}, {b}] must join two of the {count} nodes, counted from 0");
                return Err(Flaw::new(cause).within(index).within(key));
            }
            for (from, to) in [(a, b), (b, a)].into_iter().take(ways) {
                exits[from].push(to);
                entries[to].push(from);
            }
        }
    }
    for list in exits.iter_mut().chain(&mut entries) {
        list.sort_unstable();
        list.dedup();
    }
    Ok(World::Network { nodes, exits, entries })
}
