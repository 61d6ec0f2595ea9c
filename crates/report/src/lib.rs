//! Results as text. This crate only formats: it reads no file and prints nothing.
//!
//! It is internal to pathgrade, and its interface may change in any release.

mod check;
pub mod class;
mod solutions;
mod text;
mod verification;
mod words;

pub use check::check_text;
pub use solutions::{solutions_json, solutions_text};
pub use text::printable;
pub use verification::verification_text;

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(value).expect("results are valid JSON") + "\n"
}
