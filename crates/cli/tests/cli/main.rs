//! Drives the real program in throwaway folders. The tests of each feature are in a folder.
//!
//! A test that is slow, or needs more than Rust, is declared with `#[ignore = "group NAME"]`.
//! `.ci/test-group NAME` runs those of one group.

#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod ci;
mod class;
mod compatibility;
#[cfg(target_os = "linux")]
mod containment;
mod course;
#[cfg(target_os = "linux")]
mod gradescope;
mod languages;
mod lms;
mod play;
mod setup;
mod student;
mod suites;
mod support;
mod term;
mod trouble;
mod waiting;
