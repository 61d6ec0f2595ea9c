//! What users stored with an earlier release.

mod formats;
mod whole_course;
