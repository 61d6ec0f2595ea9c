//! The flags that make a command's files and log fit to publish.

use std::path::Path;

use pathgrade_harness::{Audience, InputError};

use crate::exit::Error;

pub(crate) const WITHHELD: &str = "the cause is withheld, as it might name a student or a hidden \
                                   case; to see it, leave out --public and --names";

#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Publicity {
    /// Write and print only points by topic, under pseudonyms
    #[arg(long)]
    public: bool,
    /// The same as --public, but with ids and names in place of pseudonyms
    #[arg(long)]
    names: bool,
}

impl Publicity {
    pub(crate) fn audience(self) -> Audience {
        match (self.public, self.names) {
            (_, true) => Audience::PublicWithNames,
            (true, false) => Audience::Public,
            (false, false) => Audience::Staff,
        }
    }
}

/// Keeps from a public log what is wrong inside any of the `private` files and folders.
pub(crate) fn censor(error: Error, audience: Audience, private: &[&Path]) -> Error {
    let path = match &error {
        Error::Input(input) if !input.is_disk_full() => &input.path,
        _ => return error,
    };
    let holds_it = |&&outer: &&&Path| path.starts_with(outer) && (path != outer || path.is_file());
    match private.iter().find(holds_it).filter(|_| !audience.is_staff()) {
        Some(outer) => {
            InputError::new(outer, format!("something in it is faulty; {WITHHELD}")).into()
        }
        None => error,
    }
}
