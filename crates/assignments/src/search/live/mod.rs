//! A board's search: the question that it comes to, and the student's answer or the reference's.

mod picture;

use std::cell::RefCell;
use std::sync::Arc;

use pathgrade_harness::{Flaw, Question, data};
use pathgrade_sdk::{SearchGraph, SearchResult, Vec2};
pub(crate) use picture::waiting;

use super::facts::{Facts, Status};
use super::judge;
use super::path::FindPath;
use super::problem::{End, Problem};
use super::session::{Reply, Transcript};
use super::task::Task;
use super::world::World;
use crate::board::{self, Board, MOST_CELLS, Part, Player};
use crate::grid::live::Cells;
use crate::grid::picture::Cell;
use crate::polygon::Point;

/// A search that has been made.
pub(crate) struct Run {
    task: Task,
    transcript: Transcript,
    is_theirs: bool,
    /// The node at which it broke a rule.
    culprit: Option<usize>,
    is_wrong: bool,
}

pub(crate) fn problem_of(question: &dyn Question) -> Option<Problem> {
    let fits = |problem: &Problem| (1..=MOST_CELLS).contains(&problem.task().world.node_count());
    board::input_of(FindPath, question).filter(fits)
}

/// On `cells` if there are any, and otherwise on the board's own graph.
pub(crate) fn question(board: &Board, cells: Option<&Cells>) -> Result<Arc<dyn Question>, Flaw> {
    let mut problem = board.search.clone();
    if let Some(cells) = cells {
        problem.map = Some(cells.picture.clone().into());
        problem.start = Some(End::Cell(start_on(cells, board.start)));
        problem.goal = board.goal.map(|goal| End::Cell(nearest_cell(cells, goal, |_| true)));
    } else {
        let world = World::new(&problem)?;
        if !(1..=MOST_CELLS).contains(&world.node_count()) {
            return Err(Flaw::new(format!("the playground shows 1 to {MOST_CELLS} nodes")));
        }
        let nearest = |to: Point| {
            let node = closest(0..world.node_count(), |&node| world.point(node), to)?;
            Some(match world {
                World::Grid { .. } => End::Cell(world.point(node).map(|at| at as usize)),
                World::Network { .. } => End::Node(node as i32),
            })
        };
        problem.start = board.start.and_then(nearest).or(problem.start);
        problem.goal = board.goal.and_then(nearest).or(problem.goal);
    }
    board::pose(FindPath, &problem)
}

/// The agent steps aside from an obstacle that is put on it. It begins at the lower left.
fn start_on(cells: &Cells, wanted: Option<Point>) -> [usize; 2] {
    let wanted = wanted.unwrap_or_else(|| cells.place([1.0; 2]));
    nearest_cell(cells, wanted, |cell| cell == Cell::Free)
}

fn nearest_cell(cells: &Cells, to: Point, suits: impl Fn(Cell) -> bool) -> [usize; 2] {
    let suitable = cells.picture.cells().filter(|&(_, cell)| suits(cell)).map(|(at, _)| at.into());
    closest(suitable, |at: &[usize; 2]| cells.place(at.map(|at| at as f32)), to).unwrap_or_default()
}

fn closest<T>(all: impl Iterator<Item = T>, place: impl Fn(&T) -> Point, to: Point) -> Option<T> {
    let squared = |[x, y]: Point| (x - to[0]).powi(2) + (y - to[1]).powi(2);
    let measured = all.map(|item| (squared(place(&item)), item));
    measured.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

impl Run {
    /// `question` comes from [`question`].
    pub(crate) fn ask(question: Arc<dyn Question>, player: &mut dyn Player) -> Self {
        let problem: Problem = board::input_of(FindPath, &*question).expect("it is a search");
        let task = problem.task();
        let answer = player.answer(Part::Search, &board::key(question));
        let Some(transcript) = answer.and_then(|answer| data::decode(&answer).ok()) else {
            let transcript = reference_transcript(&task);
            return Self { task, transcript, is_theirs: false, culprit: None, is_wrong: false };
        };
        let facts = Facts::of(&task);
        let is_wrong = judge::judge(&task, &facts, &transcript).is_err();
        let culprit = is_wrong.then(|| judge::culprit(&task, &facts, &transcript)).flatten();
        Self { task, transcript, is_theirs: true, culprit, is_wrong }
    }
}

fn reference_transcript(task: &Task) -> Transcript {
    let graph = Noting { world: &task.world, asked: RefCell::default() };
    let (status, path) = match task.solve_on(&graph) {
        SearchResult::Complete(path) => (Status::Complete, Some(path)),
        SearchResult::Partial(path) => (Status::Partial, Some(path)),
        _ => (Status::InitializationError, None),
    };
    let reply = Reply {
        status,
        path: path.iter().flat_map(|path| &path.nodes).map(|&node| node as i64).collect(),
        cost_so_far: path.as_ref().map_or(0.0, |path| path.cost_so_far.into()),
        estimated_total: path.map_or(0.0, |path| path.estimated_total.into()),
    };
    Transcript { calls: vec![graph.asked.take()], reply: Some(reply) }
}

/// Notes whose neighbours are asked for.
struct Noting<'a> {
    world: &'a World,
    asked: RefCell<Vec<usize>>,
}

impl SearchGraph for Noting<'_> {
    fn node_count(&self) -> usize {
        self.world.node_count()
    }

    fn position(&self, node: usize) -> Vec2 {
        self.world.position(node)
    }

    fn neighbours(&self, node: usize) -> Vec<usize> {
        self.asked.borrow_mut().push(node);
        self.world.neighbours(node)
    }
}
