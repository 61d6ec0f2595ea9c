//! Adds a case to the student's own case file, and never changes a byte that is there.

mod addition;
#[cfg(test)]
mod tests;

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use pathgrade_course::path_word;
use pathgrade_harness::{
    Folder, InputError, Question, Registry, case_file_with, files, read_case_file,
};

use crate::open_assignment::{Context, OpenAssignment};

const STEM: &str = "my-cases";
const LONGEST_NAME: usize = 60;

/// Two tabs may save at once.
static TURN: Mutex<()> = Mutex::new(());

pub(crate) struct NewCase {
    kind: String,
    /// As YAML.
    pub keys: String,
}

pub(crate) struct Saved {
    /// As `check` knows it.
    pub id: String,
    path: PathBuf,
    /// Why it is not in the usual file.
    detour: Option<InputError>,
}

/// Where the usual file cannot safely be added to, the case gets a new file beside it.
pub(crate) fn add_case(
    folder: &Path,
    name: &str,
    case: &NewCase,
    registry: &Registry,
) -> Result<Saved, InputError> {
    let _turn = TURN.lock();
    let (name, file) = (name.trim(), format!("{STEM}.yaml"));
    let path = folder.join(&file);
    // Such a name is safe in a file's name, in a shell and in any encoding.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    if !(1..=LONGEST_NAME).contains(&name.len()) || !name.chars().all(is_plain) {
        let cause = format!("a name has 1 to {LONGEST_NAME} of `a-z`, `A-Z`, `0-9`, `-` and `_`");
        return Err(InputError::new(path, cause));
    }
    let create = |file: String, detour| {
        let path = folder.join(&file);
        let written = File::create_new(&path).and_then(|new| {
            files::append(new, case.file(name).as_bytes())
                .inspect_err(|_| drop(fs::remove_file(&path)))
        });
        written.map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => {
                InputError::new(&path, "it exists; choose another name")
            }
            _ => InputError::unwritten(&path, error),
        })?;
        Ok(Saved { id: format!("{file}/{name}"), path, detour })
    };
    let Ok(metadata) = fs::symlink_metadata(&path) else { return create(file, None) };

    let cases = read_case_file(&Folder::on_disk(folder), &file, registry);
    if cases.iter().flatten().any(|case| case.name == name) {
        return Err(InputError::new(path, format!("it has a case `{name}`; choose another name")));
    }
    let extend = || {
        if !metadata.is_file() {
            return Err(InputError::new(&path, "it is a link or a folder"));
        }
        let old = Folder::on_disk(folder).read_bytes(&file)?;
        if !addition::is_blank(&old) {
            cases?;
        }
        let addition = addition::of(&old, name, case)
            .ok_or_else(|| InputError::new(&path, "it does not end in a plain list of cases"))?;
        let opened = OpenOptions::new().append(true).open(&path);
        opened
            .and_then(|file| files::append(file, &addition))
            .map_err(|error| InputError::unwritten(&path, error))
    };
    match extend() {
        Ok(()) => Ok(Saved { id: format!("{file}/{name}"), path, detour: None }),
        Err(why) => create(format!("{STEM}-{name}.yaml"), Some(why)),
    }
}

impl NewCase {
    pub(crate) fn of(question: &dyn Question) -> Self {
        Self { kind: question.kind().to_owned(), keys: question.text() }
    }

    fn file(&self, name: &str) -> String {
        case_file_with(&self.kind, name, &self.keys)
    }
}

impl Saved {
    /// It has a command only if that would run.
    pub(crate) fn next_step(&self, open: &OpenAssignment<'_>, context: Context<'_>) -> String {
        let (id, course_flag) = (&open.assignment.id, context.course_flag);
        match open.why_unchecked() {
            None => {
                let code = open.home();
                let place =
                    if code == Path::new(".") { String::new() } else { path_word(&code) + " " };
                let flags = format!("--assignment {id} --case {}{course_flag}", self.id);
                format!("`pathgrade check {place}{flags}` runs it.")
            }
            Some(why) if context.course.lacks_reference_of(open.assignment) => why,
            Some(why) => format!(
                "`pathgrade solve {}{course_flag}` shows its answer. {why}",
                path_word(&self.path)
            ),
        }
    }

    pub(crate) fn sentence(&self, next_step: &str) -> String {
        let detour = self.detour.as_ref().map(|why| {
            format!(" It has its own file, because of {}.", why.to_string().trim_end_matches('.'))
        });
        format!("Saved in `{}`. {next_step}{}", self.path.display(), detour.unwrap_or_default())
    }
}
