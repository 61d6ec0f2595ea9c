use std::path::{Path, PathBuf};

use pathgrade_class::{read_runs, replay};
use pathgrade_course::Download;
use pathgrade_engine::Options;
use pathgrade_harness::{InputError, Status};
use pathgrade_report::{self as report, Reruns};
use pathgrade_runner::GraderFault;

use crate::containment::Containment;
use crate::context::{self, Context};
use crate::exit::Error;
use crate::{console, output};

/// Run one case of one student's graded work again, and show it even if it is hidden
#[derive(clap::Args)]
#[command(after_help = "\
Example: pathgrade replay submissions.zip --run marks --student 101 --case size/hidden-1")]
pub(crate) struct Replay {
    /// What `grade` was given
    submissions: PathBuf,
    /// The folder that `grade` wrote
    #[arg(long, value_name = "DIR")]
    run: PathBuf,
    /// An id, an email address or a name
    #[arg(long, value_name = "WHO")]
    student: String,
    /// The case's id, as staff or as the student see it. Without this, the cases that they failed are listed
    #[arg(long, value_name = "ID")]
    case: Option<String>,
    /// Also write a page with the case drawn
    #[arg(long, value_name = "FILE", requires = "case")]
    html: Option<PathBuf>,
    #[command(flatten)]
    containment: Containment,
}

impl Replay {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let course = context.course(None, Some(&self.submissions))?;
        let runs = read_runs(std::slice::from_ref(&self.run))?;
        let row = runs.row_of(&self.student).map_err(|cause| InputError::new(&self.run, cause))?;
        let (stored, who) = (runs.result(&row.student)?, row.described());
        let Some(graded) = &row.marking.submitted else {
            let cause = format!("no work of {who} was graded; the status is `{}`", row.status);
            return Err(InputError::new(&self.run, cause).into());
        };
        let Some(case) = &self.case else {
            return Ok(console::result(&report::failed_cases_text(&stored, &who))?);
        };
        let assignment = context::assignments(&course, Some(&stored.assignment))?[0];
        let download = Download::open(&self.submissions, course.registry().assignments(), &[])?;
        let work = download.recover(graded, assignment).ok_or_else(|| {
            let cause = format!("it does not hold {} of {who} as it was graded", graded.file);
            InputError::new(&self.submissions, cause)
        })?;

        let suite = context.suite(&course, assignment)?;
        let grader = suite.grader(Options::default());
        let private: Vec<&Path> =
            course.path().into_iter().chain([&*self.submissions, &*self.run]).collect();
        self.containment.guard(grader.builder, &private)?;
        let as_graded = |work| match row.marking.patch.as_ref().filter(|patch| patch.counts) {
            Some(patch) => course
                .mended(assignment, &work, &patch.diff)
                .ok_or(format!("the course no longer has the patch that {who} was graded with")),
            None => Ok(work),
        };
        let replayed =
            work.submission().and_then(as_graded).and_then(|it| replay(&grader, &stored, it, case));
        let replayed = replayed.map_err(Error::Usage)?;

        let result = &replayed.result;
        let text = report::replay_text(result, &replayed.input, &who, replayed.stored_verdict);
        console::result(&text)?;
        if !replayed.is_same_suite {
            console::warn("the suite or the secret has changed since that run.");
        }
        if let Some(page) = &self.html {
            output::save_page(page, &report::student_page(result, &Reruns::new()))?;
        }
        match result.status {
            Status::GraderError => {
                Err(GraderFault(result.message.clone().unwrap_or_default()).into())
            }
            _ => Ok(()),
        }
    }
}
