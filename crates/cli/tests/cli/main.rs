//! Drives the real program in throwaway folders, with a file for each feature.

mod case_files;
mod class;
mod courses;
mod failures;
mod grid_suite;
mod intake;
mod libraries;
mod outside_data;
mod scenarios;
mod search_suite;
mod student;
mod support;
