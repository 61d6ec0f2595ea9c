use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use pathgrade_course::{Course, Entry, assignments_in, list_class};
use pathgrade_engine::{Grader, Memory, Options, Shard, Store, grade_class};
use pathgrade_harness::{Assignment, InputError, Row, Status};
use pathgrade_report as report;
use pathgrade_runner::{Builder, GraderFault};

use super::all_cores;
use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;
use crate::progress::Progress;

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
    /// Grade only part I of N, counted from 1; `report` joins the parts
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Run every case again, whatever earlier runs found
    #[arg(long)]
    rerun: bool,
    /// Go on even if this machine cannot contain the submissions
    #[arg(long)]
    uncontained: bool,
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
        let memory = if self.rerun { Memory::Replace } else { Memory::Reuse };
        let grader = Grader {
            course: course.name(),
            assignment,
            suite: &suite,
            cases: &suite.cases(&course.snapshot_command(assignment))?,
            options: Options { compile_check: suite.compile_check, memory, ..Options::default() },
            builder: &Builder::from_environment(),
        };
        let inputs: Vec<&Path> = course.path().into_iter().chain([&*self.submissions]).collect();
        let is_contained = self.contain(grader.builder, &inputs)?;
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let wait =
            || console::note(&format!("Waiting for another run to leave {}.", out.display()));
        let store = Store::create(&out, &grader, &entries, shard, &wait)??;
        if is_contained {
            self.contain(grader.builder, &[&out])?;
        }

        let entries: Vec<Entry> = shard.pick(entries).collect();
        let (jobs, progress) = (self.jobs.unwrap_or_else(all_cores), Progress::new(entries.len()));
        let table = grade_class(&grader, &entries, &store, jobs, &|effort| progress.add(effort))?;
        progress.finish();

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

    /// Returns whether submissions are kept out of `private`.
    fn contain(&self, builder: &Builder, private: &[&Path]) -> Result<bool, Error> {
        match builder.guard(private)? {
            Ok(closed) => {
                for path in closed {
                    let path = path.display();
                    console::note(&format!(
                        "There is no Landlock, so {path} is now closed to other users."
                    ));
                }
                Ok(true)
            }
            Err(why) if self.uncontained => {
                console::note(&format!("warning: submissions are not contained: {why}."));
                Ok(false)
            }
            Err(why) => Err(GraderFault(format!(
                "submissions cannot be contained here: {why}. They could read and change your \
                 files. To go on all the same, add --uncontained"
            ))
            .into()),
        }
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
