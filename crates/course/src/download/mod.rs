//! A class's submissions, as an LMS or a person hands them over. Only names are read here; a
//! student's files are opened when their turn comes.

mod canvas;
mod container;
mod gradescope;
mod moodle;
mod plain;

use std::fmt;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use pathgrade_harness::{Assignment, Identity, InputError};

use self::container::{Container, Item};
pub(crate) use self::gradescope::text as gradescope_text;
use crate::intake::{Tree, Unpacker, assignments_of};

/// How many submissions are opened to tell the assignment.
const SAMPLE: usize = 100;

pub struct Download {
    pub(crate) path: PathBuf,
    pub layout: Layout,
    pub(crate) handins: Vec<Handin>,
    container: Container,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Canvas,
    Moodle,
    Gradescope,
    GitClones,
    Plain,
}

/// What one person or team handed in.
pub(crate) struct Handin {
    /// What the download calls it.
    pub label: String,
    pub authors: Vec<Identity>,
    /// Each with its name among the student's files, which is empty for their whole folder.
    items: Vec<(String, Item)>,
    pub timing: Timing,
    pub remarks: Vec<String>,
}

/// What is recorded of when work came in. A file's date or a commit's is never that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Timing {
    MarkedOnTime,
    At(Timestamp),
    MarkedLate,
    Unknown,
}

impl Download {
    /// `ours` has the canonical paths of what is no student's, such as the roster or an earlier run's marks.
    pub fn open(
        path: &Path,
        assignments: &[Assignment],
        ours: &[PathBuf],
    ) -> Result<Self, InputError> {
        let container = Container::open(path)?;
        let mut items = container.top()?;
        let is_ours = |path: &Path| path.canonicalize().is_ok_and(|path| ours.contains(&path));
        items.retain(|item| !item.path().is_some_and(is_ours));
        let items = unwrapped(&container, items, assignments)?;
        if items.is_empty() {
            return Err(InputError::new(path, "it holds no submissions"));
        }
        let layout = layout_of(&items);
        let (mut handins, loose) = match layout {
            Layout::Canvas => canvas::handins(items),
            Layout::Moodle => moodle::handins(items),
            Layout::Gradescope => gradescope::handins(&container, items)?,
            Layout::GitClones | Layout::Plain => (Vec::new(), items),
        };
        // Every other file and folder is a student too, so that no one is dropped without a row.
        for mut handin in plain::handins(loose, layout) {
            if !matches!(layout, Layout::GitClones | Layout::Plain) {
                handin.remarks.push(format!("{} is not named as in {layout}.", handin.label));
            }
            handins.push(handin);
        }
        Ok(Self { path: path.to_owned(), layout, handins, container })
    }

    /// All that is in `folder` is one submission.
    pub(crate) fn of_one_folder(
        folder: &Path,
        authors: Vec<Identity>,
        timing: Timing,
    ) -> Result<Self, InputError> {
        let item = Item::folder(folder);
        let mut handin = Handin { timing, ..Handin::new(item.name.clone(), authors) };
        handin.add("", item);
        let (path, container) = (folder.to_owned(), Container::open(folder)?);
        Ok(Self { path, layout: Layout::Gradescope, handins: vec![handin], container })
    }

    /// Those of `offered` that there is work for, the commonest first.
    pub fn assignments<'a>(&self, offered: &[&'a Assignment]) -> Vec<&'a Assignment> {
        let sample = self.handins.iter().step_by(self.handins.len().div_ceil(SAMPLE).max(1));
        let trees = sample.filter_map(|handin| self.files(handin, None).ok());
        let found: Vec<&str> =
            trees.flat_map(|tree| assignments_of(&tree, offered)).map(|found| found.id).collect();
        let count =
            |assignment: &Assignment| found.iter().filter(|&&id| id == assignment.id).count();
        let mut present: Vec<_> = offered.iter().copied().filter(|one| count(one) > 0).collect();
        present.sort_by_key(|assignment| std::cmp::Reverse(count(assignment)));
        present
    }

    pub(crate) fn files(&self, handin: &Handin, pin: Option<&str>) -> Result<Tree, String> {
        let mut unpacker = Unpacker::new(pin);
        for (name, item) in &handin.items {
            self.container.unpack(name, item, &mut unpacker)?;
        }
        let mut tree = unpacker.finish();
        tree.is_one_upload = matches!(&handin.items[..], [(_, only)] if !only.is_folder);
        Ok(tree)
    }
}

/// Goes into a folder that only wraps the class, which a class of one student's is not.
fn unwrapped(
    container: &Container,
    items: Vec<Item>,
    assignments: &[Assignment],
) -> Result<Vec<Item>, InputError> {
    let [only] = &items[..] else { return Ok(items) };
    if !only.is_folder || only.is_clone || layout_of(&items) != Layout::Plain {
        return Ok(items);
    }
    let inner = container.inside(only)?;
    let is_work = |item: &Item| {
        let name = item.name.to_lowercase();
        ["cargo.toml", "src", "assets"].contains(&&*name)
            || assignments.iter().any(|assignment| crate::intake::is_named_for(&name, assignment))
    };
    if inner.is_empty() || inner.iter().any(is_work) {
        return Ok(items);
    }
    let inner = unwrapped(container, inner, assignments)?;
    let is_class = match layout_of(&inner) {
        // Zipping a folder wraps it; nothing wraps one on disk unasked.
        Layout::GitClones | Layout::Plain => only.path().is_none(),
        _ => true,
    };
    Ok(if is_class { inner } else { items })
}

fn layout_of(items: &[Item]) -> Layout {
    let half_are = |test: fn(&Item) -> bool| {
        2 * items.iter().filter(|item| test(item)).count() >= items.len().max(1)
    };
    if items.iter().any(gradescope::is_metadata) {
        Layout::Gradescope
    } else if half_are(moodle::is_upload) {
        Layout::Moodle
    } else if half_are(canvas::is_upload) && canvas::ids_tell_people_apart(items) {
        Layout::Canvas
    } else if half_are(|item| item.is_clone) {
        Layout::GitClones
    } else {
        Layout::Plain
    }
}

impl Handin {
    fn new(label: String, authors: Vec<Identity>) -> Self {
        Self { label, authors, items: Vec::new(), timing: Timing::Unknown, remarks: Vec::new() }
    }

    /// A folder's files go at the top. A name that is taken gives way to the download's own.
    fn add(&mut self, name: &str, item: Item) {
        let name = if item.is_folder { "" } else { name };
        let is_taken = self.items.iter().any(|(taken, _)| taken == name);
        let name = if is_taken { format!("{}/{name}", item.name) } else { name.to_owned() };
        self.items.push((name.trim_end_matches('/').to_owned(), item));
    }
}

impl Timing {
    pub(crate) fn time(self) -> Option<Timestamp> {
        if let Self::At(time) = self { Some(time) } else { None }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Canvas => "a Canvas download",
            Self::Moodle => "a Moodle download",
            Self::Gradescope => "a Gradescope export",
            Self::GitClones => "a folder of git clones",
            Self::Plain => "a plain folder",
        })
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
