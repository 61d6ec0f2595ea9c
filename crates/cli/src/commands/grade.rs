mod out;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pathgrade_class::{
    Graders, LaterMarks, OtherCourse, Regrade, ResultForm, Setup, Shard, Side, Store,
    changes_since, grade_class, read_other_runs, warnings,
};
use pathgrade_course::{Class, Course, Download, Lists};
use pathgrade_engine::{CachePolicy, Explorer, Options, TestMarker};
use pathgrade_harness::{Assignment, ClassTable, InputError, Row, Status};
use pathgrade_report as report;
use pathgrade_runner::GraderFault;

use super::{all_cores, seconds};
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
    #[arg(long, value_name = "SHEET")]
    roster: Option<PathBuf>,
    /// When each submission came in: the columns `id` and `submitted_at`, or Moodle's worksheet
    #[arg(long, value_name = "SHEET")]
    times: Option<PathBuf>,
    /// The results of an earlier assignment, to count the free late days that are left. Repeat it for each
    #[arg(long, value_name = "DIR", num_args = 1, conflicts_with_all = ["public", "names"])]
    earlier: Vec<PathBuf>,
    /// The results of a later assignment, to list the marks there that this regrade changes through late days
    #[arg(long, value_name = "DIR", num_args = 1, requires = "regrade")]
    later: Vec<PathBuf>,
    /// Compare with the results in DIR, and list each mark that changes. DIR is only read
    #[arg(long, value_name = "DIR", num_args = 1, conflicts_with_all = ["public", "names"])]
    regrade: Vec<PathBuf>,
    /// With --regrade: keep a student's old mark if it is higher
    #[arg(long, requires = "regrade")]
    keep_higher: bool,
    /// Try new cases on those who have full marks, and list who fails one. It changes no mark. Each
    /// second stands for 200 cases a submission [default: 10 seconds]
    #[arg(long, value_name = "SECONDS", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "10", value_parser = seconds)]
    #[arg(conflicts_with_all = ["public", "names"])]
    explore: Option<Duration>,
    /// How many submissions to grade at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Grade only part I of N, counted from 1; `report` joins the parts
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Run every case again, whatever earlier runs found
    #[arg(long)]
    rerun: bool,
    /// Store each result as a .json.gz file, in about a fifth of the room
    #[arg(long)]
    compress: bool,
    /// Go on even if --out or --regrade holds marks from another course or secret
    #[arg(long)]
    other_course: bool,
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
        self.grade(context, &course, &inputs)
            .map_err(|error| publicity::censor(error, self.publicity.audience(), &inputs))
    }

    fn grade(&self, context: &Context, course: &Course, inputs: &[&Path]) -> Result<(), Error> {
        let ours = self.own_files(course);
        let download = Download::open(&self.submissions, course.registry().assignments(), &ours)?;
        console::note(format!("Reading {} as {}.", self.submissions.display(), download.layout));
        let assignment = self.assignment(course, &download)?;
        let earlier = read_other_runs(&self.earlier, Side::Earlier, course, assignment)?;
        let lists = Lists {
            roster: self.roster.as_deref(),
            times: self.times.as_deref(),
            earlier: &earlier,
        };
        let class = Class::new(download, lists, course, assignment, self.publicity.audience())?;
        let regrade = Regrade::read(&self.regrade, &class, assignment, self.keep_higher)?;
        let later = read_other_runs(&self.later, Side::Later, course, assignment)?;
        let (.., later_ids) = course.term()?.late_days_of(&assignment.id).unwrap_or_default();
        let regrade = regrade.map(|it| it.with_later(LaterMarks::new(later_ids, &later, &class)));
        let out = self.out(assignment)?;

        let suite = context.suite(course, assignment)?;
        let cache_policy = if self.rerun { CachePolicy::Replace } else { CachePolicy::Reuse };
        let grader = suite.grader_for_marks(Options { cache_policy, ..Options::default() });
        let no_generator = || {
            let why = "has no generator for its cases with points, so it cannot be explored";
            Error::Usage(format!("`{}` {why}", assignment.id))
        };
        let explorer =
            self.explore.map(|time| Explorer::new(&grader, time).ok_or_else(no_generator));
        let explorer = explorer.transpose()?;
        let own_cases = TestMarker::new(&grader, course.is_handout())?;
        let setup = Setup { course, grader: &grader, lists, earlier: &self.earlier };
        for released in &self.regrade {
            if let Some(other) = setup.other_course_in(released)? {
                let purpose = "to compare with them all the same";
                self.allow(released, &other, other.may_be_regraded(), purpose)?;
            }
        }
        let staff_files = course.staff_files(assignment)?;
        let private =
            Vec::from_iter(inputs.iter().copied().chain(staff_files.iter().map(PathBuf::as_path)));
        let is_contained = self.containment.guard(grader.builder, &private)?;
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let wait = || console::note(format!("Waiting for another run to leave {}.", out.display()));
        let replace = |other: OtherCourse| {
            let purpose = "to replace them, or give another --out";
            self.allow(&out, &other, other.may_be_replaced(), purpose)
        };
        let form = if self.compress { ResultForm::Gzip } else { ResultForm::Plain };
        let store = Store::create(&out, &setup, &class, shard, form, &wait, &replace)?;
        if is_contained {
            self.containment.guard(grader.builder, &[&out])?;
        }

        let (jobs, progress) =
            (self.jobs.unwrap_or_else(all_cores), Progress::new(store.students()));
        let on_each = |cache_use| progress.add(cache_use);
        let graders =
            Graders { code: &grader, own_cases: own_cases.as_ref(), explorer: explorer.as_ref() };
        let table = grade_class(graders, &class, regrade.as_ref(), &store, jobs, &on_each)?;
        progress.finish();

        console::result(&report::class::terminal(&table))?;
        // These come last, where a long table does not hide them.
        warnings(course, &class, regrade.as_ref()).iter().for_each(console::warn);
        for folder in self.earlier.chunks(1) {
            for change in changes_since(folder, Some(course), None)? {
                let run = folder[0].display();
                console::warn(format!(
                    "{run} may be out of date, and its late days with it, since this has changed: {change}."
                ));
            }
        }
        context::warn_of_stale_handout(course, assignment);
        console::note(format!("Results are in {}.", out.display()));
        Ok(expect_no_faults(&table)?)
    }

    /// Refuses the marks of an `other` course in `folder`, or warns of them.
    fn allow(
        &self,
        folder: &Path,
        other: &OtherCourse,
        is_likely_meant: bool,
        purpose: &str,
    ) -> Result<(), InputError> {
        if !(is_likely_meant || self.other_course) {
            let cause = format!("it holds {other}; add --other-course {purpose}");
            return Err(InputError::new(folder, cause));
        }
        console::warn(format!("{} had {other}.", folder.display()));
        Ok(())
    }

    /// What the run reads, beside the submissions.
    fn staff_inputs<'a>(&'a self, course: &'a Course) -> impl Iterator<Item = &'a Path> {
        let named = self
            .roster
            .iter()
            .chain(&self.times)
            .chain(&self.regrade)
            .chain(&self.earlier)
            .chain(&self.later);
        course.path().into_iter().chain(named.map(PathBuf::as_path))
    }

    fn assignment<'a>(
        &self,
        course: &'a Course,
        download: &Download,
    ) -> Result<&'a Assignment, Error> {
        let (named, path) = (self.assignment.as_deref(), &self.submissions);
        let present =
            context::assignments_of_work(course, named, path, |all| download.assignments(all))?;
        let (most, others) = (present[0], &present[1..]);
        if !others.is_empty() {
            console::note(format!(
                "Grading {}. There is also work for {}: pick it with --assignment.",
                most.id,
                context::list(others)
            ));
        }
        Ok(most)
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
