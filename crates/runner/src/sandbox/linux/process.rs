//! A child's identity and resources.

#![allow(unsafe_code)]

use std::path::Path;
use std::{io, mem, ptr};

use crate::os::{self, check};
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

pub(super) fn become_user(id: u32) -> io::Result<()> {
    // SAFETY: an empty list of groups is not read, and the rest take only numbers.
    unsafe {
        check(libc::setgroups(0, ptr::null()))?;
        check(libc::setgid(id))?;
        check(libc::setuid(id))
    }
}

/// Call this after [`become_user`], which would undo the first part.
pub(super) fn limit(role: Role) -> io::Result<()> {
    // SAFETY: it takes only numbers. The child now ends with the grader, however that ends.
    check(unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) })?;
    os::lower_limit(libc::RLIMIT_CORE as _, 0)?;
    match role {
        Role::Compiler => os::lower_limit(libc::RLIMIT_FSIZE as _, LARGEST_COMPILER_FILE),
        Role::Worker | Role::ManagedWorker => {
            let files = if role == Role::Worker { WORKER_OPEN_FILES } else { MANAGED_OPEN_FILES };
            os::lower_limit(libc::RLIMIT_NOFILE as _, files)?;
            os::lower_limit(libc::RLIMIT_FSIZE as _, crate::worker::MOST_SCRATCH_BYTES + 1)
        }
    }
}
