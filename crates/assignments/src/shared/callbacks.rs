//! Serving the calls that a submission makes back to the grader.

use pathgrade_harness::data;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Decodes a callback's arguments for `callback`, and encodes its result.
pub(crate) fn serve<A: DeserializeOwned, R: Serialize>(
    arguments: &[u8],
    callback: impl FnOnce(A) -> Result<R, String>,
) -> Result<Vec<u8>, String> {
    callback(data::decode(arguments)?).map(|result| data::encode(&result))
}

pub(crate) fn unknown(name: &str) -> Result<Vec<u8>, String> {
    Err(format!("there is no callback `{name}` here"))
}
