//! Adapters for the `leg` assignment.
