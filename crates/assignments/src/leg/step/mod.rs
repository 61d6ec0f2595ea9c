//! `leg.step`: the student's `plan_step`, on the grader's A*.

mod facts;
mod generate;
mod generate_v2;
mod judge;
mod live;
mod picture;
mod plan;
mod search;
mod shrink;
mod task;

use pathgrade_harness::live::{LiveView, ViewSettings};
use pathgrade_harness::yaml::Tree;
use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Generator, Kind, Library, Mistake, Size, Solution,
};
use pathgrade_reference::leg as reference;
use pathgrade_sdk::{Foothold, StepResult};
use serde_json::json;

pub(super) use self::facts::Facts;
pub(super) use self::plan::Plan;
pub(super) use self::search::WindowSearch;
pub(super) use self::task::Task;
use super::numbers::{shown, shown_angles, widened};
use super::window::{Cell, named};
use crate::shared::solution_of_lines;

pub(super) struct Step;

impl Kind for Step {
    type Input = Task;
    type Facts = Facts;
    type Answer = Plan;

    const FUNCTIONS: &[&str] = &["plan_step"];

    fn id(&self) -> &'static str {
        "leg.step"
    }

    fn normalise(&self, task: Task, _: &Folder) -> Result<Task, Flaw> {
        task.normalise()
    }

    fn facts(&self, task: &Task) -> Facts {
        Facts::of(task)
    }

    fn solution(&self, task: &Task) -> Solution {
        let (leg, window, search) =
            (task.leg.to_sdk(), task.window.to_sdk(), WindowSearch(task.window));
        let result =
            reference::plan_step(leg, window, &task.free(), &task.sdk_waypoints(), &search);
        let (mut lines, cells, fields) = match result {
            StepResult::Unreachable(index) => {
                let line =
                    format!("unreachable: waypoint {index}, {}", named(task.waypoints[index]));
                (vec![line], Vec::new(), json!({ "status": "unreachable", "waypoint": index }))
            }
            StepResult::Planned(footholds) => {
                let split =
                    |Foothold { cell, angles }| ([cell.row, cell.column], [angles.q1, angles.q2]);
                let (cells, angles): (Vec<Cell>, Vec<_>) = footholds.into_iter().map(split).unzip();
                let length = facts::length(&cells);
                let line = |(&cell, &angles)| {
                    format!("{}: {}", named(cell), shown_angles(widened(angles)))
                };
                let mut lines = vec![format!("planned, length {}", shown(length))];
                lines.extend(cells.iter().zip(&angles).map(line));
                let fields = json!({ "status": "planned", "length": length, "cells": cells, "angles": angles });
                (lines, cells, fields)
            }
        };
        lines.extend(picture::of_solution(task, &cells));
        solution_of_lines(lines, fields)
    }

    fn ask(&self, task: &Task, library: &mut dyn Library) -> Result<Plan, CallFailure> {
        let arguments = (task.leg.to_wire(), task.window, task.free(), &task.waypoints);
        library.call_with("plan_step", arguments, &mut WindowSearch(task.window))
    }

    fn judge(&self, task: &Task, facts: &Facts, plan: Plan) -> Result<(), Mistake> {
        judge::judge(task, facts, &plan).map_err(|breach| {
            let panels = picture::panels(task, facts, &plan, *breach.place);
            breach.with_panels(panels)
        })
    }

    fn draw(&self, task: &Task, facts: &Facts, plan: Option<Plan>) -> Vec<Figure> {
        picture::figures(task, facts, plan.as_ref())
    }

    fn live_view(
        &self,
        task: &Task,
        facts: &Facts,
        plan: Option<Plan>,
        _: &ViewSettings,
    ) -> LiveView {
        live::view(task, facts, plan.as_ref())
    }

    fn complete_edit(&self, keys: &mut Tree) {
        live::fit_map(keys);
    }

    fn generators(&self) -> Vec<Generator<'_, Task>> {
        vec![Box::new(generate::task), Box::new(generate_v2::task)]
    }

    fn simpler<'a>(&'a self, task: &'a Task) -> impl Iterator<Item = Task> + 'a {
        shrink::simpler(task)
    }

    fn size(&self, task: &Task) -> Size {
        task.window.size().and(Size::of(task.waypoints.len(), "waypoint", 3))
    }

    fn junk(&self, task: &Task) -> Vec<Plan> {
        let (best, _) = Facts::of(task).best_step(task, &[]);
        let cells: Vec<[i64; 2]> = best.iter().map(|cell| cell.map(|it| it as i64)).collect();
        let looped = cells.repeat(3);
        let steps = [
            (&[][..], 0.0),
            (&[[-1, 0]], 0.0),
            (&[[i64::MAX; 2], [i64::MIN; 2]], 0.0),
            (&looped, -1.0),
            (&cells, f64::NAN),
            (&cells, f64::MAX),
        ];
        let planned = steps.map(|(cells, angle)| {
            Plan::Planned(cells.iter().map(|&cell| (cell, [angle; 2])).collect())
        });
        let indices = [-1, task.waypoints.len() as i64, i64::MAX];
        planned.into_iter().chain(indices.map(Plan::Unreachable)).collect()
    }
}
