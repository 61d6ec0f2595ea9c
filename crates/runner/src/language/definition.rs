use std::collections::BTreeMap;

use pathgrade_harness::{Facility, Folder, InputError};

use super::about::Language;
use super::binding::{Binding, Names};
use super::source::{Project, Source, TextFile};
use super::toolchain::Toolchain;
use super::work::WorkFiles;
use crate::cache::Cache;
use crate::fault::GraderFault;
use crate::library::{Loader, Native};
use crate::sandbox::{Confinement, Sandbox};

/// All that pathgrade knows of one language, in the order in which a student meets it.
pub(crate) trait Definition: Names + Sync {
    fn language(&self) -> Language;

    /// The student's file before they begin, unless the assignment brings its own.
    fn starter(&self, _assignment: &str, _: &Binding) -> Option<String> {
        None
    }

    /// What the student's editor needs beside that file. `.gitignore` is added to.
    fn project_files(
        &self,
        binding: &Binding,
        stand_ins: &BTreeMap<String, String>,
    ) -> Vec<TextFile>;

    /// What a course adds to the language's stand-ins, from an assignment's folder.
    fn stand_ins(&self, _: &Folder) -> Result<Vec<TextFile>, InputError> {
        Ok(Vec::new())
    }

    /// Whether `text` is written for the binding's assignment, whatever its file is called.
    fn is_written_for(&self, text: &str, binding: &Binding) -> bool;

    /// The work, if it has a manifest that says where it is.
    fn project(&self, _: &dyn WorkFiles, _: &Binding) -> Result<Option<Project>, String> {
        Ok(None)
    }

    /// The work whose main file is `file`, with any others that it needs.
    fn gather(&self, work: &dyn WorkFiles, file: &str) -> Result<Source, String>;

    /// Those of the gathered files that a build needs, with the root first.
    fn used_files<'a>(&self, source: &'a Source) -> Vec<&'a str> {
        let others = source.files.keys().filter(|file| **file != source.root);
        [&source.root].into_iter().chain(others).map(String::as_str).collect()
    }

    /// What both its author and the staff should know of some work, whatever its mark.
    fn notice(&self, _: &Source, _: &Binding) -> Option<String> {
        None
    }

    /// Whether a file of this name can be part of a build, though never a submission.
    fn is_companion(&self, _file: &str) -> bool {
        false
    }

    /// The error says what to install.
    fn toolchain(&self, _: &Cache, _: &Sandbox) -> Result<Box<dyn Toolchain>, GraderFault>;

    /// The other programs that it uses, for `doctor`. `works` if a submission has just been run.
    fn facilities(&self, _works: bool) -> Vec<Facility> {
        Vec::new()
    }

    /// Runs in a worker before that is confined, with the `settings` of the launch's runtime.
    /// A worker that a debugger has started has no confinement.
    fn loader(
        &self,
        _settings: &[u8],
        confinement: Option<&Confinement>,
    ) -> Result<Box<dyn Loader>, String> {
        Ok(Box::new(Native { is_debugged: confinement.is_none() }))
    }

    /// The keys of VS Code's `launch.json` that start a prepared case under this language's debugger.
    fn launch_configuration(&self) -> serde_json::Value;
}
