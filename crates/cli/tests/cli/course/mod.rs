//! Writing and changing a course.

mod case_files;
mod changes;
mod checker_faults;
mod checkers;
mod editable;
mod editing;
mod handouts;
mod mutants;
mod own_assignments;
mod own_tests;
mod schemas;
mod state_and_callbacks;
