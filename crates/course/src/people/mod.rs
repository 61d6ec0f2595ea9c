//! Who is who: rosters, and the matching of one list of people against another.

mod across_runs;
mod columns;
mod directory;
mod names;
mod roster;
mod teams;
mod worksheet;

pub use across_runs::OtherRun;
pub(crate) use columns::{is_heading, is_points_row, listed};
pub use directory::{Directory, Link};
pub(crate) use directory::{is_named, names_agree};
pub(crate) use names::{folded, letters, normal};
pub(crate) use roster::Roster;
pub(crate) use teams::{has_a_placeholder, may_mean_no_team};
pub(crate) use worksheet::Worksheet;

use pathgrade_harness::Identity;

/// The one word that stands for someone in tables and file names.
pub(crate) fn id_of(person: &Identity) -> &str {
    let Identity { canvas_id, moodle_id, brightspace_id, ids, email, labels, name, .. } = person;
    let ids = canvas_id.iter().chain(moodle_id).chain(ids).chain(email).chain(labels);
    let mut all = ids.chain(brightspace_id).chain(name);
    all.next().map_or("", String::as_str)
}

/// Whether two rows of a sheet are about one person. A name alone may be a namesake's.
pub(crate) fn is_same_entry(one: &Identity, other: &Identity) -> bool {
    let compared = |person: &Identity| Identity {
        name: person.name.as_deref().map(normal),
        team: person.team.as_deref().map(normal),
        email: person.email.as_deref().map(folded),
        ids: person.ids.iter().map(|id| folded(id)).collect(),
        ..person.clone()
    };
    one.name.as_deref() != Some(id_of(one)) && compared(one) == compared(other)
}

/// Such as `101 (Student One)`.
pub(crate) fn described(person: &Identity) -> String {
    person.described(id_of(person))
}
