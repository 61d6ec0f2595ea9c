use std::path::{Path, PathBuf};

use pathgrade_course::{Directory, Download, Link};
use pathgrade_engine::{Grader, Options, read_runs, replay};
use pathgrade_harness::{ClassTable, Identity, InputError, Row, Status};
use pathgrade_report::{self as report, Reruns};
use pathgrade_runner::{Builder, GraderFault};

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
    /// The case's id, as staff or as the student see it
    #[arg(long, value_name = "ID")]
    case: String,
    /// Also write a page with the case drawn
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    containment: Containment,
}

impl Replay {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let course = context.course(None, Some(&self.submissions))?;
        let runs = read_runs(std::slice::from_ref(&self.run))?;
        let row = self.row(&runs.table).map_err(|cause| InputError::new(&self.run, cause))?;
        let (stored, who) = (runs.result(&row.student)?, row.described());
        let Some(graded) = &row.marking.submitted else {
            let cause = format!("no work of {who} was graded; the status is `{}`", row.status);
            return Err(InputError::new(&self.run, cause).into());
        };
        let assignment = context::assignments(&course, Some(&stored.assignment))?[0];
        let download = Download::open(&self.submissions, course.registry().assignments(), &[])?;
        let work = download.recover(graded, assignment).ok_or_else(|| {
            let cause = format!("it does not hold {} of {who} as it was graded", graded.file);
            InputError::new(&self.submissions, cause)
        })?;

        let suite = course.suite(assignment)?;
        let grader = Grader {
            course: course.name(),
            assignment,
            suite: &suite,
            cases: &course.cases(assignment, &suite)?,
            options: Options::default(),
            builder: &Builder::from_environment(),
        };
        let private: Vec<&Path> =
            course.path().into_iter().chain([&*self.submissions, &*self.run]).collect();
        self.containment.guard(grader.builder, &private)?;
        let replayed = work.submission().and_then(|it| replay(&grader, &stored, it, &self.case));
        let replayed = replayed.map_err(Error::Usage)?;

        let result = &replayed.result;
        console::result(&report::replay_text(
            result,
            &replayed.input,
            &who,
            replayed.stored_verdict,
        ))?;
        if !replayed.is_same_suite {
            console::note("warning: the suite or the secret has changed since that run.");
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

    fn row<'a>(&self, table: &'a ClassTable) -> Result<&'a Row, String> {
        let (word, rows) = (&self.student, &table.rows);
        let directory = Directory::new(rows.iter().map(|row| &row.marking.identity));
        let exact = rows.iter().position(|row| row.student == *word);
        match exact.map_or_else(|| directory.find(&Identity::called(word)), Link::Sure) {
            Link::Sure(place) => Ok(&rows[place]),
            Link::Unsure(places) => {
                let named: Vec<String> = places.iter().map(|&at| rows[at].described()).collect();
                Err(format!("`{word}` could be {}; use an id", named.join(" or ")))
            }
            Link::None(_) => Err(format!("there is no student `{word}` in it")),
        }
    }
}
