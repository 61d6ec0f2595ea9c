//! `search.path`: the student's `find_path_incremental`, called until its search ends.

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Generator, Kind, Library, Mistake, Size, Solution,
};
use pathgrade_sdk::{SearchGraph, SearchPath};
use serde_json::json;

use super::facts::{self, Facts, Status};
use super::metric::shown;
use super::problem::{End, Problem};
use super::session::{self, Reply, Transcript};
use super::task::Task;
use super::{FIND_PATH, figure, generate, judge, maps, panels, shrink};
use crate::shared::solution_of_lines;

pub(super) struct FindPath;

impl Kind for FindPath {
    type Input = Problem;
    type Facts = Facts;
    type Answer = Transcript;

    const FILE_KEYS: &[&str] = &["moving_ai"];
    const FUNCTIONS: &[&str] = &[FIND_PATH];

    fn id(&self) -> &'static str {
        "search.path"
    }

    fn normalise(&self, mut problem: Problem, beside: &Folder) -> Result<Problem, Flaw> {
        maps::inline(&mut problem, beside)?;
        if let Some(nodes) = &problem.nodes {
            problem.start.get_or_insert(End::Node(0));
            problem.goal.get_or_insert(End::Node(nodes.len().saturating_sub(1) as i32));
        }
        facts::check_fairness(&Task::new(&problem)?)?;
        Ok(problem)
    }

    fn facts(&self, problem: &Problem) -> Facts {
        Facts::of(&problem.task())
    }

    fn solution(&self, problem: &Problem) -> Solution {
        let task = problem.task();
        let (status, path) = Status::split(task.solve());
        let Some(SearchPath { nodes, cost_so_far, estimated_total }) = path else {
            let why = task.ends().err().unwrap_or_default();
            return solution_of_lines([format!("{status}: {why}")], json!({ "status": status }));
        };
        let [cost, total] = [cost_so_far, estimated_total].map(f64::from);
        let mut lines = vec![
            format!("{status}, cost {}, estimated total {}", shown(cost), shown(total)),
            format!("path: {nodes:?}"),
        ];
        lines.extend(panels::of_solution(&task, &nodes));
        let fields =
            json!({ "status": status, "path": nodes, "cost": cost, "estimated_total": total });
        solution_of_lines(lines, fields)
    }

    fn ask(&self, problem: &Problem, library: &mut dyn Library) -> Result<Transcript, CallFailure> {
        session::run(&problem.task(), library)
    }

    fn judge(&self, problem: &Problem, facts: &Facts, answer: Transcript) -> Result<(), Mistake> {
        judge::judge(&problem.task(), facts, &answer)
    }

    fn draw(&self, problem: &Problem, facts: &Facts, answer: Option<Transcript>) -> Vec<Figure> {
        figure::draw(&problem.task(), facts, answer.as_ref())
    }

    fn generators(&self) -> Vec<Generator<'_, Problem>> {
        vec![Box::new(generate::v1::problem), Box::new(generate::v2::problem)]
    }

    fn simpler<'a>(&'a self, problem: &'a Problem) -> impl Iterator<Item = Problem> + 'a {
        shrink::simpler(problem)
    }

    fn size(&self, problem: &Problem) -> Size {
        Size::of(problem.task().world.node_count(), "node", shrink::TINY)
    }

    fn junk(&self, problem: &Problem) -> Vec<Transcript> {
        let task = problem.task();
        let (best, count) = (task.reference_path(), task.world.node_count() as i64);
        let numbers: Vec<i64> = best.iter().map(|&node| node as i64).collect();
        let answer = |status, path: &[i64], number| Transcript {
            calls: best.iter().map(|&node| vec![node]).collect(),
            reply: Some(Reply {
                status,
                path: path.to_vec(),
                cost_so_far: number,
                estimated_total: number,
            }),
        };
        let paths = [vec![], vec![-1], vec![count], vec![i64::MAX; 3], numbers.repeat(1000)];
        let mut junk = vec![
            Transcript { calls: vec![vec![usize::MAX]], reply: None },
            Transcript { calls: Vec::new(), reply: None },
            answer(Status::InProgress, &numbers, 0.0),
        ];
        for status in [Status::Complete, Status::Partial] {
            junk.extend(paths.iter().map(|path| answer(status, path, 0.0)));
            junk.extend([f64::NAN, f64::INFINITY, -1.0].map(|it| answer(status, &numbers, it)));
        }
        junk
    }
}
