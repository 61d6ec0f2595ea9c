//! A script action by action: the right tree as it grows, and the submission's answers on it.
//!
//! Up to its first mistake a submission's tree is the right one, and the judge's marks then show
//! how it differs. Its later answers may number the nodes otherwise, so they are left out.

use pathgrade_harness::live::{LiveFigure, ReplayMoment};
use pathgrade_harness::{CaseFault, Figure, Role};

use super::camera::Camera;
use crate::navtree::ask::Reply;
use crate::navtree::expected::ExpectedTree;
use crate::navtree::facts::Fact;
use crate::navtree::judge;
use crate::navtree::picture::{Mark, Marks};
use crate::navtree::script::{Action, Call, Script};
use crate::shared::joined;
use crate::terrain::{Point, Shape};

/// With more nodes, their numbers would run together.
const MOST_NUMBERED: usize = 30;

/// Each list is by moment, and there is a moment for each action.
pub(super) struct History {
    pub moments: Vec<ReplayMoment>,
    pub mistake: Option<usize>,
    tree: ExpectedTree,
    digs: Vec<(usize, Shape)>,
    /// The moment of each node, with the links that it brings.
    additions: Vec<(usize, Vec<[usize; 2]>)>,
    /// Each stays in view until the next.
    queries: Vec<(usize, Marks)>,
    breach: Marks,
}

impl History {
    pub(super) fn of(
        script: &Script,
        facts: &[Fact],
        replies: Option<&[Reply]>,
    ) -> Result<Self, CaseFault> {
        let (tree, _) = judge::replay(script, facts, None)?;
        let (judged, breach) = judge::replay(script, facts, replies)?;
        let wrong_step = breach.as_ref().map(|_| judged.step);
        let mut history = Self {
            moments: Vec::new(),
            mistake: None,
            tree,
            digs: Vec::new(),
            additions: Vec::new(),
            queries: Vec::new(),
            breach: breach.map(|breach| **breach.place).unwrap_or_default(),
        };
        let mut calls = 0;
        for (moment, (step, action)) in script.actions().enumerate() {
            let state = match action {
                Action::Dig(shape) => {
                    history.digs.push((moment, shape));
                    "Soil is dug out".to_owned()
                }
                Action::Call(call) => {
                    let is_right = wrong_step.is_none_or(|wrong| step < wrong);
                    let reply = replies.and_then(|all| all.get(calls)).filter(|_| is_right);
                    calls += 1;
                    format!(
                        "`{}`{}",
                        call.words(),
                        history.record(moment, call, &facts[calls - 1], reply)
                    )
                }
            };
            // A burrow is one step of many calls, and the judge stopped with this many nodes.
            if Some(step) == wrong_step && history.additions.len() <= judged.points.len() {
                history.mistake = Some(moment);
            }
            let state = format!("{state}. Nodes: {}", history.additions.len());
            history.moments.push(ReplayMoment { clock: format!("step {step}"), state });
        }
        Ok(history)
    }

    /// Gives what came of the call, in words.
    fn record(&mut self, moment: usize, call: Call, fact: &Fact, reply: Option<&Reply>) -> String {
        let point = |node| self.tree.node(node).map(|node| self.tree.points[node]);
        let (marks, words) = match (call, fact, reply) {
            (_, Fact::Added(links), _) => {
                self.additions.push((moment, links.clone()));
                return format!(" adds node {}", self.additions.len() - 1);
            }
            (_, Fact::Refused, _) => return " is refused".to_owned(),
            (Call::Nearest(at), _, Some(&Reply::Nearest(Some(node)))) => {
                let marks = Marks::default().line(Mark::Answered, [at, point(node).unwrap_or(at)]);
                (marks.spot(Mark::Query, at), format!(" gives node {node}"))
            }
            (Call::Nearest(at), ..) => (Marks::default().spot(Mark::Query, at), String::new()),
            (Call::Path([start, goal]), ..) => {
                let ends = Marks::default().spot(Mark::Start, start).spot(Mark::Goal, goal);
                match reply {
                    Some(Reply::Path(Some(path))) => {
                        let stops = Vec::from_iter(path.iter().filter_map(|&node| point(node)));
                        let along = |marks: Marks, it: &[Point]| {
                            marks.line(Mark::TheirPath, [it[0], it[1]])
                        };
                        (
                            stops.windows(2).fold(ends, along),
                            format!(" gives nodes {}", joined(path, ", ")),
                        )
                    }
                    Some(_) => (ends, " gives no path".to_owned()),
                    None => (ends, String::new()),
                }
            }
            _ => return String::new(),
        };
        self.queries.push((moment, marks));
        words
    }

    /// What is most worth looking at.
    pub(super) fn focus(&self) -> Option<Point> {
        self.breach.points(1).first().or(self.tree.points.first()).copied()
    }

    pub(super) fn draw(&self, camera: &Camera<'_>) -> LiveFigure {
        let (mut figure, end) = (LiveFigure::from(camera.blank()), self.moments.len());
        for (moment, shape) in self.digs.iter().filter(|(_, shape)| camera.sees(shape.bounds())) {
            figure.during(*moment..end, |part| {
                part.area(Role::Guide, "dug out", camera.outline(shape))
            });
        }
        figure.during(0..end, |part| camera.draw_walls(part));
        for ((moment, links), (node, &point)) in
            self.additions.iter().zip(self.tree.points.iter().enumerate())
        {
            figure.during(*moment..end, |part| {
                for ends in links.iter().map(|&link| self.tree.ends(link)) {
                    let is_missing = [ends, [ends[1], ends[0]]]
                        .iter()
                        .any(|&it| self.breach.lines.contains(&(Mark::Missing, it)));
                    if camera.sees(ends) && !is_missing {
                        part.line(Role::Solid, "link", ends.map(|end| camera.flat(end)));
                    }
                }
                if camera.sees([point; 2]) {
                    part.dot(Role::Solid, "node", camera.flat(point));
                    if self.tree.points.len() <= MOST_NUMBERED {
                        part.label(camera.flat(point), node.to_string());
                    }
                }
            });
        }
        let nexts = self.queries.iter().skip(1).map(|(moment, _)| *moment).chain([end]);
        for ((moment, marks), next) in self.queries.iter().zip(nexts) {
            figure.during(*moment..next, |part| draw_marks(part, marks, camera));
        }
        figure
            .during(self.mistake.unwrap_or(0)..end, |part| draw_marks(part, &self.breach, camera));
        figure
    }
}

fn draw_marks(figure: &mut Figure, marks: &Marks, camera: &Camera<'_>) {
    for &(mark, ends) in marks.lines.iter().filter(|(_, ends)| camera.sees(*ends)) {
        let (role, _, legend) = mark.style();
        figure.line(role, legend, ends.map(|end| camera.flat(end)));
    }
    for &(mark, at) in marks.spots.iter().filter(|(_, at)| camera.sees([*at; 2])) {
        let (role, _, legend) = mark.style();
        figure.dot(role, legend, camera.flat(at));
        if matches!(mark, Mark::Start | Mark::Goal) {
            figure.label(camera.flat(at), format!("\u{a0}\u{a0}{legend}"));
        }
    }
    for (role, legend, ends) in marks.named.iter().filter(|(.., ends)| camera.sees(*ends)) {
        match ends.map(|end| camera.flat(end)) {
            [from, to] if from == to => figure.dot(*role, legend, from),
            ends => figure.line(*role, legend, ends),
        }
    }
}
