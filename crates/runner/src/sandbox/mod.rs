//! Keeps a submission, and the compiler that reads it, away from all that is not theirs.
//!
//! docs/reference/containment.md says what each protection stops.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, io};

use pathgrade_harness::Protection;
use serde::{Deserialize, Serialize};
pub(crate) use system::{is_open_to_others, share};
use tempfile::TempDir;

use crate::scratch::{self, RunFolder};
use crate::{GraderFault, child};

/// Names protections to do without, as if the kernel lacked them.
const WITHOUT: &str = "PATHGRADE_WITHOUT";
/// Ids that Linux distributions give to no account, and that a container still has.
const USERS: std::ops::Range<u32> = 60_600..61_100;

pub(crate) struct Sandbox {
    folder: RunFolder,
    pub protections: BTreeSet<Protection>,
    users_taken: AtomicU32,
}

#[derive(Debug, thiserror::Error)]
pub enum GuardError {
    /// Why a submission could reach files or processes that are not its own.
    #[error("{0}")]
    Uncontained(String),
    #[error(transparent)]
    Fault(#[from] GraderFault),
}

/// What one child is to give up. It does so itself, before it meets any of a submission.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Confinement {
    role: Role,
    protections: BTreeSet<Protection>,
    /// The one folder that it can write. Paths are `OsString`s, since they need not be Unicode.
    scratch: OsString,
    readable: Vec<OsString>,
    user: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    /// Reads a stranger's text, and starts a linker.
    Compiler,
    /// Runs a stranger's code.
    Worker,
    /// Runs it in .NET, which needs a little more.
    ManagedWorker,
    /// Runs none of it, and passes each call to an interpreter that it has started.
    Relay,
    /// Runs a stranger's script.
    Interpreter,
}

impl Sandbox {
    /// Finds the protections that this machine has, by trying each.
    pub(crate) fn new() -> Result<Self, GraderFault> {
        let mut sandbox = Self {
            folder: RunFolder::create()?,
            protections: BTreeSet::new(),
            users_taken: AtomicU32::new(process::id()),
        };
        let unwanted = env::var(WITHOUT).unwrap_or_default();
        let mut add = |protection: Protection| {
            if unwanted.split(',').any(|name| name.trim() == protection.to_string()) {
                return Ok(false);
            }
            sandbox.protections.insert(protection);
            let holds = sandbox.holds()?;
            sandbox.protections.retain(|&other| holds || other != protection);
            Ok(holds)
        };
        if cfg!(target_os = "linux") {
            if !add(Protection::Landlock)? && add(Protection::OtherUser)? {
                add(Protection::Chroot)?;
            }
            add(Protection::Seccomp)?;
        }
        Ok(sandbox)
    }

    fn holds(&self) -> Result<bool, GraderFault> {
        let scratch = self.scratch_folder()?;
        let Ok(confinement) = self.confinement(Role::Worker, scratch.path(), &[]) else {
            return Ok(false);
        };
        let status = child::confined(&confinement).and_then(|mut command| {
            command.current_dir(scratch.path()).stderr(Stdio::null()).status()
        });
        Ok(status.map_err(GraderFault::cannot("start a worker"))?.success())
    }

    pub(crate) fn has(&self, protection: Protection) -> bool {
        self.protections.contains(&protection)
    }

    /// Sees to it that no submission can read `private`. Returns those whose modes it changed.
    pub(crate) fn guard(&self, private: &[&Path]) -> Result<Vec<PathBuf>, GuardError> {
        let lacks = |what: &str| Err(GuardError::Uncontained(what.to_owned()));
        if !cfg!(target_os = "linux") {
            lacks("that takes Linux, which may be WSL or a container")
        } else if !self.has(Protection::Seccomp) {
            lacks("the kernel offers no seccomp filters")
        } else if self.has(Protection::Landlock) {
            Ok(Vec::new())
        } else if self.has(Protection::OtherUser) {
            private.iter().filter_map(|path| system::close_to_others(path).transpose()).collect()
        } else {
            lacks(
                "the kernel offers no Landlock (Linux 5.13 or later has it), \
                 and only root can run them as another user instead",
            )
        }
    }

    pub(crate) fn scratch_folder(&self) -> Result<TempDir, GraderFault> {
        scratch::folder_in(self.folder.path())
    }

    /// Hands `scratch` over, with all that is in it.
    pub(crate) fn confinement(
        &self,
        role: Role,
        scratch: &Path,
        readable: &[PathBuf],
    ) -> io::Result<Confinement> {
        // Each child has an id of its own, so that those running at once stay apart.
        let user =
            USERS.start + self.users_taken.fetch_add(1, Ordering::Relaxed) % USERS.len() as u32;
        if self.has(Protection::OtherUser) {
            system::hand_over(scratch, user)?;
            crate::os::set_mode(self.folder.path(), 0o711)?;
        }
        Ok(Confinement {
            role,
            protections: self.protections.clone(),
            scratch: scratch.into(),
            readable: readable.iter().map(Into::into).collect(),
            user,
        })
    }
}

impl Confinement {
    /// An interpreter opens the system's files as it goes, so it cannot be shut in a folder.
    pub(crate) fn of_its_interpreter(&self) -> Self {
        let mut protections = self.protections.clone();
        protections.remove(&Protection::Chroot);
        Self { role: Role::Interpreter, protections, ..self.clone() }
    }

    /// Binds this process for good. Call it in the scratch folder, before starting any thread.
    pub(crate) fn enter(&self) -> io::Result<()> {
        system::enter(self)
    }
}
