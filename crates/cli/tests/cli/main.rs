//! Drives the real program in throwaway folders, with a file for each feature.

mod case_files;
mod class;
#[cfg(target_os = "linux")]
mod containment;
mod courses;
mod failures;
mod grid_suite;
mod intake;
mod libraries;
mod limits;
mod outside_data;
mod reruns;
mod shards;
mod student;
mod support;
