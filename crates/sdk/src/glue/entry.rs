//! The library's side of the ABI: where pointers become references.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::io::Write;

use super::panics;
use super::state::State;
use crate::abi::{self, Bytes};
use crate::data::Value;

/// One of a student's functions, from a list of arguments to an answer.
pub type Function = Box<dyn Fn(Vec<Value>, &mut State, Host<'_>) -> Value>;

/// A library's functions, by name.
pub type Table = Vec<(&'static str, Function)>;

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
        Value::List(table.iter().map(|(name, _)| Value::Text(name.to_string())).collect())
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
            let arguments = Value::decode(arguments).expect("the grader sends MessagePack");
            function(arguments.items().collect(), state, Host(host))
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
    pub fn ask(self, name: &str, arguments: Value) -> Value {
        let arguments = arguments.encode();
        let (name, arguments) = (Bytes::new(name.as_bytes()), Bytes::new(&arguments));
        // SAFETY: the host outlives `self`, which cannot leave its thread, and the reply is
        // decoded before the host is called again.
        let reply = unsafe { (self.0.callback)(self.0.context, name, arguments).as_slice() };
        let mut reply = Value::decode(reply).unwrap_or(Value::Nil);
        match reply.take("ok") {
            Some(answer) => answer,
            None => panic!("{}", reply.field("error").text()),
        }
    }
}
