//! The languages that a submission may be in. Each is a folder here, and an entry of [`ALL`].

mod c;
mod csharp;
mod python;
mod rust;

use std::collections::BTreeMap;
use std::str::FromStr;

use pathgrade_harness::{Assignment, Folder, InputError, did_you_mean};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer};

use crate::language::work::WorkFiles;
use crate::language::{Binding, Definition, Language, Project, Source, TextFile};

/// The first is the one in which interfaces are declared.
const ALL: [&dyn Definition; 5] = [&rust::Rust, &c::C, &c::CPP, &csharp::CSharp, &python::Python];

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ALL.into_iter().map(|definition| definition.language())
    }

    /// That of declarations and references, whose names are also those of the ABI.
    pub fn declaring() -> Self {
        ALL[0].language()
    }

    /// Told from the extension. A header is no language's, since it is never a submission.
    pub fn of_file(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.')?.1.to_ascii_lowercase();
        Self::all().find(|language| language.0.extensions.contains(&&*extension))
    }

    /// Whether a file of this name can be part of a build.
    pub fn any_builds(file: &str) -> bool {
        Self::of_file(file).is_some() || ALL.iter().any(|it| it.is_companion(file))
    }

    /// Whether a starter, an editor or a build puts a file of this name beside the work.
    pub fn any_leaves(file: &str) -> bool {
        Self::all().flat_map(|it| it.0.never_work).any(|ending| file.ends_with(ending))
    }

    /// What a course adds to any language's stand-ins, by their paths in an assignment's folder.
    pub fn read_stand_ins(folder: &Folder) -> Result<BTreeMap<String, String>, InputError> {
        let lists = ALL.iter().map(|definition| definition.stand_ins(folder));
        Ok(lists.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
    }

    /// The assignment in this language, or a sentence that says why it is not offered.
    pub fn bind(self, assignment: &Assignment) -> Result<Binding, String> {
        let id = &assignment.id;
        // The reference is in the declaring one, whatever students write.
        if !self.is_offered(assignment) && self != Self::declaring() {
            let offered: Vec<Self> = Self::all().filter(|it| it.is_offered(assignment)).collect();
            return Err(format!(
                "`{id}` is written in {}, and not in {self}.",
                Self::any_of(&offered)
            ));
        }
        Binding::new(self, self.definition(), assignment)
            .map_err(|why| format!("`{id}` cannot be written in {self}: {why}."))
    }

    /// The work whose main file is `file`, with any others that it needs.
    pub fn gather(self, work: &dyn WorkFiles, file: &str) -> Result<Source, String> {
        self.definition().gather(work, file)
    }

    pub(crate) fn definition(self) -> &'static dyn Definition {
        let found = ALL.into_iter().find(|definition| definition.language() == self);
        found.expect("a language comes from a definition")
    }

    /// Whether the assignment is meant for it. [`Self::bind`] says whether it can carry the types.
    pub fn is_offered(self, assignment: &Assignment) -> bool {
        match &assignment.languages {
            Some(listed) => listed.iter().any(|name| name.parse() == Ok(self)),
            None => !assignment.is_built_in() || self.has_handout(assignment),
        }
    }
}

impl Binding {
    /// One for each language in which the assignment is offered.
    pub fn all(assignment: &Assignment) -> impl Iterator<Item = Self> {
        Language::all().filter_map(|language| language.bind(assignment).ok())
    }

    /// In the language of `file`, if the assignment is offered in that.
    pub fn for_file(file: &str, assignment: &Assignment) -> Option<Self> {
        Language::of_file(file)?.bind(assignment).ok()
    }

    /// The student's file before they begin: the one in the assignment's `folder` if there is one,
    /// and otherwise one that is made from the interface.
    pub fn starter(&self, assignment: &Assignment, folder: &Folder) -> Result<String, InputError> {
        let name = format!("starter/{}", self.file);
        let is_made = !folder.has(&name) && self.dialect.is_none();
        let made = is_made.then(|| self.language.definition().starter(&assignment.id, self));
        made.flatten().map_or_else(|| folder.read_text(name), Ok)
    }

    /// What the student's editor needs beside that file.
    pub fn project_files(&self, stand_ins: &BTreeMap<String, String>) -> Vec<TextFile> {
        self.language.definition().project_files(self, stand_ins)
    }

    /// Whether `text` is written for this assignment, whatever its file is called.
    pub fn is_written_in(&self, text: &str) -> bool {
        self.language.definition().is_written_for(text, self)
    }

    /// The work, if it has a manifest that says where it is.
    pub fn project(&self, work: &dyn WorkFiles) -> Result<Option<Project>, String> {
        self.language.definition().project(work, self)
    }
}

impl Source {
    /// Those of its files that a build needs, with the root first.
    pub fn used_files(&self) -> Vec<&str> {
        self.language.definition().used_files(self)
    }

    /// A file whose name tells no language is taken to be in the declaring one.
    pub fn of_one_file(name: &str, text: String) -> Self {
        Self::in_language(Language::of_file(name).unwrap_or(Language::declaring()), name, text)
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_named =
            |it: &Self| [it.key(), it.0.name].iter().any(|n| n.eq_ignore_ascii_case(text));
        Self::all().find(is_named).or_else(|| Self::of_file(&format!(".{text}"))).ok_or_else(|| {
            format!("unknown language `{text}`; {}", did_you_mean(text, Self::all().map(Self::key)))
        })
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}

impl JsonSchema for Language {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Language".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "enum": Vec::from_iter(Self::all().map(Self::key)) })
    }
}
