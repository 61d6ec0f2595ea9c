use std::collections::BTreeSet;

use derive_more::Display;
use serde::{Deserialize, Serialize};

/// What it would take to repeat a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provenance {
    /// A hash of the submission.
    pub source: String,
    /// A hash of the cases, their facts, their points and the limits.
    pub suite: String,
    pub pathgrade: String,
    /// `None` for a library that was handed in ready-built.
    pub compiler: Option<String>,
    pub protections: BTreeSet<Protection>,
}

/// A means by which the kernel contains a build and a worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[display(rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Protection {
    Landlock,
    OtherUser,
    Chroot,
    Seccomp,
}
