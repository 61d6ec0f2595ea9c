//! What a machine offers besides its compilers, and how to get what it lacks.

use pathgrade_harness::Presence::{self, Missing, NotNeeded, Present};
use pathgrade_harness::{Facility, Protection};

use crate::{Builder, compiler};

const LINKER_ADVICE: &str = if cfg!(windows) {
    "Rust needs one: install Visual Studio's Build Tools, with \"Desktop development with C++\"."
} else if cfg!(target_os = "macos") {
    "Rust needs one: run `xcode-select --install`."
} else {
    "Rust needs `cc`: install GCC (Debian and Ubuntu: `apt install gcc`)."
};

/// `rust_links` is whether a Rust submission has just been built.
pub fn facilities(builder: &Builder, rust_links: bool) -> Vec<Facility> {
    let linker = match compiler::find_program("cc").filter(|_| !cfg!(windows)) {
        Some(path) => Present(path.display().to_string()),
        None if rust_links => Present("The one that rustc finds".to_owned()),
        None => Missing(LINKER_ADVICE.to_owned()),
    };
    let mut found = vec![("Linker", linker)];
    if cfg!(target_os = "linux") {
        found.push(("addr2line", line_finder()));
        found.extend(protections(builder));
    } else {
        let advice = "It takes Linux. `check` works without; grade a class in WSL or a container.";
        found.push(("Containment", Missing(advice.to_owned())));
    }
    found.push(("Cache", cache(builder)));
    found.into_iter().map(|(name, state)| Facility { name: name.to_owned(), state }).collect()
}

fn line_finder() -> Presence {
    let advice = "A crash in C or C++ is shown without its line. Install binutils.";
    let found = compiler::find_program("addr2line");
    found.map_or(Missing(advice.to_owned()), |path| Present(path.display().to_string()))
}

fn cache(builder: &Builder) -> Presence {
    let folder = builder.cache().folder().display();
    match tempfile::tempfile_in(builder.cache().folder()) {
        Ok(_) => Present(folder.to_string()),
        Err(error) => Missing(format!(
            "{folder} cannot be written ({error}). Name another in PATHGRADE_CACHE."
        )),
    }
}

fn protections(builder: &Builder) -> Vec<(&'static str, Presence)> {
    let held = match builder.protections() {
        Ok(held) => held,
        Err(fault) => return vec![("Containment", Missing(fault.0))],
    };
    let state = |protection: Protection| {
        let (effect, advice) = match protection {
            Protection::Landlock => (
                "Keeps a submission from your files",
                "Use Linux 5.13 or later, with `landlock` among its security modules; or grade as root.",
            ),
            Protection::Seccomp => (
                "Keeps it from the network and from other processes",
                "Use a kernel, or a container, that allows seccomp filters.",
            ),
            Protection::OtherUser => (
                "Runs it as another user, in place of Landlock",
                "It takes the place of Landlock, if you grade as root.",
            ),
            Protection::Chroot => (
                "Shuts it in its own folder, in place of Landlock",
                "Files that every user may read stay readable. Grade as root, with CAP_SYS_CHROOT.",
            ),
        };
        let is_fallback = matches!(protection, Protection::OtherUser | Protection::Chroot);
        match held.contains(&protection) {
            true => Present(effect.to_owned()),
            false if is_fallback && held.contains(&Protection::Landlock) => {
                NotNeeded("Landlock does its job".to_owned())
            }
            false => Missing(advice.to_owned()),
        }
    };
    [Protection::Landlock, Protection::Seccomp, Protection::OtherUser, Protection::Chroot]
        .map(|protection| (protection.name(), state(protection)))
        .into()
}
