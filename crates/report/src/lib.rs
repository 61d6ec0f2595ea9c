//! Results as text. This crate only formats: it opens no file and prints nothing.
//!
//! It is internal to pathgrade, and its interface may change in any release.

mod badge;
mod cell;
mod checkup;
pub mod class;
pub mod figure;
mod json;
mod junit;
mod markdown;
mod mutation;
mod page;
pub mod parts;
mod similar;
mod solutions;
mod student;
mod term;
mod text;
mod verification;
mod words;

pub use badge::{is_badge, student_badge};
pub use checkup::checkup_text;
pub use json::{dense_json, json};
pub use junit::{class_junit, student_junit};
pub use mutation::mutation_text;
pub use similar::{SimilarPair, similar_csv, similar_text};
pub use solutions::{solutions_json, solutions_text};
pub use student::{
    Rerun, Reruns, check_markdown, check_text, debug_text, failed_cases_text, gradescope_results,
    replay_text, student_page,
};
pub use term::{term_csv, term_page};
pub use text::printable;
pub use verification::verification_text;
