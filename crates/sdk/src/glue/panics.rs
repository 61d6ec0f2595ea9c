//! Turns a panic into a reply that names the line in the student's file.

use std::backtrace::Backtrace;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::Path;
use std::sync::{Mutex, Once, PoisonError};
use std::thread::{self, ThreadId};

use crate::data::Value;

/// What the grader has the compiler call the folder of the student's files.
const STUDENT_FOLDER: &str = "/submission/";
/// Begins the name of the file that the grader adds to that folder.
const GLUE_PREFIX: &str = "__pathgrade";

struct Panic {
    thread: ThreadId,
    message: String,
    /// `file:line`
    place: Option<String>,
}

static PANIC: Mutex<Option<Panic>> = Mutex::new(None);

/// Runs `body`, and wraps what came of it as the ABI's reply.
pub(super) fn catch(body: impl FnOnce() -> Value) -> Value {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| panic::set_hook(Box::new(record)));

    let outcome = panic::catch_unwind(AssertUnwindSafe(body));
    let recorded = PANIC.lock().unwrap_or_else(PoisonError::into_inner).take();
    let (message, place) = match (outcome, recorded) {
        (Ok(value), _) => return Value::map([("ok", value)]),
        (Err(_), Some(panic)) => (panic.message, panic.place),
        (Err(_), None) => ("a panic without a message".to_owned(), None),
    };
    // These are how `todo!` and `unimplemented!` begin.
    let unwritten =
        ["not yet implemented", "not implemented"].iter().any(|s| message.starts_with(s));
    let place = place.map_or(Value::Nil, Value::Text);
    let details = Value::map([("message", Value::Text(message)), ("place", place)]);
    Value::map([(if unwritten { "todo" } else { "panic" }, details)])
}

fn record(info: &PanicHookInfo<'_>) {
    let thread = thread::current().id();
    let mut recorded = PANIC.lock().unwrap_or_else(PoisonError::into_inner);
    // A panic on another thread is the cause of the one that `join` then raises here.
    if recorded.as_ref().is_some_and(|earlier| earlier.thread != thread) {
        return;
    }
    let payload = info.payload();
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let message = text.or(payload.downcast_ref().copied()).unwrap_or("a panic without a message");
    let place = match info.location() {
        Some(at) if is_students(at.file()) => Some(format!("{}:{}", at.file(), at.line())),
        _ => place_on_the_stack(),
    };
    *recorded = Some(Panic { thread, message: message.to_owned(), place });
}

fn is_students(file: &str) -> bool {
    !Path::new(file).has_root() && !file.starts_with("library") && !file.contains(GLUE_PREFIX)
}

/// For a panic raised inside the standard library, such as an overflow in `sum`.
fn place_on_the_stack() -> Option<String> {
    Backtrace::force_capture().to_string().lines().find_map(|frame| {
        let at = frame.trim_start().strip_prefix("at ")?.strip_prefix(STUDENT_FOLDER)?;
        let mut parts = at.split(':');
        let (file, line) = (parts.next()?, parts.next()?);
        is_students(file).then(|| format!("{file}:{line}"))
    })
}
