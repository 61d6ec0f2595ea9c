//! An editable copy of the built-in course.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use pathgrade_harness::{InputError, Suite, files};

use super::{Files, write_all};
use crate::schemas::Kept;
use crate::{course, rules};

const COURSE: &str = include_str!("../../templates/course.yaml");
const MARKING: &str = include_str!("../../templates/marking.yaml");
const WORKFLOW: &str = include_str!("../../templates/workflows/publish-scores.yml");
const IGNORE_FILE: &str = ".gitignore";

/// Overwrites nothing. A `.gitignore` that is there is added to.
pub fn write_course(folder: &Path) -> Result<(), InputError> {
    let mut contents = Files::new();
    for (path, bytes) in pathgrade_cases::files() {
        if path.ends_with(Suite::FILE) {
            contents.insert(path.with_file_name(rules::FILE), MARKING.into());
        }
        contents.insert(path.to_owned(), bytes.to_owned());
    }
    contents.insert(course::FILE.into(), COURSE.into());
    for (path, bytes) in &mut contents {
        if let Some(schema) = schema_of(path) {
            *bytes = schema.named_in(path, &files::decode(bytes)).into();
        }
    }
    let registry = pathgrade_assignments::registry();
    contents.extend(Kept::ALL.map(|schema| (schema.path().into(), schema.text(&registry).into())));
    contents.insert(".github/workflows/publish-scores.yml".into(), WORKFLOW.into());

    let secret = folder.join(course::SECRET_FILE);
    let mut paths = contents.keys().map(|name| folder.join(name)).chain([secret.clone()]);
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(InputError::new(
            taken,
            "it already exists, so nothing was written; name another folder",
        ));
    }
    let ignore_file = folder.join(IGNORE_FILE);
    let mut ignored =
        if ignore_file.exists() { files::read_text(&ignore_file)? + "\n" } else { String::new() };
    ignored += &format!("# The secret, and students' marks.\n{}\n/reports/\n", course::SECRET_FILE);
    contents.insert(IGNORE_FILE.into(), ignored.into());

    write_all(folder, &contents)?;
    write_secret(&secret).map_err(|error| InputError::io(secret, error))
}

fn schema_of(path: &Path) -> Option<Kept> {
    match path.file_name()?.to_str()? {
        course::FILE => Some(Kept::Course),
        Suite::FILE => Some(Kept::Suite),
        rules::FILE => Some(Kept::Marking),
        name => name.ends_with(".yaml").then_some(Kept::Cases),
    }
}

fn write_secret(path: &Path) -> io::Result<()> {
    let mut bytes = [0_u8; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    writeln!(
        options.write(true).create_new(true).open(path)?,
        "{:032x}",
        u128::from_le_bytes(bytes)
    )
}
