//! What a student does and sees.

mod failures;
pub(crate) mod libraries;
mod likely_faults;
mod limits;
mod pictures;
mod round;
mod shrinking;
mod watching;
