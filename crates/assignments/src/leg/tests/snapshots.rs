//! The facts in the stored snapshots, and those of generated cases, worked out again by other means:
//! the platform's trigonometry run forward only, and another crate's Dijkstra.

use std::f64::consts::SQRT_2;

use pathfinding::prelude::dijkstra;
use pathgrade_harness::yaml::Document;
use pathgrade_harness::{Kind, data, snapshot};
use serde::Deserialize;

use super::outline::{Outline, gap, pose};
use crate::leg::cell_map::{CellMap, CellState};
use crate::leg::centres;
use crate::leg::forward;
use crate::leg::given::GivenLeg;
use crate::leg::inverse;
use crate::leg::numbers::{Point, widened};
use crate::leg::reach::Reach;
use crate::leg::step::Step;
use crate::leg::window::{Cell, Window};
use crate::leg::workspace::Workspace;
use crate::tests::{generated, suite};

#[derive(Deserialize)]
struct Stored<T> {
    expected: T,
}

/// Every authored case of a kind with its snapshot, and then some generated ones.
fn cases<K: Kind>(kind: &K) -> Vec<(K::Input, K::Facts)> {
    let (suite, folder) = suite(kind);
    let mut found = Vec::new();
    for topic in suite.authored_topics() {
        for case in topic.cases.iter().filter(|case| case.question.kind() == kind.id()) {
            assert!(case.hint.is_some(), "{} has no hint", case.name);
            let path = folder.join(snapshot::path(topic, case));
            let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
            let body = Document::parse(&path, snapshot::split(&text).unwrap().1.to_owned());
            let Stored { expected } = body.unwrap().read(1).unwrap();
            found.push((data::decode(case.question.encoded()).unwrap(), expected));
        }
    }
    assert!(found.len() >= 5);
    for input in generated(kind, 30) {
        let facts = kind.facts(&input).into().ok().unwrap();
        found.push((input, facts));
    }
    found
}

/// Halfway between a cell's edges.
fn centre(window: Window, [row, column]: Cell) -> Point {
    [(window.width, window.columns, column), (window.height, window.rows, row)].map(
        |(side, count, index)| {
            let edge = |index: usize| f64::from(side) / count as f64 * index as f64;
            edge(index).midpoint(edge(index + 1))
        },
    )
}

fn check_cell_map(leg: &GivenLeg, window: Window, states: &CellMap, map: Option<&CellMap>) {
    let outline = Outline::of(leg);
    assert_eq!(states.counts(), [window.rows, window.columns]);
    for cell in window.cells() {
        let is_blocked = map.is_some_and(|map| map.at(cell) == CellState::Blocked);
        assert_eq!(states.at(cell) == CellState::Blocked, is_blocked);
        let reach = match states.at(cell) {
            CellState::Open => Reach::Reachable,
            CellState::Edge => Reach::Edge,
            CellState::OutOfReach => Reach::Unreachable,
            CellState::Blocked => continue,
        };
        outline.check(centre(window, cell), reach);
    }
}

/// Over the cells that are one of `usable`.
fn shortest(states: &CellMap, usable: &[CellState], from: Cell, to: Cell) -> Option<f64> {
    const UNIT: f64 = 1e9;
    let moves = |&[row, column]: &Cell| {
        let near = (0..9)
            .map(move |it| [(row + it / 3).wrapping_sub(1), (column + it % 3).wrapping_sub(1)]);
        near.filter(|&cell| usable.contains(&states.at(cell))).map(move |cell| {
            (cell, (UNIT * if cell[0] == row || cell[1] == column { 1.0 } else { SQRT_2 }) as u64)
        })
    };
    let (_, cost) = dijkstra(&from, moves, |&cell| cell == to)?;
    usable.contains(&states.at(from)).then_some(cost as f64 / UNIT)
}

#[test]
fn poses_agree_with_a_rotation() {
    for (poses, facts) in cases(&forward::kind()) {
        for (&[q1, q2], joints) in poses.degrees.iter().zip(facts) {
            let expected = pose(&poses.leg, q1.into(), q2.into());
            let allowed = 2e-3 + poses.leg.slack() / 1000.0;
            assert!((0..2).all(|it| gap(expected[it], widened(joints[it])) < allowed), "{poses:?}");
        }
    }
}

#[test]
fn centres_lie_between_their_cells_edges() {
    for (input, facts) in cases(&centres::kind()) {
        for (&cell, stored) in input.cells.iter().zip(facts) {
            assert!(gap(centre(input.window, cell), widened(stored)) < 2e-3, "{input:?}");
        }
    }
}

#[test]
fn targets_agree_with_the_outline_of_reach() {
    for (input, facts) in cases(&inverse::kind()) {
        let (leg, outline) = (input.leg, Outline::of(&input.leg));
        for (&target, reach) in input.targets.iter().zip(facts) {
            if target == leg.hip && leg.thigh == leg.calf && leg.knee_degrees.is_none() {
                assert_eq!(reach, Reach::Reachable);
            } else {
                outline.check(widened(target), reach);
            }
        }
    }
}

#[test]
fn workspaces_agree_with_the_outline_of_reach() {
    for (setup, facts) in cases(&Workspace) {
        check_cell_map(&setup.leg, setup.window, &facts.cells, None);
    }
}

#[test]
fn steps_agree_with_dijkstra() {
    for (task, facts) in cases(&Step) {
        check_cell_map(&task.leg, task.window, &facts.cells, task.map.as_ref());
        assert_eq!(facts.lengths.len(), task.waypoints.len() - 1);
        for (ends, stored) in task.waypoints.windows(2).zip(&facts.lengths) {
            let length = shortest(&facts.cells, &[CellState::Open], ends[0], ends[1]);
            let error = length.unwrap_or(-1.0) - stored.map_or(-1.0, f64::from);
            assert!(error.abs() < 1e-4, "{task:?}");
        }
        let [timid, bold] =
            [&[CellState::Open][..], &[CellState::Open, CellState::Edge]].map(|usable| {
                let is_cut_off =
                    |&to: &Cell| shortest(&facts.cells, usable, task.waypoints[0], to).is_none();
                task.waypoints.iter().position(is_cut_off)
            });
        assert_eq!(facts.unreachable.first().copied(), timid, "{task:?}");
        assert!(bold.is_none_or(|index| facts.unreachable.last() == Some(&index)), "{task:?}");
    }
}
