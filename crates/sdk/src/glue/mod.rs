//! Joins a student's ordinary functions to the ABI. Only code that the grader writes uses this
//! module, so it may change.
//!
//! The grader writes an adapter for each function of an assignment, and compiles those once, with
//! the SDK. That leaves a submission's own build little more than a table of functions to make.

pub mod by_hand;
mod entry;
mod panics;
mod state;

pub use entry::{Function, Host, Table, call, functions};
pub use state::{State, unused};

pub use crate::data::Value;

/// A function of no arguments that gives a constant's text.
pub fn constant(text: &str) -> Function {
    let text = text.to_owned();
    Box::new(move |_, _, _| Value::Text(text.clone()))
}

/// Defines the ABI's three symbols over a `fn() -> Table`.
#[doc(hidden)]
#[macro_export]
macro_rules! export {
    ($table:ident) => {
        const TABLE: fn() -> $crate::glue::Table = $table;

        #[unsafe(no_mangle)]
        extern "C" fn pathgrade_abi_version() -> u32 {
            $crate::abi::VERSION
        }

        #[unsafe(no_mangle)]
        extern "C" fn pathgrade_functions() -> $crate::abi::Bytes {
            $crate::glue::functions(TABLE)
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn pathgrade_call(
            name: $crate::abi::Bytes,
            arguments: $crate::abi::Bytes,
            host: *const $crate::abi::Host,
        ) -> $crate::abi::Bytes {
            // SAFETY: the ABI asks of our caller just what `call` asks of us.
            unsafe { $crate::glue::call(TABLE, name, arguments, host) }
        }
    };
}
