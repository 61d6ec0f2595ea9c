//! What to add to the end of a case file, in that file's own manner.

use std::path::Path;

use pathgrade_harness::text::{self, Writer};
use pathgrade_harness::yaml::{self, Document, Tree};

use super::NewCase;

/// Whether the file has nothing but comments.
pub(super) fn is_blank(file: &[u8]) -> bool {
    parse(file) == Some(Tree::Null)
}

/// `None` unless the longer file is seen to read as the same, with this one case more.
pub(super) fn of(file: &[u8], name: &str, case: &NewCase) -> Option<Vec<u8>> {
    let decoded = text::decode(file, Writer::Person);
    let (text, mut wanted) = (decoded.plain(), parse(file)?);
    let mut addition = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" }.to_owned();
    if wanted.is_null() {
        addition += &case.file(name);
        wanted = parse(case.file(name).as_bytes())?;
    } else {
        let mut keys = format!("name: {}", yaml::to_text(&name));
        if wanted["kind"] != case.kind {
            keys += &format!("kind: {}\n", case.kind);
        }
        keys += &case.keys;
        let cases = wanted.get_mut("cases")?;
        let mut list = cases.as_array().cloned().unwrap_or_default();
        list.push(parse(keys.as_bytes())?);
        *cases = list.into();
        addition += &item(&keys, indent_of_list(&text));
    }
    let ending = ["\r\n", "\r"].into_iter().find(|ending| decoded.text.contains(ending));
    let addition = decoded.encode(&addition.replace('\n', ending.unwrap_or("\n"))).into_owned();
    (parse(&[file, &addition].concat())? == wanted).then_some(addition)
}

fn parse(file: &[u8]) -> Option<Tree> {
    let text = text::decode(file, Writer::Person).plain();
    Document::parse(Path::new(""), text).ok().map(|document| document.tree)
}

/// The file's first list is that of its cases.
fn indent_of_list(text: &str) -> usize {
    let is_item = |line: &&str| line.split_whitespace().next() == Some("-");
    text.lines().find(is_item).and_then(|line| line.find('-')).unwrap_or(2)
}

/// After an empty line, as the starters have it.
fn item(keys: &str, indent: usize) -> String {
    let line =
        |(index, line)| format!("{:indent$}{} {line}\n", "", if index == 0 { '-' } else { ' ' });
    ["\n".to_owned()].into_iter().chain(keys.lines().enumerate().map(line)).collect()
}
