//! The `enemy` assignment.
