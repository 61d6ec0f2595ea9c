//! Random scripts on maps of every size and shape. Their points lie just outside the judge's
//! leeways, and their questions are asked again as the tree grows.
//!
//! Each script tries one thing, so that a mistake in one function does not fail them all.

mod additions;
mod draft;
mod links;
mod maps;
mod queries;

use pathgrade_harness::Random;

use crate::navtree::script::Script;

pub(crate) fn script(random: &mut Random) -> Script {
    let draft = match random.below(20) {
        0 => additions::faces(random),
        1..=3 => additions::spacing(random),
        4..=5 => links::beside_walls(random),
        6..=7 => links::scattered(random),
        8..=10 => links::dug_later(random),
        11..=13 => queries::near_ties(random),
        14..=16 => queries::open_ground(random),
        17..=18 => queries::maze(random),
        _ => queries::zigzag(random),
    };
    draft.finish()
}
