use std::path::{Path, PathBuf};

use pathgrade_course::{shell_word, starter_files};
use pathgrade_harness::{InputError, Suite, files};
use pathgrade_report::printable;

use crate::console;
use crate::context::Context;
use crate::exit::Error;

/// Start an assignment: its starter, its handout and a file for your own cases
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade new grid")]
pub(crate) struct New {
    assignment: String,
    /// The folder to write [default: the assignment's name]
    dir: Option<PathBuf>,
    /// The starter's language
    #[arg(long, value_enum, default_value = "rust")]
    lang: Language,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Rust,
}

impl New {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let course = context.course(None, None)?;
        let assignment = context.assignments(&course, Some(&self.assignment))?[0];
        // At the top of a handout, the assignment's own name is its suite's.
        let is_taken = Path::new(assignment.id).join(Suite::FILE).is_file();
        let own = format!("{}{}", if is_taken { "my-" } else { "" }, assignment.id);
        let folder = self.dir.unwrap_or(own.into());
        let mut files = match self.lang {
            Language::Rust => starter_files(&course, assignment)?,
        };

        // A fresh repository may well have its own.
        files.retain(|file| file.path != ".gitignore" || !folder.join(&file.path).exists());
        let mut paths = files.iter().map(|file| folder.join(&file.path));
        if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
            return Err(InputError::new(
                taken,
                "it already exists, so nothing was written; name another folder",
            )
            .into());
        }
        for file in files {
            let path = folder.join(file.path);
            files::write_atomically(&path, file.text.as_bytes())
                .map_err(|error| InputError::io(path, error))?;
        }

        let (id, folder) = (assignment.id, folder.to_string_lossy());
        Ok(console::result(&printable(&format!(
            "Wrote {folder}. Read HANDOUT.md, fill in {id}.rs, and then run:\n\n    pathgrade check {}{}\n",
            shell_word(&folder),
            context.course_flag()
        )))?)
    }
}
