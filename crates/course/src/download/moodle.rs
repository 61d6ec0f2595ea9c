//! Moodle: folders named `<Full Name>_<participant>_assignsubmission_file[_]`, or flat files
//! whose names begin so.

use std::collections::BTreeMap;

use pathgrade_harness::Identity;

use super::{Handin, Item, is_number};
use crate::people::normal;

pub(super) fn is_upload(item: &Item) -> bool {
    parse(&item.name).is_some()
}

/// Also gives back what is no upload.
pub(super) fn handins(mut items: Vec<Item>) -> (Vec<Handin>, Vec<Item>) {
    let (mut by_participant, mut loose) = (BTreeMap::new(), Vec::new());
    // The uploaded files get the top of the student's folder, ahead of comments and online text.
    items.sort_by_key(|item| !item.name.contains("_assignsubmission_file"));
    for item in items {
        let Some([name, participant, file]) = parse(&item.name) else {
            loose.push(item);
            continue;
        };
        // A group and a participant may have the same number.
        let handin =
            by_participant.entry((participant.clone(), normal(&name))).or_insert_with(|| {
                let label = format!("{name}_{participant}");
                let (name, moodle_id) = (Some(name), Some(participant));
                Handin::new(label, vec![Identity { name, moodle_id, ..Identity::default() }])
            });
        handin.add(&file, item);
    }
    (by_participant.into_values().collect(), loose)
}

/// The person's name, their number and the file's own name.
fn parse(item: &str) -> Option<[String; 3]> {
    let (person, rest) = item.split_once("_assignsubmission_")?;
    let (name, participant) = person.rsplit_once('_').filter(|(_, number)| is_number(number))?;
    let file = rest.split_once('_').map(|(_, file)| file).filter(|file| !file.is_empty());
    Some([name, participant, file.unwrap_or(rest)].map(str::to_owned))
}
