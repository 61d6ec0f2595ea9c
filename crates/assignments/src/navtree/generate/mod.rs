//! Each version of the generator. What a released one gives for a seed never changes.

pub(super) mod v1;
pub(super) mod v2;
