//! Getting started on a machine.

mod guides;
#[cfg(unix)]
mod machine;
