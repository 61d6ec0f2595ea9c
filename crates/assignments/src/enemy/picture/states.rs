//! The expected and actual states on one timeline, with a lane for each state.

use pathgrade_harness::{Figure, Role};
use pathgrade_sdk::EnemyState;

use super::run::Picture;
use crate::enemy::timeline::{Phase, phases};

/// The time axis is 100 long. These are in the same unit.
const NAMES: f32 = 57.0;
const LANE: f32 = 10.0;

pub(super) fn timeline(picture: &Picture<'_>) -> Figure {
    // A little beyond the mistake, to show a change that came late or was yet to come.
    let whole = picture.actions.len().max(picture.end);
    let end = (picture.end + picture.end / 4 + 5).min(whole);
    let shown = |phases: &[Phase]| -> Vec<Phase> {
        phases.iter().copied().filter(|phase| (1..=end).contains(&phase.tick)).collect()
    };
    let (expected, actual) = (shown(picture.expected), shown(&phases(picture.actions)));
    let mut lanes: Vec<EnemyState> = expected.iter().chain(&actual).map(|at| at.state).collect();
    lanes.extend(picture.moment.states.into_iter().flatten());
    lanes.sort_by_key(|&state| state as usize);
    lanes.dedup();

    let x = |tick: usize| 100.0 * tick as f32 / (end + 1) as f32;
    let y = |state| -LANE * lanes.iter().position(|&lane| lane == state).unwrap_or(0) as f32;
    let (top, bottom) = (LANE / 2.0, LANE * (0.5 - lanes.len() as f32));
    let mut figure = Figure::new("States over time", [8.0 - NAMES, bottom - 2.0], [100.0, 0.0]);
    for &state in &lanes {
        figure.line(Role::Guide, "", [[0.0, y(state)], [100.0, y(state)]]);
        figure.label([-NAMES - 2.0, y(state) - 4.5], format!("{state:?}"));
    }
    let seconds = picture.scene.seconds(end);
    let gap = [0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 500.0];
    let gap = gap.into_iter().find(|gap| seconds / gap < 5.0).unwrap_or(seconds);
    for count in 0..=(seconds / gap) as usize {
        let time = (count as f64 * gap * 10.0).round() / 10.0;
        let at = x(1) * time as f32 / picture.scene.tick;
        figure.line(Role::Guide, "", [[at, top], [at, bottom]]);
        figure.label([at - 7.0, bottom - 9.0], format!("{time} s"));
    }
    let runs = [(Role::Best, picture.expected_title(), expected), (Role::Theirs, "yours", actual)];
    for (role, legend, phases) in runs {
        let ends = phases.iter().skip(1).map(|phase| phase.tick).chain([end + 1]);
        let stays = phases.iter().zip(ends);
        let corners = stays.flat_map(|(at, until)| [at.tick, until].map(|t| [x(t), y(at.state)]));
        figure.line(role, legend, corners);
    }
    if picture.moment.is_mistake {
        let at = x(picture.moment.tick);
        figure.line(Role::Extra, "the first mistake", [[at, top], [at, bottom]]);
        // One tick is too short to see, and a shrunk run ends with it.
        let looks = [(Role::Extra, "wrongly"), (Role::Best, "should be")];
        for ((role, words), state) in looks.into_iter().zip(picture.moment.states) {
            if let Some(state) = state {
                figure.dot(role, &format!("{words} {state:?}"), [at, y(state)]);
            }
        }
    }
    figure
}
