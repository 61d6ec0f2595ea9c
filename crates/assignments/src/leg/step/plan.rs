//! A submission's answer to a step.

use serde::{Deserialize, Serialize};

use super::task::Task;
use crate::leg::kinematics::Angles;
use crate::leg::window::Cell;

/// It comes from the worker, so it may be anything.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::leg) enum Plan {
    Planned(Vec<([i64; 2], Angles)>),
    Unreachable(i64),
}

impl Plan {
    /// As far as they stay in the window.
    pub(super) fn footholds(&self, task: &Task) -> (Vec<Cell>, Vec<Angles>) {
        let Self::Planned(footholds) = self else { return Default::default() };
        let inside = |&(place, angles)| Some((task.window.cell::<i64>(place).ok()?, angles));
        footholds.iter().map_while(inside).unzip()
    }
}
