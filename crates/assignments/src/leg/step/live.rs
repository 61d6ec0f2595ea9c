//! A step in the playground: the whole leg takes it, over the cells that it can reach.

use pathgrade_harness::Role;
use pathgrade_harness::live::{Handle, LiveView, Replay, ReplayMoment, Tool};
use pathgrade_harness::yaml::{self, Tree};

use super::facts::Facts;
use super::judge;
use super::picture::mark_waypoints;
use super::plan::Plan;
use super::task::{self, Task};
use crate::leg::cell_map::{CellMap, CellState};
use crate::leg::live::{in_cells, in_words, view_of};
use crate::leg::numbers::widened;
use crate::leg::sketch::{Sketch, turning};
use crate::leg::window::{Cell, Window, named};

const MOST_MOMENTS: usize = 240;
const MOST_MOMENTS_A_MOVE: usize = 6;
const SECONDS_A_MOVE: f32 = 0.4;
const MOST_SECONDS: f32 = 20.0;

pub(super) fn view(task: &Task, facts: &Facts, plan: Option<&Plan>) -> LiveView {
    let (mut theirs, mut poses) = plan.map(|plan| plan.footholds(task)).unwrap_or_default();
    let breach = plan.and_then(|plan| judge::judge(task, facts, plan).err());
    let (best, _) = facts.best_step(task, &theirs);
    theirs.truncate(MOST_MOMENTS);
    let centres = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&it| task.window.centre(it)));

    let Window { width, height, rows, columns } = task.window;
    let outcome = match plan {
        Some(Plan::Unreachable(index)) => format!("Yours: waypoint {index} is unreachable"),
        Some(Plan::Planned(_)) => "Yours".to_owned(),
        None => "Expected".to_owned(),
    };
    let title = format!(
        "{outcome}. The window is {width} x {height} px, with {rows} rows and {columns} columns"
    );
    let mut sketch = Sketch::of_window(&title, task.window, &[widened(task.leg.hip)]);
    sketch.cell_map(task.window, &facts.cells);
    sketch.reach(&task.leg);
    if breach.is_some() || theirs.is_empty() {
        sketch.line(Role::Best, "a right step", centres(&best));
    }
    sketch.line(Role::Theirs, "your step", centres(&theirs));
    mark_waypoints(&mut sketch, task);
    let culprit = breach.as_ref().and_then(|breach| *breach.place);
    culprit
        .into_iter()
        .for_each(|it| sketch.dot(Role::Extra, "the mistake", task.window.centre(it)));

    let (look, mut step) = if theirs.is_empty() {
        poses = centres(&best).into_iter().map(|at| task.leg.angles_for(at)).collect();
        ((Role::Best, "a right leg"), best)
    } else {
        ((Role::Theirs, "your leg"), theirs)
    };
    step.truncate(MOST_MOMENTS);
    poses.truncate(MOST_MOMENTS);
    let each = (MOST_MOMENTS / step.len().max(1)).min(MOST_MOMENTS_A_MOVE);
    let seconds = MOST_SECONDS.min(step.len() as f32 * SECONDS_A_MOVE);

    let mut view = view_of(vec![sketch.figure], None);
    let mut moments = Vec::new();
    for (moment, angles) in turning(&poses, each).enumerate() {
        view.figures[0].during(moment..moment + 1, |figure| {
            let mut sketch = Sketch { figure: std::mem::take(figure) };
            sketch.whole_leg(look, &task.leg, angles);
            *figure = sketch.figure;
        });
        let (index, is_on) = (moment / each, moment % each == 0 || moment / each + 1 == step.len());
        let place = format!(
            "{} foothold {index}, {}",
            if is_on { "On" } else { "Leaving" },
            named(step[index])
        );
        let clock = format!("{:.2} s", seconds * moment as f32 / (each * step.len()) as f32);
        moments.push(ReplayMoment { clock, state: format!("{place}: {}", in_words(angles)) });
    }
    let last = step.len().saturating_sub(1);
    let mistake =
        breach.map(|_| each * step.iter().position(|&it| Some(it) == culprit).unwrap_or(last));
    view.replay =
        (!moments.is_empty()).then_some(Replay { moments, seconds, is_loop: true, mistake });

    let frame = in_cells(task.window);
    view.editor.handles.push(Handle::point("waypoints/*", frame));
    view.editor.tools = vec![
        Tool::Paint {
            name: "paint obstacles".to_owned(),
            place: "map".to_owned(),
            frame,
            rows,
            columns,
        },
        Tool::add_point("add a waypoint", "waypoints", frame),
    ];
    view
}

/// Cuts or extends the map to the window's rows and columns.
pub(super) fn fit_map(keys: &mut Tree) {
    let window = keys.get("window").map_or(Ok(Window::default()), |it| yaml::read(it, &[]));
    let (Ok(window), Some(map)) = (window, keys.get_mut("map")) else { return };
    if let (Ok(()), Ok(cells)) = (window.check(), yaml::read::<CellMap>(map, &[])) {
        *map =
            task::map(window, |cell| cells.at(cell) != CellState::Blocked).map(String::from).into();
    }
}
