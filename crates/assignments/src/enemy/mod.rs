//! The `enemy` assignment: the state machine that uses the NavTree.

mod action;
mod draws;
mod kind;
mod machine;
mod network;
mod picture;
mod play;
mod round;
mod rules;
mod run;
mod scene;
mod score;
mod script;
mod shrink;
#[cfg(test)]
mod tests;
mod timeline;
mod validate;
mod world;

use std::sync::Arc;

use pathgrade_harness::AnyKind;

pub(crate) fn kinds() -> Vec<Arc<dyn AnyKind>> {
    vec![Arc::new(script::SCRIPTED), Arc::new(round::ROUND), Arc::new(score::kind())]
}
