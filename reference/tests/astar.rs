//! Holds the A* loop and the lattice to the `pathfinding` crate's Dijkstra.

use std::f64::consts::SQRT_2;

use fastrand::Rng;
use pathfinding::prelude::{dijkstra, dijkstra_all};
use pathgrade_reference::astar::{Graph, Progress, Search};
use pathgrade_reference::lattice::{Buckets, Lattice, Moves};

struct Network {
    edges: Vec<Vec<(usize, u32)>>,
    estimates: Vec<u32>,
}

impl Graph for Network {
    type Cost = u32;

    fn node_count(&self) -> usize {
        self.edges.len()
    }

    fn edges(&self, node: usize) -> impl Iterator<Item = (usize, u32)> {
        self.edges[node].iter().copied()
    }

    fn estimate(&self, node: usize, _goal: usize) -> u32 {
        self.estimates[node]
    }
}

/// One-way edges, loops and free edges, under estimates that are never too high but seldom agree.
#[test]
fn any_budget_finds_a_cheapest_path_in_a_network() {
    let (mut random, mut search) = (Rng::with_seed(1), Search::<u32>::default());
    for _ in 0..2000 {
        let count = random.usize(1..25);
        let mut edges = vec![Vec::new(); count];
        for _ in 0..random.usize(..4 * count) {
            edges[random.usize(..count)].push((random.usize(..count), random.u32(..20)));
        }
        let (start, goal) = (random.usize(..count), random.usize(..count));
        let least =
            |from: usize| dijkstra(&from, |&n| edges[n].clone(), |&n| n == goal).map(|it| it.1);
        let estimates = (0..count).map(|node| random.u32(..=least(node).unwrap_or(50))).collect();
        let (expected, network) = (least(start), Network { edges, estimates });

        let budget = random.usize(1..6);
        search.begin(&network, start, goal);
        while search.advance(&network, budget) == Progress::Paused {}
        assert_eq!(search.cost_to(goal), expected);
        let step = |pair: &[usize]| network.edges(pair[0]).filter(|edge| edge.0 == pair[1]).min();
        let walked = search.path_to(goal).windows(2).map(|pair| step(pair).unwrap().1).sum::<u32>();
        assert_eq!(walked, expected.unwrap_or(0));
        if expected.is_none() {
            let within_reach = dijkstra_all(&start, |&node| network.edges[node].clone());
            assert_eq!(search.closed().count(), within_reach.len() + 1);
            assert!(within_reach.iter().all(|(&n, &(_, cost))| search.cost_to(n) == Some(cost)));
        }
    }
}

#[test]
fn a_lattice_has_the_lengths_of_a_plain_grid() {
    const SCALE: f64 = 1e9;
    let (mut random, mut search) = (Rng::with_seed(2), Search::<u32, Buckets>::default());
    for round in 0..600 {
        let (columns, rows, percent) = (random.i32(1..30), random.i32(1..30), random.u8(..45));
        let cells: Vec<bool> = (0..columns * rows).map(|_| random.u8(..100) >= percent).collect();
        let is_free = |x, y| {
            (0..columns).contains(&x) && (0..rows).contains(&y) && cells[(y * columns + x) as usize]
        };
        let moves = [Moves::Four, Moves::Eight, Moves::EightCuttingCorners][round % 3];
        let steps = |&(x, y): &(i32, i32)| {
            let around = (0..9).map(move |n| (x + n % 3 - 1, y + n / 3 - 1));
            around.filter(move |&(a, b)| is_free(x, y) && is_free(a, b)).filter_map(
                move |(a, b)| {
                    let length = match moves {
                        _ if a == x || b == y => 1.0,
                        Moves::Eight if is_free(a, y) && is_free(x, b) => SQRT_2,
                        Moves::EightCuttingCorners => SQRT_2,
                        _ => return None,
                    };
                    Some(((a, b), (length * SCALE) as u64))
                },
            )
        };
        let ends = [(); 2].map(|()| (random.i32(0..columns), random.i32(0..rows)));
        let expected = dijkstra(&ends[0], steps, |&at| at == ends[1]).map(|it| it.1 as f64 / SCALE);

        let free = |(x, y): (usize, usize)| is_free(x as i32, y as i32);
        let lattice = Lattice::new(columns as usize, rows as usize, moves, free);
        let [start, goal] = ends.map(|(x, y)| lattice.node((x as usize, y as usize)));
        assert_eq!(search.find(&lattice, start, goal).is_some(), expected.is_some());
        let length = lattice.length(&search.path_to(goal));
        assert!((length - expected.unwrap_or(0.0)).abs() < 1e-6, "{length}, not {expected:?}");
    }
}
