//! All that one run of the playground knows: the course, and a desk for each assignment.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use pathgrade_course::Course;
use pathgrade_harness::{InputError, did_you_mean};
use pathgrade_runner::Builder;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::desk::{Desk, Setting};
use crate::home;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');

pub struct Playground<'a> {
    pub(crate) setting: Setting<'a>,
    pub(crate) desks: Vec<Desk<'a>>,
    saves: AtomicU64,
}

impl<'a> Playground<'a> {
    /// `path` is the student's file or folder, and `named` the assignment to begin with.
    pub fn new(
        course: &'a Course,
        builder: &'a Builder,
        path: &'a Path,
        named: Option<&'a str>,
    ) -> Result<Self, InputError> {
        let setting = Setting { course, builder, path, named };
        let desks = course.assignments()?.into_iter().map(|it| Desk::new(setting, it));
        Ok(Self { setting, desks: desks.collect(), saves: AtomicU64::new(0) })
    }

    /// Nothing is written outside this folder.
    pub fn folder(&self) -> &'a Path {
        home::folder_of(self.setting.path)
    }

    /// Has the student's code built again when it is next needed, and the page drawn again.
    pub fn note_save(&self) {
        self.saves.fetch_add(1, Ordering::Relaxed);
    }

    /// What to add to the page's address, for it to open on the right assignment, and this case.
    pub fn opening(&self, case: Option<&str>) -> Result<String, String> {
        let desks: Vec<&Desk<'_>> = match self.setting.named {
            Some(id) => vec![self.desk(id)?],
            None => {
                let begun: Vec<_> = self.desks.iter().filter(|desk| desk.is_begun()).collect();
                if begun.is_empty() { self.desks.iter().collect() } else { begun }
            }
        };
        let Some(id) = case else {
            let first = desks.first().map(|desk| desk.assignment.id);
            let is_default = first == self.desks.first().map(|desk| desk.assignment.id);
            return Ok(first
                .filter(|_| !is_default)
                .map(|id| format!("#{id}"))
                .unwrap_or_default());
        };
        let mut known = Vec::new();
        for desk in desks {
            let (cases, problems) = desk.cases();
            if cases.iter().any(|case| case.info.id == id) {
                return Ok(format!("#{}/{}", desk.assignment.id, utf8_percent_encode(id, ESCAPED)));
            }
            if let Some(problem) = problems.first() {
                return Err(problem.to_string());
            }
            known.extend(cases.into_iter().map(|case| case.info.id));
        }
        let advice = Some(did_you_mean(id, known.iter().map(String::as_str)));
        let advice = advice.filter(|advice| advice.ends_with('?'));
        let advice = advice.as_deref().unwrap_or("without --case, the page lists them all");
        Err(format!("there is no case `{id}`; {advice}"))
    }

    pub(crate) fn saves(&self) -> u64 {
        self.saves.load(Ordering::Relaxed)
    }

    pub(crate) fn desk(&self, assignment: &str) -> Result<&Desk<'a>, String> {
        let desk = self.desks.iter().find(|desk| desk.assignment.id == assignment);
        desk.ok_or_else(|| format!("the course has no `{assignment}`"))
    }
}
