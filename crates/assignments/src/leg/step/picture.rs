//! A step as text, and as figures in which the leg takes it.

use pathgrade_harness::{Figure, Panel, Role};

use super::facts::Facts;
use super::judge;
use super::plan::Plan;
use super::task::Task;
use crate::leg::cell_map::CellMap;
use crate::leg::kinematics::Angles;
use crate::leg::numbers::{Point, widened};
use crate::leg::sketch::Sketch;
use crate::leg::window::Cell;
use crate::shared::{joined, last_digit, lines_with_key, with_key};

/// Of a step that runs away, this much is drawn.
const MOST_FOOTHOLDS: usize = 500;

const KEY: [&str; 7] = [
    "0  a waypoint's index",
    "*  the step",
    "X  the mistake",
    ".  free and reachable",
    "#  blocked",
    "-  out of reach",
    "?  on the edge of reach",
];

pub(super) fn of_solution(task: &Task, step: &[Cell]) -> Vec<String> {
    lines_with_key(panel("", task, &task.cell_map(), step, None), &KEY)
}

pub(super) fn panels(task: &Task, facts: &Facts, plan: &Plan, culprit: Option<Cell>) -> Vec<Panel> {
    let (theirs, _) = plan.footholds(task);
    let (best, _) = facts.best_step(task, &theirs);
    let expected = panel("expected", task, &facts.cells, &best, None);
    with_key([expected, panel("actual", task, &facts.cells, &theirs, culprit)], &KEY)
}

fn panel(
    title: &str,
    task: &Task,
    states: &CellMap,
    step: &[Cell],
    culprit: Option<Cell>,
) -> Panel {
    let step = &step[..step.len().min(MOST_FOOTHOLDS)];
    states.panel(title, |cell| {
        let waypoint = task.waypoints.iter().position(|&waypoint| waypoint == cell).map(last_digit);
        (culprit == Some(cell)).then_some('X').or(waypoint).or(step.contains(&cell).then_some('*'))
    })
}

pub(super) fn figures(task: &Task, facts: &Facts, plan: Option<&Plan>) -> Vec<Figure> {
    let (mut theirs, mut their_poses) = plan.map(|plan| plan.footholds(task)).unwrap_or_default();
    let (best, stopped_at) = facts.best_step(task, &theirs);
    theirs.truncate(MOST_FOOTHOLDS);
    their_poses.truncate(MOST_FOOTHOLDS);
    let centres =
        |cells: &[Cell]| cells.iter().map(|&it| task.window.centre(it)).collect::<Vec<_>>();
    let best_poses: Vec<Angles> =
        centres(&best).into_iter().map(|at| task.leg.angles_for(at)).collect();

    // One view for both, with room for every knee and foot.
    let joints = best_poses.iter().chain(&their_poses).flat_map(|&angles| task.leg.joints(angles));
    let view: Vec<Point> = joints.chain([widened(task.leg.hip)]).collect();
    let draw = |title: String, role, step: &[Cell], poses: &[Angles]| {
        let mut sketch = Sketch::of_window(&title, task.window, &view);
        sketch.cell_map(task.window, &facts.cells);
        sketch.reach(&task.leg);
        if step.len() > 1 {
            sketch.line(role, "the step", centres(step));
        }
        mark_waypoints(&mut sketch, task);
        sketch.stride(role, &task.leg, poses);
        sketch
    };

    let title = stopped_at.map_or("Expected".to_owned(), |index| {
        format!("Expected: waypoint {index} is unreachable")
    });
    let mut figures = vec![draw(title, Role::Best, &best, &best_poses).figure];
    if let Some(plan) = plan {
        let title = match plan {
            Plan::Planned(_) => "Yours".to_owned(),
            Plan::Unreachable(index) => format!("Yours: waypoint {index} is unreachable"),
        };
        let mut sketch = draw(title, Role::Theirs, &theirs, &their_poses);
        if let Some(cell) = judge::judge(task, facts, plan).err().and_then(|it| *it.place) {
            sketch.dot(Role::Extra, "the mistake", task.window.centre(cell));
        }
        figures.push(sketch.figure);
    }
    figures
}

/// Waypoints that share a cell share a label.
pub(super) fn mark_waypoints(sketch: &mut Sketch, task: &Task) {
    for cell in task.window.cells().filter(|cell| task.waypoints.contains(cell)) {
        let here = task.waypoints.iter().enumerate().filter(|&(_, &waypoint)| waypoint == cell);
        sketch.dot(Role::Wall, "waypoint", task.window.centre(cell));
        sketch.label(task.window.centre(cell), joined(here.map(|(index, _)| index), ", "));
    }
}
