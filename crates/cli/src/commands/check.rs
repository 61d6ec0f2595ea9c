mod reruns;
mod select;
mod watch;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pathgrade_course::{
    Course, OUTPUT_FOLDER, ShrunkCases, assignments_in, find_submission, own_case_files, own_cases,
};
use pathgrade_engine::{Explore, Grader, Options, TestMarker};
use pathgrade_harness::{Assignment, CaseResult, InputError, Status, SubmissionResult};
use pathgrade_report as report;
use pathgrade_runner::GraderFault;

use super::seconds;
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

impl Check {
    pub(crate) fn run(mut self, context: &Context) -> Result<(), Error> {
        self.tell_page_from_path()?;
        let course = context.course_of_work(self.path())?;
        let assignment = self.assignment(&course)?;
        let check = || self.check(context, &course, assignment);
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
    ) -> Result<(), Error> {
        if self.explore.is_some() && !assignment.has_generator() {
            let why = format!(
                "`{}` has no generator, or its reference is private, so it cannot be explored",
                assignment.id
            );
            return Err(Error::Usage(why));
        }
        let path = self.path();
        let (submission, remarks) =
            find_submission(path, course, assignment).map_err(|why| InputError::new(path, why))?;
        let suite = context.suite(course, assignment)?;
        let saved = ShrunkCases::beside(self.folder());
        let mut own = vec![own_cases(self.folder(), assignment, course.registry())];
        if self.case.as_ref().and_then(|glob| glob.split('/').next()) == Some(ShrunkCases::TOPIC) {
            own.push(saved.read(assignment, course.registry()));
        }
        let problems: Vec<InputError> = own.iter().flat_map(|it| it.problems.clone()).collect();
        let left_out = problems.iter().map(|problem| format!("Left out: {problem}"));
        let strays = self.stray_cases(course, &own[0].other_kinds);
        let mut cases = suite.cases.clone();
        cases.extend(own.into_iter().flat_map(|own| own.cases));
        if let Some(glob) = &self.case {
            // The case that is asked for may be one of those.
            let explain = |_: &_| left_out.clone().for_each(console::note);
            cases = select::select(cases, glob).inspect_err(explain)?;
        }

        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..));
        let explore = self.explore.map(|time| Explore { time, seed: seed.into() });
        if let Some(time) = self.explore {
            console::note(format!("Exploring for up to {time:?}, with --seed {seed}."));
        }
        let is_whole = self.case.is_none();
        let of_the_course =
            suite.grader(Options { explore, names_faults: is_whole, ..Options::default() });
        let marker =
            is_whole.then(|| TestMarker::new(&of_the_course, course.is_handout())).transpose()?;
        let grader = Grader { cases: &cases, ..of_the_course };
        let hand_in = submission.what_to_hand_in();
        // Cut before anything is shown or saved.
        let mut result = grader.grade(&path.to_string_lossy(), &Ok(submission)).for_student();
        result.warnings.extend(remarks.into_iter().chain(hand_in));
        result.unchecked_points.take_if(|_| !is_whole);
        result.only_cases.clone_from(&self.case);
        if let Some(marker) = marker.flatten() {
            marker.mark(&own_case_files(self.folder()), &mut result);
        }
        result.warnings.extend(left_out.chain(strays));
        let commands = reruns::Commands { check: self, context, cases: &cases, seed };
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

    /// Warns of the student's cases that no `check` of this folder would run.
    fn stray_cases(&self, course: &Course, kinds: &BTreeSet<String>) -> Vec<String> {
        let mut others = course.assignments().unwrap_or_default();
        others.retain(|other| kinds.iter().any(|kind| other.has_kind(kind)));
        let warning = |other: &Assignment| {
            let is_here = !assignments_in(&Path::new(".").join(self.folder()), &[other]).is_empty();
            (!is_here).then(|| format!(
                "Some of your own cases are for `{0}`, and were not run. Move them to the folder that has your `{0}`.",
                other.id
            ))
        };
        others.into_iter().filter_map(warning).collect()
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
        let detect = |offered: &[&'a Assignment]| assignments_in(path, offered);
        let found = context::assignments_of_work(course, self.assignment.as_deref(), path, detect)?;
        match found[..] {
            [only] => Ok(only),
            _ => Err(context::cannot_tell(path, &found).into()),
        }
    }
}
