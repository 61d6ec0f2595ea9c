use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};

// `include_dir!` would not notice a new file. `pathgrade-solution-list` does, for this crate.
static FOLDERS: [(&str, Dir<'_>); 4] = [
    ("class", include_dir!("$CARGO_MANIFEST_DIR/class")),
    ("src", include_dir!("$CARGO_MANIFEST_DIR/src")),
    ("solutions", include_dir!("$CARGO_MANIFEST_DIR/solutions")),
    ("faults", include_dir!("$CARGO_MANIFEST_DIR/faults")),
];

/// The reference, its solutions, its faults and the sample class, by their paths. Internal to the grader.
pub fn files() -> BTreeMap<String, &'static str> {
    let mut files = BTreeMap::new();
    let mut folders: Vec<(&str, &Dir<'_>)> =
        FOLDERS.iter().map(|(root, folder)| (*root, folder)).collect();
    while let Some((root, folder)) = folders.pop() {
        folders.extend(folder.dirs().map(|inner| (root, inner)));
        for file in folder.files() {
            let path = format!("{root}/{}", file.path().display()).replace('\\', "/");
            files.extend(file.contents_utf8().map(|text| (path, text)));
        }
    }
    files
}
