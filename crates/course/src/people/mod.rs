//! Who is who: rosters, and the matching of one list of people against another.

mod columns;
mod directory;
mod roster;
mod worksheet;

pub(crate) use columns::{is_heading, is_points_row, listed};
pub(crate) use directory::letters;
pub use directory::{Directory, Link};
pub(crate) use roster::Roster;
pub(crate) use worksheet::{MarkColumns, Worksheet};

use pathgrade_harness::Identity;

/// The one word that stands for someone in tables and file names.
pub(crate) fn id_of(person: &Identity) -> &str {
    let Identity { canvas_id, moodle_id, ids, email, labels, name, .. } = person;
    let mut all =
        canvas_id.iter().chain(moodle_id).chain(ids).chain(email).chain(labels).chain(name);
    all.next().map_or("", String::as_str)
}

/// Such as `101 (Student One)`.
pub(crate) fn described(person: &Identity) -> String {
    person.described(id_of(person))
}
