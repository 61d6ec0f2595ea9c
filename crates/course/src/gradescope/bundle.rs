//! The autograder's zip.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use pathgrade_harness::{Assignment, InputError};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Source;
use crate::shell::posix_word;
use crate::starter::made_starters;
use crate::{Course, course, secret};

const ENVIRONMENT: &str = include_str!("../../templates/gradescope/environment.sh");
const SCRIPTS: [(&str, &str); 2] = [
    ("setup.sh", include_str!("../../templates/gradescope/setup.sh")),
    ("run_autograder", include_str!("../../templates/gradescope/run_autograder")),
];

pub struct Autograder<'a> {
    pub course: &'a Course,
    pub assignment: &'a Assignment,
    pub source: &'a Source,
    /// A toolchain, as rustup names it.
    pub rust: &'a str,
    /// Gradescope's word for when the hidden cases' points are shown.
    pub hidden: &'a str,
    /// Gradescope's overall one.
    pub time_limit: Duration,
}

impl Autograder<'_> {
    /// The same on every operating system.
    pub fn zip(&self) -> Result<Vec<u8>, InputError> {
        let rules = self.course.rules(self.assignment)?;
        rules.expect_email_addresses()?;
        let own = self.course.folder.join(&self.assignment.id);
        for (decision, patch) in rules.patches() {
            let inside = patch.path.strip_prefix(own.path());
            if !inside.is_ok_and(|path| path.iter().all(|part| part != "..")) {
                let cause = "the zip holds only the assignment's folder, so move the patch into it";
                return Err(rules.error(decision, cause.to_owned()));
            }
            patch.read()?;
        }
        let mut files = BTreeMap::from_iter(self.source.files()?);
        let (folder, inside) = (&self.course.folder, Path::new("course"));
        for name in folder.files_under(&self.assignment.id).into_iter().chain([course::FILE.into()])
        {
            files.insert(inside.join(&name), folder.read_bytes(&name)?);
        }
        let made = made_starters(self.assignment, &folder.join(&self.assignment.id));
        files.extend(made.into_iter().map(|(path, bytes)| (inside.join(path), bytes)));
        if let Some(secret) = &self.course.secret {
            files.insert(inside.join(secret::FILE), secret.clone().into());
        }
        let environment = format!("{ENVIRONMENT}\n{}", self.settings());
        for (name, text) in SCRIPTS.into_iter().chain([("environment.sh", &*environment)]) {
            // Git on Windows may have changed the line endings.
            files.insert(name.into(), text.replace("\r\n", "\n").into());
        }
        pack(&files).map_err(|error| InputError::io(folder.path(), error))
    }

    fn settings(&self) -> String {
        let (url, rev) = match self.source {
            Source::Git { url, rev } => (&**url, &**rev),
            Source::Local(_) => ("", ""),
        };
        let languages = self.course.languages(self.assignment);
        let bindings = languages.iter().filter_map(|language| language.bind(self.assignment).ok());
        let starters: Vec<String> = bindings.map(|binding| binding.file).collect();
        let packages: Vec<&str> =
            languages.iter().filter_map(|language| language.ubuntu_package()).collect();
        let settings = [
            ("PACKAGES", &*packages.join(" ")),
            ("INSTALL_PACKAGES", &self.course.install_packages()),
            ("STARTERS", &starters.join(" ")),
            ("ASSIGNMENT", &self.assignment.id),
            ("HIDDEN", self.hidden),
            ("TIME_LIMIT", &self.time_limit.as_secs().to_string()),
            ("RUST_VERSION", self.rust),
            ("GIT_URL", url),
            ("GIT_REV", rev),
        ];
        settings.map(|(name, value)| format!("{name}={}\n", posix_word(value))).concat()
    }
}

pub(crate) fn pack(files: &BTreeMap<PathBuf, Vec<u8>>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let is_script = SCRIPTS.iter().any(|(name, _)| path == Path::new(name));
        let mode = if is_script { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::default().system(zip::System::Unix).unix_permissions(mode);
        zip.start_file_from_path(path, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
