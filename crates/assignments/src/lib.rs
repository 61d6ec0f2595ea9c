//! The kinds of case of each assignment, with their judges and pictures.
//!
//! This crate is internal to pathgrade, and its interface may change in any release.

mod bindings;
mod board;
mod custom;
mod enemy;
mod grid;
mod leg;
mod lists;
mod navtree;
mod polygon;
mod search;
mod terrain;

pub use board::{Board, Part, Player, Progress, View};
pub use custom::{CUSTOM_FILE, custom_schema, read_custom};
use pathgrade_harness::{AnswerKey, Figure, Registry};
pub use search::{is_moving_ai, solve_scenario};

/// Every built-in assignment, in the order in which a course teaches them.
pub fn registry() -> Registry {
    Registry::new(vec![
        grid::assignment(),
        search::assignment(),
        navtree::assignment(),
        enemy::assignment(),
        leg::assignment(),
    ])
}

/// A case's figures for the playground: a report's, and any that are too large to store in one.
pub fn replay_figures(key: &dyn AnswerKey, answer: Option<&[u8]>) -> Vec<Figure> {
    let mut figures = key.draw(answer);
    figures.extend(answer.and_then(|answer| navtree::film(key.question(), answer)));
    figures
}
