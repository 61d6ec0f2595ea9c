use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use pathgrade_class::{Graders, grade_team};
use pathgrade_course::Class;
use pathgrade_engine::{Options, TestMarker};
use pathgrade_harness::ClassTable;
use pathgrade_report as report;

use crate::containment::Containment;
use crate::context::{self, Context};
use crate::exit::Error;
use crate::{console, output};

/// Gradescope's words for when students see a test.
pub(super) const VISIBILITIES: [&str; 4] =
    ["after_published", "after_due_date", "hidden", "visible"];

/// Grade one submission inside Gradescope; the zip from `course gradescope` runs this
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade gradescope /autograder --assignment grid")]
pub(crate) struct Gradescope {
    /// The folder with submission/, submission_metadata.json and results/
    root: PathBuf,
    /// The assignment
    #[arg(long, value_name = "A")]
    assignment: String,
    /// When students see the points of hidden cases
    #[arg(long, value_name = "WHEN", value_parser = VISIBILITIES, default_value = VISIBILITIES[0])]
    hidden: String,
    /// Start no case after this long
    #[arg(long, value_name = "N", default_value_t = 300)]
    seconds: u32,
    #[command(flatten)]
    containment: Containment,
}

impl Gradescope {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let started = Instant::now();
        let [submission, metadata, results] =
            ["submission", "submission_metadata.json", "results/results.json"]
                .map(|name| self.root.join(name));
        let course = context.course(None, Some(&submission))?;
        let assignment = context::assignments(&course, Some(&self.assignment))?[0];
        let class = Class::on_gradescope(&submission, &metadata, &course, assignment)?;
        let suite = context.suite(&course, assignment)?;
        let deadline = Some(started + Duration::from_secs(self.seconds.into()));
        let grader = suite.grader_for_marks(Options { deadline, ..Options::default() });
        // The metadata holds the results of earlier submissions, with their hidden tests.
        let private: Vec<&Path> = course.path().into_iter().chain([&*metadata]).collect();
        self.containment.guard(grader.builder, &private)?;

        let own_cases = TestMarker::new(&grader, course.is_handout())?;
        let graders = Graders { code: &grader, own_cases: own_cases.as_ref(), explorer: None };
        let (marks, _) = grade_team(graders, &class, &class.teams()[0]);
        let json = report::gradescope_results(&marks[0], &self.hidden, started.elapsed());
        output::save(&results, json.as_bytes())?;

        // Only staff see what is printed.
        let mut table = ClassTable::new(&assignment.id, course.name(), class.audience);
        marks.into_iter().for_each(|result| _ = table.add(result));
        class.notes.iter().for_each(console::warn);
        Ok(console::result(&report::class::terminal(&table))?)
    }
}
