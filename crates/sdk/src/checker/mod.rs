//! What a course's `checker.rs` is written with. Students never need it.
//!
//! A checker has a module for each function that needs one, and every item in it is optional:
//!
//! ```
//! // For `pub fn any_largest(numbers: &[i32]) -> usize`.
//! pub mod any_largest {
//!     use pathgrade_sdk::checker::*;
//!
//!     pub fn judge(numbers: &[i32], expected: usize, answer: usize) -> Result<(), String> {
//!         match numbers.get(answer) {
//!             Some(number) if *number == numbers[expected] => Ok(()),
//!             Some(number) => Err(format!("{number} is not the largest.")),
//!             None => Err(format!("There is no index {answer}.")),
//!         }
//!     }
//!
//!     pub fn valid(numbers: &[i32]) -> bool {
//!         !numbers.is_empty()
//!     }
//!
//!     pub fn generate(random: &mut Random) -> Vec<i32> {
//!         (0..1 + random.below(8)).map(|_| random.within(-3..=3)).collect()
//!     }
//! }
//!
//! assert!(any_largest::judge(&[4, 1, 4], 0, 2).is_ok());
//! assert!(any_largest::judge(&[4, 1, 4], 0, 1).is_err());
//! ```

mod picture;
mod random;

pub use picture::{Look, Picture};
#[doc(hidden)]
pub use picture::{Stroke, StrokeParts};
pub use random::Random;

pub use crate::geometry::{convert, point_in_polygon, segments_intersect};
pub use crate::polygon::Polygon;
pub use crate::vector::{IVec2, Vec2, Vec3};

/// Why an answer is wrong. A judge may fail with this in place of a `String`, to name the rule.
///
/// Failures are grouped by their rule, and a shrunk case breaks the same rule as the original.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    rule: Option<String>,
    message: String,
}

impl Mistake {
    /// `rule` is a sentence of the handout, the same for every input. `message` says where this
    /// answer breaks it.
    pub fn new(rule: impl Into<String>, message: impl Into<String>) -> Self {
        Self { rule: Some(rule.into()), message: message.into() }
    }

    #[doc(hidden)]
    pub fn into_parts(self) -> (Option<String>, String) {
        (self.rule, self.message)
    }
}

impl From<String> for Mistake {
    fn from(message: String) -> Self {
        Self { rule: None, message }
    }
}

impl From<&str> for Mistake {
    fn from(message: &str) -> Self {
        message.to_owned().into()
    }
}
