//! The `leg` assignment.

use pathgrade_harness::{Assignment, Optimisation};

pub(crate) fn assignment() -> Assignment {
    Assignment { id: "leg", kinds: vec![], functions: vec![], optimisation: Optimisation::Basic }
}
