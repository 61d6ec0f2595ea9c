//! The `leg` assignment: a two-link leg's kinematics, and its step through a window of cells.
//!
//! There is a kind for each of the student's functions. A case's [`given`] leg and [`window`]
//! become a [`cell_map`] of where the foot may stand, by way of [`reach`]. No fact comes from the
//! reference's kinematics, which use the platform's trigonometry: [`kinematics`] has the same on
//! `libm`.

mod cell_map;
mod centres;
mod forward;
mod generate;
mod generate_v2;
mod given;
mod inverse;
mod kinematics;
mod live;
mod mechanism;
mod numbers;
mod reach;
mod rules;
mod setup;
mod sketch;
mod step;
#[cfg(test)]
mod tests;
mod window;
mod workspace;

use std::sync::Arc;

use pathgrade_harness::AnyKind;

pub(crate) fn kinds() -> Vec<Arc<dyn AnyKind>> {
    vec![
        Arc::new(forward::kind()),
        Arc::new(inverse::kind()),
        Arc::new(centres::kind()),
        Arc::new(workspace::Workspace),
        Arc::new(step::Step),
    ]
}
