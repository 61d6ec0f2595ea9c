//! The formats that CI publishes.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;

use pathgrade_class::is_run;
use pathgrade_harness::{Assignment, ClassTable, InputError, files};
use pathgrade_report::class::{self, STEP_SUMMARY_BYTES};
use pathgrade_report::is_badge;

use crate::exit::Error;
use crate::{console, output};

/// Adds to `file`, within the limit on the whole of it.
pub(super) fn summary(table: &ClassTable, file: Option<&Path>) -> Result<(), Error> {
    let Some(file) = file else {
        return Ok(console::result(&class::summary(table, STEP_SUMMARY_BYTES))?);
    };
    let used = fs::metadata(file).map_or(0, |file| file.len() as usize);
    let text = class::summary(table, STEP_SUMMARY_BYTES.saturating_sub(used));
    if text.is_empty() {
        console::warn(format!("{} is full, so nothing was added.", file.display()));
    }
    let opened = File::options().append(true).create(true).open(file);
    let added = opened.and_then(|file| files::append(file, text.as_bytes()));
    Ok(added.map_err(|error| InputError::unwritten(file, error))?)
}

/// The index also lists the other assignments that are in `folder`.
pub(super) fn site(table: &ClassTable, folder: &Path) -> Result<(), Error> {
    let inside = files::entries(folder).map(|entry| entry.path());
    if let Some(run) = inside.chain([folder.to_owned()]).find(|folder| is_run(folder)) {
        let cause = "these results would be published with the site; give another --out";
        return Err(InputError::new(run, cause).into());
    }
    let id = &*table.assignment;
    Assignment::check_id(id).map_err(Error::Usage)?;
    let ids = assignments_of_site(folder, id);
    let ids = || ids.iter().map(String::as_str);
    let pages = ids().chain(["index"]).map(|id| format!("{id}.html")).collect();
    output::expect_no_other_pages(folder, &pages)?;
    let file = |id: &str, extension| folder.join(id).with_extension(extension);
    output::save(&file(id, "html"), class::html(table).as_bytes())?;
    output::save(&file(id, "svg"), class::badge(table).as_bytes())?;

    let present: Vec<&str> = ids().filter(|id| file(id, "html").is_file()).collect();
    Ok(output::save_page(&file("index", "html"), &class::site_index(&table.course, &present))?)
}

/// The built-in ones, and then a course's own: `id`, and those whose badges are in `folder`.
fn assignments_of_site(folder: &Path, id: &str) -> Vec<String> {
    let registry = pathgrade_assignments::registry();
    let badges = files::entries(folder).filter_map(|entry| {
        let id = entry.file_name().to_str()?.strip_suffix(".svg")?.to_owned();
        is_badge(&files::read_text(&entry.path()).ok()?).then_some(id)
    });
    let own: BTreeSet<String> = badges.chain([id.to_owned()]).collect();
    let built_in = registry.assignments().iter().map(|assignment| assignment.id.to_owned());
    built_in.chain(own.into_iter().filter(|id| registry.assignment(id).is_err())).collect()
}
