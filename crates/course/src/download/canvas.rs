//! Canvas: flat files named `<name>[_LATE]_<user id>_<attachment id>_<file name>`.

use std::collections::{BTreeMap, HashMap};

use pathgrade_harness::Identity;

use super::{Handin, Item, Timing, is_number};

#[derive(Debug, PartialEq)]
struct Upload {
    /// `None` under anonymous grading.
    name: Option<String>,
    user: String,
    is_late: bool,
    file: String,
}

pub(super) fn is_upload(item: &Item) -> bool {
    parse(&item.name).is_some()
}

/// Not so for `one_2026_01_grid.rs` beside `two_2026_01_grid.rs`, which only look like uploads.
pub(super) fn ids_tell_people_apart(items: &[Item]) -> bool {
    let mut names = HashMap::new();
    let mut uploads = items.iter().filter_map(|item| parse(&item.name));
    uploads.all(|upload| *names.entry(upload.user).or_insert(upload.name.clone()) == upload.name)
}

/// Also gives back what is no upload.
pub(super) fn handins(items: Vec<Item>) -> (Vec<Handin>, Vec<Item>) {
    let (mut by_user, mut loose) = (BTreeMap::new(), Vec::new());
    for item in items {
        let Some(Upload { name, user, is_late, file }) = parse(&item.name) else {
            loose.push(item);
            continue;
        };
        let handin = by_user.entry(user.clone()).or_insert_with(|| {
            let label = format!("{}_{user}", name.as_deref().unwrap_or("anon"));
            let author = Identity { name, canvas_id: Some(user), ..Identity::default() };
            Handin { timing: Timing::MarkedOnTime, ..Handin::new(label, vec![author]) }
        });
        if is_late {
            handin.timing = Timing::MarkedLate;
        }
        handin.add(&file, item);
    }
    (by_user.into_values().collect(), loose)
}

fn parse(file_name: &str) -> Option<Upload> {
    let parts: Vec<&str> = file_name.split('_').collect();
    let upload = |at: usize| {
        let (before, user) = (&parts[..at], parts[at]);
        let is_anonymous = matches!(before, ["anon"] | ["LATE", "anon"]);
        let file = match &parts[at + 1..] {
            [entry @ ("text.html" | "link.html")] => (*entry).to_owned(),
            [attachment, file @ ..] if is_number(attachment) && !file.is_empty() => file.join("_"),
            _ => return None,
        };
        let name: Vec<&str> = before.iter().copied().filter(|&part| part != "LATE").collect();
        (is_anonymous || is_number(user)).then(|| Upload {
            is_late: name.len() < before.len(),
            name: (!is_anonymous).then(|| name.join("_")),
            user: user.to_owned(),
            file,
        })
    };
    (1..parts.len()).find_map(upload)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("onestudent_101_5001_grid-1.rs", Some("onestudent"), "101", false, "grid-1.rs")]
    #[case("de_la_één_LATE_7_8_2_3_a.rs", Some("de_la_één"), "7", true, "2_3_a.rs")]
    #[case("LATE_anon_x7Kq2_5001_grid.rs", None, "x7Kq2", true, "grid.rs")]
    #[case("twostudent_102_text.html", Some("twostudent"), "102", false, "text.html")]
    fn a_name_gives_its_parts(
        #[case] file_name: &str,
        #[case] name: Option<&str>,
        #[case] user: &str,
        #[case] is_late: bool,
        #[case] file: &str,
    ) {
        let (name, user, file) = (name.map(str::to_owned), user.to_owned(), file.to_owned());
        assert_eq!(parse(file_name), Some(Upload { name, user, is_late, file }));
    }

    #[test]
    fn other_names_are_no_uploads() {
        assert_eq!(
            ["one_101_grid.rs", "1_2", "anon", "a_1_2"].map(parse),
            [None, None, None, None]
        );
    }
}
