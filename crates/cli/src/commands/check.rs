use std::io;
use std::path::{Path, PathBuf};

use pathgrade_course::{Course, assignments_in, find_submission, own_cases, shell_word};
use pathgrade_engine::{Grader, Options};
use pathgrade_harness::{
    Assignment, Case, CaseResult, InputError, Status, Visibility, did_you_mean,
};
use pathgrade_report as report;
use pathgrade_runner::{Builder, GraderFault};
use wildmatch::WildMatch;

use super::TableOrJson;
use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;

/// Grade one submission, and explain its first failures
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade check grid --case 'touching/*'")]
pub(crate) struct Check {
    /// A source file, a folder or a dynamic library [default: this folder]
    path: Option<PathBuf>,
    /// The assignment [default: told from the files]
    #[arg(long, value_name = "A")]
    assignment: Option<String>,
    /// Run only the cases whose id, topic or name matches; `*` and `?` are wildcards
    #[arg(long, value_name = "GLOB")]
    case: Option<String>,
    #[arg(long, value_enum, default_value = "table")]
    format: TableOrJson,
}

impl Check {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let path = self.path.as_deref().unwrap_or(Path::new("."));
        if !path.exists() {
            return Err(InputError::io(path, io::ErrorKind::NotFound.into()).into());
        }
        let course = context.course(Some(path), None)?;
        let assignment = self.assignment(context, &course, path)?;
        let submission =
            find_submission(path, assignment).map_err(|why| InputError::new(path, why))?;

        let suite = course.suite(assignment, &context.registry)?;
        let mut cases = suite.cases(&course.snapshot_command(assignment))?;
        let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        cases.extend(own_cases(folder, assignment, &context.registry)?);
        if let Some(glob) = &self.case {
            cases = select(cases, glob)?;
        }

        let grader = Grader {
            course: course.name(),
            assignment,
            suite: &suite,
            cases: &cases,
            options: Options::default(),
            builder: &Builder::from_environment(),
        };
        let result = grader.grade(&path.to_string_lossy(), &Ok(submission)).for_student();
        console::result(&match self.format {
            TableOrJson::Table => {
                report::check_text(&result, &|id| self.rerun_command(context, id))
            }
            TableOrJson::Json => report::json(&result),
        })?;
        match result.status {
            Status::GraderError => Err(GraderFault(result.message.unwrap_or_default()).into()),
            Status::Graded if !result.cases.iter().any(CaseResult::is_failure) => Ok(()),
            _ => Err(Error::CheckFailed),
        }
    }

    fn assignment<'a>(
        &self,
        context: &'a Context,
        course: &Course,
        path: &Path,
    ) -> Result<&'a Assignment, Error> {
        let offered = context.assignments(course, self.assignment.as_deref())?;
        let found =
            if offered.len() == 1 { offered.clone() } else { assignments_in(path, &offered) };
        let choices = match found[..] {
            [only] => return Ok(only),
            [] => context::list(&offered),
            _ => context::list(&found),
        };
        Err(InputError::new(
            path,
            format!("cannot tell the assignment; give --assignment with one of: {choices}"),
        )
        .into())
    }

    fn rerun_command(&self, context: &Context, id: &str) -> String {
        let mut words = vec!["pathgrade".to_owned(), "check".to_owned()];
        // A leading dash would be taken for a flag.
        let safe = |path: &PathBuf| {
            if path.to_string_lossy().starts_with('-') {
                Path::new(".").join(path)
            } else {
                path.clone()
            }
        };
        words.extend(self.path.iter().map(|path| shell_word(&safe(path).to_string_lossy())));
        words.extend(self.assignment.iter().map(|id| format!("--assignment {id}")));
        words.push(format!(
            "--case{}{}",
            if id.starts_with('-') { '=' } else { ' ' },
            shell_word(id)
        ));
        words.join(" ") + &context.course_flag()
    }
}

/// A hidden case is never picked by its name, which would give the name away.
fn select(mut cases: Vec<Case>, glob: &str) -> Result<Vec<Case>, Error> {
    cases.retain(|case| case.info.visibility == Visibility::Visible);
    // An id may itself hold a `*`, and the rerun command must still pick that case alone.
    if let Some(exact) = cases.iter().find(|case| case.info.id == glob) {
        return Ok(vec![exact.clone()]);
    }
    let pattern = WildMatch::new(glob);
    let matches = |case: &&Case| {
        let (id, topic) = (case.info.id.as_str(), case.info.topic.as_str());
        [id, topic, &id[topic.len() + 1..]].into_iter().any(|part| pattern.matches(part))
    };
    let selected: Vec<Case> = cases.iter().filter(matches).cloned().collect();
    if selected.is_empty() {
        let mut topics: Vec<&str> = cases.iter().map(|case| case.info.topic.as_str()).collect();
        topics.dedup();
        let near_ids = cases
            .iter()
            .map(|case| case.info.id.as_str())
            .filter(|id| glob.contains('/') && id.split('/').next() == glob.split('/').next());
        let near_ids: Vec<&str> = near_ids.collect();
        let advice = did_you_mean(glob, if near_ids.is_empty() { topics } else { near_ids });
        return Err(Error::Usage(format!("no case matches `{glob}`; {advice}")));
    }
    Ok(selected)
}
