//! Where an assignment's reference, right solutions and faults are read from.

use std::collections::BTreeMap;
use std::path::Path;

use pathgrade_harness::yaml::Document;
use pathgrade_harness::{Assignment, Folder, InputError, Reference, Suite};
use pathgrade_runner::{Language, Source, Submission};

pub(crate) const SOLUTIONS: &str = "solutions/";
const FAULTS: &str = "faults.yaml";

pub(crate) struct KnownSolutions {
    pub reference: Source,
    /// Texts by the paths that a file of faults may name as its base.
    pub files: BTreeMap<String, String>,
    pub faults: Option<Document>,
}

impl KnownSolutions {
    pub(crate) fn of(assignment: &Assignment, suite: &Suite) -> Result<Self, InputError> {
        match public_source(assignment) {
            Some(reference) => Self::built_in(&assignment.id, reference),
            None => Self::in_folder(&suite.folder),
        }
    }

    /// Those that came with pathgrade, which a student's copy of it has too.
    pub(crate) fn public(
        assignment: &Assignment,
        suite: &Suite,
    ) -> Result<Option<Self>, InputError> {
        match public_source(assignment) {
            Some(reference) => Self::built_in(&assignment.id, reference).map(Some),
            None => suite.public_copy.as_ref().map(Self::in_folder).transpose(),
        }
    }

    fn built_in(id: &str, reference: Source) -> Result<Self, InputError> {
        let faults = built_in_files(&format!("faults/{id}.yaml")).pop_first();
        let parse = |(path, text)| Document::parse(&Path::new("reference").join(path), text);
        let mut files = built_in_files(&format!("{SOLUTIONS}{id}/"));
        files.retain(|path, _| Language::of_file(path).is_some());
        Ok(Self { reference, files, faults: faults.map(parse).transpose()? })
    }

    fn in_folder(folder: &Folder) -> Result<Self, InputError> {
        let reference = reference_in(folder)?;
        let mut files = reference.files.clone();
        for name in folder.names_under(SOLUTIONS) {
            if Language::of_file(&name).is_some() {
                files.insert(name.clone(), folder.read_text(name)?);
            }
        }
        let read = || Document::parse(&folder.path().join(FAULTS), folder.read_text(FAULTS)?);
        Ok(Self { reference, files, faults: folder.has(FAULTS).then(read).transpose()? })
    }
}

/// The reference, if it is part of pathgrade.
pub fn public_reference(assignment: &Assignment) -> Option<Submission> {
    public_source(assignment).map(Submission::Source)
}

fn public_source(Assignment { id, reference, .. }: &Assignment) -> Option<Source> {
    if *reference != Reference::BuiltIn {
        return None;
    }
    let files: BTreeMap<String, String> = built_in_files("src/")
        .into_iter()
        .map(|(path, text)| (path.replacen("src/", "", 1), text))
        .collect();
    let main = Some(format!("{id}.rs"))
        .filter(|file| files.contains_key(file))
        .unwrap_or(format!("{id}/mod.rs"));
    Some(Source { language: Language::declaring(), files, root: "lib.rs".to_owned(), main })
}

fn built_in_files(prefix: &str) -> BTreeMap<String, String> {
    let all = pathgrade_reference::files().into_iter();
    all.filter(|(path, _)| path.starts_with(prefix)).map(|(path, it)| (path, it.into())).collect()
}

/// The reference that is in a suite's folder.
pub(crate) fn reference_in(folder: &Folder) -> Result<Source, InputError> {
    if !folder.has(Reference::FILE) {
        let cause = "no such file; the reference is needed for this, and a handout has it only if the course publishes it";
        return Err(InputError::new(folder.path().join(Reference::FILE), cause));
    }
    Ok(Source::of_one_file(Reference::FILE, folder.read_text(Reference::FILE)?))
}
