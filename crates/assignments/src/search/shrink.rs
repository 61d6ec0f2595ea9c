//! Simpler searches. A grid is cut down, and then goes on shrinking as a network.

use std::collections::HashSet;

use pathgrade_sdk::SearchGraph;

use super::metric::Metric;
use super::problem::{End, Problem};
use super::task::Task;
use super::world::World;
use crate::grid::cells::{Cell, CellGrid};
use crate::polygon::Point;
use crate::shared::{Candidates, bounds, edited, shorter};

/// A problem with more nodes is too large to work through by hand.
pub(super) const TINY: usize = 8;

pub(super) fn simpler(problem: &Problem) -> impl Iterator<Item = Problem> + '_ {
    let task = problem.task();
    let (plainer, nearer) = (plainer(problem), nearer_ends(problem, &task));
    let smaller = match &task.world {
        World::Grid { picture, .. } => smaller_grids(problem, picture.clone()),
        World::Network { nodes, .. } => smaller_networks(problem, nodes.clone()),
    };
    plainer.into_iter().chain(nearer).chain(smaller)
}

/// With one setting fewer.
fn plainer(problem: &Problem) -> Vec<Problem> {
    let edits: [fn(&mut Problem); 6] = [
        |it| it.earlier = None,
        |it| it.budget = None,
        |it| it.budget = it.budget.map(|budget| budget.min((budget / 2).max(1))),
        |it| it.g = Metric::Euclidean,
        |it| it.h = Metric::Euclidean,
        |it| it.exact_ties = false,
    ];
    edits.map(|edit| edited(problem, edit)).into()
}

/// With an end moved along the reference's path: halfway, and then by one step.
fn nearer_ends(problem: &Problem, task: &Task) -> Vec<Problem> {
    let path = task.reference_path();
    if path.len() < 3 {
        return Vec::new();
    }
    let end = |index: usize| match &task.world {
        World::Grid { lattice, .. } => Some(End::Cell(lattice.cell(path[index]).into())),
        World::Network { .. } => Some(End::Node(path[index] as i32)),
    };
    let (middle, last) = (path.len() / 2, path.len() - 1);
    let pair = |(start, goal)| {
        [edited(problem, |it| it.start = end(start)), edited(problem, |it| it.goal = end(goal))]
    };
    [(middle, middle), (1, last - 1)].into_iter().flat_map(pair).collect()
}

fn smaller_grids(problem: &Problem, picture: CellGrid) -> Candidates<'_, Problem> {
    let all = [picture.columns, picture.rows].map(|count| (0..count).collect::<Vec<_>>());
    let fewer_columns = shorter(&all[0]).map(|xs| [xs, all[1].clone()]);
    let fewer_rows = shorter(&all[1]).map(|ys| [all[0].clone(), ys]);
    let cuts: Vec<[Vec<usize>; 2]> = fewer_columns.chain(fewer_rows).collect();
    let is_tiny = picture.columns * picture.rows <= TINY;
    let cut = move |[xs, ys]: [Vec<usize>; 2]| {
        let mut problem = problem.clone();
        for end in problem.ends_mut() {
            if let End::Cell([x, y]) = end {
                (*x, *y) = (xs.binary_search(x).ok()?, ys.binary_search(y).ok()?);
            }
        }
        let cell = |(x, y): (usize, usize)| picture.get((xs[x], ys[y])).unwrap_or(Cell::Blocked);
        problem.map = Some(CellGrid::from_fn(xs.len(), ys.len(), cell).into());
        Some(problem)
    };
    let network = std::iter::once_with(|| as_network(problem)).take(usize::from(!is_tiny));
    Box::new(cuts.into_iter().filter_map(cut).chain(network))
}

/// The very same graph, with the same numbers.
fn as_network(problem: &Problem) -> Problem {
    let world = problem.task().world;
    let all = 0..world.node_count();
    let edges = |from| world.neighbours(from).into_iter().map(move |to| [from, to]);
    edited(problem, |it| {
        it.ends_mut().for_each(|end| *end = world.number(*end).map_or(*end, End::Node));
        it.nodes = Some(all.clone().map(|node| world.point(node)).collect());
        it.edges = all.flat_map(edges).filter(|[from, to]| from < to).collect();
        (it.map, it.moves, it.cut_corners) = (None, None, false);
    })
}

fn smaller_networks(problem: &Problem, nodes: Vec<Point>) -> Candidates<'_, Problem> {
    let all: Vec<usize> = (0..nodes.len()).collect();
    let subsets: Vec<Vec<usize>> = shorter(&all).take(SUBSETS).collect();
    let fewer_nodes = subsets.into_iter().filter_map(|kept| keeping(problem, &kept));

    let ways = problem.edges.iter().chain(&problem.one_way).flat_map(|&[a, b]| [(a, b), (b, a)]);
    let contracted = ways.filter_map(move |(gone, heir)| {
        let inherit = |node: usize| if node == gone { heir } else { node };
        let merged = edited(problem, |it| {
            it.edges.iter_mut().chain(&mut it.one_way).for_each(|edge| *edge = edge.map(inherit));
            let moved = it.ends_mut().filter(|end| **end == End::Node(gone as i32));
            moved.for_each(|end| *end = End::Node(heir as i32));
        });
        keeping(&merged, &[&all[..gone], &all[gone + 1..]].concat())
    });

    let fewer_edges = shorter(&problem.edges).map(|edges| Problem { edges, ..problem.clone() });
    let fewer_ways =
        shorter(&problem.one_way).map(|one_way| Problem { one_way, ..problem.clone() });
    Box::new(
        fewer_nodes
            .chain(contracted)
            .chain(fewer_edges)
            .chain(fewer_ways)
            .chain(enlarged(problem, &nodes))
            .chain(rounder(nodes).map(|nodes| Problem { nodes: Some(nodes), ..problem.clone() })),
    )
}

/// As many as one failure's shrinking could ever try.
const SUBSETS: usize = 1000;

/// Renumbers the nodes that are `kept`. `None` if an end is not among them.
fn keeping(problem: &Problem, kept: &[usize]) -> Option<Problem> {
    let (mut problem, nodes) = (problem.clone(), problem.nodes.as_ref()?);
    let number = |node: usize| kept.binary_search(&node).ok();
    for end in problem.ends_mut() {
        match end {
            // One that is out of range stays so, by as much.
            End::Node(node) if *node >= nodes.len() as i32 => {
                *node -= (nodes.len() - kept.len()) as i32;
            }
            End::Node(node @ 0..) => *node = number(*node as usize)? as i32,
            _ => {}
        }
    }
    for edges in [&mut problem.edges, &mut problem.one_way] {
        *edges = edges.iter().filter_map(|&[a, b]| Some([number(a)?, number(b)?])).collect();
        edges.retain(|[a, b]| a != b);
        edges.sort_unstable();
        edges.dedup();
    }
    if let Metric::Table(estimates) = &mut problem.h {
        *estimates = kept.iter().map(|&node| estimates[node]).collect();
    }
    problem.nodes = Some(kept.iter().map(|&node| nodes[node]).collect());
    Some(problem)
}

/// Moved to the origin and doubled, with its table of H, until its fractions are gone.
fn enlarged(problem: &Problem, nodes: &[Point]) -> Option<Problem> {
    let [low, _] = bounds(nodes.iter().copied());
    let scaled = |factor: f32| -> Vec<Point> {
        nodes.iter().map(|at| [0, 1].map(|axis| (at[axis] - low[axis]) * factor)).collect()
    };
    let is_whole = |&factor: &f32| scaled(factor).iter().flatten().all(|it| it.fract() == 0.0);
    let factor =
        (0..32).map(|power| (1_u32 << power) as f32).find(is_whole).filter(|&it| it > 1.0)?;
    Some(edited(problem, |it| {
        it.nodes = Some(scaled(factor));
        if let Metric::Table(estimates) = &mut it.h {
            estimates.iter_mut().for_each(|estimate| *estimate *= factor);
        }
    }))
}

/// Moved to the origin, in whole numbers, and then at half the scale. Nodes that were apart stay
/// so, or the picture would hide some.
fn rounder(nodes: Vec<Point>) -> impl Iterator<Item = Vec<Point>> {
    let [low, _] = bounds(nodes.iter().copied());
    let places =
        |nodes: &[Point]| nodes.iter().map(|at| at.map(f32::to_bits)).collect::<HashSet<_>>().len();
    [1.0, 2.0].into_iter().filter_map(move |divisor| {
        let moved = |at: &Point| [0, 1].map(|axis| ((at[axis] - low[axis]) / divisor).floor());
        let moved: Vec<Point> = nodes.iter().map(moved).collect();
        (places(&moved) == places(&nodes)).then_some(moved)
    })
}
