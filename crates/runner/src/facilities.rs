//! What a machine offers besides its compilers, and how to get what it lacks.

use pathgrade_harness::Presence::{self, Missing, NotNeeded, Present};
use pathgrade_harness::{Facility, Protection};

use crate::build::Builder;
use crate::language::Language;

/// `working` are the languages in which a submission has just been run.
pub fn facilities(builder: &Builder, working: &[Language]) -> Vec<Facility> {
    let tools = Language::all().flat_map(|it| it.definition().facilities(working.contains(&it)));
    let containment = protections(builder).unwrap_or_else(|advice| {
        vec![Facility { name: "Containment".to_owned(), state: Missing(advice) }]
    });
    let cache = Facility { name: "Cache".to_owned(), state: cache(builder) };
    tools.chain(containment).chain([cache]).collect()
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

fn protections(builder: &Builder) -> Result<Vec<Facility>, String> {
    if !cfg!(target_os = "linux") {
        let advice = "It takes Linux. `check` works without; grade a class in WSL or a container.";
        return Err(advice.to_owned());
    }
    let held = builder.protections().map_err(|fault| fault.0)?;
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
    let all =
        [Protection::Landlock, Protection::Seccomp, Protection::OtherUser, Protection::Chroot];
    Ok(all.map(|it| Facility { name: it.to_string(), state: state(it) }).into())
}
