use std::path::{Path, PathBuf};

use pathgrade_course::{shell_word, starter_files};
use pathgrade_harness::{Assignment, InputError, Suite, files};
use pathgrade_report::printable;
use pathgrade_runner::{Binding, Language, TextFile};

use crate::console;
use crate::context::{self, Context};
use crate::exit::Error;

/// Start an assignment: write the code to fill in, the instructions, and a file for your own tests
#[derive(clap::Args)]
#[command(after_help = "Example: pathgrade new grid --lang csharp")]
pub(crate) struct New {
    /// The assignment, such as grid
    assignment: String,
    /// The folder to write [default: the assignment's name]
    dir: Option<PathBuf>,
    #[arg(long, help = format!("One of {} [default: the course's first]", language_keys()))]
    lang: Option<Language>,
}

impl New {
    pub(crate) fn run(self, context: &Context) -> Result<(), Error> {
        let course = context.course(None, None)?;
        let assignment = context::assignments(&course, Some(&self.assignment))?[0];
        // At the top of a handout, the assignment's own name is its suite's.
        let is_taken = Path::new(&assignment.id).join(Suite::FILE).is_file();
        let own = format!("{}{}", if is_taken { "my-" } else { "" }, assignment.id);
        let folder = self.dir.unwrap_or(own.into());
        let taken = course.languages(assignment);
        let language = self.lang.unwrap_or(taken[0]);
        let binding = language.bind(assignment).map_err(Error::Usage)?;
        if !taken.contains(&language) {
            return Err(Error::Usage(format!(
                "the course takes {}, and not {language}, for `{}`",
                Language::any_of(&taken),
                assignment.id
            )));
        }
        let mut files = starter_files(&course, assignment, &binding)?;

        // A fresh repository may well have its own.
        files.retain(|(path, _)| path != ".gitignore" || !folder.join(path).exists());
        let for_vscode = vscode_files(context, assignment, &binding);
        match for_vscode.iter().find(|(path, _)| folder.join(path).exists()) {
            Some((path, _)) => console::note(format!("{path} is kept as it is.")),
            None => files.extend(for_vscode),
        }
        let mut paths = files.iter().map(|(path, _)| folder.join(path));
        if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
            return Err(InputError::new(
                taken,
                "it already exists, so nothing was written; name another folder",
            )
            .into());
        }
        let has_handout = files.iter().any(|(path, _)| path == "HANDOUT.md");
        let first = if has_handout { "Read HANDOUT.md, fill" } else { "Fill" };
        files::write_all_or_none(files.iter().map(|(path, text)| (folder.join(path), text)))?;

        let (file, folder) = (binding.file, folder.to_string_lossy());
        Ok(console::result(&printable(&format!(
            "Wrote {folder}. {first} in {file}, and then run:\n\n    pathgrade check {}{}\n",
            shell_word(&folder),
            context.course_flag()
        )))?)
    }
}

fn vscode_files(context: &Context, assignment: &Assignment, binding: &Binding) -> [TextFile; 2] {
    // The editor runs its tasks in the new folder, from which the course may not be found.
    let named = context.course.as_deref().and_then(|path| std::path::absolute(path).ok());
    let named = named.map(|path| format!("--course={}", path.display()));
    let arguments =
        Vec::from_iter(["--assignment", &assignment.id].into_iter().chain(named.as_deref()));
    binding.vscode_files(&arguments)
}

fn language_keys() -> String {
    Vec::from_iter(Language::all().map(Language::key)).join(", ")
}
