//! Checks a key while the parser stands on it, so that an error has the key's own line.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, Visitor};

/// Reads a mapping's key, unless the function gives a reason to refuse it.
pub(super) struct KeyUnless<F>(pub F);

impl<'de, F: Fn(&str) -> Option<String>> DeserializeSeed<'de> for KeyUnless<F> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<F: Fn(&str) -> Option<String>> Visitor<'_> for KeyUnless<F> {
    type Value = String;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a word as the key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<String, E> {
        self.0(key).map_or_else(|| Ok(key.to_owned()), |reason| Err(E::custom(reason)))
    }
}
