//! The facts in the stored snapshots, and those of generated cases, worked out again by other means:
//! the platform's trigonometry run forward only, and another crate's Dijkstra.

use std::f64::consts::SQRT_2;
use std::path::Path;

use pathfinding::prelude::dijkstra;
use pathgrade_harness::yaml::Document;
use pathgrade_harness::{Folder, Kind, Random, Suite, data, snapshot};
use serde::Deserialize;

use super::outline::{Outline, gap, pose};
use crate::leg::centres::Centres;
use crate::leg::chart::{Chart, Spot};
use crate::leg::forward::Forward;
use crate::leg::inverse::Inverse;
use crate::leg::limb::Limb;
use crate::leg::numbers::{Point, widened};
use crate::leg::reach::Reach;
use crate::leg::step::Step;
use crate::leg::window::{Cell, Window};
use crate::leg::workspace::Workspace;

#[derive(Deserialize)]
struct Stored<T> {
    expected: T,
}

/// Every authored case of a kind with its snapshot, and then some generated ones.
fn cases<K: Kind>(kind: &K) -> Vec<(K::Input, K::Facts)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cases/leg");
    let (registry, assignment) = (crate::registry(), crate::leg::assignment());
    let suite = Suite::read(Folder::on_disk(&folder), &assignment, &registry).unwrap();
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
    for input in (0..30).map(|seed| kind.generate(&mut Random::from_parts(&seed))) {
        if let Ok(input) = super::normalise(kind, input) {
            let facts = kind.facts(&input);
            found.push((input, facts));
        }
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

fn check_chart(leg: &Limb, window: Window, chart: &Chart, map: Option<&Chart>) {
    let outline = Outline::of(leg);
    assert_eq!(chart.counts(), [window.rows, window.columns]);
    for cell in window.cells() {
        let is_blocked = map.is_some_and(|map| map.at(cell) == Spot::Blocked);
        assert_eq!(chart.at(cell) == Spot::Blocked, is_blocked);
        let reach = match chart.at(cell) {
            Spot::Open => Reach::Reachable,
            Spot::Edge => Reach::Edge,
            Spot::OutOfReach => Reach::Unreachable,
            Spot::Blocked => continue,
        };
        outline.check(centre(window, cell), reach);
    }
}

/// Over the cells that are one of `usable`.
fn shortest(chart: &Chart, usable: &[Spot], from: Cell, to: Cell) -> Option<f64> {
    const UNIT: f64 = 1e9;
    let moves = |&[row, column]: &Cell| {
        let near = (0..9)
            .map(move |it| [(row + it / 3).wrapping_sub(1), (column + it % 3).wrapping_sub(1)]);
        near.filter(|&cell| usable.contains(&chart.at(cell))).map(move |cell| {
            (cell, (UNIT * if cell[0] == row || cell[1] == column { 1.0 } else { SQRT_2 }) as u64)
        })
    };
    let (_, cost) = dijkstra(&from, moves, |&cell| cell == to)?;
    usable.contains(&chart.at(from)).then_some(cost as f64 / UNIT)
}

#[test]
fn poses_agree_with_a_rotation() {
    for (poses, facts) in cases(&Forward) {
        for (&[q1, q2], joints) in poses.degrees.iter().zip(facts) {
            let expected = pose(&poses.leg, q1.into(), q2.into());
            assert!((0..2).all(|it| gap(expected[it], widened(joints[it])) < 2e-3), "{poses:?}");
        }
    }
}

#[test]
fn centres_lie_between_their_cells_edges() {
    for (input, facts) in cases(&Centres) {
        for (&cell, stored) in input.cells.iter().zip(facts) {
            assert!(gap(centre(input.window, cell), widened(stored)) < 1e-3, "{input:?}");
        }
    }
}

#[test]
fn targets_agree_with_the_outline_of_reach() {
    for (aims, facts) in cases(&Inverse) {
        let (leg, outline) = (aims.leg, Outline::of(&aims.leg));
        for (&target, reach) in aims.targets.iter().zip(facts) {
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
    for (rig, facts) in cases(&Workspace) {
        check_chart(&rig.leg, rig.window, &facts.cells, None);
    }
}

#[test]
fn steps_agree_with_dijkstra() {
    for (task, facts) in cases(&Step) {
        check_chart(&task.leg, task.window, &facts.cells, task.map.as_ref());
        assert_eq!(facts.lengths.len(), task.waypoints.len() - 1);
        for (ends, stored) in task.waypoints.windows(2).zip(&facts.lengths) {
            let length = shortest(&facts.cells, &[Spot::Open], ends[0], ends[1]);
            let error = length.unwrap_or(-1.0) - stored.map_or(-1.0, f64::from);
            assert!(error.abs() < 1e-4, "{task:?}");
        }
        let [timid, bold] = [&[Spot::Open][..], &[Spot::Open, Spot::Edge]].map(|usable| {
            let is_cut_off =
                |&to: &Cell| shortest(&facts.cells, usable, task.waypoints[0], to).is_none();
            task.waypoints.iter().position(is_cut_off)
        });
        assert_eq!(facts.unreachable.first().copied(), timid, "{task:?}");
        assert!(bold.is_none_or(|index| facts.unreachable.last() == Some(&index)), "{task:?}");
    }
}
