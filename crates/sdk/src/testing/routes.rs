//! The cheapest route between every two nodes of a small graph, by Floyd and Warshall's method.
//!
//! Its time grows as the cube of the number of nodes. That does for a unit test, and is far too slow
//! for the graded cases.

/// A test with so many nodes takes a second or two.
const MOST_NODES: usize = 500;

pub(super) struct Routes {
    /// `cost[from][to]`, which is infinite if there is no route.
    cost: Vec<Vec<f64>>,
    /// `next[from][to]` is the node after `from` on that route.
    next: Vec<Vec<usize>>,
}

impl Routes {
    /// Each edge is `(from, to, cost)`, and goes one way.
    #[track_caller]
    pub(super) fn new(count: usize, edges: &[(usize, usize, f32)]) -> Self {
        assert!(count <= MOST_NODES, "a test can search {MOST_NODES} cells or nodes, not {count}");
        let mut cost = vec![vec![f64::INFINITY; count]; count];
        let mut next = vec![Vec::from_iter(0..count); count];
        let staying = (0..count).map(|node| (node, node, 0.0));
        for (from, to, price) in staying.chain(edges.iter().copied()) {
            cost[from][to] = cost[from][to].min(price.into());
        }
        for via in 0..count {
            let onward = cost[via].clone();
            for (cost, next) in cost.iter_mut().zip(&mut next) {
                for to in 0..count {
                    if cost[via] + onward[to] < cost[to] {
                        (cost[to], next[to]) = (cost[via] + onward[to], next[via]);
                    }
                }
            }
        }
        Self { cost, next }
    }

    pub(super) fn cost(&self, from: usize, to: usize) -> f64 {
        self.cost[from][to]
    }

    /// With both of its ends.
    pub(super) fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        let step = |&node: &usize| (node != to).then(|| self.next[node][to]);
        self.cost(from, to).is_finite().then(|| std::iter::successors(Some(from), step).collect())
    }
}
