//! The types of the `enemy` assignment.
