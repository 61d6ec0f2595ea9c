use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use pathgrade_course::{Course, Entry, assignments_in, list_class};
use pathgrade_engine::{Grader, Options, Store, grade_class};
use pathgrade_harness::{Assignment, InputError, Row, Status};
use pathgrade_report as report;
use pathgrade_runner::{Builder, GraderFault};

use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;

/// Grade a class, print its score table and store the results
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade grade submissions --assignment grid --out marks")]
pub(crate) struct Grade {
    /// A folder with a file or a subfolder for each student
    submissions: PathBuf,
    /// The assignment [default: the one that most submissions are for]
    #[arg(long, value_name = "A")]
    assignment: Option<String>,
    /// Where to write scores.csv, results/ and index.html [default: reports/<folder>-<assignment>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many submissions to grade at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Grade {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let mut entries = list_class(&self.submissions)?;
        let course = context.course(None, Some(&self.submissions))?;
        let assignment = self.assignment(context, &course, &entries)?;
        let out = self.out.clone().unwrap_or_else(|| self.default_out(assignment));
        // An earlier run's output, kept among the submissions, is no student.
        if let Ok(out) = out.canonicalize() {
            let holds_only_marks =
                |path: PathBuf| path == out || (self.out.is_none() && Some(&*path) == out.parent());
            entries.retain(|entry| !entry.path.canonicalize().is_ok_and(holds_only_marks));
        }

        let suite = course.suite(assignment, &context.registry)?;
        let grader = Grader {
            course: course.name(),
            assignment,
            suite: &suite,
            cases: &suite.cases(&course.snapshot_command(assignment))?,
            options: Options { compile_check: suite.compile_check, ..Options::default() },
            builder: &Builder::from_environment(),
        };
        let store = Store::create(&out, &grader, &entries)?;
        let jobs =
            self.jobs.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let done = AtomicUsize::new(1);
        let progress = |row: &Row| {
            console::note(&format!(
                "[{}/{}] {}",
                done.fetch_add(1, Ordering::Relaxed),
                entries.len(),
                row.student
            ));
        };
        let table = grade_class(&grader, &entries, &store, jobs, &progress)?;

        console::result(&report::class::terminal(&table))?;
        console::note(&format!("Results are in {}.", out.display()));
        let faults: Vec<&Row> =
            table.rows.iter().filter(|row| row.status == Status::GraderError).collect();
        let Some(first) = faults.first() else { return Ok(()) };
        let cause = first.message.as_deref().unwrap_or_default();
        Err(GraderFault(format!(
            "{} of {} could not be graded: {cause}",
            faults.len(),
            entries.len()
        ))
        .into())
    }

    fn assignment<'a>(
        &self,
        context: &'a Context,
        course: &Course,
        entries: &[Entry],
    ) -> Result<&'a Assignment, Error> {
        let offered = context.assignments(course, self.assignment.as_deref())?;
        if let [only] = offered[..] {
            return Ok(only);
        }
        let found: Vec<&Assignment> =
            entries.iter().flat_map(|entry| assignments_in(&entry.path, &offered)).collect();
        let count = |assignment: &Assignment| {
            found.iter().filter(|other| other.id == assignment.id).count()
        };
        let mut present: Vec<&Assignment> =
            offered.iter().copied().filter(|assignment| count(assignment) > 0).collect();
        present.sort_by_key(|assignment| std::cmp::Reverse(count(assignment)));
        let Some((most, others)) = present.split_first() else {
            let cause = format!(
                "cannot tell the assignment; give --assignment with one of: {}",
                context::list(&offered)
            );
            return Err(InputError::new(&self.submissions, cause).into());
        };
        if !others.is_empty() {
            console::note(&format!(
                "Grading {}. There is also work for {}: pick it with --assignment.",
                most.id,
                context::list(others)
            ));
        }
        Ok(most)
    }

    fn default_out(&self, assignment: &Assignment) -> PathBuf {
        let folder = self.submissions.canonicalize().unwrap_or_default();
        Path::new("reports").join(format!(
            "{}-{}",
            folder.file_name().unwrap_or_default().display(),
            assignment.id
        ))
    }
}
