//! The `enemy` assignment.

use pathgrade_harness::{Assignment, Optimisation};

pub(crate) fn assignment() -> Assignment {
    Assignment { id: "enemy", kinds: vec![], functions: vec![], optimisation: Optimisation::Basic }
}
