//! A course from its first folder to its gradebook: settings, handouts, downloads, rosters and
//! lateness.
//!
//! This crate is internal to pathgrade, and its interface may change in any release.

mod authoring;
mod class;
mod copies;
mod course;
mod download;
mod forms;
mod gradebook;
mod gradescope;
pub mod home;
mod intake;
mod own_cases;
mod people;
mod rules;
mod schemas;
mod secret;
mod sheet;
mod shell;
mod starter;
mod stated_numbers;
mod term;
mod tidy;
mod time;

pub use authoring::{
    Contents, HandedOut, has_the_samples_instructions, is_handout_stale, write_assignment,
    write_course, write_handout,
};
pub use class::{Balances, Class, Graded, Lists, Student, Team, Work, days_spent};
pub use course::Course;
pub use download::{Download, Layout};
pub use gradebook::{Filled, Gradebook, Lms, moodle_feedback};
pub use gradescope::{Autograder, Source};
pub use intake::{assignments_in, find_submission, is_code, locate_submission};
pub use own_cases::{OUTPUT_FOLDER, OwnCases, ShrunkCases, own_case_files};
pub use people::{Directory, Link, OtherRun};
pub use schemas::{course_schema, marking_schema};
pub use shell::{path_word, shell_word};
pub use starter::starter_files;
pub use term::{FreeLateDays, TermSettings};
pub use tidy::Tidy;
