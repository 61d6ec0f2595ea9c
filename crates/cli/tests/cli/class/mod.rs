//! Grading a class, and reporting on it.

mod exploring;
mod grade_and_report;
mod hidden;
mod intake;
mod patterns;
pub(crate) mod plain_text;
pub(crate) mod reruns;
mod shards;
mod storage;
