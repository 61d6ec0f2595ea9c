//! Adapters for the `enemy` assignment.
