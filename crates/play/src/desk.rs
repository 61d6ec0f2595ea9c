//! One assignment in the playground: its cases, the student's code, and the reference.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread::Scope;

use pathgrade_course::{Course, ShrunkCases, assignments_in, find_submission, own_cases};
use pathgrade_engine::{Response, built_in_reference};
use pathgrade_harness::{
    AnswerKey, Assignment, Case, InputError, Origin, Outcome, Suite, Verdict, Visibility,
};
use pathgrade_runner::{Builder, Submission};

use crate::home;
use crate::seat::{Seat, Work};

/// What all desks share.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub course: &'a Course,
    pub builder: &'a Builder,
    /// The student's file or folder.
    pub path: &'a Path,
    /// The assignment that they named, which a lone file is then taken to be for.
    pub named: Option<&'a str>,
}

/// Reads and builds nothing until it is needed.
pub(crate) struct Desk<'a> {
    setting: Setting<'a>,
    pub assignment: &'a Assignment,
    suite: OnceLock<Result<Suite, InputError>>,
    visible_cases: OnceLock<Result<Vec<Case>, InputError>>,
    /// An instructor's own assignment has none.
    reference: Option<Submission>,
    students_seat: Seat,
    references_seat: Seat,
}

impl<'a> Desk<'a> {
    pub(crate) fn new(setting: Setting<'a>, assignment: &'a Assignment) -> Self {
        Self {
            setting,
            assignment,
            suite: OnceLock::new(),
            visible_cases: OnceLock::new(),
            reference: built_in_reference(assignment),
            students_seat: Seat::new(),
            references_seat: Seat::new(),
        }
    }

    /// Starts the threads that answer [`Self::ask_student`] and [`Self::ask_reference`].
    pub(crate) fn attend<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        scope.spawn(|| self.students_seat.attend(|| self.work(self.submission()?)));
        if let Some(reference) = &self.reference {
            scope.spawn(|| self.references_seat.attend(|| self.work(reference.clone())));
        }
    }

    /// `saves` counts the student's saves so far.
    pub(crate) fn ask_student(&self, key: &Arc<dyn AnswerKey>, saves: u64) -> Response {
        self.students_seat.ask(key, saves)
    }

    pub(crate) fn ask_reference(&self, key: &Arc<dyn AnswerKey>) -> Option<Response> {
        self.reference.is_some().then(|| self.references_seat.ask(key, 0))
    }

    /// Whether the student has any code for it.
    pub(crate) fn is_begun(&self) -> bool {
        let (home, offered) = (self.home(), self.setting.course.assignments().unwrap_or_default());
        let is_ours = |found: &&Assignment| found.id == self.assignment.id;
        let is_meant = offered.len() == 1 || self.setting.named == Some(self.assignment.id);
        assignments_in(&home, &offered).iter().any(is_ours) || (is_meant && home.is_file())
    }

    /// The file or folder with the student's code.
    pub(crate) fn home(&self) -> PathBuf {
        home::of(self.assignment, self.setting.path)
    }

    /// All that the student may see, and the files that could not be read.
    pub(crate) fn cases(&self) -> (Vec<Case>, Vec<InputError>) {
        let mut lists = vec![self.visible_cases().clone()];
        // Their answers are worked out by the reference.
        if self.reference.is_some() {
            let (home, registry) = (self.home(), self.setting.course.registry());
            // `check` may have been run on either.
            let mut folders = [self.setting.path, &home].map(home::folder_of).to_vec();
            folders.dedup();
            for folder in folders {
                lists.push(own_cases(folder, self.assignment, registry));
                lists.push(ShrunkCases::beside(folder).read(self.assignment, registry));
            }
        }
        let problems = lists.iter().filter_map(|list| list.as_ref().err().cloned()).collect();
        let (cases, mut ids) = (lists.into_iter().flatten().flatten(), HashSet::new());
        (cases.filter(|case| ids.insert(case.info.id.clone())).collect(), problems)
    }

    pub(crate) fn case(&self, id: &str) -> Result<Case, String> {
        let is_it = |case: &Case| case.info.id == id;
        let of_the_course = self.visible_cases().iter().flatten().find(|case| is_it(case)).cloned();
        let found = of_the_course.or_else(|| self.cases().0.into_iter().find(is_it));
        found.ok_or_else(|| format!("`{}` has no case `{id}`", self.assignment.id))
    }

    pub(crate) fn suite(&self) -> Result<&Suite, InputError> {
        let read = || self.setting.course.suite(self.assignment);
        self.suite.get_or_init(read).as_ref().map_err(Clone::clone)
    }

    /// Hidden cases are dropped here, as they are read.
    fn visible_cases(&self) -> &Result<Vec<Case>, InputError> {
        self.visible_cases.get_or_init(|| {
            let mut cases = self.setting.course.cases(self.assignment, self.suite()?)?;
            cases.retain(|Case { info, .. }| {
                let has_facts = info.origin == Origin::Authored || self.reference.is_some();
                info.visibility == Visibility::Visible && has_facts
            });
            Ok(cases)
        })
    }

    fn submission(&self) -> Result<Submission, Box<Outcome>> {
        let (home, id) = (self.home(), self.assignment.id);
        if !self.is_begun() {
            let why = format!("You have no code for `{id}` here. `pathgrade new {id}` starts it.");
            return Err(Outcome::failed(Verdict::NotImplemented, why).into());
        }
        let found = find_submission(&home, self.assignment).and_then(|submission| {
            self.setting.course.check_form(&submission, self.assignment).map(|()| submission)
        });
        let refusal = |why| InputError::new(&home, why).to_string();
        found.map_err(|why| Outcome::failed(Verdict::BuildFailed, refusal(why)).into())
    }

    fn work(&self, submission: Submission) -> Result<Work<'_>, Box<Outcome>> {
        let fault = |error: InputError| Outcome::failed(Verdict::GraderError, error.to_string());
        let (builder, assignment) = (self.setting.builder, self.assignment);
        Ok(Work { builder, assignment, suite: self.suite().map_err(fault)?, submission })
    }
}
