//! Finds the line of a value. serde_yaml tells positions only in errors, so this walks to the
//! value and fails there.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::key::KeyUnless;
use crate::Step;

/// The line of the value at `place`, or of the nearest value around it that is in the text.
pub(super) fn line(text: &str, place: &[Step]) -> Option<usize> {
    let stop = Walk(place).deserialize(serde_yaml::Deserializer::from_str(text)).err()?;
    stop.location().map(|at| at.line())
}

struct Walk<'a>(&'a [Step]);

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

/// Every scalar fails through the trait's defaults.
impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("to go on")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        if let [Step::Index(index), rest @ ..] = self.0 {
            for _ in 0..*index {
                list.next_element::<IgnoredAny>()?;
            }
            list.next_element_seed(Walk(rest))?;
        }
        Err(Error::custom("here"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut mapping: A) -> Result<(), A::Error> {
        if let [Step::Key(key), rest @ ..] = self.0 {
            // The walk ends on the key itself, whose value may begin on a later line.
            let arrival = |found: &str| (found == key && rest.is_empty()).then(|| "here".into());
            while let Some(found) = mapping.next_key_seed(KeyUnless(arrival))? {
                if found == *key {
                    mapping.next_value_seed(Walk(rest))?;
                } else {
                    mapping.next_value::<IgnoredAny>()?;
                }
            }
        }
        Err(Error::custom("here"))
    }
}
