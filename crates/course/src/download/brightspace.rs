//! Brightspace: a folder for each attempt, named `<number>-<number> - <name> - <time>`, or flat files
//! whose names go on with ` - <file>`.

use std::collections::BTreeMap;

use pathgrade_harness::Identity;

use super::{Handin, Item, is_number};

const BETWEEN: &str = " - ";
/// Brightspace's own list of the submissions.
const INDEX: &str = "index.html";
/// A group's name may hold a shorter number.
const DIGITS_OF_AN_ID: usize = 4;

#[derive(Debug, PartialEq)]
struct Upload {
    label: String,
    author: Identity,
    time: String,
    file: String,
}

pub(super) fn is_upload(item: &Item) -> bool {
    parse(&item.name).is_some()
}

/// Also gives back what is no upload.
pub(super) fn handins(items: Vec<Item>) -> (Vec<Handin>, Vec<Item>) {
    let (mut attempts, mut loose) = (BTreeMap::new(), Vec::new());
    for item in items.into_iter().filter(|item| item.name != INDEX) {
        let Some(Upload { label, author, time, file }) = parse(&item.name) else {
            loose.push(item);
            continue;
        };
        let handin = attempts.entry(label.clone()).or_insert_with(|| Handin {
            written_time: Some(time),
            ..Handin::new(label, vec![author])
        });
        handin.add(&file, item);
    }
    (attempts.into_values().collect(), loose)
}

fn parse(name: &str) -> Option<Upload> {
    let parts = Vec::from_iter(name.split(BETWEEN));
    let (user, _) = parts[0].split_once('-').filter(|&(a, b)| is_number(a) && is_number(b))?;
    let (at, time) = parts.iter().enumerate().skip(2).find_map(|(at, it)| Some((at, time(it)?)))?;
    let words = parts[1..at].iter().flat_map(|part| part.split_whitespace());
    let is_id = |word: &&str| word.matches(|c: char| c.is_ascii_digit()).count() >= DIGITS_OF_AN_ID;
    let (ids, words): (Vec<_>, Vec<_>) = words.partition(is_id);
    let author = Identity {
        name: Some(words.join(" ")).filter(|name| !name.is_empty()),
        brightspace_id: Some(user.to_owned()),
        labels: ids.iter().map(|id| id.trim_matches(['(', ')', '#']).to_owned()).collect(),
        ..Identity::default()
    };
    let (label, file) = (parts[..=at].join(BETWEEN), parts[at + 1..].join(BETWEEN));
    Some(Upload { label, author, time, file })
}

/// Puts back the colon, which a file's name cannot hold: `Oct 10, 2025 1022 AM` is at 10:22.
fn time(part: &str) -> Option<String> {
    let mut words = Vec::from_iter(part.split_whitespace().map(str::to_owned));
    let is_year = |word: &String| word.len() == 4 && word.starts_with("20") && is_number(word);
    let year = words.iter().position(is_year).filter(|&at| at >= 2)?;
    let clock = words.get_mut(year + 1).filter(|it| is_number(it) && matches!(it.len(), 3 | 4))?;
    clock.insert(clock.len() - 2, ':');
    Some(words.join(" "))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("12-34 - Ab Cd - Oct 10, 2025 1022 AM", "Ab Cd||Oct 10, 2025 10:22 AM|")]
    #[case("12-34 - Ab Cd - Oct 1, 2025 905 PM - a - b.rs", "Ab Cd||Oct 1, 2025 9:05 PM|a - b.rs")]
    #[case("12-34 - 900123 - Ab Cd - 1 Oct, 2025 2030", "Ab Cd|900123|1 Oct, 2025 20:30|")]
    #[case(
        "12-34 - Group 7 (A00123) - Oct 1, 2025 1200 AM",
        "Group 7|A00123|Oct 1, 2025 12:00 AM|"
    )]
    fn each_form_of_name_is_read(#[case] name: &str, #[case] parts: &str) {
        let super::Upload { author, time, file, .. } = super::parse(name).unwrap();
        assert_eq!([author.name.unwrap(), author.labels.concat(), time, file].join("|"), parts);
    }
}
