//! A board's search as a problem, with its ends moved to the nodes nearest to two points.

use pathgrade_assignments::search::{End, Problem, graph_of};
use pathgrade_harness::{Flaw, Question};
use pathgrade_sdk::{SearchGraph, Vec2};

use super::cells::{Cells, Point, closest};
use super::questions::{MOST_CELLS, Part};

/// `None` for a case of another kind, or one that is too large.
pub(super) fn problem_of(question: &dyn Question) -> Option<Problem> {
    Part::Search.input_of(question).filter(|problem| small_graph(problem).is_ok())
}

pub(super) fn on_cells(
    mut problem: Problem,
    [start, goal]: [Option<Point>; 2],
    cells: &Cells,
) -> Problem {
    problem.map = Some(cells.grid.to_string());
    problem.start = Some(End::Cell(cells.start(start)));
    problem.goal = goal.map(|goal| End::Cell(cells.nearest(goal, |_| true)));
    problem
}

pub(super) fn on_own_graph(
    mut problem: Problem,
    [start, goal]: [Option<Point>; 2],
) -> Result<Problem, Flaw> {
    let (graph, is_grid) = (small_graph(&problem)?, problem.map.is_some());
    let nearest = |to: Point| {
        let node = closest(0..graph.node_count(), |&node| point(&graph, node), to)?;
        Some(match is_grid {
            true => End::Cell(point(&graph, node).map(|at| at as usize)),
            false => End::Node(node as i32),
        })
    };
    problem.start = start.and_then(nearest).or(problem.start);
    problem.goal = goal.and_then(nearest).or(problem.goal);
    Ok(problem)
}

pub(super) fn point(graph: &dyn SearchGraph, node: usize) -> Point {
    let Vec2 { x, y } = graph.position(node);
    [x, y]
}

fn small_graph(problem: &Problem) -> Result<impl SearchGraph + use<>, Flaw> {
    let graph = graph_of(problem)?;
    if !(1..=MOST_CELLS).contains(&graph.node_count()) {
        return Err(Flaw::new(format!("the playground shows 1 to {MOST_CELLS} nodes")));
    }
    Ok(graph)
}
