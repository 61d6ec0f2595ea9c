//! Drives the real program in throwaway folders, with a file for each feature.

mod case_files;
mod class;
mod courses;
mod failures;
mod grid_suite;
mod intake;
mod libraries;
mod navtree_suite;
mod outside_data;
mod student;
mod support;
