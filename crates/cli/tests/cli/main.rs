//! Drives the real program in throwaway folders, with a file for each feature.

#[cfg(unix)]
mod browser;
mod case_files;
mod class;
mod courses;
mod failures;
mod grid_suite;
mod hidden;
mod intake;
mod libraries;
mod outside_data;
mod patterns;
mod plain_text;
mod shrinking;
mod student;
mod support;
mod watching;
