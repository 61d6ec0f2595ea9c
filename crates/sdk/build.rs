//! Lists each language's files for the `sources` feature, so that none can be forgotten.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    for (name, extensions) in [("src", &["rs"][..]), ("c", &["c", "h"]), ("csharp", &["cs"])] {
        println!("cargo::rerun-if-changed={name}");
        let mut entries = Vec::new();
        list(&folder("CARGO_MANIFEST_DIR").join(name), "", extensions, &mut entries)?;
        entries.sort();
        fs::write(
            folder("OUT_DIR").join(format!("{name}.rs")),
            format!("&[{}]", entries.concat()),
        )?;
    }
    Ok(())
}

fn list(
    folder: &Path,
    prefix: &str,
    extensions: &[&str],
    entries: &mut Vec<String>,
) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        // An editor's builds of the C# go in `obj`.
        if path.is_dir() && name != "obj" {
            list(&path, &format!("{name}/"), extensions, entries)?;
        } else if extensions.iter().any(|extension| path.extension() == Some(extension.as_ref())) {
            entries.push(format!("({name:?}, include_str!({path:?})),"));
        }
    }
    Ok(())
}
