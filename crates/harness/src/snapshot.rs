//! Reads and writes the insta `.snap` files that hold the facts of authored cases.
//!
//! The version and the hash of the input are in the body, because insta leaves a header alone
//! for as long as the body matches.

use std::path::PathBuf;
use std::sync::Arc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::yaml::{Document, Tree};
use crate::{AnswerKey, Folder, InputError, Reference, Topic, WrittenCase, check_version, data};

/// The folder of a suite that holds them, in a subfolder for each topic.
pub const FOLDER: &str = "snapshots";

/// Says which text of a course's own reference gave the snapshots.
pub const STAMP: &str = "snapshots/reference.hash";

const VERSION: u64 = 1;
const UNSAFE_IN_A_FILE_NAME: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
const LONGEST_STEM: usize = 120;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body {
    #[serde(rename = "version")]
    _version: u64,
    input: String,
    expected: Tree,
}

/// Where a case's snapshot is, in its suite's folder.
pub fn path(topic: &Topic, case: &WrittenCase) -> PathBuf {
    let mut stem = utf8_percent_encode(&case.name, UNSAFE_IN_A_FILE_NAME).to_string();
    if stem.len() > LONGEST_STEM {
        stem.replace_range(LONGEST_STEM.., &data::fingerprint(&case.name));
    }
    [FOLDER, &topic.name, &format!("{stem}.snap")].iter().collect()
}

pub fn body(key: &dyn AnswerKey) -> String {
    let facts: String = key.facts_text().lines().map(|line| format!("  {line}\n")).collect();
    format!("version: {VERSION}\ninput: \"{}\"\nexpected:\n{facts}", key.question().fingerprint())
}

/// A whole file around `body`.
pub fn file_text(topic: &Topic, body: &str) -> String {
    format!("---\nsource: \"{}.yaml\"\n---\n{body}", topic.name)
}

/// A file's body, and how many lines stand above it.
pub fn split(text: &str) -> Option<(usize, &str)> {
    let mut lines = text.split_inclusive('\n');
    let is_rule = |line: &&str| line.trim_end() == "---";
    let first = lines.next().filter(is_rule)?;
    let header: Vec<&str> =
        lines.clone().take(lines.position(|line| is_rule(&line))? + 1).collect();
    Some((header.len() + 1, &text[first.len() + header.concat().len()..]))
}

/// What [`STAMP`] should hold for this text of the reference.
pub fn stamp(reference: &str) -> String {
    let words: Vec<&str> = reference.split_whitespace().collect();
    format!("version: {VERSION}\nreference: \"{}\"\n", data::fingerprint(&words))
}

/// For the records beside the snapshots, which are too large to be read quickly as YAML.
pub fn json_text(record: &impl Serialize) -> String {
    serde_json::to_string_pretty(record).expect("plain data is valid JSON") + "\n"
}

/// `None` if there is no such file.
pub(crate) fn read_json<T: DeserializeOwned>(
    suite: &Folder,
    name: &str,
    newest: u64,
) -> Result<Option<T>, InputError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    if !suite.has(name) {
        return Ok(None);
    }
    let (path, text) = (suite.path().join(name), suite.read_text(name)?);
    let damaged = |why| {
        InputError::new(
            &path,
            format!("it is damaged ({why}); delete it, and run `pathgrade snapshot`"),
        )
    };
    let Versioned { version } = serde_json::from_str(&text).map_err(damaged)?;
    check_version(version, newest).map_err(|flaw| InputError::new(&path, flaw.cause))?;
    serde_json::from_str(&text).map(Some).map_err(damaged)
}

pub(crate) fn check_stamp(suite: &Folder, reference: Option<String>) -> Result<(), InputError> {
    let Some(due) = reference.as_deref().map(stamp) else { return Ok(()) };
    let stored = suite.read_text(STAMP).unwrap_or_default();
    if stored.split_whitespace().eq(due.split_whitespace()) {
        return Ok(());
    }
    let cause = "the snapshots were not taken from this text of the reference";
    Err(InputError::new(suite.path().join(Reference::FILE), cause))
}

pub(crate) fn read(
    suite: &Folder,
    topic: &Topic,
    case: &WrittenCase,
) -> Result<Arc<dyn AnswerKey>, InputError> {
    let name = path(topic, case);
    let path = suite.path().join(&name);
    let error = |cause| {
        InputError::new(&path, format!("the snapshot of `{}/{}` {cause}", topic.name, case.name))
    };
    if !suite.has(&name) {
        return Err(error("is missing"));
    }
    let text = suite.read_text(&name)?;
    let (header_lines, body) =
        split(&text).ok_or_else(|| error("has no header between `---` lines"))?;
    // Blank lines stand in for the header, so that errors have the file's line numbers, and a
    // last line break restores any that an editor took from a picture.
    let document = Document::parse(&path, format!("{}{body}\n", "\n".repeat(header_lines)))?;
    let body: Body = document.read(VERSION)?;
    if body.input != case.question.fingerprint() {
        return Err(error("is stale: the case has changed since it was taken"));
    }
    let key = case.question.clone().key_from_facts(&body.expected);
    key.map_err(|flaw| document.error(flaw.within("expected")))
}
