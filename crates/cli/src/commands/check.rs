mod reruns;
mod select;
mod watch;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pathgrade_course::{
    Course, OUTPUT_FOLDER, ShrunkCases, assignments_in, find_submission, own_cases,
};
use pathgrade_engine::{Explore, Grader, Options};
use pathgrade_harness::{Assignment, CaseResult, InputError, Reference, Status, SubmissionResult};
use pathgrade_report as report;
use pathgrade_runner::{Builder, GraderFault};

use crate::context::{self, Context};
use crate::exit::Error;
use crate::{console, output};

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
    format: Format,
    /// Check again whenever the code or a case file is saved
    #[arg(long)]
    watch: bool,
    /// Also try new random cases for a while, unscored [default: 10 seconds]
    #[arg(long, value_name = "SECONDS", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "10", value_parser = seconds)]
    explore: Option<Duration>,
    /// Explore the same cases as an earlier run [default: a new seed each time]
    #[arg(long, value_name = "N", requires = "explore")]
    seed: Option<u32>,
    /// Also write a page with every failure drawn [default: .pathgrade/report.html]
    #[arg(long, value_name = "FILE", num_args = 0..=1)]
    html: Option<Option<PathBuf>>,
    /// Also write the score as an SVG badge
    #[arg(long, value_name = "FILE", value_parser = svg_file)]
    badge: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Json,
    Markdown,
    Junit,
}

/// `check --badge grid.rs` must not write over the submission.
fn svg_file(name: &str) -> Result<PathBuf, &'static str> {
    name.to_lowercase().ends_with(".svg").then(|| name.into()).ok_or("its name must end in .svg")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("a number of seconds above 0 is needed")
}

impl Check {
    pub(crate) fn run(mut self, context: &Context) -> Result<(), Error> {
        self.tell_page_from_path()?;
        if !self.path().exists() {
            return Err(InputError::io(self.path(), io::ErrorKind::NotFound.into()).into());
        }
        let course = context.course(Some(self.path()), None)?;
        let assignment = self.assignment(&course)?;
        let builder = Builder::from_environment();
        let check = || self.check(context, &course, assignment, &builder);
        if self.watch { watch::on_each_save(self.path(), self.folder(), check) } else { check() }
    }

    /// In `check --html grid.rs` the file is the submission, and must not be written over.
    fn tell_page_from_path(&mut self) -> Result<(), Error> {
        let is_page = |file: &Path| {
            let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
            extension == "html" || extension == "htm"
        };
        let other = self.html.as_mut().and_then(|page| page.take_if(|file| !is_page(file)));
        match other {
            Some(file) if self.path.is_some() => {
                return Err(InputError::new(file, "a page's name must end in .html").into());
            }
            Some(file) => self.path = Some(file),
            None => {}
        }
        Ok(())
    }

    fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("."))
    }

    /// Where the student keeps their code and cases. Empty for the current folder.
    fn folder(&self) -> &Path {
        let Some(path) = &self.path else { return Path::new("") };
        if path.is_dir() { path } else { path.parent().unwrap_or(path) }
    }

    fn check(
        &self,
        context: &Context,
        course: &Course,
        assignment: &Assignment,
        builder: &Builder,
    ) -> Result<(), Error> {
        if self.explore.is_some() && assignment.reference == Reference::InCourse {
            let why = format!("`{}` has no generator, so it cannot be explored", assignment.id);
            return Err(Error::Usage(why));
        }
        let path = self.path();
        let submission =
            find_submission(path, assignment).map_err(|why| InputError::new(path, why))?;
        course.check_form(&submission, assignment).map_err(|why| InputError::new(path, why))?;
        let suite = course.suite(assignment)?;
        let saved = ShrunkCases::beside(self.folder());
        let mut cases = course.cases(assignment, &suite)?;
        cases.extend(own_cases(self.folder(), assignment, course.registry())?);
        if let Some(glob) = &self.case {
            if glob.split('/').next() == Some(ShrunkCases::TOPIC) {
                cases.extend(saved.read(assignment, course.registry())?);
            }
            cases = select::select(cases, glob)?;
        }

        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..));
        let explore = self.explore.map(|time| Explore { time, seed: seed.into() });
        if let Some(time) = self.explore {
            console::note(&format!("Exploring for up to {time:?}, with --seed {seed}."));
        }
        let grader = Grader {
            course: course.name(),
            assignment,
            suite: &suite,
            cases: &cases,
            options: Options { explore, ..Options::default() },
            builder,
        };
        // Cut before anything is shown or saved.
        let mut result = grader.grade(&path.to_string_lossy(), &Ok(submission)).for_student();
        result.unchecked_points.take_if(|_| self.case.is_some());
        let commands = reruns::Commands::new(self, context, &cases, seed);
        self.show(&result, &commands.save_shrunk(&result, &saved))?;
        match result.status {
            Status::GraderError => Err(GraderFault(result.message.unwrap_or_default()).into()),
            Status::Graded if !result.cases.iter().any(CaseResult::is_failure) => Ok(()),
            _ => Err(Error::CheckFailed),
        }
    }

    fn show(&self, result: &SubmissionResult, reruns: &report::Reruns) -> Result<(), Error> {
        console::result(&match self.format {
            Format::Table => report::check_text(result, reruns),
            Format::Json => report::json(result),
            Format::Markdown => report::check_markdown(result, reruns),
            Format::Junit => report::student_junit(result),
        })?;
        if let Some(badge) = &self.badge {
            output::save(badge, report::student_badge(result).as_bytes())?;
        }
        let Some(named) = &self.html else { return Ok(()) };
        let default = self.folder().join(OUTPUT_FOLDER).join("report.html");
        let page = named.as_ref().unwrap_or(&default);
        Ok(output::save_page(page, &report::student_page(result, reruns))?)
    }

    fn assignment<'a>(&self, course: &'a Course) -> Result<&'a Assignment, Error> {
        let path = self.path();
        let offered = context::assignments(course, self.assignment.as_deref())?;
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
}
