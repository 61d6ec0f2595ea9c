//! Works out what `pathgrade snapshot` has to write and remove.

use std::collections::HashSet;
use std::path::PathBuf;

use pathgrade_harness::snapshot;
use walkdir::WalkDir;

use crate::{Answers, Error};

#[derive(Debug, PartialEq, Eq)]
pub struct SnapshotChange {
    pub path: PathBuf,
    pub edit: Edit,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Edit {
    Create(String),
    Update(String),
    /// Its case is gone from a topic of the suite.
    Remove,
}

/// What would make the suite's snapshots agree with the reference. Empty if they do.
pub fn snapshot_changes(answers: &Answers<'_>) -> Result<Vec<SnapshotChange>, Error> {
    let suite = answers.suite;
    let cases = suite.authored_topics().flat_map(|topic| {
        topic.cases.iter().map(|case| (format!("{}/{}", topic.name, case.name), case))
    });
    let mut keys = answers.keys(&cases.collect::<Vec<_>>())?.into_iter();
    let mut changes = Vec::new();
    for topic in suite.authored_topics() {
        let mut in_use = HashSet::new();
        for (case, key) in topic.cases.iter().zip(&mut keys) {
            let name = snapshot::path(topic, case);
            let (path, body) = (suite.folder.path().join(&name), snapshot::body(&*key));
            in_use.insert(path.to_string_lossy().to_lowercase());
            let text = snapshot::file_text(topic, &body);
            let is_current = |(_, old): (_, &str)| old.trim_end() == body.trim_end();
            match suite.folder.read_text(&name) {
                Ok(old) if snapshot::split(&old).is_some_and(is_current) => {}
                Ok(_) => changes.push(SnapshotChange { path, edit: Edit::Update(text) }),
                Err(_) => changes.push(SnapshotChange { path, edit: Edit::Create(text) }),
            }
        }
        if suite.folder.is_on_disk() {
            let folder = suite.folder.path().join(snapshot::FOLDER).join(&topic.name);
            let files = WalkDir::new(folder).max_depth(1).sort_by_file_name().into_iter().flatten();
            let snapshots = files
                .map(|entry| entry.into_path())
                .filter(|path| path.extension().is_some_and(|e| e == "snap"));
            let unused =
                snapshots.filter(|path| !in_use.contains(&path.to_string_lossy().to_lowercase()));
            changes.extend(unused.map(|path| SnapshotChange { path, edit: Edit::Remove }));
        }
    }
    Ok(changes)
}
