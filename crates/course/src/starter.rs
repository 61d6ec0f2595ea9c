//! The folder that a student starts from.

use std::path::{Path, PathBuf};

use pathgrade_assignments::built_in_course;
use pathgrade_harness::{Assignment, Folder, InputError, Suite};
use pathgrade_runner::{Binding, Language, TextFile};

use crate::course::OWN_CASES;
use crate::schemas::Kept;
use crate::{Course, stated_numbers};

pub(crate) const HANDOUT: &str = "HANDOUT.md";
const WORKFLOW: &str = include_str!("../templates/workflows/check.yml");
const IGNORE_FILE: &str = ".gitignore";

pub fn starter_files(
    course: &Course,
    assignment: &Assignment,
    binding: &Binding,
) -> Result<Vec<TextFile>, InputError> {
    let (id, file) = (&assignment.id, &binding.file);
    let folder = course.folder.join(id);
    let mut files = vec![
        (file.clone(), binding.starter(assignment, &folder)?),
        (".github/workflows/check.yml".to_owned(), WORKFLOW.to_owned()),
    ];
    if folder.has(HANDOUT) {
        let mut text = handout(&folder, id, binding)?;
        // A handout's were corrected when it was made, from a suite that had the hidden cases too.
        if course.path().is_some() && !course.is_handout() {
            text = stated_numbers::corrected(text, id, &course.suite(assignment)?);
        }
        let mut suite = Suite::without_topics(folder.clone());
        suite.per_language.clone_from(&course.per_language);
        let text = stated_numbers::with_time_limit(text, binding.language.limits(&suite).cpu);
        files.push((HANDOUT.to_owned(), text));
    }
    if folder.join("starter").has(OWN_CASES) {
        let text = folder.join("starter").read_text(OWN_CASES)?;
        files.push((OWN_CASES.to_owned(), Kept::Cases.named_in(OWN_CASES.as_ref(), &text)));
        files.push((Kept::Cases.path(), Kept::Cases.text(course.registry())));
    }
    let own = binding.project_files(&Language::read_stand_ins(&folder)?);
    let (ignored, own): (Vec<_>, Vec<_>) =
        own.into_iter().partition(|(path, _)| path == IGNORE_FILE);
    let ignored: String = ignored.into_iter().map(|(_, text)| text).collect();
    files.extend(own);
    files.push((IGNORE_FILE.to_owned(), format!("{ignored}/.pathgrade/shrunk\n")));
    Ok(files)
}

/// The starters that an assignment's `folder` leaves to be made from its interface, by their paths
/// in the course.
pub(crate) fn made_starters(assignment: &Assignment, folder: &Folder) -> Vec<(PathBuf, Vec<u8>)> {
    let made = |binding: Binding| {
        let name = format!("starter/{}", binding.file);
        let text = binding.starter(assignment, folder).ok().filter(|_| !folder.has(&name))?;
        Some((Path::new(&assignment.id).join(name), text.into()))
    };
    Binding::all(assignment).filter_map(made).collect()
}

/// The code that students start from, in each language.
pub(crate) fn texts(course: &Course, assignment: &Assignment) -> impl Iterator<Item = String> {
    let folder = course.folder.join(&assignment.id);
    Binding::all(assignment).filter_map(move |binding| binding.starter(assignment, &folder).ok())
}

/// Each file of an assignment's `starter` folder that is for students. Any other may be a solution.
pub(crate) fn sources(assignment: &Assignment) -> impl Iterator<Item = String> {
    let names = Binding::all(assignment)
        .flat_map(|binding| [Some(binding.file), binding.handout_part.map(str::to_owned)]);
    names.flatten().chain([OWN_CASES.to_owned()]).map(|name| format!("starter/{name}"))
}

/// HANDOUT.md is written for Rust. Another language's file replaces sections and subsections of it,
/// by heading.
fn handout(folder: &Folder, id: &str, binding: &Binding) -> Result<String, InputError> {
    let text = folder.read_text(HANDOUT)?;
    if binding.language == Language::declaring() {
        return Ok(text);
    }
    let own = binding.handout_part.map(|name| {
        // A course may be older than this language.
        let (name, built_in) = (format!("starter/{name}"), built_in_course().join(id));
        if folder.has(&name) || !built_in.has(&name) { folder } else { &built_in }.read_text(name)
    });
    let own = format!("\n{}", own.transpose()?.unwrap_or_default());
    let own_section = |shared: &str| {
        own.split("\n## ").skip(1).find(|section| section.lines().next() == shared.lines().next())
    };
    let subsection = |shared| {
        own_section(shared).map_or_else(|| binding.with_local_names(shared), str::to_owned)
    };
    let section = |shared| match own_section(shared) {
        Some(own) => own.to_owned(),
        None => Vec::from_iter(shared.split("\n### ").map(subsection)).join("\n### "),
    };
    let sections = Vec::from_iter(text.split("\n## ").map(section));
    Ok(sections.join("\n## ").replace(&format!("{id}.rs"), &binding.file))
}
