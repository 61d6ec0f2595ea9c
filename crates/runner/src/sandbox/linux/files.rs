//! Landlock: which files a child can open.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    Scope, path_beneath_rules,
};

use crate::sandbox::Role;

/// An older kernel enforces the part that it knows, and seccomp covers the rest.
const NEWEST: ABI = ABI::V6;

/// What any program needs to start. Not all of `/usr`: containers often keep work there.
const SYSTEM: [&str; 8] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/nix/store",
    "/gnu/store",
    "/etc/ld.so.cache",
    "/dev/urandom",
];

pub(super) fn restrict(scratch: &Path, readable: &[OsString], role: Role) -> io::Result<()> {
    let mut scopes = Scope::from_all(NEWEST);
    // The signal that ends an interpreter with its worker counts as the worker's own.
    if role == Role::Relay {
        scopes.remove(Scope::Signal);
    }
    let (read, all) = (AccessFs::from_read(NEWEST), AccessFs::from_all(NEWEST));
    let restrict = || -> Result<_, RulesetError> {
        Ruleset::default()
            .handle_access(all)?
            .scope(scopes)?
            .create()?
            .add_rules(path_beneath_rules(SYSTEM, read))?
            .add_rules(path_beneath_rules(readable, read))?
            .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], all))?
            .restrict_self()
    };
    match restrict().map_err(io::Error::other)?.ruleset {
        RulesetStatus::NotEnforced => Err(io::Error::other("the kernel has no Landlock")),
        _ => Ok(()),
    }
}
