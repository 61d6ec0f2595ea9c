use std::path::{Path, PathBuf};

use pathgrade_course::{shell_word, starter_files};
use pathgrade_harness::{InputError, Language, Suite, files};
use pathgrade_report::printable;

use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;

/// Start an assignment: its starter, its handout and a file for your own cases
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade new grid --lang csharp")]
pub(crate) struct New {
    assignment: String,
    /// The folder to write [default: the assignment's name]
    dir: Option<PathBuf>,
    /// rust, c, cpp or csharp [default: the course's first]
    #[arg(long)]
    lang: Option<Language>,
}

impl New {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let course = context.course(None, None)?;
        let assignment = context::assignments(&course, Some(&self.assignment))?[0];
        // At the top of a handout, the assignment's own name is its suite's.
        let is_taken = Path::new(assignment.id).join(Suite::FILE).is_file();
        let own = format!("{}{}", if is_taken { "my-" } else { "" }, assignment.id);
        let folder = self.dir.unwrap_or(own.into());
        let taken = course.languages(assignment);
        let language = self.lang.unwrap_or(taken[0]);
        let binding = assignment.binding_or_refusal(language).map_err(Error::Usage)?;
        if !taken.contains(&language) {
            return Err(Error::Usage(format!(
                "the course takes {}, and not {language}",
                Language::any_of(&taken)
            )));
        }
        let mut files = starter_files(&course, assignment, &binding)?;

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
        let has_handout = files.iter().any(|file| file.path == "HANDOUT.md");
        let first = if has_handout { "Read HANDOUT.md, fill" } else { "Fill" };
        for file in files {
            let path = folder.join(file.path);
            files::write_atomically(&path, file.text.as_bytes())
                .map_err(|error| InputError::io(path, error))?;
        }

        let (file, folder) = (binding.file, folder.to_string_lossy());
        Ok(console::result(&printable(&format!(
            "Wrote {folder}. {first} in {file}, and then run:\n\n    pathgrade check {}{}\n",
            shell_word(&folder),
            context.course_flag()
        )))?)
    }
}
