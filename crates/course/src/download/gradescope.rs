//! Gradescope: a folder for each submission, and a YAML file that says whose it is.

use std::collections::BTreeMap;
use std::io::{self, BufRead};
use std::path::Path;

use pathgrade_harness::text::{Writer, decode};
use pathgrade_harness::yaml::{Document, Tree};
use pathgrade_harness::{Identity, InputError};

use super::{Handin, Item, Timing};
use crate::time::Clock;

const METADATA: &str = "submission_metadata.yml";
const WANTED_KEYS: [&str; 2] = [":submitters:", ":created_at:"];

pub(super) fn is_metadata(item: &Item) -> bool {
    item.name == METADATA && !item.is_folder
}

/// Also gives back what the metadata does not name.
pub(super) fn handins(
    download: &Path,
    items: Vec<Item>,
) -> Result<(Vec<Handin>, Vec<Item>), InputError> {
    let (metadata, items): (Vec<_>, Vec<_>) = items.into_iter().partition(is_metadata);
    let mut handins = BTreeMap::new();
    for file in &metadata {
        let unreadable = |error| InputError::io(download.join(&file.name), error);
        for (folder, record) in file.read(records).map_err(unreadable)? {
            handins.insert(folder.clone(), handin(folder, record));
        }
    }
    let mut loose = Vec::new();
    for item in items {
        match handins.get_mut(&item.name) {
            Some(handin) => handin.add(&item.name.clone(), item),
            None => loose.push(item),
        }
    }
    Ok((handins.into_values().collect(), loose))
}

/// Each folder's name, with the wanted keys of its record as YAML. The rest holds the output of
/// every test of every attempt, and is not kept.
fn records(file: &mut dyn BufRead) -> io::Result<Vec<(String, String)>> {
    let mut records: Vec<(String, String)> = Vec::new();
    let (mut key_indent, mut is_wanted) = (None, false);
    for line in file.split(b'\n') {
        let line = line?;
        let line = decode(&line, Writer::Program);
        let line = line.unmarked().trim_end();
        let text = line.trim_start();
        let indent = line.len() - text.len();
        if text.is_empty() || text.starts_with('#') || ["---", "...", "--- {}"].contains(&line) {
            continue;
        }
        if indent == 0 {
            // Ruby ends a quoted text of several lines with a quote at the margin.
            if let Some(folder) = text.strip_suffix(':') {
                records.push((folder.trim_matches(['"', '\'']).to_owned(), String::new()));
                (key_indent, is_wanted) = (None, false);
            }
            continue;
        }
        if indent == *key_indent.get_or_insert(indent) && !text.starts_with('-') {
            let key = text.replace(['"', '\''], "");
            is_wanted = WANTED_KEYS.iter().any(|wanted| key.starts_with(wanted));
        }
        if is_wanted && let Some((_, record)) = records.last_mut() {
            record.extend([line, "\n"]);
        }
    }
    if records.is_empty() {
        return Err(io::Error::other("it lists no submission"));
    }
    Ok(records)
}

fn handin(folder: String, record: String) -> Handin {
    let mut handin = Handin::new(folder.clone(), Vec::new());
    let record = Document::parse(Path::new(METADATA), record).map_or_else(
        |error| {
            handin.remarks.push(format!("Its record in {METADATA} is faulty: {}.", error.cause));
            Tree::Null
        },
        |document| document.tree,
    );
    let submitters = record[":submitters"].as_array().into_iter().flatten();
    let authors = submitters.map(|record| person(record, [":name", ":sid", ":email"]));
    handin.authors.extend(authors.filter(|author| *author != Identity::default()));
    if handin.authors.is_empty() {
        handin.remarks.push(format!("The export names no submitter of {folder}."));
        handin.authors.push(Identity::called(&folder));
    }
    match text(&record[":created_at"]).map(|time| Clock::default().instant(&time)) {
        Some(Ok(time)) => handin.timing = Timing::At(time),
        Some(Err(why)) => handin.remarks.push(format!("Its time cannot be read: {why}.")),
        None => {}
    }
    handin
}

/// `keys` are those of the name, the student's id and the address.
pub(crate) fn person(record: &Tree, keys: [&str; 3]) -> Identity {
    let [name, id, email] = keys.map(|key| text(&record[key]));
    Identity { name, ids: id.into_iter().collect(), email, ..Identity::default() }
}

fn text(value: &Tree) -> Option<String> {
    match value {
        Tree::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
        Tree::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
