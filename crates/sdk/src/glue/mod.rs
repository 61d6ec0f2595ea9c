//! Joins a student's ordinary functions to the ABI. Only code that the grader writes uses this
//! module, so it may change.
//!
//! Each assignment has a module of adapters. They are compiled once, with the SDK, which leaves
//! a submission's own build little more than a table of function pointers to make.

pub mod custom;
pub mod enemy;
mod entry;
pub mod grid;
pub mod leg;
pub mod navtree;
mod panics;
pub mod search;

use std::any::Any;

pub use entry::{Host, call, functions};

use crate::data::{FromValue, IntoValue, Value};

/// One of a student's functions, taking and giving plain data.
pub struct Function(Box<dyn Fn(&mut Call<'_>) -> Value>);

impl Function {
    pub fn new<A: FromValue, R: IntoValue>(body: impl Fn(A, &mut Call<'_>) -> R + 'static) -> Self {
        Self(Box::new(move |call| {
            let arguments = call.arguments.take().and_then(A::from_value);
            body(arguments.expect("the grader's arguments fit the function"), call).into_value()
        }))
    }
}

/// A function of no arguments that gives a constant's text.
pub fn constant(text: &str) -> Function {
    let text = text.to_owned();
    Function::new(move |_: Value, _| text.clone())
}

/// What an adapter can reach during one call.
pub struct Call<'a> {
    arguments: Option<Value>,
    pub state: &'a mut State,
    pub host: Host<'a>,
}

/// A value of the student's own type that all of a library's functions share between calls.
#[derive(Default)]
pub struct State(Option<Box<dyn Any>>);

impl State {
    pub fn set<T: 'static>(&mut self, value: T) {
        self.0 = Some(Box::new(value));
    }

    /// `None` until a value of this type is set.
    pub fn get<T: 'static>(&mut self) -> Option<&mut T> {
        self.0.as_mut()?.downcast_mut()
    }
}

/// A library's functions, by name.
pub type Table = Vec<(&'static str, Function)>;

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
