//! One assignment in the playground: its cases, the student's code, and the reference.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread::Scope;

use pathgrade_course::{Course, OwnCases, assignments_in, find_submission, home};
use pathgrade_engine::{Attempt, Grader, NotRun, Options, Program, public_reference};
use pathgrade_harness::{
    AnswerKey, Assignment, Case, InputError, Outcome, Status, Suite, Verdict, Visibility,
};
use pathgrade_runner::{Builder, Submission};

use crate::worker_thread::WorkerThread;

/// What all assignments share.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub course: &'a Course,
    pub builder: &'a Builder,
    /// The student's file or folder.
    pub path: &'a Path,
    /// The assignment that they named, which a lone file is then taken to be for.
    pub named: Option<&'a str>,
    /// What a suggested command needs at its end, to use the same course.
    pub course_flag: &'a str,
}

/// Reads and builds nothing until it is needed.
pub(crate) struct OpenAssignment<'a> {
    context: Context<'a>,
    pub assignment: &'a Assignment,
    suite: OnceLock<Result<Suite, InputError>>,
    visible_cases: OnceLock<Result<Vec<Case>, InputError>>,
    /// An instructor's own assignment has none.
    reference: Option<Submission>,
    student_thread: WorkerThread,
    reference_thread: WorkerThread,
}

impl<'a> OpenAssignment<'a> {
    pub(crate) fn new(context: Context<'a>, assignment: &'a Assignment) -> Self {
        Self {
            context,
            assignment,
            suite: OnceLock::new(),
            visible_cases: OnceLock::new(),
            reference: public_reference(assignment),
            student_thread: WorkerThread::new(),
            reference_thread: WorkerThread::new(),
        }
    }

    /// Starts the threads that answer [`Self::ask_student`] and [`Self::ask_reference`].
    pub(crate) fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        scope.spawn(|| self.student_thread.serve(|| self.build(self.submission()?)));
        if let Some(reference) = &self.reference {
            scope.spawn(|| self.reference_thread.serve(|| self.build(reference.clone())));
        }
    }

    /// `saves` counts the student's saves so far.
    pub(crate) fn ask_student(&self, key: &Arc<dyn AnswerKey>, saves: u64) -> Attempt {
        self.student_thread.ask(key, saves)
    }

    pub(crate) fn ask_reference(&self, key: &Arc<dyn AnswerKey>) -> Option<Attempt> {
        self.reference.is_some().then(|| self.reference_thread.ask(key, 0))
    }

    /// Whether the student has any code for it.
    pub(crate) fn is_begun(&self) -> bool {
        let (home, offered) = (self.home(), self.context.course.assignments().unwrap_or_default());
        let is_ours = |found: &&Assignment| found.id == self.assignment.id;
        let is_meant = offered.len() == 1 || self.context.named == Some(&self.assignment.id);
        assignments_in(&home, &offered).iter().any(is_ours) || (is_meant && home.is_file())
    }

    /// The file or folder with the student's code.
    pub(crate) fn home(&self) -> PathBuf {
        let Context { course, path, .. } = self.context;
        let found = assignments_in(path, &course.assignments().unwrap_or_default());
        let is_anothers = !found.is_empty() && found.iter().all(|it| it.id != self.assignment.id);
        let beside = is_anothers.then(|| home::beside(self.assignment, path)).flatten();
        beside.unwrap_or_else(|| home::of(self.assignment, path))
    }

    /// Why `check` would find no code to run in [`Self::home`].
    pub(crate) fn why_unchecked(&self) -> Option<String> {
        let id = &self.assignment.id;
        Some(match self.submission().err()? {
            NotRun(Status::NoSubmission, _) => {
                format!("You have no code for {id} here, so it cannot be checked yet.")
            }
            NotRun(_, why) => {
                format!("To check it, move that file beside the code that you mean. {why}")
            }
        })
    }

    /// Whether its code is in a folder beside the one that the student named.
    pub(crate) fn is_next_door(&self) -> bool {
        home::beside(self.assignment, self.context.path) == Some(self.home())
    }

    /// Those of [`Self::cases`] that `check` would fail, by id.
    pub(crate) fn failures(&self) -> Vec<(String, Verdict)> {
        let (Ok(suite), Ok(submission)) = (self.suite(), self.submission()) else {
            return Vec::new();
        };
        let (assignment, builder, cases) = (self.assignment, self.context.builder, &self.cases().0);
        let grader =
            Grader { course: "", assignment, suite, cases, options: Options::default(), builder };
        let failed = grader.grade("", &Ok(submission)).cases.into_iter().filter(|case| {
            has_failed(&case.outcome) && case.outcome.verdict != Verdict::BuildFailed
        });
        failed.map(|case| (case.info.id, case.outcome.verdict)).collect()
    }

    /// All that the student may see, and the files that could not be read.
    pub(crate) fn cases(&self) -> (Vec<Case>, Vec<InputError>) {
        let (mut cases, mut problems) = match self.visible_cases().clone() {
            Ok(cases) => (cases, Vec::new()),
            Err(problem) => (Vec::new(), vec![problem]),
        };
        let folders = home::case_folders(self.context.path, &self.home());
        let own =
            OwnCases::in_folders(&folders, true, self.assignment, self.context.course.registry());
        cases.extend(own.cases);
        problems.extend(own.problems);
        (cases, problems)
    }

    pub(crate) fn case(&self, id: &str) -> Result<Case, String> {
        let is_it = |case: &Case| case.info.id == id;
        let of_the_course = self.visible_cases().iter().flatten().find(|case| is_it(case)).cloned();
        let found = of_the_course.or_else(|| self.cases().0.into_iter().find(is_it));
        found.ok_or_else(|| format!("`{}` has no case `{id}`", self.assignment.id))
    }

    pub(crate) fn suite(&self) -> Result<&Suite, InputError> {
        let read = || self.context.course.suite(self.assignment);
        self.suite.get_or_init(read).as_ref().map_err(Clone::clone)
    }

    /// Hidden cases are dropped here, as they are read.
    fn visible_cases(&self) -> &Result<Vec<Case>, InputError> {
        self.visible_cases.get_or_init(|| {
            let mut cases = self.context.course.cases(self.assignment, self.suite()?)?;
            cases.retain(|case| case.info.visibility == Visibility::Visible);
            Ok(cases)
        })
    }

    fn submission(&self) -> Result<Submission, NotRun> {
        let (home, id) = (self.home(), &self.assignment.id);
        if !self.is_begun() {
            let why = format!("You have no code for `{id}` here. `pathgrade new {id}` starts it.");
            return Err(NotRun(Status::NoSubmission, why));
        }
        let found = find_submission(&home, self.context.course, self.assignment).map(|it| it.0);
        let refusal = |why| InputError::new(&home, why).to_string();
        found.map_err(|why| NotRun(Status::BuildFailed, refusal(why)))
    }

    fn build(&self, submission: Submission) -> Result<Program<'_>, NotRun> {
        let suite = self.suite().map_err(|error| NotRun(Status::GraderError, error.to_string()))?;
        Program::build(self.context.builder, self.assignment, suite, submission)
    }
}

/// What is not yet written has not failed.
pub(crate) fn has_failed(outcome: &Outcome) -> bool {
    !matches!(outcome.verdict, Verdict::Passed | Verdict::NotImplemented | Verdict::Skipped)
}
