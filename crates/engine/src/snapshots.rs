//! Works out what `pathgrade snapshot` has to write and remove.

use std::collections::HashSet;
use std::path::PathBuf;

use pathgrade_harness::snapshot;
use walkdir::WalkDir;

use crate::{Answers, NoAnswer};

#[derive(Debug, PartialEq, Eq)]
pub enum SnapshotChange {
    Create {
        path: PathBuf,
        text: String,
    },
    Update {
        path: PathBuf,
        text: String,
    },
    /// Its case is gone from a topic of the suite.
    Remove {
        path: PathBuf,
    },
}

/// What would make the suite's snapshots agree with the reference. Empty if they do.
pub fn snapshot_changes(answers: &Answers<'_>) -> Result<Vec<SnapshotChange>, NoAnswer> {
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
            match suite.folder.read_text(&name) {
                Ok(old)
                    if snapshot::split(&old)
                        .is_some_and(|(_, old)| old.trim_end() == body.trim_end()) => {}
                Ok(_) => changes.push(SnapshotChange::Update { path, text }),
                Err(_) => changes.push(SnapshotChange::Create { path, text }),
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
            changes.extend(unused.map(|path| SnapshotChange::Remove { path }));
        }
    }
    Ok(changes)
}
