//! A file or a folder for each student, named after them.

use std::collections::HashMap;

use pathgrade_harness::Identity;

use super::{Handin, Item, Layout};
use crate::people::folded;

pub(super) fn handins(items: Vec<Item>, layout: Layout) -> Vec<Handin> {
    let prefix = if layout == Layout::GitClones { shared_prefix(&items) } else { String::new() };
    let mut claims = HashMap::<String, usize>::new();
    for item in &items {
        *claims.entry(folded(stem(item))).or_default() += 1;
    }
    let handin = |item: Item| {
        // `one.rs` is `one`, unless another file or folder has that claim too.
        let stem = stem(&item);
        let own = if claims[&folded(stem)] == 1 { stem } else { &item.name };
        let mut labels =
            vec![own, stem, stem.strip_prefix(&prefix).unwrap_or(stem), original(stem)];
        labels.dedup();
        let labels = labels.into_iter().map(str::to_owned).collect();
        let author = Identity { labels, ..Identity::default() };
        let mut handin = Handin::new(item.name.clone(), vec![author]);
        handin.add(&item.name.clone(), item);
        handin
    };
    items.into_iter().map(handin).collect()
}

fn stem(item: &Item) -> &str {
    let stem = item.name.rsplit_once('.').filter(|_| !item.is_folder);
    stem.map_or(&item.name, |(stem, _)| stem.strip_suffix(".tar").unwrap_or(stem))
}

/// A browser saves a second `103` as `103 (2)`.
fn original(stem: &str) -> &str {
    let copy = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let is_a_count = |text: &str| text.len() == 1 && text.parse::<u8>().is_ok();
    copy.filter(|(_, count)| is_a_count(count)).map_or(stem, |(original, _)| original)
}

/// GitHub Classroom names each clone `<assignment>-<login>`.
fn shared_prefix(items: &[Item]) -> String {
    let clones: Vec<&str> =
        items.iter().filter(|item| item.is_clone).map(|item| item.name.as_str()).collect();
    let first = clones.first().copied().unwrap_or_default();
    let mut prefixes = first.rmatch_indices('-').map(|(dash, _)| &first[..=dash]);
    let shared = prefixes.find(|prefix| clones.iter().all(|name| name.starts_with(prefix)));
    shared.unwrap_or_default().to_owned()
}
