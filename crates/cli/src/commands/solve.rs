use std::path::PathBuf;

use pathgrade_assignments::{is_moving_ai, solve_scenario};
use pathgrade_course::Course;
use pathgrade_engine::Answers;
use pathgrade_harness::{Solution, read_case_file_at};
use pathgrade_report::{solutions_json, solutions_text};

use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;

/// Print the right answers to a file of cases, or to a Moving AI scenario (.scen)
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade solve my-cases.yaml")]
pub(crate) struct Solve {
    /// A case file, or a scenario with its map beside it
    file: PathBuf,
    /// How to print the answers
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Json,
}

impl Solve {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let solutions = match is_moving_ai(&self.file) {
            true => solve_scenario(&self.file)?,
            false => self.solve_cases(context)?,
        };
        if solutions.is_empty() {
            console::note(format!("{} has no cases.", self.file.display()));
        }
        Ok(console::result(&match self.format {
            Format::Table => solutions_text(&solutions),
            Format::Json => solutions_json(&solutions),
        })?)
    }

    fn solve_cases(&self, context: &Context) -> Result<Vec<(String, Solution)>, Error> {
        // The built-in kinds need no course, and a fault in one should not stop them.
        let built_in = read_case_file_at(&self.file, &pathgrade_assignments::registry());
        let course = context.find_course(Some(&self.file), None);
        let (course, cases) = match (course, built_in) {
            (Ok(course), _) => {
                let cases = read_case_file_at(&self.file, course.registry()).inspect_err(|_| {
                    context::warn_of_broken_assignments(&course);
                })?;
                (course, cases)
            }
            (Err(_), Ok(cases)) => (Course::built_in()?, cases),
            (Err(error), Err(_)) => return Err(error.into()),
        };
        let mut solutions: Vec<_> = cases.iter().map(|case| case.question.solution()).collect();
        for assignment in course.registry().assignments() {
            let unsolved = cases.iter().zip(&mut solutions).filter(|(case, solution)| {
                solution.is_none() && assignment.has_kind(case.question.kind())
            });
            let (named, slots): (Vec<_>, Vec<_>) =
                unsolved.map(|(case, slot)| ((case.name.clone(), case), slot)).unzip();
            if !named.is_empty() {
                let (suite, builder) = (&course.suite(assignment)?, &*context.builder);
                let solved = Answers { assignment, suite, builder }.solutions(&named)?;
                slots.into_iter().zip(solved).for_each(|(slot, solution)| *slot = Some(solution));
            }
        }
        Ok(cases.into_iter().map(|case| case.name).zip(solutions.into_iter().flatten()).collect())
    }
}
