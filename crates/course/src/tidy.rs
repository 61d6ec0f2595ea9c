//! A class's sources, laid out as tools that look for similar code take them.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use pathgrade_harness::{Assignment, InputError};
use pathgrade_runner::work::{split, unnumbered};
use pathgrade_runner::{Binding, Submission, TextFile};

use crate::copies::Shipped;
use crate::{Class, Course, Download, Lists};

/// A folder for each piece of work, with only its source files in it, as UTF-8.
pub struct Tidy {
    shipped: Shipped,
    /// By their paths, such as `sources/101`.
    folders: BTreeMap<String, Entry>,
    /// Who is left out, and why.
    pub notes: Vec<String>,
}

struct Entry {
    who: String,
    files: Vec<TextFile>,
}

impl Tidy {
    pub const CLASS: &str = "sources";
    pub const PAST: &str = "past";
    pub const PUBLIC: &str = "public";
    pub const STARTER: &str = "starter";

    /// A team has one folder, so that teammates are never a pair.
    pub fn new(
        download: Download,
        lists: Lists<'_>,
        past: Vec<Download>,
        course: &Course,
        assignment: &Assignment,
    ) -> Result<Self, InputError> {
        let shipped = Shipped::of(course, assignment);
        let public =
            Vec::from_iter(shipped.solutions.iter().map(|it| (it.name.clone(), it.files.clone())));
        let mut tidy = Self { shipped, folders: BTreeMap::new(), notes: Vec::new() };
        for (name, files) in public {
            tidy.add(Self::PUBLIC, &name.clone(), Entry { who: name, files });
        }
        let folder = course.folder.join(&assignment.id);
        let starter = |it: Binding| Some((it.file.clone(), it.starter(assignment, &folder).ok()?));
        let files = Binding::all(assignment).filter_map(starter).collect();
        tidy.folders
            .insert(Self::STARTER.to_owned(), Entry { who: "the starter".to_owned(), files });

        tidy.add_class(&Class::without_marks(download, lists, course, assignment)?, None);
        for download in past {
            let term = download.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let class = Class::without_marks(download, Lists::default(), course, assignment)?;
            tidy.add_class(&class, Some(&term));
        }
        Ok(tidy)
    }

    fn add_class(&mut self, class: &Class<'_>, term: Option<&str>) {
        for team in class.teams().into_iter().filter(|team| team.members[0].has_handed_in()) {
            let members = team.members.iter().map(|it| it.identity.described(&it.id));
            let who = Vec::from_iter(members).join(" and ")
                + &term.map_or(String::new(), |it| format!(" of {it}"));
            let mut files = Vec::new();
            for version in class.versions(team.members[0]) {
                let Submission::Source(source) = version else { continue };
                let used = source.used_files().into_iter().chain([&*source.main]);
                files.extend(
                    used.filter_map(|path| {
                        Some((path.to_owned(), source.files.get(path)?.clone()))
                    }),
                );
            }
            let id = &team.members[0].id;
            match term {
                _ if files.is_empty() => self
                    .notes
                    .push(format!("Not compared: {who}, whose source cannot be told or read.")),
                Some(term) => self.add(Self::PAST, &format!("{term}-{id}"), Entry { who, files }),
                None => self.add(Self::CLASS, id, Entry { who, files }),
            }
        }
    }

    fn add(&mut self, parent: &str, name: &str, entry: Entry) {
        let is_free = |path: &String| !self.folders.keys().any(|it| it.eq_ignore_ascii_case(path));
        self.folders.insert(first_free(&format!("{parent}/"), &plain(name), "", is_free), entry);
    }

    /// Each file, by its path in the tidy folder. Students' own folders are flattened, as MOSS needs.
    pub fn files(&self) -> BTreeMap<PathBuf, &str> {
        let mut all = BTreeMap::new();
        for (folder, Entry { files, .. }) in &self.folders {
            let (mut names, mut texts) = (HashSet::new(), HashSet::new());
            for (path, text) in files.iter().filter(|(_, text)| texts.insert(text)) {
                let name = plain(unnumbered(split(path).1).trim_end_matches(".txt"));
                let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
                let name =
                    first_free("", stem, extension, |name| !names.contains(&name.to_lowercase()));
                names.insert(name.to_lowercase());
                all.insert(Path::new(folder).join(name), text.as_str());
            }
        }
        all
    }

    /// How many folders there are under `parent`.
    pub fn count(&self, parent: &str) -> usize {
        self.folders.keys().filter(|path| Path::new(path).parent() == Some(parent.as_ref())).count()
    }

    /// Whose work a folder holds.
    pub fn who(&self, folder: &str) -> Option<&str> {
        self.folders.get(folder).map(|entry| &*entry.who)
    }

    /// How much of the shorter of two folders' own code is also in the other, from 0 to 1.
    pub fn share_in_common(&self, folders: [&str; 2]) -> f64 {
        let [one, other] = folders.map(|folder| {
            let files = self.folders.get(folder).into_iter().flat_map(|entry| &entry.files);
            self.shipped.own_phrases(files.map(|(_, text)| text))
        });
        one.intersection(&other).count() as f64 / one.len().min(other.len()).max(1) as f64
    }
}

/// A name that no shell, pattern or file system reads as anything else.
fn plain(name: &str) -> String {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || "._-@".contains(c);
    let safe: String = name.chars().take(100).map(|c| if is_safe(c) { c } else { '_' }).collect();
    if safe.starts_with(|c: char| c.is_ascii_alphanumeric()) { safe } else { format!("_{safe}") }
}

fn first_free(before: &str, stem: &str, after: &str, is_free: impl Fn(&String) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{before}{stem}_{number}{after}"));
    std::iter::once(format!("{before}{stem}{after}"))
        .chain(numbered)
        .find(is_free)
        .unwrap_or_default()
}
