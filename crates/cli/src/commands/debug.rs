use pathgrade_course::{Course, locate_submission};
use pathgrade_engine::{NotRun, Program, judge_debugged, why_not_called};
use pathgrade_harness::{Assignment, Case, InputError, Status, Verdict};
use pathgrade_report as report;
use pathgrade_runner::{DebugFolder, GraderFault, Submission};

use super::work::Work;
use crate::console;
use crate::context::Context;
use crate::exit::Error;

const MOST_CASES_NAMED: usize = 5;

/// Step through your code on one case, in a debugger
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade debug my-grid --case size/wide")]
pub(crate) struct Debug {
    #[command(flatten)]
    work: Work,
    /// The case, by the id that `check` gives it
    #[arg(long, value_name = "ID", required_unless_present = "verdict")]
    case: Option<String>,
    /// Only write the case to .pathgrade/debug, for an editor's debugger to run
    #[arg(long)]
    prepare: bool,
    /// Only judge the last run of the prepared case
    #[arg(long, conflicts_with_all = ["case", "prepare"])]
    verdict: bool,
}

impl Debug {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let path = self.work.path();
        let course = context.course_of_work(path)?;
        let assignment = self.work.assignment(&course)?;
        let (submission, main_file) = locate_submission(path, &course, assignment)
            .map_err(|why| InputError::new(path, why))?;
        let Submission::Source(source) = &submission else {
            let why = "a ready-built library cannot be debugged; name its source";
            return Err(InputError::new(main_file, why).into());
        };
        let folder =
            &DebugFolder::under(self.work.folder()).map_err(|error| InputError::io(path, error))?;
        let suite = context.suite(&course, assignment)?;
        let case = &self.pick(&course, assignment, &suite.cases, folder)?;

        if !self.verdict {
            let (builder, suite) = (&context.builder, &suite.suite);
            folder.clear()?;
            // What keeps the case from starting is said just as `check` says it.
            let program = Program::build(builder, assignment, suite, submission.clone());
            if let Some(why) = program.and_then(|it| why_not_called(&it, case)).map_err(not_run)? {
                return Err(nothing_to_debug(&why));
            }
            builder
                .prepare_for_debugger((source, &main_file), assignment, suite, case, folder)
                .map_err(|error| not_run(error.into()))?;
            if self.prepare {
                console::note(format!("{} is ready for your editor's debugger.", case.info.id));
                return Ok(());
            }
            let debugger = builder.debugger(source, assignment, case, folder)?;
            let (id, advice) = (&case.info.id, debugger.advice);
            console::note(format!("Debugging {id}, with no limit on time or memory.\n{advice}\n"));
            debugger.run()?;
        }

        let Some(answered) = folder.answer()? else {
            console::note(format!(
                "\n{} did not run to its end, so it has no verdict.",
                case.info.id
            ));
            return Err(Error::CheckFailed);
        };
        let binding = source.language.bind(assignment).map_err(Error::Usage)?;
        let result = judge_debugged(case, answered, &binding);
        console::result(&report::debug_text(&result))?;
        match result.outcome.verdict {
            Verdict::Passed => Ok(()),
            Verdict::GraderError => Err(GraderFault("the case cannot be judged".to_owned()).into()),
            _ => Err(Error::CheckFailed),
        }
    }

    fn pick(
        &self,
        course: &Course,
        assignment: &Assignment,
        of_the_suite: &[Case],
        folder: &DebugFolder,
    ) -> Result<Case, Error> {
        let id = self.case.clone().or_else(|| folder.case_id()).ok_or_else(|| {
            Error::Usage("no case is prepared; run `pathgrade debug --prepare --case ID`".into())
        })?;
        let cases = self.work.cases(course, assignment, of_the_suite.to_vec(), Some(&id))?.cases;
        if let [only] = &cases[..] {
            return Ok(only.clone());
        }
        let named = Vec::from_iter(cases.iter().take(MOST_CASES_NAMED).map(|it| &*it.info.id));
        let (count, named) = (cases.len(), named.join(", "));
        Err(Error::Usage(format!("`{id}` matches {count} cases; pick one, such as {named}")))
    }
}

fn not_run(NotRun(status, why): NotRun) -> Error {
    match status {
        Status::GraderError => GraderFault(why).into(),
        _ => nothing_to_debug(&why),
    }
}

fn nothing_to_debug(why: &str) -> Error {
    console::note(format!("The case cannot start, so there is nothing to debug yet.\n\n{why}"));
    Error::CheckFailed
}
