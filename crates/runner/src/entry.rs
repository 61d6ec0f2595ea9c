//! What this program does when the runner has started it again.

use std::process::{self, Command};
use std::sync::Arc;
use std::{env, io};

use pathgrade_harness::AnyKind;

use crate::child::{CANNOT_CONFINE, CONFINE, DEBUG, WORKER};
use crate::sandbox::Confinement;
use crate::{os, worker};

/// Call this first in `main`. In a process that the runner started, it never returns.
pub fn serve_if_worker(kinds: fn() -> Vec<Arc<dyn AnyKind>>) {
    let (served, code) = match env::args_os().nth(1) {
        Some(mode) if mode == WORKER => (worker::serve(kinds), 1),
        Some(mode) if mode == DEBUG => (worker::serve_prepared_case(kinds), 1),
        Some(mode) if mode == CONFINE => (confine_and_run(), CANNOT_CONFINE),
        _ => return,
    };
    if let Err(error) = served {
        eprintln!("{error}");
        process::exit(code);
    }
    os::leave();
}

fn confine_and_run() -> io::Result<()> {
    let mut arguments = env::args_os().skip(2);
    let confinement = arguments.next().unwrap_or_default();
    serde_json::from_slice::<Confinement>(confinement.as_encoded_bytes())?.enter()?;
    match arguments.next() {
        Some(program) => Err(os::replace_with(Command::new(program).args(arguments))),
        None => Ok(()),
    }
}
