//! The reference's A*, on a graph that is given by functions.

use pathgrade_reference::astar::{Cost, Graph, Search};

/// A search for this goal closes every node that it can reach.
pub(crate) const NO_GOAL: usize = usize::MAX;

/// `edges` gives a node's neighbours with their costs, and `estimate` its cost to the goal.
pub(crate) fn a_star<C: Cost, I: IntoIterator<Item = (usize, C)>>(
    node_count: usize,
    [start, goal]: [usize; 2],
    edges: impl Fn(usize) -> I,
    estimate: impl Fn(usize) -> C,
) -> Search<C> {
    let mut search = Search::default();
    search.find(&Functions { node_count, edges, estimate }, start, goal);
    search
}

pub(crate) fn dijkstra<C: Cost, I: IntoIterator<Item = (usize, C)>>(
    node_count: usize,
    ends: [usize; 2],
    edges: impl Fn(usize) -> I,
) -> Search<C> {
    a_star(node_count, ends, edges, |_| C::ZERO)
}

struct Functions<E, H> {
    node_count: usize,
    edges: E,
    estimate: H,
}

impl<C, I, E, H> Graph for Functions<E, H>
where
    C: Cost,
    I: IntoIterator<Item = (usize, C)>,
    E: Fn(usize) -> I,
    H: Fn(usize) -> C,
{
    type Cost = C;

    fn node_count(&self) -> usize {
        self.node_count
    }

    fn edges(&self, node: usize) -> impl Iterator<Item = (usize, C)> {
        (self.edges)(node).into_iter()
    }

    fn estimate(&self, node: usize, _goal: usize) -> C {
        (self.estimate)(node)
    }
}
