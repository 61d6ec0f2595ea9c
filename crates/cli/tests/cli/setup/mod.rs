//! Getting started on a machine.

mod guides;
mod links;
#[cfg(unix)]
mod machine;
