//! The `navtree` assignment: a navigation graph that grows as the player digs.

mod ask;
mod expected;
mod facts;
mod fairness;
mod generate;
mod judge;
mod junk;
mod kind;
mod live;
mod map;
mod picture;
mod script;
mod shrink;
mod solution;
mod space;
#[cfg(test)]
mod tests;
mod validate;
mod workload;

use std::sync::Arc;

use pathgrade_harness::AnyKind;

pub(crate) use self::map::Map;

pub(crate) fn kinds() -> Vec<Arc<dyn AnyKind>> {
    vec![Arc::new(kind::Scripted)]
}
