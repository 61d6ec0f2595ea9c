use std::fs;

use pathgrade_course::Course;
use pathgrade_engine::{
    Answers, Edit, Grader, Options, SnapshotChange, pin_faults, record_faults, snapshot_changes,
};
use pathgrade_harness::{
    Assignment, FaultRecords, InputError, PinnedFaults, Suite, files, snapshot,
};
use pathgrade_report::printable;
use pathgrade_runner::Builder;

use super::all_cores;
use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;

/// Record the right answers to a course's cases. Run it after you edit a case or the reference solution
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade snapshot --course my-course")]
pub(crate) struct Snapshot {
    /// The assignment [default: all]
    #[arg(long, value_name = "A")]
    assignment: Option<String>,
}

impl Snapshot {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let course = context.course(None, None)?;
        context::for_each_assignment(&course, self.assignment.as_deref(), |assignment| {
            renew(&course, assignment, &context.builder)
        })
    }
}

pub(super) fn renew(
    course: &Course,
    assignment: &Assignment,
    builder: &Builder,
) -> Result<(), Error> {
    let suite = &course.suite(assignment)?;
    let changes = snapshot_changes(&Answers { assignment, suite, builder })?;
    if course.path().is_none() && !changes.is_empty() {
        let command = course.snapshot_command(assignment);
        return Err(Error::Usage(format!(
            "the built-in course cannot be written to; in its checkout, run `{command}`"
        )));
    }
    for change in &changes {
        apply(change)?;
    }
    if let Some(reference) = suite.reference_text() {
        let path = suite.folder.path().join(snapshot::STAMP);
        files::write_atomically(&path, snapshot::stamp(&reference).as_bytes())
            .map_err(|error| InputError::io(&path, error))?;
    }
    if course.path().is_some() && !course.is_handout() {
        renew_records(course, assignment, suite, builder)?;
    }
    for path in suite.unlisted_files() {
        let (path, list) = (path.display(), Suite::FILE);
        console::warn(format!("{path} is no topic of {list}, so it is not graded."));
    }
    let cases: usize = suite.authored_topics().map(|topic| topic.cases.len()).sum();
    console::result(&format!(
        "{}: {cases} snapshots are current, {} changed\n",
        assignment.id,
        changes.len()
    ))?;
    context::note_gaps_for_students(course, assignment);
    context::warn_of_stale_handout(course, assignment);
    Ok(())
}

/// Those of the known faults: how they fail, and which count for students' own cases.
fn renew_records(
    course: &Course,
    assignment: &Assignment,
    suite: &Suite,
    builder: &Builder,
) -> Result<(), Error> {
    let cases = &suite.cases(&course.snapshot_command(assignment))?;
    let grader = Grader {
        course: course.name(),
        assignment,
        suite,
        cases,
        options: Options::default(),
        builder,
    };
    let write = |name: &str, text: String, what: String| -> Result<(), Error> {
        let path = suite.folder.path().join(name);
        files::write_atomically(&path, text.as_bytes())
            .map_err(|error| InputError::io(&path, error))?;
        Ok(console::result(&printable(&format!("{what} in {}\n", path.display())))?)
    };
    if let Some(records) = record_faults(&grader, all_cores())? {
        let what = format!("recorded how each known fault fails ({})", records.faults.len());
        write(FaultRecords::FILE, snapshot::json_text(&records), what)?;
    }
    if let Some(pinned) = pin_faults(&grader)? {
        let what = format!("chose {} faults for students' own cases", pinned.faults.len());
        write(PinnedFaults::FILE, snapshot::json_text(&pinned), what)?;
    }
    Ok(())
}

fn apply(SnapshotChange { path, edit }: &SnapshotChange) -> Result<(), Error> {
    let (verb, done) = match edit {
        Edit::Create(text) => ("created", files::write_atomically(path, text.as_bytes())),
        Edit::Update(text) => ("updated", files::write_atomically(path, text.as_bytes())),
        Edit::Remove => ("removed", fs::remove_file(path)),
    };
    done.map_err(|error| InputError::io(path, error))?;
    Ok(console::result(&printable(&format!("{verb} {}\n", path.display())))?)
}
