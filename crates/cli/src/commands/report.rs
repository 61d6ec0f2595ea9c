mod publish;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pathgrade_class::{Runs, changes_since, is_run, read_runs, read_runs_for, read_term};
use pathgrade_course::{Course, Filled, Gradebook, Lms, moodle_feedback};
use pathgrade_harness::{Audience, ClassTable, InputError, Row, files};
use pathgrade_report::{Reruns, class, class_junit, student_page, term_csv, term_page};

use crate::context::Context;
use crate::exit::Error;
use crate::publicity::{self, Publicity};
use crate::{console, output};

/// Turn the results of `grade` into a table, a filled gradebook, or a page for each student
#[derive(clap::Args)]
#[command(after_help = "\
Example: pathgrade report marks --format canvas --gradebook export.csv --out upload.csv")]
pub(crate) struct Report {
    /// Folders that `grade` wrote for one assignment; for `term`, for each
    #[arg(required = true, value_name = "DIR")]
    dirs: Vec<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    /// The file to write, or the folder for `feedback`, `site` and `explored` [default: print it]
    #[arg(long, value_name = "PATH", required_if_eq_any([("format", "feedback"), ("format", "site"), ("format", "explored"), ("format", "moodle-feedback")]))]
    out: Option<PathBuf>,
    /// For an LMS: your own export of the gradebook, or the grading worksheet
    #[arg(long, value_name = "CSV")]
    gradebook: Option<PathBuf>,
    /// The title or number of the column to fill [default: the one with the assignment's name in its title]
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// Leave the late penalty to the LMS
    #[arg(long, requires = "gradebook")]
    without_penalty: bool,
    /// For `moodle`: also fill the column of feedback comments
    #[arg(long, requires = "gradebook")]
    comments: bool,
    /// Go on even if a shard is missing
    #[arg(long)]
    partial: bool,
    /// Go on even if the course, the roster or the times have changed since `grade`
    #[arg(long)]
    as_graded: bool,
    #[command(flatten)]
    publicity: Publicity,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// The score table, for a terminal
    Table,
    /// The score table, as Markdown
    Markdown,
    /// The class's page, for staff
    Html,
    /// The score table, for a spreadsheet
    Csv,
    /// The score table, for a script
    Json,
    /// A test for each student and topic, for CI
    Junit,
    /// The mean score, as SVG
    Badge,
    /// For the public: Markdown for a GitHub step summary. It is appended to the file --out
    Summary,
    /// For the public: a page, a badge and an index, in the folder --out
    Site,
    /// Your --gradebook from Canvas, with the marks filled in
    Canvas,
    /// Your --gradebook from Moodle, with the marks filled in
    Moodle,
    /// Your --gradebook from Blackboard, with the marks filled in
    Blackboard,
    /// Your --gradebook from Brightspace, with the marks filled in
    Brightspace,
    /// The zip of feedback pages that Moodle takes, as the file --out
    MoodleFeedback,
    /// A blank sheet for the parts that are marked by hand
    Manual,
    /// Every student by every assignment: CSV, or a page if --out ends in .html
    Term,
    /// A page for each student, in the folder --out
    Feedback,
    /// The case files that `grade --explore` found, in the folder --out
    Explored,
}

impl Format {
    fn takes_gradebook(self) -> bool {
        matches!(
            self,
            Self::Canvas
                | Self::Moodle
                | Self::Blackboard
                | Self::Brightspace
                | Self::MoodleFeedback
        )
    }

    fn is_for_staff(self) -> bool {
        self.takes_gradebook()
            || matches!(self, Self::Feedback | Self::Explored | Self::Manual | Self::Term)
    }
}

impl Report {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        self.check_flags()?;
        let course = context.find_course(None, None);
        let nearby = course.as_ref().ok().filter(|course| course.path().is_some());
        let named = nearby.filter(|_| context.course.is_some());
        if let Some(path) = context.course.as_ref().filter(|_| named.is_none()) {
            console::warn(format!(
                "{} cannot be read as a course, so the marks are not compared with it.",
                path.display()
            ));
        }
        if self.format == Format::Term {
            return self.term(named, nearby);
        }
        let runs = self.runs()?;
        self.expect_no_changes(&self.dirs, named, nearby)?;
        let table = &runs.table;
        let contents: Vec<u8> = match self.format {
            Format::Table => class::terminal(table).into(),
            Format::Markdown => class::markdown(table).into(),
            Format::Html => class::html(table).into(),
            Format::Csv | Format::Term => class::csv(table).into(),
            Format::Json => return self.write(|out| class::write_json(table, out)),
            Format::Junit => class_junit(table).into(),
            Format::Badge => class::badge(table).into(),
            Format::Summary => return publish::summary(table, self.out.as_deref()),
            Format::Site => return publish::site(table, &self.out.unwrap_or_default()),
            Format::Canvas => self.gradebook(Lms::Canvas, table)?,
            Format::Moodle => self.gradebook(Lms::Moodle, table)?,
            Format::Blackboard => self.gradebook(Lms::Blackboard, table)?,
            Format::Brightspace => self.gradebook(Lms::Brightspace, table)?,
            Format::MoodleFeedback => {
                let page =
                    |row: &Row| Ok(student_page(&runs.result(&row.student)?, &Reruns::new()));
                with_notes(moodle_feedback(table, &self.dirs[0], self.gradebook.as_deref(), page)?)
            }
            Format::Manual => self.manual_sheet(table)?.into(),
            Format::Explored => return explored(table, &self.out.unwrap_or_default()),
            Format::Feedback => return feedback(&runs, &self.out.unwrap_or_default()),
        };
        self.write(|out| out.write_all(&contents))
    }

    fn check_flags(&self) -> Result<(), Error> {
        let cause = match self.format {
            format if self.gradebook.is_some() && !format.takes_gradebook() => {
                "--gradebook needs --format canvas, moodle, blackboard, brightspace or moodle-feedback"
            }
            format if self.comments && format != Format::Moodle => {
                "--comments needs --format moodle"
            }
            format if format.is_for_staff() && !self.publicity.audience().is_staff() => {
                "this format cannot be made public"
            }
            Format::Term if self.partial => "a term's table needs every shard",
            _ if self.out_ends_in(&["xlsx", "ods"]) => {
                "pathgrade writes sheets as CSV; end --out in .csv, and save it otherwise from your spreadsheet"
            }
            _ => return Ok(()),
        };
        Err(Error::Usage(cause.to_owned()))
    }

    fn out_ends_in(&self, extensions: &[&str]) -> bool {
        let own = self.out.as_ref().and_then(|out| out.extension()).unwrap_or_default();
        extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
    }

    fn write(&self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
        let Some(out) = &self.out else { return Ok(console::stream(contents)?) };
        files::stream_atomically(out, contents)
            .map_err(|error| InputError::unwritten(out, error))?;
        console::note(format!("Wrote {}.", out.display()));
        Ok(())
    }

    fn term(&self, named: Option<&Course>, nearby: Option<&Course>) -> Result<(), Error> {
        let term = read_term(&self.dirs, named, nearby)?;
        self.dirs.chunks(1).try_for_each(|dir| self.expect_no_changes(dir, named, nearby))?;
        let text =
            if self.out_ends_in(&["html", "htm"]) { term_page(&term) } else { term_csv(&term) };
        self.write(|out| out.write_all(text.as_bytes()))?;
        for student in term.students.iter().filter(|student| !student.doubts.is_empty()) {
            let who = student.identity.described(&student.student);
            console::warn(format!("{who} has no total. {}", student.doubts.join(" ")));
        }
        Ok(())
    }

    fn manual_sheet(&self, table: &ClassTable) -> Result<String, InputError> {
        if let Some(out) = self.out.as_ref().filter(|out| out.exists()) {
            return Err(InputError::new(
                out,
                "it may hold graders' marks, so nothing was written; name a new file",
            ));
        }
        let cause =
            "nothing in it is marked by hand; add `manual` to marking.yaml, and grade again";
        class::manual_sheet(table).ok_or_else(|| InputError::new(&self.dirs[0], cause))
    }

    fn runs(&self) -> Result<Runs, Error> {
        let audience = match (self.publicity.audience(), self.format) {
            (Audience::Staff, Format::Summary | Format::Site) => Audience::Public,
            (asked, _) => asked,
        };
        let read = if self.format.is_for_staff() {
            read_runs(&self.dirs)
        } else {
            read_runs_for(&self.dirs, audience)
        };
        let dirs: Vec<&Path> = self.dirs.iter().map(PathBuf::as_path).collect();
        let runs = read.map_err(|error| publicity::censor(error.into(), audience, &dirs))?;
        if !runs.missing.is_empty() {
            let shards: Vec<String> =
                runs.missing.iter().map(|shard| format!("shard {shard}")).collect();
            let gap = format!("missing or unfinished: {}", shards.join(", "));
            if !self.partial {
                return Err(Error::Usage(format!(
                    "{gap}; add --partial for the table of the rest"
                )));
            }
            console::warn(gap);
        }
        if runs.mixes_suites {
            console::warn("these runs were not all graded with the same suite and secret.");
        }
        Ok(runs)
    }

    /// Marks that may be out of date can be looked at, but are not exported unasked.
    fn expect_no_changes(
        &self,
        dirs: &[PathBuf],
        named: Option<&Course>,
        nearby: Option<&Course>,
    ) -> Result<(), Error> {
        let changes = Vec::from_iter(changes_since(dirs, named, nearby)?);
        if changes.is_empty() {
            return Ok(());
        }
        let which = match self.format {
            Format::Term => format!("the marks in {}", dirs[0].display()),
            _ => "these marks".to_owned(),
        };
        let changes = format!("changed since {which} were given: {}", changes.join("; "));
        let advice = "Run `grade` again to bring them up to date. If you have released them, \
                      give it --regrade and a new --out.";
        if !self.as_graded && !matches!(self.format, Format::Table) {
            return Err(Error::Usage(format!(
                "{changes}. {advice} Or add --as-graded here, for the marks as they were"
            )));
        }
        console::warn(format!("{changes}. {advice}"));
        Ok(())
    }

    fn gradebook(&self, lms: Lms, table: &ClassTable) -> Result<Vec<u8>, Error> {
        let Some(path) = &self.gradebook else {
            let advice = "give --gradebook with the LMS's own export, whose column is to be filled";
            return Err(Error::Usage(advice.to_owned()));
        };
        let (column, without_penalty) = (self.column.as_deref(), self.without_penalty);
        let comment = self.comments.then_some(class::lms_comment as fn(&Row) -> String);
        Ok(with_notes(Gradebook { lms, path, column, without_penalty, comment }.fill(table)?))
    }
}

/// Prints its notes, and gives its file.
fn with_notes(filled: Filled) -> Vec<u8> {
    filled.notes.iter().for_each(console::note);
    filled.file
}

fn explored(table: &ClassTable, folder: &Path) -> Result<(), Error> {
    let files = class::explored(table);
    if files.is_empty() {
        console::note("These results hold no case that `grade --explore` found.");
    }
    for (name, text) in files {
        output::save(&folder.join(&name), text.as_bytes())?;
        console::note(format!("Wrote {}.", folder.join(name).display()));
    }
    Ok(())
}

fn feedback(runs: &Runs, folder: &Path) -> Result<(), Error> {
    // The class's page is there, with every mark and the hidden cases.
    if is_run(folder) {
        let cause = "it holds results that are for staff only; name a folder of its own";
        return Err(InputError::new(folder, cause).into());
    }
    let name = |row: &Row| format!("{}.html", row.student.replace(std::path::is_separator, "_"));
    output::expect_no_other_pages(folder, &runs.table.rows.iter().map(name).collect())?;
    for row in &runs.table.rows {
        let page = student_page(&runs.result(&row.student)?, &Reruns::new());
        output::save(&folder.join(name(row)), page.as_bytes())?;
    }
    let count = runs.table.rows.len();
    console::note(format!("Wrote a page for each of {count} students to {}.", folder.display()));
    Ok(())
}
