mod agreement;
mod all_pairs;
mod breaches;
mod inputs;

use std::path::Path;

use pathgrade_harness::yaml::Document;

use super::script::Script;
use super::validate;

/// A case's keys, without the braces round them.
fn read(keys: &str) -> Result<Script, String> {
    let document = Document::parse(Path::new("case"), format!("{{{keys}}}")).unwrap();
    let script = document.read(1).map_err(|error| error.cause)?;
    validate::check(&script).map(|()| script).map_err(|flaw| flaw.cause)
}
