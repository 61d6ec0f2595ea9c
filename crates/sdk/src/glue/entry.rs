//! The library's side of the ABI: where pointers become references.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::io::Write;

use super::{Call, State, Table, panics};
use crate::abi::{self, Bytes};
use crate::data::{FromValue, IntoValue, Value};

#[derive(Default)]
struct Library {
    table: Option<Table>,
    state: State,
    /// The last reply, which the grader borrows until it calls again.
    reply: Vec<u8>,
}

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::default();
}

/// The body of `pathgrade_functions`.
pub fn functions(table: fn() -> Table) -> Bytes {
    reply(table, |table, _| {
        table.iter().map(|(name, _)| name.to_string()).collect::<Vec<_>>().into_value()
    })
}

/// The body of `pathgrade_call`.
///
/// # Safety
/// `name`, `arguments` and `host` must be valid until this returns.
pub unsafe fn call(
    table: fn() -> Table,
    name: Bytes,
    arguments: Bytes,
    host: *const abi::Host,
) -> Bytes {
    // SAFETY: the caller's promise.
    let (name, arguments, host) = unsafe { (name.as_slice(), arguments.as_slice(), &*host) };
    reply(table, |table, state| {
        let outcome = panics::catch(|| {
            let entry = table.iter().find(|(known, _)| known.as_bytes() == name);
            let (_, function) = entry.expect("the grader calls only functions that are listed");
            function.0(&mut Call { arguments: Value::decode(arguments), state, host: Host(host) })
        });
        // An unfinished `print!` line would otherwise be lost with the process.
        let _ = std::io::stdout().flush();
        outcome
    })
}

fn reply(table: fn() -> Table, answer: impl FnOnce(&Table, &mut State) -> Value) -> Bytes {
    LIBRARY.with_borrow_mut(|library| {
        let table = library.table.get_or_insert_with(table);
        library.reply = answer(table, &mut library.state).encode();
        Bytes::new(&library.reply)
    })
}

/// The grader's callbacks, for the length of one call.
#[derive(Clone, Copy)]
pub struct Host<'a>(&'a abi::Host);

impl Host<'_> {
    /// Panics, at the caller's line, if the grader refuses the question.
    #[track_caller]
    pub fn ask<R: FromValue>(self, name: &str, arguments: impl IntoValue) -> R {
        let arguments = arguments.into_value().encode();
        let (name, arguments) = (Bytes::new(name.as_bytes()), Bytes::new(&arguments));
        // SAFETY: the host outlives `self`, which cannot leave its thread, and the reply is
        // decoded before the host is called again.
        let reply = unsafe { (self.0.callback)(self.0.context, name, arguments).as_slice() };
        let mut reply = Value::decode(reply).unwrap_or(Value::Nil);
        match reply.take("ok") {
            Some(answer) => answer,
            None => panic!("{}", reply.take("error").unwrap_or("no usable reply".to_owned())),
        }
    }
}
