//! Holds a step to the rules: first its cells, then its stretches, and last its angles.

use super::facts::{Facts, length};
use super::plan::Plan;
use super::task::Task;
use crate::leg::cell_map::CellState;
use crate::leg::numbers::{shown, shown_angles, shown_point};
use crate::leg::rules;
use crate::leg::window::{Cell, named};

/// A stretch may be longer than the shortest by this share.
const TOLERANCE: f64 = 1e-4;

/// With the cell to point at in a picture.
type Breach = crate::shared::Breach<Option<Cell>>;

pub(super) fn judge(task: &Task, facts: &Facts, plan: &Plan) -> Result<(), Breach> {
    let footholds = match plan {
        Plan::Planned(footholds) => footholds,
        Plan::Unreachable(index) => return check_refusal(task, facts, *index),
    };
    if let Some(outside) = footholds.iter().find_map(|&(at, _)| task.window.cell(at).err()) {
        return Err(Breach::new(rules::MOVES, format!("In your step, {outside}.")));
    }
    let (cells, poses) = plan.footholds(task);
    check_cells(task, facts, &cells)?;
    check_stretches(task, facts, &cells)?;
    cells.into_iter().zip(poses).try_for_each(|(cell, angles)| {
        let centre = task.window.centre(cell);
        let place = || format!("{}, at {},", named(cell), shown_point(centre));
        let checked = task.leg.check_angles(angles, centre, place);
        checked.map_err(|mistake| Breach::at(cell, mistake.rule, mistake.message))
    })
}

fn check_refusal(task: &Task, facts: &Facts, index: i64) -> Result<(), Breach> {
    let waypoint = |index: usize| Some((index, *task.waypoints.get(index)?));
    let claim = format!("You answer `Unreachable({index})`");
    let Some((index, cell)) = usize::try_from(index).ok().and_then(waypoint) else {
        let last = task.waypoints.len() - 1;
        let message = format!("{claim}, but the waypoints are 0 to {last}.");
        return Err(Breach::new(rules::GIVE_UP, message));
    };
    if facts.unreachable.contains(&index) {
        return Ok(());
    }
    let truth = match facts.unreachable.last().copied().and_then(waypoint) {
        Some((earlier, cell)) if earlier < index => {
            let why = why_unusable(task, facts, cell).unwrap_or("no route leads to it".to_owned());
            format!("the foot cannot even get to waypoint {earlier}, {}: {why}", named(cell))
        }
        _ => {
            let angles = shown_angles(task.leg.angles_for(task.window.centre(cell)));
            format!(
                "the foot can get to that waypoint, {}, and stand on it with {angles}",
                named(cell)
            )
        }
    };
    Err(Breach::at(cell, rules::GIVE_UP, format!("{claim}, but {truth}.")))
}

fn check_cells(task: &Task, facts: &Facts, cells: &[Cell]) -> Result<(), Breach> {
    if cells.first() != task.waypoints.first() {
        let begins =
            cells.first().map_or("is empty".to_owned(), |&at| format!("begins on {}", named(at)));
        let message =
            format!("Your step {begins}, and should begin on {}.", named(task.waypoints[0]));
        return Err(Breach::at(cells.first().copied(), rules::IN_ORDER, message));
    }
    for pair in cells.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let (rule, fault) = match from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])) {
            0 => (rules::ONCE, format!("has {} twice in a row", named(to))),
            1 => continue,
            _ => (rules::MOVES, format!("jumps from {} to {}", named(from), named(to))),
        };
        return Err(Breach::at(to, rule, format!("Your step {fault}.")));
    }
    cells.iter().try_for_each(|&cell| {
        let Some(why) = why_unusable(task, facts, cell) else { return Ok(()) };
        let message = format!("Your step uses {}, but {why}.", named(cell));
        Err(Breach::at(cell, rules::USABLE, message))
    })
}

/// A shortest route meets its goal only at its end, so a stretch ends at the first chance.
fn check_stretches(task: &Task, facts: &Facts, cells: &[Cell]) -> Result<(), Breach> {
    let (trusted, mut rest) = (facts.edges_among(cells), cells);
    for (from, ends) in task.waypoints.windows(2).enumerate() {
        let (to, goal) = (from + 1, ends[1]);
        let Some(end) = rest.iter().position(|&cell| cell == goal) else {
            let message = format!(
                "After waypoint {from}, your step never gets to waypoint {to}, {}.",
                named(goal)
            );
            return Err(Breach::at(goal, rules::IN_ORDER, message));
        };
        let shortest = if trusted.is_empty() {
            facts.lengths.get(from).copied().flatten().map(f64::from)
        } else {
            facts.route(task, &trusted, [ends[0], goal]).map(|route| length(&route))
        };
        let (actual, shortest) = (length(&rest[..=end]), shortest.unwrap_or(0.0));
        if actual > shortest * (1.0 + TOLERANCE) {
            let [actual, shortest] = [actual, shortest].map(shown);
            let message = format!(
                "Your stretch from waypoint {from} to waypoint {to} is {actual} long, and the shortest is {shortest}."
            );
            return Err(Breach::new(rules::SHORTEST, message));
        }
        rest = &rest[end..];
    }
    rest.get(1).map_or(Ok(()), |&next| {
        let message = format!("Your step goes on past the last waypoint, to {}.", named(next));
        Err(Breach::at(next, rules::IN_ORDER, message))
    })
}

fn why_unusable(task: &Task, facts: &Facts, cell: Cell) -> Option<String> {
    match facts.cells.at(cell) {
        CellState::Open | CellState::Edge => None,
        CellState::Blocked => Some("it is blocked".to_owned()),
        CellState::OutOfReach => Some(task.leg.why_unreachable(task.window.centre(cell)).1),
    }
}
