//! The types of the `leg` assignment.
