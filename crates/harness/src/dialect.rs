//! An assignment's own names and signatures in one language, such as those of a Unity course.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::interface::Interface;
use crate::yaml::Document;
use crate::{Flaw, Folder, InputError, did_you_mean};

const VERSION: u64 = 1;

/// What it leaves out is as the language would have it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dialect {
    #[serde(rename = "version")]
    _version: u64,
    /// The student's file, whose starter is in the assignment's `starter` folder.
    pub file: String,
    /// By their declared names.
    pub functions: BTreeMap<String, DialectFunction>,
    /// Other declared names that messages use, each with its form here.
    #[serde(default)]
    pub words: BTreeMap<String, String>,
    /// Follows the message about a signature that does not fit.
    pub misfit_advice: Option<String>,
    /// The file with the code of the `adapter`s, beside this one.
    pub adapters: Option<String>,
    /// The text of that file.
    #[serde(skip_deserializing)]
    pub adapters_text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DialectFunction {
    /// Several functions may have one, if each has an adapter.
    pub name: String,
    pub signature: String,
    /// The code that calls it, if its parameters or its answer are not the declared ones.
    pub adapter: Option<String>,
    /// Other signatures that the adapter can call.
    #[serde(default)]
    pub also_taken: Vec<String>,
    /// Forms that it cannot call, and whose authors are told so.
    #[serde(default)]
    pub older: Vec<OlderForm>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OlderForm {
    /// As in "the course's 2021 template".
    pub template: String,
    /// Some that follow each other in it, and in no form that is taken. Only their types count.
    pub parameters: String,
}

impl Dialect {
    /// In an assignment's folder. It holds `<language>.yaml` for each.
    pub const FOLDER: &str = "dialects";

    /// Those of the assignment in `folder`, by language.
    pub fn read_all(
        folder: &Folder,
        interface: &Interface,
    ) -> Result<BTreeMap<String, Self>, InputError> {
        let (starters, folder) = (folder.join("starter"), folder.join(Self::FOLDER));
        let mut dialects = BTreeMap::new();
        for name in folder.names_under("") {
            let Some(language) = name.strip_suffix(".yaml") else { continue };
            let document = Document::parse(&folder.path().join(&name), folder.read_text(&name)?)?;
            let mut dialect: Self = document.read(VERSION)?;
            dialect.check(interface).map_err(|flaw| document.error(flaw))?;
            if !starters.has(&dialect.file) {
                let cause = format!("write starter/{}, which students begin with", dialect.file);
                return Err(document.error(Flaw::new(cause).within("file")));
            }
            if let Some(file) = &dialect.adapters {
                dialect.adapters_text = folder.read_text(file)?;
            }
            dialects.insert(language.to_owned(), dialect);
        }
        Ok(dialects)
    }

    /// The paths of its own files, in the assignment's folder.
    pub fn files(&self, language: &str) -> impl Iterator<Item = String> {
        let names = [format!("{language}.yaml")].into_iter().chain(self.adapters.clone());
        names.map(|name| format!("{}/{name}", Self::FOLDER))
    }

    fn check(&self, interface: &Interface) -> Result<(), Flaw> {
        for (key, name) in [("file", Some(&self.file)), ("adapters", self.adapters.as_ref())] {
            if name.is_some_and(|it| it.contains(['/', '\\']) || it.starts_with('.')) {
                return Err(Flaw::new("give a file's name, without a folder").within(key));
            }
        }
        for (name, function) in &self.functions {
            let is_shared =
                self.functions.values().filter(|it| it.name == function.name).count() > 1;
            let cause = match function.adapter {
                _ if interface.function(name).is_none() => {
                    let known = interface.functions.iter().map(|it| &*it.name);
                    format!("`{name}` is not graded; {}", did_you_mean(name, known))
                }
                Some(_) if self.adapters.is_none() => {
                    "it has an `adapter`, so name the file of that under `adapters`".to_owned()
                }
                None if is_shared => {
                    format!(
                        "several functions are named `{}`, so each needs an `adapter`",
                        function.name
                    )
                }
                _ => continue,
            };
            return Err(Flaw::new(cause).within(&**name).within("functions"));
        }
        Ok(())
    }
}
