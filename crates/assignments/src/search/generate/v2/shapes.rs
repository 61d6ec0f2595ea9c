//! Graphs in whole numbers, each aimed at some rules. A network's search runs from its first node
//! to its last.

use pathgrade_harness::Random;

use crate::grid::cells::{Cell, CellGrid};
use crate::search::metric::Metric::{self, Euclidean, Manhattan, Null, Table};
use crate::search::problem::{End, Problem};

/// The handout promises no larger graph.
const MOST_NODES: i32 = 640;

pub(super) fn any(random: &mut Random) -> Problem {
    match random.below(20) {
        0..8 => tangle(random),
        8..11 => detours(random),
        11..13 => close_totals(random),
        13..16 => close_ends(random),
        16 => zigzag(random),
        17 => star(random),
        _ => grid(random),
    }
}

/// The numbers under `count`, in any order.
pub(super) fn shuffled(count: usize, random: &mut Random) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..count).collect();
    (1..count).for_each(|index| numbers.swap(index, random.below(index + 1)));
    numbers
}

/// Edges join nodes of nearby numbers, wherever they lie, so routes are long and full of detours.
fn tangle(random: &mut Random) -> Problem {
    let (sizes, span) =
        random.pick(&[(1..=4, 2), (4..=8, 3), (4..=8, 3), (7..=12, 4), (12..=18, 9)]);
    let (count, side) = (random.within(sizes) as usize, random.pick(&[3, 6, 12]));
    let (g, h) = metrics(random);
    let has_table = random.one_in(3);
    // Straight lines that nearly coincide would give gains on the very edge of what may be ignored.
    let stretch = if g == Euclidean { 1 } else { random.pick(&[1, 1, 32]) };
    let has_twins = !has_table && random.one_in(2);
    let mut nodes = Vec::new();
    while nodes.len() < count {
        let at = [random.within(-side..=side) * stretch, random.within(-side..=side)];
        if has_twins && !nodes.is_empty() && random.one_in(3) {
            nodes.push(random.pick(&nodes));
        } else if !nodes.contains(&at) {
            nodes.push(at);
        }
    }
    // Only whole costs survive being added to a huge estimate.
    let unit = if g == Euclidean { 1 } else { random.pick(&[stretch, stretch, 1 << 14]) };
    let mut estimate = |node| {
        let (low, high) = (random.within(0..=1), random.within(2..=side * 4));
        // The start's is high, since a table of zeros could be taken for the null heuristic.
        unit * if node == 0 || random.one_in(2) { high } else { low }
    };
    let h = if has_table { table((0..count - 1).map(&mut estimate)) } else { h };
    let mut problem = network(&nodes, g, h);
    let (is_cut_off, one_way_in) = (random.below(5) < 2, random.pick(&[1, 3, 12]));
    for to in 1..count - usize::from(is_cut_off) {
        let surely = to - 1 - random.below(to.min(3));
        for from in to.saturating_sub(span.max(3))..to {
            match (from == surely || random.one_in(2), random.one_in(one_way_in)) {
                (false, _) => {}
                (true, false) => problem.edges.push([from, to]),
                (true, true) if from == surely => problem.one_way.push([from, to]),
                (true, true) => problem.one_way.push(random.pick(&[[from, to], [to, from]])),
            }
        }
    }
    if is_cut_off && count > 1 && random.one_in(2) {
        problem.one_way.push([count - 1, random.below(count - 1)]);
    }
    if random.one_in(16) {
        problem.start = problem.goal;
    }
    problem
}

/// H lets routes to a hub through one by one, each cheaper by 2. The hub is closed each time with
/// all that lies behind it, or else waits for the last. A rival with its H costs 1 more than it.
fn detours(random: &mut Random) -> Problem {
    // The gain is large, or twice the judge's tolerance, or thrice what a search may ignore.
    let width = random.pick(&[16, 16, 16, 1 << 13, 1 << 16]);
    let (routes, tail) = (random.pick(&[2, 2, 3, 4, 6, 12]), random.within(0..=2));
    let (step, hub_estimate) = (width / 16, random.pick(&[0, width / 4, width / 4, width * 16]));
    let mut nodes = vec![[0, 0], [width, 0], [0, -width - 3]];
    let mut estimates = vec![width * 32, hub_estimate, hub_estimate];
    let (mut edges, mut last) = (vec![[0, 2]], 1);
    for route in 0..routes {
        let at = [(route + 1) * step, routes - route];
        edges.extend([[0, nodes.len()], [nodes.len(), 1]]);
        estimates.push(width * 4 + route * step * 4 - at[0] - at[1]);
        nodes.push(at);
    }
    for link in 1..=tail {
        edges.push([std::mem::replace(&mut last, nodes.len()), nodes.len()]);
        estimates.push(hub_estimate * random.within(0..=2));
        nodes.push([width + link * step, 0]);
    }
    if random.one_in(2) {
        edges.push([last, nodes.len()]);
    }
    nodes.push([width * 9, 0]);
    joined(network(&nodes, Manhattan, table(estimates)), edges, random)
}

/// The start's neighbours have totals just too far apart to tie. Some of those totals are nearly
/// all cost, and some nearly all H. The goal's is among the last.
fn close_totals(random: &mut Random) -> Problem {
    const TOTAL: i32 = 25_000;
    let count = random.within(4..=8);
    let (mut nodes, mut estimates) = (vec![[0, 0]], vec![TOTAL]);
    let goal_rank = count - random.within(1..=2);
    for rank in (0..count).filter(|&rank| rank != goal_rank) {
        let cost = random.pick(&[1000, 15_000]) + rank * 1200;
        let x = random.within(-cost..=cost);
        nodes.push([x, cost - x.abs()]);
        estimates.push(TOTAL + rank * 3 - cost);
    }
    nodes.push([0, -TOTAL - goal_rank * 3]);
    let edges = (1..nodes.len()).map(|leaf| [0, leaf]).collect();
    joined(network(&nodes, Manhattan, table(estimates)), edges, random)
}

/// Nodes on the axes round a goal that is cut off. They tie on H exactly, or just fail to, and two
/// of them just fail to tie on cost.
fn close_ends(random: &mut Random) -> Problem {
    let radius = random.pick(&[8, 8000, 8000]);
    let (mut nodes, mut edges) = (vec![[4, radius * 2]], Vec::new());
    for side in shuffled(4, random).into_iter().take(random.pick(&[3, 4])) {
        let distance = radius + 2 * random.within(0..=1);
        let parent = if random.one_in(2) { 0 } else { random.below(nodes.len()) };
        edges.push([parent, nodes.len()]);
        nodes.push([[1, 0], [-1, 0], [0, 1], [0, -1]][side].map(|it| it * distance));
    }
    let by_table = table(nodes.iter().map(|[x, y]| x.abs() + y.abs()));
    nodes.push([0, 0]);
    let g = random.pick(&[Manhattan, Manhattan, Manhattan, Euclidean, Null]);
    let h = random.pick(&[Euclidean, Manhattan, Null, Null, by_table]);
    joined(Problem { exact_ties: g != Euclidean, ..network(&nodes, g, h) }, edges, random)
}

/// One long path, to and fro between far corners.
fn zigzag(random: &mut Random) -> Problem {
    let count = size(&[6, 9, 14, 30], random);
    let corner = |node: i32| [if node % 2 == 0 { -992 } else { 992 }; 2];
    let nodes: Vec<_> = (0..count - 1).map(corner).chain([[992, -992]]).collect();
    let edges = (1..nodes.len() - random.below(2)).map(|to| [to - 1, to]).collect();
    let (g, h) = metrics(random);
    joined(network(&nodes, g, h), edges, random)
}

/// One node with many neighbours, and so a long open list. The goal is cut off, or far behind one.
fn star(random: &mut Random) -> Problem {
    let count = size(&[11, 12, 19, 35], random) as usize;
    let leaf = |_| [(); 2].map(|()| random.within(-12..=12));
    let nodes: Vec<_> = (1..count).map(leaf).chain([[30, 0]]).collect();
    let mut edges: Vec<_> = (1..count - 1).map(|leaf| [0, leaf]).collect();
    edges.extend(random.pick(&[None, Some([1, count - 1])]));
    let (g, h) = metrics(random);
    joined(network(&nodes, g, h), edges, random)
}

/// Either end may be anywhere, even in a wall.
fn grid(random: &mut Random) -> Problem {
    let cells = size(&[6, 20, 30, 48], random);
    let columns = random.pick(&[1, 3, 4, 5, 6, 6]) as usize;
    let [columns, rows] =
        random.pick(&[[0, 1], [1, 0]]).map(|it| [columns, cells as usize / columns][it]);
    let rarity = random.pick(&[3, 5, 12]);
    let map = Some(CellGrid::from_fn(columns, rows, |_| Cell::of(!random.one_in(rarity))).into());
    let [start, goal] =
        [(); 2].map(|()| Some(End::Cell([random.below(columns), random.below(rows)])));
    let (moves, cut_corners) = random.pick(&[(4, false), (8, false), (8, true)]);
    let (g, h) = metrics(random);
    let exact_ties = (g == Manhattan || moves == 4) && h == Manhattan;
    let moves = Some(moves);
    Problem { map, moves, cut_corners, start, goal, g, h, exact_ties, ..Problem::default() }
}

/// A count of nodes. Large graphs are rare, since they are slow to grade.
fn size(usual: &[i32], random: &mut Random) -> i32 {
    if random.one_in(30) { random.pick(&[130, 300, MOST_NODES]) } else { random.pick(usual) }
}

fn metrics(random: &mut Random) -> (Metric, Metric) {
    let g = random.pick(&[Euclidean, Euclidean, Euclidean, Manhattan, Manhattan, Null]);
    (g, random.pick(&[Euclidean, Manhattan, Null]))
}

/// From the estimates of all nodes but the goal.
fn table(estimates: impl IntoIterator<Item = i32>) -> Metric {
    Table(estimates.into_iter().chain([0]).map(|estimate| estimate as f32).collect())
}

/// Without edges as yet.
fn network(nodes: &[[i32; 2]], g: Metric, h: Metric) -> Problem {
    Problem {
        nodes: Some(nodes.iter().map(|at| at.map(|it| it as f32)).collect()),
        start: Some(End::Node(0)),
        goal: Some(End::Node(nodes.len() as i32 - 1)),
        // Whole numbers add up exactly.
        exact_ties: g == Manhattan && matches!(h, Manhattan | Table(_)),
        g,
        h,
        ..Problem::default()
    }
}

/// With `edges`, which all go both ways or all one way.
fn joined(problem: Problem, edges: Vec<[usize; 2]>, random: &mut Random) -> Problem {
    match random.one_in(2) {
        true => Problem { edges, ..problem },
        false => Problem { one_way: edges, ..problem },
    }
}
