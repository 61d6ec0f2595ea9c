//! Random inputs. What a version gives is promised to stored courses, and never changes.

pub(super) mod v1;
pub(super) mod v2;
