use std::path::PathBuf;
use std::{env, fs, io};

use walkdir::WalkDir;

fn main() -> io::Result<()> {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let top = folder("CARGO_MANIFEST_DIR").join("../..");
    println!("cargo::rerun-if-changed=build.rs");
    // A published package has none of these beside it, and a reference that cannot change.
    let watched = ["reference/solutions", "reference/faults", "cases"];
    let mut modules = String::new();
    for name in watched.into_iter().filter(|name| top.join(name).exists()) {
        println!("cargo::rerun-if-changed=../../{name}");
        for file in WalkDir::new(top.join(name)).into_iter().flatten() {
            let is_a_solution = file.path().iter().rev().take(3).any(|part| part == "solutions");
            if is_a_solution && file.path().extension() == Some("rs".as_ref()) {
                modules +=
                    &format!("#[path = {:?}]\nmod solution_{};\n", file.path(), modules.len());
            }
        }
    }
    fs::write(folder("OUT_DIR").join("solutions.rs"), modules)
}
