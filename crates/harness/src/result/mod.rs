//! The one model of results, which every report is made from.

pub(crate) mod audience;
pub(crate) mod change;
pub(crate) mod checkup;
pub(crate) mod class;
pub(crate) mod decisions;
pub(crate) mod exploration;
pub(crate) mod lesson;
pub(crate) mod likely_fault;
pub(crate) mod marking;
pub(crate) mod mutation;
pub(crate) mod outcome;
pub(crate) mod patterns;
pub(crate) mod provenance;
pub(crate) mod submission;
pub(crate) mod term;
pub(crate) mod verification;
