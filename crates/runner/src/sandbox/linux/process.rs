//! A child's identity and resources.

#![allow(unsafe_code)]

use std::path::Path;
use std::{io, mem, ptr};

use rustix::process::{Resource, Signal, set_parent_process_death_signal};

use crate::os;
use crate::sandbox::Role;

/// A library may need these, and cannot find them once it is shut in.
const RUNTIMES: [&str; 3] = ["libm.so.6", "libgcc_s.so.1", "libstdc++.so.6"];
const WORKER_OPEN_FILES: u64 = 32;
/// .NET holds each assembly open twice.
const MANAGED_OPEN_FILES: u64 = 256;
const LARGEST_COMPILER_FILE: u64 = 1 << 30;

/// The current folder must be inside `root`.
pub(super) fn shut_in(root: &Path) -> io::Result<()> {
    for name in RUNTIMES {
        // SAFETY: these are the system's own libraries.
        mem::forget(unsafe { libloading::Library::new(name) });
    }
    std::os::unix::fs::chroot(root)
}

/// Through libc, which changes every thread. rustix would change only this one.
pub(super) fn become_user(id: u32) -> io::Result<()> {
    // SAFETY: an empty list of groups is not read, and the rest take only numbers.
    let is_done = unsafe {
        libc::setgroups(0, ptr::null()) == 0 && libc::setgid(id) == 0 && libc::setuid(id) == 0
    };
    if is_done { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Call this after [`become_user`], which would undo the first part.
pub(super) fn limit(role: Role) -> io::Result<()> {
    // The child now ends with the grader, however that ends.
    set_parent_process_death_signal(Some(Signal::KILL))?;
    os::lower_limit(Resource::Core, 0)?;
    if role == Role::Interpreter {
        // Some objects are hashed by their addresses. Where this is refused, only those may vary.
        // SAFETY: it takes only a number.
        unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
    }
    match role {
        Role::Compiler => os::lower_limit(Resource::Fsize, LARGEST_COMPILER_FILE),
        _ => {
            let files =
                if role == Role::ManagedWorker { MANAGED_OPEN_FILES } else { WORKER_OPEN_FILES };
            os::lower_limit(Resource::Nofile, files)?;
            os::lower_limit(Resource::Fsize, crate::worker::MOST_SCRATCH_BYTES + 1)
        }
    }
}
