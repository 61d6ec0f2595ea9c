use std::fs;

use pathgrade_engine::{Answers, SnapshotChange, snapshot_changes};
use pathgrade_harness::{InputError, Reference, Suite, files, snapshot};
use pathgrade_report::printable;
use pathgrade_runner::Builder;

use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;

/// Record the reference's answers to a course's cases, after they have been edited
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
        let builder = &Builder::from_environment();
        for assignment in context::assignments(&course, self.assignment.as_deref())? {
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
            if assignment.reference == Reference::InCourse {
                stamp(suite)?;
            }
            for path in suite.unlisted_files() {
                let (path, list) = (path.display(), Suite::FILE);
                console::note(&format!(
                    "warning: {path} is no topic of {list}, so it is not graded."
                ));
            }
            let cases: usize = suite.authored_topics().map(|topic| topic.cases.len()).sum();
            console::result(&format!(
                "{}: {cases} snapshots are current, {} changed\n",
                assignment.id,
                changes.len()
            ))?;
        }
        Ok(())
    }
}

fn stamp(suite: &Suite) -> Result<(), InputError> {
    let Some(text) = snapshot::stamp(&suite.folder) else { return Ok(()) };
    let path = suite.folder.path().join(snapshot::STAMP);
    files::write_atomically(&path, text.as_bytes()).map_err(|error| InputError::io(&path, error))
}

fn apply(change: &SnapshotChange) -> Result<(), Error> {
    let (verb, path, done) = match change {
        SnapshotChange::Create { path, text } => {
            ("created", path, files::write_atomically(path, text.as_bytes()))
        }
        SnapshotChange::Update { path, text } => {
            ("updated", path, files::write_atomically(path, text.as_bytes()))
        }
        SnapshotChange::Remove { path } => ("removed", path, fs::remove_file(path)),
    };
    done.map_err(|error| InputError::io(path, error))?;
    Ok(console::result(&printable(&format!("{verb} {}\n", path.display())))?)
}
