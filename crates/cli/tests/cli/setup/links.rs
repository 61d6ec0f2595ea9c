//! Every link of the manual leads somewhere, and every page has a link to it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use walkdir::WalkDir;

use crate::support::repository;

#[derive(Default)]
struct Page {
    links: Vec<String>,
    /// One for each heading, as GitHub makes them.
    anchors: Vec<String>,
}

fn read(path: &Path) -> Page {
    let (mut page, mut words) = (Page::default(), String::new());
    for event in Parser::new_ext(&fs::read_to_string(path).unwrap(), Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                page.links.push(dest_url.into_string());
            }
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words += &text,
            Event::End(TagEnd::Heading(_)) => {
                words.retain(|it| it.is_alphanumeric() || " -_".contains(it));
                page.anchors.push(words.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    page
}

fn pages_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let paths = WalkDir::new(repository(folder)).into_iter().map(|it| it.unwrap().into_path());
    paths.filter(|it| it.extension() == Some("md".as_ref())).map(|it| it.canonicalize().unwrap())
}

#[test]
fn every_link_leads_somewhere_and_every_page_is_linked() {
    let (mut unlinked, mut broken) = (BTreeSet::from_iter(pages_in("docs")), Vec::new());
    unlinked.retain(|page| !page.ends_with("HANDOUT.md"));
    let handouts = pages_in("cases").filter(|path| path.ends_with("HANDOUT.md"));
    for path in pages_in("README.md").chain(pages_in("docs")).chain(handouts) {
        for link in read(&path).links.iter().filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            match target.canonicalize() {
                Ok(it) if anchor.is_empty() || read(&it).anchors.iter().any(|it| it == anchor) => {
                    unlinked.retain(|page| *page != it || it == path);
                }
                _ => broken.push(format!("{}: {link}", path.display())),
            }
        }
    }
    assert_eq!(broken, [""; 0]);
    assert_eq!(unlinked, BTreeSet::new());
}
