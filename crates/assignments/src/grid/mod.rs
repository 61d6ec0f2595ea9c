//! The `grid` assignment: a lattice from polygon obstacles.

mod axis;
pub(crate) mod cells;
mod classes;
mod create;
pub(crate) mod figure;
mod generate;
mod generate_v2;
mod helpers;
pub(crate) mod scene;
mod shrink;
#[cfg(test)]
mod tests;
mod traverse;

use std::sync::Arc;

use pathgrade_harness::AnyKind;

pub use self::cells::{decode_grid, encode_grid};
pub use self::figure::{step_offset, wrong_step};
pub use self::scene::Scene;

pub(crate) fn kinds() -> Vec<Arc<dyn AnyKind>> {
    vec![
        Arc::new(create::Create),
        Arc::new(traverse::kind()),
        Arc::new(helpers::POINT_IN_BOX.kind()),
        Arc::new(helpers::RANGES_OVERLAP.kind()),
        Arc::new(helpers::BOXES_OVERLAP.kind()),
    ]
}
