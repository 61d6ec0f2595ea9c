//! Classes made of the reference's right solutions and faults.

use std::fs;
use std::path::Path;

use pathgrade_harness::yaml::Document;
use serde::Deserialize;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mix {
    AllRight,
    /// Every second submission has the next of the known faults.
    HalfFaulty,
}

#[derive(Deserialize)]
struct Faults {
    base: String,
    faults: Vec<Fault>,
}

#[derive(Deserialize)]
struct Fault {
    edits: Vec<(String, String)>,
}

impl Mix {
    pub(crate) fn is_faulty(self, student: usize) -> bool {
        self == Self::HalfFaulty && student % 2 == 1
    }
}

/// Returns the sources. Each has its own author, so no two are alike.
pub(crate) fn write_class(folder: &Path, size: usize, mix: Mix) -> Vec<String> {
    let files = pathgrade_reference::files();
    let list = Document::parse(Path::new("grid.yaml"), files["faults/grid.yaml"].to_owned());
    let Faults { base, faults } = list.unwrap().read(1).unwrap();
    let right: Vec<_> = files
        .iter()
        .filter(|(path, _)| path.starts_with("solutions/grid/") && path.ends_with(".rs"))
        .collect();

    fs::create_dir(folder).unwrap();
    let write = |student: usize| {
        let source = if mix.is_faulty(student) {
            let edits = faults[student / 2 % faults.len()].edits.iter();
            edits.fold(files[&base].to_owned(), |text, (from, to)| text.replace(from, to))
        } else {
            right[student / 2 % right.len()].1.to_string()
        };
        let author =
            format!("AUTHOR: &str = \"{} {student} ", folder.file_name().unwrap().display());
        assert!(source.contains("AUTHOR: &str = \""));
        let source = source.replace("AUTHOR: &str = \"", &author);
        fs::write(folder.join(format!("{student}.rs")), &source).unwrap();
        source
    };
    (0..size).map(write).collect()
}
