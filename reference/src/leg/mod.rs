//! The `leg` assignment.
