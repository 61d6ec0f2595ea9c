//! This program, started again to confine itself and then serve a library or become a compiler.

use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, io};

use pathgrade_harness::Registry;

use crate::sandbox::Confinement;
use crate::{os, worker};

const WORKER: &str = "__worker";
const CONFINE: &str = "__confine";
/// The exit code of a child that could not confine itself. No compiler gives it.
pub(crate) const CANNOT_CONFINE: i32 = 125;

/// Call this first in `main`. In a process that the runner started, it never returns.
pub fn serve_if_worker(registry: fn() -> Registry) {
    let (served, code) = match env::args_os().nth(1) {
        Some(mode) if mode == WORKER => (worker::serve(registry), 1),
        Some(mode) if mode == CONFINE => (confine_and_run(), CANNOT_CONFINE),
        _ => return,
    };
    if let Err(error) = served {
        eprintln!("{error}");
        process::exit(code);
    }
    os::leave();
}

pub(crate) fn worker() -> io::Result<Command> {
    this_program(WORKER)
}

/// Add a program and its arguments. With none, the child only tries the confinement.
pub(crate) fn confined(confinement: &Confinement) -> io::Result<Command> {
    let mut command = this_program(CONFINE)?;
    command.arg(serde_json::to_string(confinement)?);
    Ok(command)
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

pub(crate) fn program_path() -> io::Result<PathBuf> {
    // This name stays good if the program is upgraded during a run.
    let running = Path::new("/proc/self/exe");
    if cfg!(target_os = "linux") && running.exists() {
        Ok(running.into())
    } else {
        env::current_exe()
    }
}

fn this_program(mode: &str) -> io::Result<Command> {
    let mut command = Command::new(program_path()?);
    os::detach(&mut command).env_clear().arg(mode);
    command.envs(os::WORKER_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?))));
    Ok(command)
}
