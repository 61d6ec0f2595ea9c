use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use pathgrade_harness::InputError;

use super::is_litter;

/// Leaves room for an extension in a result's file name.
const LONGEST_ID: usize = 200;

/// One student's file or folder.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Unique in the class, whatever the letter case, and fit to name a file.
    pub student: String,
    pub path: PathBuf,
}

/// Every file and subfolder is a student, so that no one is dropped without a row.
pub fn list_class(folder: &Path) -> Result<Vec<Entry>, InputError> {
    if folder.is_file() {
        let cause = "`grade` takes a folder with a file or a subfolder for each student; for one file, use `check`";
        return Err(InputError::new(folder, cause));
    }
    let list =
        || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>();
    let mut paths = list().map_err(|error| InputError::io(folder, error))?;
    paths.retain(|path| !path.file_name().is_some_and(|name| is_litter(&name.to_string_lossy())));
    if paths.is_empty() {
        return Err(InputError::new(folder, "the folder holds no submissions"));
    }
    paths.sort();

    // `ada.rs` is `ada`, unless another file or folder has that claim too.
    let mut claims = HashMap::<String, usize>::new();
    for path in &paths {
        *claims.entry(short_name(path).to_lowercase()).or_default() += 1;
    }
    let mut taken = HashMap::<String, usize>::new();
    let mut entries = Vec::new();
    for path in paths {
        let short = short_name(&path);
        let mut student =
            if claims[&short.to_lowercase()] == 1 { short } else { id_of(path.file_name()) };
        while let Some(uses) = taken.get_mut(&student.to_lowercase()) {
            *uses += 1;
            student = format!("{student}~{uses}");
        }
        taken.insert(student.to_lowercase(), 1);
        entries.push(Entry { student, path });
    }
    entries.sort_by(|a, b| a.student.cmp(&b.student));
    Ok(entries)
}

fn short_name(path: &Path) -> String {
    id_of(if path.is_dir() { path.file_name() } else { path.file_stem() })
}

fn id_of(name: Option<&std::ffi::OsStr>) -> String {
    let name = name.unwrap_or_default().to_string_lossy();
    name.char_indices().take_while(|&(offset, _)| offset < LONGEST_ID).map(|(_, c)| c).collect()
}
