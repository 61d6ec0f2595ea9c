mod calls;
mod files;
mod modes;
mod process;

use std::io;
use std::path::Path;

pub(super) use modes::{close_to_others, hand_over};
pub(crate) use modes::{is_open_to_others, share};
use pathgrade_harness::Protection::{Chroot, Landlock, OtherUser, Seccomp};

use super::{Confinement, Role};

/// Each step takes away what the one before it needs.
pub(super) fn enter(confinement: &Confinement) -> io::Result<()> {
    let Confinement { role, protections, scratch, readable, user } = confinement;
    let has = |protection| protections.contains(&protection);
    let scratch = Path::new(scratch);

    // A compiler needs too much of the system to be shut in a folder.
    let is_shut_in = has(Chroot) && *role != Role::Compiler;
    if is_shut_in {
        process::shut_in(scratch.parent().unwrap_or(scratch))?;
    }
    if has(OtherUser) {
        process::become_user(*user)?;
        if !is_shut_in {
            // Fails if the temporary folder is inside one that is closed.
            scratch.read_dir()?;
        }
    }
    process::limit(*role)?;
    if has(Landlock) {
        files::restrict(scratch, readable, *role)?;
    }
    if has(Seccomp) {
        // A user id alone would let it write wherever everyone can.
        calls::restrict(*role, is_shut_in || !has(OtherUser))?;
    }
    Ok(())
}
