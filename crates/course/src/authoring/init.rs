//! A new course: an editable copy of the built-in one, or one without assignments.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use pathgrade_assignments::CUSTOM_FILE;
use pathgrade_harness::text::{self, Writer};
use pathgrade_harness::{Dialect, InputError, Suite, files};

use super::{Files, write_all};
use crate::schemas::Kept;
use crate::secret::{self, IGNORE_FILE};
use crate::{Course, course, rules, starter};

const COURSE: &str = include_str!("../../templates/course.yaml");
pub(super) const MARKING: &str = include_str!("../../templates/marking.yaml");
const WORKFLOW: &str = include_str!("../../templates/workflows/publish-scores.yml");

/// The assignments that a new course has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    BuiltIn,
    Nothing,
}

/// Overwrites nothing. A `.gitignore` that is there is added to.
pub fn write_course(folder: &Path, begins_with: Contents) -> Result<(), InputError> {
    let mut contents = Files::new();
    let has_built_in = begins_with == Contents::BuiltIn;
    let built_in = Course::built_in()?;
    let registry =
        if has_built_in { built_in.registry() } else { &pathgrade_assignments::registry() };
    // Where an assignment's judges are part of the program, so is its dialect.
    let is_compiled_in = |path: &Path| {
        let mut fixed = registry.assignments().iter().filter(|it| it.is_built_in());
        fixed.any(|it| path.starts_with(Path::new(&it.id).join(Dialect::FOLDER)))
    };
    let is_copied = |(path, _): &(&Path, _)| has_built_in && !is_compiled_in(path);
    for (path, bytes) in pathgrade_cases::files().into_iter().filter(is_copied) {
        if path.ends_with(Suite::FILE) {
            contents.insert(path.with_file_name(rules::FILE), MARKING.into());
        }
        contents.insert(path.to_owned(), bytes.to_owned());
    }
    contents.insert(course::FILE.into(), COURSE.into());
    for (path, bytes) in &mut contents {
        if let Some(schema) = schema_of(path) {
            *bytes = schema.named_in(path, &text::decode(bytes, Writer::Program).plain()).into();
        }
    }
    for assignment in registry.assignments().iter().filter(|_| has_built_in) {
        contents.extend(starter::made_starters(assignment, &built_in.folder.join(&assignment.id)));
    }
    contents.extend(Kept::ALL.map(|schema| (schema.path().into(), schema.text(registry).into())));
    contents.insert(".github/workflows/publish-scores.yml".into(), WORKFLOW.into());

    let secret = folder.join(secret::FILE);
    let mut paths = contents.keys().map(|name| folder.join(name)).chain([secret.clone()]);
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let cause = "it already exists, so nothing was written; name another folder";
        return Err(InputError::new(taken, cause));
    }
    let ignore_file = folder.join(IGNORE_FILE);
    let mut ignored =
        if ignore_file.exists() { files::read_text(&ignore_file)? + "\n" } else { String::new() };
    ignored += &format!("# The secret, and students' marks.\n{}\n/reports/\n", secret::FILE);
    contents.insert(IGNORE_FILE.into(), ignored.into());

    // The secret goes first: a course without it would look whole, and hide no generated case.
    let written = fs::create_dir_all(folder).and_then(|()| write_secret(&secret));
    written
        .map_err(|error| InputError::unwritten(&secret, error))
        .and_then(|()| write_all(folder, &contents))
        .inspect_err(|_| drop(fs::remove_file(&secret)))
}

fn schema_of(path: &Path) -> Option<Kept> {
    match path.file_name()?.to_str()? {
        course::FILE => Some(Kept::Course),
        Suite::FILE => Some(Kept::Suite),
        rules::FILE => Some(Kept::Marking),
        CUSTOM_FILE | "faults.yaml" => None,
        _ if path.iter().any(|part| part == Dialect::FOLDER) => None,
        name => name.ends_with(".yaml").then_some(Kept::Cases),
    }
}

fn write_secret(path: &Path) -> io::Result<()> {
    let mut bytes = [0_u8; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create_new(true).open(path)?;
    writeln!(file, "{:032x}", u128::from_le_bytes(bytes))
}
