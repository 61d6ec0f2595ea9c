use std::str::FromStr;

use derive_more::Display;
use serde_with::{DeserializeFromStr, SerializeDisplay};

const MOST_SHARDS: usize = 10_000;

/// One of several equal parts of a class, written `I/N` and counted from 1.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    SerializeDisplay,
    DeserializeFromStr,
)]
#[display("{number}/{count}")]
pub struct Shard {
    pub(crate) count: usize,
    pub(crate) number: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// Deals the class out in turn, so the shards differ in size by one at most.
    pub fn pick<T>(self, class: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        class.into_iter().skip(self.number - 1).step_by(self.count)
    }

    /// This one among them.
    pub(crate) fn siblings(self) -> impl Iterator<Item = Self> {
        (1..=self.count).map(move |number| Self { number, ..self })
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
        match numbers {
            Some((number, count @ 1..=MOST_SHARDS)) if (1..=count).contains(&number) => {
                Ok(Self { number, count })
            }
            _ => Err(format!(
                "a shard is I/N, such as 2/4, with I from 1 to N and N at most {MOST_SHARDS}"
            )),
        }
    }
}
