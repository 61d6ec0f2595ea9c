//! Blackboard: flat files named `<assignment>_<username>_attempt_<time>_<file>`, and for each attempt
//! a receipt of the same stem.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, BufRead, Read};

use jiff::civil::DateTime;
use pathgrade_harness::Identity;
use pathgrade_harness::text::{Writer, decode};

use super::{Handin, Item};

const MARK: &str = "_attempt_";
const STAMP: &str = "%Y-%m-%d-%H-%M-%S";
const STAMP_LENGTH: usize = "2027-01-31-23-59-00".len();

struct Upload {
    /// The assignment's title and the username. Either may hold `_`.
    head: String,
    time: DateTime,
    /// `None` for the receipt.
    file: Option<String>,
}

pub(super) fn is_upload(item: &Item) -> bool {
    parse(&item.name).is_some()
}

/// Also gives back what is no upload.
pub(super) fn handins(items: Vec<Item>) -> (Vec<Handin>, Vec<Item>) {
    let (mut uploads, mut loose) = (Vec::new(), Vec::new());
    for item in items {
        match parse(&item.name) {
            Some(upload) => uploads.push((upload, item)),
            None => loose.push(item),
        }
    }
    let receipts = uploads.iter().filter(|(upload, _)| upload.file.is_none());
    let named: HashMap<String, (String, String)> = receipts
        .filter_map(|(it, item)| {
            Some((it.head.clone(), signer(&item.read(start).ok()?, &it.head)?))
        })
        .collect();
    let told = named.iter().map(|(head, (_, username))| &head[..head.len() - username.len()]).min();
    let heads = Vec::from_iter(uploads.iter().map(|(upload, _)| &*upload.head));
    let title = told.unwrap_or_else(|| shared_start(&heads)).to_owned();

    let mut attempts = BTreeMap::new();
    for (Upload { head, time, file }, item) in uploads {
        let handin = attempts.entry((head.clone(), time)).or_insert_with(|| {
            let (name, labels) = match named.get(&head) {
                Some((name, username)) => (Some(name.clone()), vec![username.clone()]),
                None => (None, usernames(&head, &title, named.is_empty())),
            };
            let label = format!("{}{MARK}{}", labels[0], time.strftime(STAMP));
            let author = Identity { name, labels, ..Identity::default() };
            Handin { written_time: Some(time.to_string()), ..Handin::new(label, vec![author]) }
        });
        if let Some(file) = file {
            handin.add(&file, item);
        }
    }
    (attempts.into_values().collect(), loose)
}

fn parse(name: &str) -> Option<Upload> {
    name.match_indices(MARK).find_map(|(at, _)| {
        let (stamp, rest) = name[at + MARK.len()..].split_at_checked(STAMP_LENGTH)?;
        let file = if rest == ".txt" { None } else { Some(rest.strip_prefix('_')?.to_owned()) };
        Some(Upload {
            head: name[..at].to_owned(),
            time: DateTime::strptime(STAMP, stamp).ok()?,
            file,
        })
    })
}

/// The rest of a receipt holds the student's own words.
fn start(file: &mut dyn BufRead) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(64 << 10).read_to_end(&mut bytes)?;
    Ok(decode(&bytes, Writer::Person).plain())
}

/// From a first line such as `Name: Student One (one)`, in any language.
fn signer(receipt: &str, head: &str) -> Option<(String, String)> {
    let (_, person) = receipt.trim_start().lines().next()?.split_once([':', '：'])?;
    let (name, username) = person.trim().strip_suffix(')')?.rsplit_once('(')?;
    let is_theirs = !username.is_empty() && head.strip_suffix(username)?.ends_with('_');
    is_theirs.then(|| (name.trim().to_owned(), username.to_owned()))
}

/// Up to and with a `_`.
fn shared_start<'a>(heads: &[&'a str]) -> &'a str {
    let first = heads.first().copied().unwrap_or_default();
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    starts.find(|start| heads.iter().all(|head| head.starts_with(start))).unwrap_or_default()
}

/// The likeliest first. A title that is only guessed may have taken the start of every username.
fn usernames(head: &str, title: &str, is_guessed: bool) -> Vec<String> {
    let Some(rest) = head.strip_prefix(title).filter(|rest| !rest.is_empty()) else {
        return vec![head.to_owned()];
    };
    let longer = title.rmatch_indices('_').skip(1).map(|(at, _)| &head[at + 1..]);
    [rest].into_iter().chain(longer.filter(|_| is_guessed)).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_username_with_an_underscore_is_told_from_the_title() {
        let head = "HW_1_s_one";
        assert_eq!(
            signer("Nom : Une (Ann) Élève (s_one)\n", head).unwrap(),
            ("Une (Ann) Élève".into(), "s_one".into())
        );
        assert_eq!(signer("Name: Another (two)\n", head), None);
        let title = shared_start(&[head, "HW_1_s_two"]);
        assert_eq!(usernames(head, title, true), ["one", "s_one", "1_s_one"]);
    }
}
