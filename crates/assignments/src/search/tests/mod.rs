mod breaches;
mod fairness;
mod inputs;
mod mangled;

use std::path::Path;

use pathgrade_harness::yaml::Document;
use pathgrade_harness::{Flaw, Folder, Kind};

use super::path::FindPath;
use super::problem::Problem;

/// A case's keys, without the braces round them.
fn read(keys: &str) -> Result<Problem, String> {
    let document = Document::parse(Path::new("case"), format!("{{{keys}}}")).unwrap();
    normalise(document.read(1).map_err(|error| error.cause)?).map_err(|flaw| flaw.cause)
}

fn normalise(problem: Problem) -> Result<Problem, Flaw> {
    FindPath.normalise(problem, &Folder::on_disk(env!("CARGO_MANIFEST_DIR")))
}
