//! Random searches. Positions are small whole numbers, so that routes and estimates often tie.

use pathgrade_harness::Random;

use crate::grid::cells::{Cell, CellGrid};
use crate::polygon::Point;
use crate::search::metric::Metric;
use crate::search::problem::{Earlier, End, Problem};

pub(crate) fn problem(random: &mut Random) -> Problem {
    use Metric::{Euclidean, Manhattan, Null};

    let g = random.pick(&[Euclidean, Euclidean, Euclidean, Euclidean, Manhattan, Null]);
    let h = random.pick(&[Euclidean, Euclidean, Euclidean, Manhattan, Manhattan, Null]);
    let base = Problem { g, h, ..Problem::default() };
    let (mut problem, ends) =
        if random.one_in(3) { grid(base, random) } else { network(base, random) };

    problem.budget = random.pick(&[None, None, Some(1), Some(2), Some(3), Some(7)]);
    if random.one_in(4) {
        let (start, goal) = (random.pick(&ends), random.pick(&ends));
        problem.earlier = Some(Earlier { start, goal, budget: random.pick(&[None, Some(2)]) });
    }
    // Whole numbers add up exactly.
    let has_whole_costs = problem.g == Manhattan || problem.moves == Some(4);
    problem.exact_ties = has_whole_costs && matches!(problem.h, Manhattan | Metric::Table(_));
    problem
}

/// From the left edge to the right one. Also gives the places where a search might begin or end.
fn grid(base: Problem, random: &mut Random) -> (Problem, Vec<End>) {
    let (columns, rows) = (random.within(5..=12) as usize, random.within(4..=8) as usize);
    let ends = [(0, random.below(rows)), (columns - 1, random.below(rows))];
    let rarity = random.pick(&[3, 4, 6]);
    let picture = CellGrid::from_fn(columns, rows, |at| {
        Cell::of(!random.one_in(rarity) || ends.contains(&at))
    });
    let (moves, cut_corners) = random.pick(&[(4, false), (8, false), (8, true)]);
    let ends = ends.map(|(x, y)| End::Cell([x, y]));
    let [start, goal] = ends.map(Some);
    let map = Some(picture.into());
    (Problem { map, moves: Some(moves), cut_corners, start, goal, ..base }, ends.into())
}

/// Edges join nodes of nearby numbers, wherever they lie, so routes are long and full of detours.
fn network(base: Problem, random: &mut Random) -> (Problem, Vec<End>) {
    let (count, side) = (random.within(6..=16) as usize, random.pick(&[4, 6, 12]));
    let mut nodes = Vec::new();
    while nodes.len() < count {
        let point = [random.within(-side..=side) as f32, random.within(-side..=side) as f32];
        if !nodes.contains(&point) {
            nodes.push(point);
        }
    }
    let mut problem = base;
    let is_cut_off = random.one_in(4);
    let mut first = 0;
    if random.one_in(3) {
        // Mostly low, and so often tied; a high one holds its node back.
        let estimate = |_| if random.one_in(3) { random.within(2..=side * 2) as f32 } else { 1.0 };
        let mut estimates: Vec<f32> = (1..count).map(estimate).chain([0.0]).collect();
        plant_reopening(&nodes, &mut estimates, &mut problem.edges);
        (problem.h, first) = (Metric::Table(estimates), 3);
    }
    for to in first + 1..count - usize::from(is_cut_off) {
        let surely = to - 1 - random.below((to - first).min(3));
        for from in to.saturating_sub(4).max(first)..to {
            if from == surely || random.one_in(3) {
                let list = if random.one_in(8) { &mut problem.one_way } else { &mut problem.edges };
                list.push([from, to]);
            }
        }
    }
    problem.nodes = Some(nodes);
    (problem, (0..count as i32).map(End::Node).collect())
}

/// Joins node 0 to node 3 by way of 1 and of 2, and holds the shorter way back until 3 is closed.
fn plant_reopening(nodes: &[Point], estimates: &mut [f32], edges: &mut Vec<[usize; 2]>) {
    let length = |via: usize| {
        let leg = |end: usize| [0, 1].map(|axis| (nodes[end][axis] - nodes[via][axis]).abs());
        leg(0).into_iter().chain(leg(3)).sum::<f32>()
    };
    let (shorter, longer) = if length(1) < length(2) { (1, 2) } else { (2, 1) };
    (estimates[0], estimates[longer], estimates[3]) = (3.0, 2.0, 2.0);
    estimates[shorter] = length(longer) + 2.0;
    edges.extend([[0, 1], [0, 2], [1, 3], [2, 3]]);
}
