mod publish;

use std::path::{Path, PathBuf};

use pathgrade_class::{Runs, changes_since, is_run, read_runs, read_runs_for};
use pathgrade_course::{Gradebook, Lms};
use pathgrade_harness::{Audience, ClassTable, InputError, Row};
use pathgrade_report::{Reruns, class, class_junit, student_page};

use crate::context::Context;
use crate::exit::Error;
use crate::publicity::{self, Publicity};
use crate::{console, output};

/// Turn stored results into a score table, a filled gradebook or a page for each student
#[derive(clap::Args)]
#[command(after_help = "\
Example: pathgrade report marks --format canvas --gradebook export.csv --out upload.csv")]
pub(crate) struct Report {
    /// Folders that `grade` wrote for one assignment
    #[arg(required = true, value_name = "DIR")]
    dirs: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    /// The file to write, or the folder for `feedback`, `site` and `explored` [default: print it]
    #[arg(long, value_name = "PATH", required_if_eq_any([("format", "feedback"), ("format", "site"), ("format", "explored")]))]
    out: Option<PathBuf>,
    /// For `canvas` and `moodle`: your own export of the gradebook, or the grading worksheet
    #[arg(long, value_name = "CSV")]
    gradebook: Option<PathBuf>,
    /// The title or number of Canvas's column to fill [default: told from the assignment]
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// Leave the late penalty to the LMS
    #[arg(long, requires = "gradebook")]
    without_penalty: bool,
    /// Go on even if a shard is missing
    #[arg(long)]
    partial: bool,
    /// Go on even if the course, the roster or the times have changed since `grade`
    #[arg(long)]
    as_graded: bool,
    #[command(flatten)]
    publicity: Publicity,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Markdown,
    Html,
    Csv,
    Json,
    Junit,
    /// The mean score, as SVG
    Badge,
    /// For the public: Markdown that fits a GitHub step summary. --out is added to
    Summary,
    /// For the public: a page, a badge and an index, in the folder --out
    Site,
    Canvas,
    Moodle,
    /// A page for each student, in the folder --out
    Feedback,
    /// The case files that `grade --explore` found, in the folder --out
    Explored,
}

impl Report {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        if self.gradebook.is_some() && !matches!(self.format, Format::Canvas | Format::Moodle) {
            return Err(Error::Usage("--gradebook needs --format canvas or moodle".to_owned()));
        }
        let runs = self.runs()?;
        self.expect_no_changes(context)?;
        let table = &runs.table;
        let contents = match self.format {
            Format::Table => class::terminal(table).into(),
            Format::Markdown => class::markdown(table).into(),
            Format::Html => class::html(table).into(),
            Format::Csv => class::csv(table).into(),
            Format::Json => class::json(table).into(),
            Format::Junit => class_junit(table).into(),
            Format::Badge => class::badge(table).into(),
            Format::Summary => return publish::summary(table, self.out.as_deref()),
            Format::Site => return publish::site(table, &self.out.unwrap_or_default()),
            Format::Canvas => self.gradebook(Lms::Canvas, table)?,
            Format::Moodle => self.gradebook(Lms::Moodle, table)?,
            Format::Explored => return explored(table, &self.out.unwrap_or_default()),
            Format::Feedback => return feedback(&runs, &self.out.unwrap_or_default()),
        };
        let Some(out) = &self.out else { return Ok(console::result(&contents)?) };
        output::save(out, &contents)?;
        console::note(format!("Wrote {}.", out.display()));
        Ok(())
    }

    fn runs(&self) -> Result<Runs, Error> {
        let needs_final_marks = matches!(
            self.format,
            Format::Canvas | Format::Moodle | Format::Feedback | Format::Explored
        );
        let audience = match (self.publicity.audience(), self.format) {
            (Audience::Staff, Format::Summary | Format::Site) => Audience::Public,
            (asked, _) => asked,
        };
        if needs_final_marks && !audience.is_staff() {
            return Err(Error::Usage("this format cannot be made public".to_owned()));
        }
        let read = if needs_final_marks {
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
    fn expect_no_changes(&self, context: &Context) -> Result<(), Error> {
        let course = context.find_course(None, None);
        let course = course.as_ref().ok().filter(|course| course.path().is_some());
        let named = course.filter(|_| context.course.is_some());
        if let Some(path) = context.course.as_ref().filter(|_| named.is_none()) {
            console::warn(format!(
                "{} cannot be read as a course, so the marks are not compared with it.",
                path.display()
            ));
        }
        let changes = Vec::from_iter(changes_since(&self.dirs, named, course)?);
        if changes.is_empty() {
            return Ok(());
        }
        let changes = format!("changed since these marks were given: {}", changes.join("; "));
        if !self.as_graded && !matches!(self.format, Format::Table) {
            return Err(Error::Usage(format!(
                "{changes}. Run `grade` again, or add --as-graded for the marks as they were"
            )));
        }
        console::warn(format!("{changes}. Run `grade` again to bring them up to date."));
        Ok(())
    }

    fn gradebook(&self, lms: Lms, table: &ClassTable) -> Result<Vec<u8>, Error> {
        let Some(path) = &self.gradebook else {
            let advice = "give --gradebook with the LMS's own export, whose column is to be filled";
            return Err(Error::Usage(advice.to_owned()));
        };
        let (column, without_penalty) = (self.column.as_deref(), self.without_penalty);
        let filled = Gradebook { lms, path, column, without_penalty }.fill(table)?;
        filled.notes.iter().for_each(console::note);
        Ok(filled.file)
    }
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
