//! Turns a panic into a reply that names the lines in the student's files.

use std::backtrace::Backtrace;
use std::env;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::Path;
use std::sync::{Mutex, Once, PoisonError};
use std::thread::{self, ThreadId};

use crate::data::Value;

/// The grader sets this for a build that has line tables: what those call the student's folder.
const STUDENT_FOLDER: &str = "PATHGRADE_SOURCES";
/// Begins the name of the file that the grader adds to that folder.
const GLUE_PREFIX: &str = "__pathgrade";

struct Panic {
    thread: ThreadId,
    message: String,
    /// `file:line`
    place: Option<String>,
    frames: Vec<String>,
}

static PANIC: Mutex<Option<Panic>> = Mutex::new(None);

/// Runs `body`, and wraps what came of it as the ABI's reply.
pub(super) fn catch(body: impl FnOnce() -> Value) -> Value {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| panic::set_hook(Box::new(record)));

    let outcome = panic::catch_unwind(AssertUnwindSafe(body));
    let recorded = PANIC.lock().unwrap_or_else(PoisonError::into_inner).take();
    let (message, place, frames) = match (outcome, recorded) {
        (Ok(value), _) => return Value::map([("ok", value)]),
        (Err(_), Some(panic)) => (panic.message, panic.place, panic.frames),
        (Err(_), None) => ("a panic without a message".to_owned(), None, Vec::new()),
    };
    // These are how `todo!` and `unimplemented!` begin.
    let unwritten =
        ["not yet implemented", "not implemented"].iter().any(|s| message.starts_with(s));
    let place = place.map_or(Value::Nil, Value::Text);
    let frames = Value::List(frames.into_iter().map(Value::Text).collect());
    let details =
        Value::map([("message", Value::Text(message)), ("place", place), ("frames", frames)]);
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
    let frames = students_frames();
    let place = match info.location() {
        Some(at) if is_students(at.file()) => Some(format!("{}:{}", at.file(), at.line())),
        // It was raised inside the standard library, such as by an overflow in `sum`.
        _ => frames.first().map(|(place, _)| place.clone()),
    };
    let frames = frames.iter().map(|(place, function)| format!("{place} in {function}")).collect();
    *recorded = Some(Panic { thread, message: message.to_owned(), place, frames });
}

fn is_students(file: &str) -> bool {
    !Path::new(file).has_root() && !file.starts_with("library") && !file.contains(GLUE_PREFIX)
}

/// The place and the function of each, innermost first.
fn students_frames() -> Vec<(String, String)> {
    let Ok(folder) = env::var(STUDENT_FOLDER) else { return Vec::new() };
    let trace = Backtrace::force_capture().to_string();
    // A frame is a line such as `7: submission::meets`, and then `at /folder/grid.rs:40:9`.
    let frame = |(name, at): (&str, &str)| {
        let at = at.trim_start().strip_prefix("at ")?.strip_prefix(&folder)?;
        let mut parts = at.strip_prefix(['/', '\\'])?.split(':');
        let (file, line) = (parts.next()?, parts.next()?);
        let name = name.split_once(": ").map_or(name, |(_, name)| name).trim();
        let name = name.replace("submission::", "").replace("::{{closure}}", "'s closure");
        is_students(file).then(|| (format!("{file}:{line}"), name))
    };
    trace.lines().zip(trace.lines().skip(1)).filter_map(frame).collect()
}
