mod out;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use pathgrade_course::{Class, Course, Download, Lists};
use pathgrade_engine::{Grader, Memory, Options, Regrade, Shard, Store, grade_class, read_runs};
use pathgrade_harness::{Assignment, ClassTable, InputError, Row, Status};
use pathgrade_report as report;
use pathgrade_runner::{Builder, GraderFault};

use super::all_cores;
use crate::console;
use crate::containment::Containment;
use crate::context::{self, Context};
use crate::exit::Error;
use crate::progress::Progress;
use crate::publicity::{self, Publicity, WITHHELD};

/// Grade a class, print its score table and store the results
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade grade submissions.zip --roster roster.csv --out marks")]
pub(crate) struct Grade {
    /// An LMS's download, zipped or not, or a folder with a file or a subfolder for each student
    submissions: PathBuf,
    /// The assignment [default: the one that most submissions are for]
    #[arg(long, value_name = "A")]
    assignment: Option<String>,
    /// Where to write scores.csv, results/ and index.html [default: reports/<folder>-<assignment>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Who is enrolled: a list with a header, or the LMS's own gradebook
    #[arg(long, value_name = "CSV")]
    roster: Option<PathBuf>,
    /// When each submission came in: the columns `id` and `submitted_at`, or Moodle's worksheet
    #[arg(long, value_name = "CSV")]
    times: Option<PathBuf>,
    /// List how each mark differs from that in a released run, which is left as it is
    #[arg(long, value_name = "DIR", num_args = 1, conflicts_with_all = ["public", "names"])]
    regrade: Vec<PathBuf>,
    /// Lower no mark of the released run
    #[arg(long, requires = "regrade")]
    keep_higher: bool,
    /// How many submissions to grade at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Grade only part I of N, counted from 1; `report` joins the parts
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Run every case again, whatever earlier runs found
    #[arg(long)]
    rerun: bool,
    #[command(flatten)]
    publicity: Publicity,
    #[command(flatten)]
    containment: Containment,
}

impl Grade {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let course = context.course(None, Some(&self.submissions))?;
        let inputs: Vec<&Path> =
            [&*self.submissions].into_iter().chain(self.staff_inputs(&course)).collect();
        self.grade(&course, &inputs)
            .map_err(|error| publicity::censor(error, self.publicity.audience(), &inputs))
    }

    fn grade(&self, course: &Course, inputs: &[&Path]) -> Result<(), Error> {
        let ours = self.own_files(course);
        let download = Download::open(&self.submissions, course.registry().assignments(), &ours)?;
        console::note(&format!("Reading {} as {}.", self.submissions.display(), download.layout));
        let assignment = self.assignment(course, &download)?;
        let lists = Lists { roster: self.roster.as_deref(), times: self.times.as_deref() };
        let class = Class::new(download, lists, course, assignment, self.publicity.audience())?;
        let regrade = self.regrade(&class, assignment)?;
        let out = self.out(assignment)?;

        let suite = course.suite(assignment)?;
        let memory = if self.rerun { Memory::Replace } else { Memory::Reuse };
        let grader = Grader {
            course: course.name(),
            assignment,
            suite: &suite,
            cases: &course.cases(assignment, &suite)?,
            options: Options { compile_check: suite.compile_check, memory, ..Options::default() },
            builder: &Builder::from_environment(),
        };
        let is_contained = self.containment.guard(grader.builder, inputs)?;
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let wait =
            || console::note(&format!("Waiting for another run to leave {}.", out.display()));
        let store = Store::create(&out, &grader, &class, shard, &wait)??;
        if is_contained {
            self.containment.guard(grader.builder, &[&out])?;
        }

        let (jobs, progress) =
            (self.jobs.unwrap_or_else(all_cores), Progress::new(store.students()));
        let on_each = |effort| progress.add(effort);
        let table = grade_class(&grader, &class, regrade.as_ref(), &store, jobs, &on_each)?;
        progress.finish();

        console::result(&report::class::terminal(&table))?;
        warn(course, &class, regrade.as_ref());
        console::note(&format!("Results are in {}.", out.display()));
        Ok(expect_no_faults(&table)?)
    }

    /// What the run reads, beside the submissions.
    fn staff_inputs<'a>(&'a self, course: &'a Course) -> impl Iterator<Item = &'a Path> {
        let named = self.roster.iter().chain(&self.times).chain(&self.regrade);
        course.path().into_iter().chain(named.map(PathBuf::as_path))
    }

    fn regrade(
        &self,
        class: &Class<'_>,
        assignment: &Assignment,
    ) -> Result<Option<Regrade>, InputError> {
        let Some(folder) = self.regrade.first() else { return Ok(None) };
        let released = read_runs(&self.regrade)?;
        let cause = match (&released.table.assignment, released.missing.first()) {
            (other, _) if other != assignment.id => {
                format!("it holds marks for `{other}`, and this run is of `{}`", assignment.id)
            }
            (_, Some(shard)) => {
                format!("shard {shard} is missing or unfinished; give --regrade for each folder")
            }
            _ => return Ok(Some(Regrade::new(released, class, self.keep_higher))),
        };
        Err(InputError::new(folder, cause))
    }

    fn assignment<'a>(
        &self,
        course: &'a Course,
        download: &Download,
    ) -> Result<&'a Assignment, Error> {
        let offered = context::assignments(course, self.assignment.as_deref())?;
        if let [only] = offered[..] {
            return Ok(only);
        }
        let present = download.assignments(&offered);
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
}

/// What concerns no row of the table. It comes last, where a long table does not hide it.
fn warn(course: &Course, class: &Class<'_>, regrade: Option<&Regrade>) {
    let handout = course.is_handout().then(|| {
        "This is a handout, without hidden cases or due dates. Give --course for real marks.".into()
    });
    let left_out = regrade.into_iter().flat_map(Regrade::left_out);
    let left_out = left_out
        .map(|row| format!("{} has a released mark, and is not in this run.", row.described()));
    let notes = class.notes.iter().filter(|_| class.audience.is_staff());
    for warning in notes.cloned().chain(handout).chain(left_out) {
        console::note(&format!("warning: {warning}"));
    }
}

fn expect_no_faults(table: &ClassTable) -> Result<(), GraderFault> {
    let faults: Vec<&Row> =
        table.rows.iter().filter(|row| row.status == Status::GraderError).collect();
    let Some(first) = faults.first() else { return Ok(()) };
    let cause = first.message.as_deref().unwrap_or(WITHHELD);
    let (count, all) = (faults.len(), table.rows.len());
    Err(GraderFault(format!("{count} of {all} could not be graded: {cause}")))
}
