mod reruns;
mod watch;

use std::path::{Path, PathBuf};
use std::time::Duration;

use pathgrade_course::{Course, OUTPUT_FOLDER, ShrunkCases, find_submission, own_case_files};
use pathgrade_engine::{Explore, Grader, Options, TestMarker};
use pathgrade_harness::{Assignment, CaseResult, InputError, Status, SubmissionResult};
use pathgrade_report as report;
use pathgrade_runner::{GraderFault, Submission};

use super::seconds;
use super::work::{self, Cases, Work};
use crate::context::Context;
use crate::exit::Error;
use crate::{console, output};

/// Test your code, show your score, and explain the first failures
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade check grid --case 'touching/*'")]
pub(crate) struct Check {
    #[command(flatten)]
    work: Work,
    /// Run only one case (size/wide), one topic (size), or those that fit a pattern with `*` or `?`
    #[arg(long, value_name = "GLOB")]
    case: Option<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    /// Check again whenever the code or a case file is saved
    #[arg(long)]
    watch: bool,
    /// Also try new random cases for a while. They do not change the score [default: 10 seconds]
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

impl Check {
    pub(crate) fn run(mut self, context: &Context) -> Result<(), Error> {
        self.tell_page_from_path()?;
        let course = context.course_of_work(self.work.path())?;
        let assignment = self.work.assignment(&course)?;
        let check = || self.check(context, &course, assignment);
        if self.watch {
            watch::on_each_save(self.work.path(), self.work.folder(), check)
        } else {
            check()
        }
    }

    /// In `check --html grid.rs` the file is the submission, and must not be written over.
    fn tell_page_from_path(&mut self) -> Result<(), Error> {
        let is_page = |file: &Path| {
            let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
            extension == "html" || extension == "htm"
        };
        let other = self.html.as_mut().and_then(|page| page.take_if(|file| !is_page(file)));
        match other {
            Some(file) if self.work.path.is_some() => {
                return Err(InputError::new(file, "a page's name must end in .html").into());
            }
            Some(file) => self.work.path = Some(file),
            None => {}
        }
        Ok(())
    }

    fn check(
        &self,
        context: &Context,
        course: &Course,
        assignment: &Assignment,
    ) -> Result<(), Error> {
        if self.explore.is_some() && !assignment.has_generator() {
            let why = match course.lacks_reference_of(assignment) {
                true => "its right answers are private, so new cases cannot be judged",
                false => "it has no generator of new cases",
            };
            return Err(Error::Usage(format!("`{}` cannot be explored: {why}", assignment.id)));
        }
        let path = self.work.path();
        let (submission, remarks) =
            find_submission(path, course, assignment).map_err(|why| InputError::new(path, why))?;
        let suite = context.suite(course, assignment)?;
        let Cases { cases, problems, strays } =
            self.work.cases(course, assignment, suite.cases.clone(), self.case.as_deref())?;

        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..));
        let explore = self.explore.map(|time| Explore { time, seed: seed.into() });
        if let Some(time) = self.explore {
            console::note(format!("Exploring for up to {time:?}, with --seed {seed}."));
        }
        let is_whole = self.case.is_none();
        let options = Options {
            explore,
            names_faults: is_whole,
            traces_every_panic: true,
            ..Options::default()
        };
        let of_the_course = suite.grader(options);
        let marker =
            is_whole.then(|| TestMarker::new(&of_the_course, course.is_handout())).transpose()?;
        let grader = Grader { cases: &cases, ..of_the_course };
        let hand_in = submission.what_to_hand_in();
        let has_source = matches!(submission, Submission::Source(_));
        // Cut before anything is shown or saved.
        let mut result = grader.grade(&path.to_string_lossy(), &Ok(submission)).for_student();
        result.warnings.extend(remarks.into_iter().chain(hand_in));
        result.unchecked_points.take_if(|_| !is_whole);
        result.only_cases.clone_from(&self.case);
        if let Some(marker) = marker.flatten() {
            marker.mark(&own_case_files(&self.work.case_folders(assignment)), &mut result);
        }
        result.warnings.extend(problems.iter().map(work::left_out).chain(strays));
        let commands = reruns::Commands { check: self, context, cases: &cases, seed, has_source };
        let saved = ShrunkCases::beside(self.work.folder());
        let (reruns, full_disk) = commands.save_shrunk(&result, &saved);
        self.show(&result, &reruns)?;
        full_disk.map_or(Ok(()), Err)?;
        match result.status {
            Status::GraderError => Err(GraderFault(result.message.unwrap_or_default()).into()),
            _ if !problems.is_empty() => Err(problems[0].clone().into()),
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
        let default = self.work.folder().join(OUTPUT_FOLDER).join("report.html");
        let page = named.as_ref().unwrap_or(&default);
        Ok(output::save_page(page, &report::student_page(result, reruns))?)
    }
}
