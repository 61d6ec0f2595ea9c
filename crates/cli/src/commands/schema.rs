use pathgrade_harness::{Suite, case_file_schema, schema};

use crate::console;
use crate::context::Context;
use crate::exit::Error;

/// Print the JSON Schema of a kind of YAML file, for an editor
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade schema cases")]
pub(crate) struct Schema {
    name: Name,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Name {
    /// A case file
    Cases,
    /// course.yaml
    Course,
    /// suite.yaml
    Suite,
    /// marking.yaml
    Marking,
    /// assignment.yaml
    Assignment,
    /// faults.yaml
    Faults,
}

impl Schema {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let schema = match self.name {
            // A course's own assignment may take the place of a built-in one.
            Name::Cases => case_file_schema(context.course(None, None)?.registry()),
            Name::Course => pathgrade_course::course_schema(),
            Name::Suite => Suite::schema(),
            Name::Marking => pathgrade_course::marking_schema(),
            Name::Assignment => pathgrade_assignments::custom_schema(),
            Name::Faults => pathgrade_engine::faults_schema(),
        };
        Ok(console::result(&schema::to_text(&schema))?)
    }
}
