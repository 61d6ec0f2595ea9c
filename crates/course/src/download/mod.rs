//! A class's submissions, as an LMS or a person hands them over. Only names are read here; a
//! student's files are opened when their turn comes.

mod blackboard;
mod brightspace;
mod canvas;
mod container;
mod gradescope;
mod moodle;
mod plain;

use std::path::{Path, PathBuf};

use derive_more::Display;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use pathgrade_harness::{Assignment, Identity, InputError};

use self::container::Item;
pub(crate) use self::gradescope::person as gradescope_person;
use crate::intake::{Found, Tree, Unpacker, assignments_of};
use crate::time::Clock;

/// How many submissions are opened to tell the assignment.
const SAMPLE: usize = 100;

pub struct Download {
    pub(crate) path: PathBuf,
    pub layout: Layout,
    pub(crate) handins: Vec<Handin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Layout {
    #[display("a Canvas download")]
    Canvas,
    /// Named as Canvas names uploads, perhaps by chance, so a missing `LATE` shows nothing.
    #[display("a folder whose names only look like Canvas's")]
    LikeCanvas,
    #[display("a Moodle download")]
    Moodle,
    #[display("a Blackboard download")]
    Blackboard,
    #[display("a Brightspace download")]
    Brightspace,
    #[display("a Gradescope export")]
    Gradescope,
    #[display("a folder of git clones")]
    GitClones,
    #[display("a plain folder")]
    Plain,
}

/// What one person or team handed in. An LMS that keeps each attempt gives one for each.
#[derive(Default)]
pub(crate) struct Handin {
    /// What the download calls it.
    pub label: String,
    pub authors: Vec<Identity>,
    /// Each with its name among the student's files, which is empty for their whole folder.
    items: Vec<(String, Item)>,
    /// What the download calls those of the items that it marks as late.
    late_items: Vec<String>,
    pub timing: Timing,
    /// A time that the download gives without a zone.
    pub written_time: Option<String>,
    /// The files and folders in it that `--times` names, each with its time. The earliest is first.
    pub listed_attempts: Vec<(Timestamp, String)>,
    pub remarks: Vec<String>,
}

/// Which of a handin's files to open.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Uploads {
    All,
    OnTime,
}

/// What is recorded of when work came in. A file's date or a commit's is never that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Timing {
    MarkedOnTime,
    At(Timestamp),
    MarkedLate,
    #[default]
    Unknown,
}

impl Download {
    /// `ours` has the canonical paths of what is no student's, such as the roster or an earlier run's marks.
    pub fn open(
        path: &Path,
        assignments: &[Assignment],
        ours: &[PathBuf],
    ) -> Result<Self, InputError> {
        let mut items = Item::open(path)?.inside()?;
        let is_ours = |path: &Path| path.canonicalize().is_ok_and(|path| ours.contains(&path));
        items.retain(|item| !item.path().is_some_and(is_ours));
        let items = unwrapped(items, assignments)?;
        if items.is_empty() {
            return Err(InputError::new(path, "it holds no submissions"));
        }
        let (path, layout) = (path.to_owned(), layout_of(&items, &[]));
        let mut download = Self { path, layout, handins: Vec::new() };
        download.sort_into_handins(items, &[]).map(|()| download)
    }

    /// Reads Canvas's names again, since a roster tells which of their numbers is the user's.
    pub(crate) fn consult(&mut self, roster: &[Identity]) -> Result<(), InputError> {
        if !matches!(self.layout, Layout::Canvas | Layout::LikeCanvas) {
            return Ok(());
        }
        let items = self.handins.drain(..).flat_map(|handin| handin.items);
        let items: Vec<Item> = items.map(|(_, item)| item).collect();
        self.layout = layout_of(&items, roster);
        self.sort_into_handins(items, roster)
    }

    fn sort_into_handins(
        &mut self,
        items: Vec<Item>,
        roster: &[Identity],
    ) -> Result<(), InputError> {
        let layout = self.layout;
        let (handins, loose) = match layout {
            Layout::Canvas | Layout::LikeCanvas => canvas::handins(items, layout, roster),
            Layout::Moodle => moodle::handins(items),
            Layout::Blackboard => blackboard::handins(items),
            Layout::Brightspace => brightspace::handins(items),
            Layout::Gradescope => gradescope::handins(&self.path, items)?,
            Layout::GitClones | Layout::Plain => (Vec::new(), items),
        };
        self.handins = handins;
        // Every other file and folder is a student too, so that no one is dropped without a row.
        for mut handin in plain::handins(loose, layout) {
            if !matches!(layout, Layout::LikeCanvas | Layout::GitClones | Layout::Plain) {
                handin.remarks.push(format!("{} is not named as in {layout}.", handin.label));
            }
            self.handins.push(handin);
        }
        Ok(())
    }

    pub(crate) fn authors(&self) -> impl Iterator<Item = &Identity> {
        self.handins.iter().flat_map(|handin| &handin.authors)
    }

    /// All that is in `folder` is one submission.
    pub(crate) fn of_one_folder(
        folder: &Path,
        authors: Vec<Identity>,
        timing: Timing,
    ) -> Result<Self, InputError> {
        // A wrong path is an error, and no empty submission.
        Item::open(folder)?;
        let item = Item::folder(folder);
        let mut handin = Handin { timing, ..Handin::new(item.name.clone(), authors) };
        handin.add("", item);
        Ok(Self { path: folder.to_owned(), layout: Layout::Gradescope, handins: vec![handin] })
    }

    /// Those of `offered` that there is work for, the commonest first.
    pub fn assignments<'a>(&self, offered: &[&'a Assignment]) -> Vec<&'a Assignment> {
        let sample = self.handins.iter().step_by(self.handins.len().div_ceil(SAMPLE).max(1));
        let trees = sample.filter_map(|handin| self.files(handin, Uploads::All, None).ok());
        let found: Vec<&str> =
            trees.flat_map(|tree| assignments_of(&tree, offered)).map(|found| &*found.id).collect();
        let count =
            |assignment: &Assignment| found.iter().filter(|&&id| id == assignment.id).count();
        let mut present: Vec<_> = offered.iter().copied().filter(|one| count(one) > 0).collect();
        present.sort_by_key(|assignment| std::cmp::Reverse(count(assignment)));
        present
    }

    pub(crate) fn files(
        &self,
        handin: &Handin,
        uploads: Uploads,
        pin: Option<&str>,
    ) -> Result<Tree, String> {
        let mut unpacker = Unpacker::new(pin);
        let is_wanted =
            |item: &Item| uploads == Uploads::All || !handin.late_items.contains(&item.name);
        for (name, item) in handin.items.iter().filter(|(_, item)| is_wanted(item)) {
            item.unpack(name, &mut unpacker)?;
        }
        let mut tree = unpacker.finish();
        tree.is_one_upload = matches!(&handin.items[..], [(_, only)] if !only.is_folder);
        Ok(tree)
    }
}

/// Goes into a folder that only wraps the class, which a class of one student's is not.
fn unwrapped(items: Vec<Item>, assignments: &[Assignment]) -> Result<Vec<Item>, InputError> {
    let [only] = &items[..] else { return Ok(items) };
    if !only.is_folder || only.is_clone || layout_of(&items, &[]) != Layout::Plain {
        return Ok(items);
    }
    let inner = only.inside()?;
    let is_work = |item: &Item| {
        let name = item.name.to_lowercase();
        ["cargo.toml", "src", "assets"].contains(&&*name)
            || assignments.iter().any(|assignment| crate::intake::is_named_for(&name, assignment))
    };
    if inner.is_empty() || inner.iter().any(is_work) {
        return Ok(items);
    }
    let inner = unwrapped(inner, assignments)?;
    let is_class = match layout_of(&inner, &[]) {
        // Zipping a folder wraps it; nothing wraps one on disk unasked.
        Layout::GitClones | Layout::Plain => only.path().is_none(),
        _ => true,
    };
    Ok(if is_class { inner } else { items })
}

fn layout_of(items: &[Item], roster: &[Identity]) -> Layout {
    let half_are = |test: fn(&Item) -> bool| {
        2 * items.iter().filter(|item| test(item)).count() >= items.len().max(1)
    };
    if items.iter().any(gradescope::is_metadata) {
        Layout::Gradescope
    } else if half_are(moodle::is_upload) {
        Layout::Moodle
    } else if half_are(blackboard::is_upload) {
        Layout::Blackboard
    } else if half_are(brightspace::is_upload) {
        Layout::Brightspace
    } else if let Some(layout) = canvas::layout(items, roster) {
        layout
    } else if half_are(|item| item.is_clone) {
        Layout::GitClones
    } else {
        Layout::Plain
    }
}

impl Handin {
    fn new(label: String, authors: Vec<Identity>) -> Self {
        Self { label, authors, ..Self::default() }
    }

    pub(crate) fn is_partly_late(&self) -> bool {
        (1..self.items.len()).contains(&self.late_items.len())
    }

    /// The latest time that is listed for any file of this work, or else its own.
    pub(crate) fn timing_of(&self, work: &Found) -> Timing {
        let is_part = |(_, path): &&(_, String)| {
            let path = self.own_path(path);
            Path::new(&work.file).starts_with(&path) || work.uses_module(&path)
        };
        self.listed_attempts
            .iter()
            .rfind(is_part)
            .map_or(self.timing, |&(time, _)| Timing::At(time))
    }

    /// Puts attempts in order, even where the course names no time zone.
    pub(crate) fn moment(&self) -> Option<Timestamp> {
        let as_utc =
            || Clock::in_zone(Some(TimeZone::UTC)).instant(self.written_time.as_ref()?).ok();
        self.timing.time().or_else(as_utc)
    }

    /// Whether it has that label, or would have it under another reading of a file's name.
    pub(crate) fn may_be_labelled(&self, label: &str) -> bool {
        let start = format!("{label}_");
        self.label == label
            || self.items.iter().any(|(_, item)| item.name.replace("_LATE", "").starts_with(&start))
    }

    /// A path among the student's files, for one that may begin with the download's name of a file.
    pub(crate) fn own_path(&self, path: &str) -> String {
        let (first, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
        let is_own = self.items.iter().any(|(name, _)| name.split('/').next() == Some(first));
        let file = self.items.iter().find(|(_, item)| !item.is_folder && item.name == first);
        file.filter(|_| !is_own).map_or(path.to_owned(), |(name, _)| format!("{name}{rest}"))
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

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
