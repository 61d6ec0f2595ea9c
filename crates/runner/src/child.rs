//! Starts this program again, to confine itself and then serve a library or become a compiler.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use serde::Serialize;

use crate::os;
use crate::sandbox::Confinement;

pub(crate) const WORKER: &str = "__worker";
/// A worker that a debugger starts.
pub(crate) const DEBUG: &str = "__debug";
pub(crate) const CONFINE: &str = "__confine";
/// The exit code of a child that could not confine itself. No compiler gives it.
pub(crate) const CANNOT_CONFINE: i32 = 125;

pub(crate) fn worker() -> io::Result<Command> {
    this_program(WORKER)
}

/// Add a program and its arguments. With none, the child only tries the confinement.
pub(crate) fn confined(confinement: &impl Serialize) -> io::Result<Command> {
    let mut command = this_program(CONFINE)?;
    command.arg(serde_json::to_string(confinement)?);
    Ok(command)
}

/// For a worker to start. It keeps the worker's variables and its process group, and so ends with it.
pub(crate) fn interpreter(program: &OsStr, of_the_worker: &Confinement) -> io::Result<Command> {
    if !cfg!(target_os = "linux") {
        return Ok(Command::new(program));
    }
    let mut command = Command::new(program_path()?);
    command
        .arg(CONFINE)
        .arg(serde_json::to_string(&of_the_worker.of_its_interpreter())?)
        .arg(program);
    Ok(command)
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
