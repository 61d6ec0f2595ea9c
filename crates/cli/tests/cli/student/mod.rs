//! What a student does and sees.

#[cfg(target_os = "linux")]
mod debugging;
mod failures;
mod frames;
pub(crate) mod libraries;
mod likely_faults;
mod limits;
mod pictures;
mod round;
mod shrinking;
mod unit_tests;
mod watching;
