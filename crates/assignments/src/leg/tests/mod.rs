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
    normalise(kind, document.read(1).map_err(|error| error.cause)?)
}

fn normalise<K: Kind>(kind: &K, input: K::Input) -> Result<K::Input, String> {
    kind.normalise(input, &Folder::on_disk(env!("CARGO_MANIFEST_DIR"))).map_err(|flaw| flaw.cause)
}
