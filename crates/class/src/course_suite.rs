//! An assignment's suite and cases, as a course gives them.

use pathgrade_course::Course;
use pathgrade_engine::{Answers, Error, Grader, Options};
use pathgrade_harness::{Assignment, Case, Suite};
use pathgrade_runner::Builder;

pub struct CourseSuite<'a> {
    pub course: &'a Course,
    pub assignment: &'a Assignment,
    pub builder: &'a Builder,
    pub suite: Suite,
    pub cases: Vec<Case>,
}

impl<'a> CourseSuite<'a> {
    /// Refuses one that is not fit to give marks.
    pub fn read(
        course: &'a Course,
        assignment: &'a Assignment,
        builder: &'a Builder,
    ) -> Result<Self, Error> {
        let suite = course.suite(assignment)?;
        let cases = course.cases(assignment, &suite)?;
        let answers = Answers { assignment, suite: &suite, builder };
        answers.confirm(&cases, &course.snapshot_command(assignment))?;
        Ok(Self { course, assignment, builder, suite, cases })
    }

    pub fn grader(&self, options: Options) -> Grader<'_> {
        let Self { course, assignment, builder, suite, cases } = self;
        Grader { course: course.name(), assignment, suite, cases, options, builder }
    }

    /// For marks that count. Only then has the suite its say on `// compile_check`.
    pub fn grader_for_marks(&self, options: Options) -> Grader<'_> {
        self.grader(Options {
            compile_check: self.suite.compile_check,
            names_faults: true,
            ..options
        })
    }
}
