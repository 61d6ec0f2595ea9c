//! Notices a new file in `reference/solutions` or `reference/faults`.
//!
//! The reference embeds those folders, and only a build script can watch one. The reference may
//! have none, since it is also a submission. So it depends on this crate, and is rebuilt with it.
//!
//! This crate is internal to pathgrade, and its interface may change in any release.

/// Puts every Rust solution before clippy. The grader's own tests are what grade them.
#[cfg(test)]
#[allow(dead_code, unreachable_pub)]
mod solutions {
    include!(concat!(env!("OUT_DIR"), "/solutions.rs"));
}
