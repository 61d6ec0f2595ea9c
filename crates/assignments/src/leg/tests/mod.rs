mod breaches;
mod fairness;
mod inputs;
mod outline;
mod snapshots;

use std::path::Path;

use pathgrade_harness::yaml::Document;
use pathgrade_harness::{Folder, Kind};

/// A case's keys, without the braces round them.
fn read<K: Kind>(kind: &K, keys: &str) -> Result<K::Input, String> {
    let document = Document::parse(Path::new("case"), format!("{{{keys}}}")).unwrap();
    let input = document.read(1).map_err(|error| error.cause)?;
    kind.normalise(input, &Folder::empty()).map_err(|flaw| flaw.cause)
}
