//! Lists this crate's files for the `sources` feature, so that none can be forgotten.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    let folder = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let mut entries = Vec::new();
    list(&folder("CARGO_MANIFEST_DIR").join("src"), "", &mut entries)?;
    entries.sort();
    fs::write(folder("OUT_DIR").join("src.rs"), format!("&[{}]", entries.concat()))
}

fn list(folder: &Path, prefix: &str, entries: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        if path.is_dir() {
            list(&path, &format!("{name}/"), entries)?;
        } else if name.ends_with(".rs") {
            entries.push(format!("({name:?}, include_str!({path:?})),"));
        }
    }
    Ok(())
}
