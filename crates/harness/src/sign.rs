//! How a case was failed, in a form that is the same in every language.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Mistake, Verdict, data};

const DIGITS: usize = 4;

/// It holds only short hashes, so it gives no answer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Sign {
    Wrong {
        rule: u16,
        wording: u16,
        message: u16,
        answer: u16,
    },
    Crashed,
    /// Out of time or out of memory. Which comes first depends on the language.
    RanAway,
}

/// How alike two failures of one case are, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    SameRule,
    /// The judge says the same, but for its numbers.
    SameWording,
    /// The judge says just the same, or the answer is the same.
    Same,
}

impl Sign {
    /// `mistake` must still have its declared names.
    pub fn of_mistake(mistake: &Mistake, answer: &[u8]) -> Self {
        let hash = |print: String| u16::from_str_radix(&print[..DIGITS], 16).unwrap_or_default();
        let call = mistake.call.as_ref().map(|call| (&call.function, &call.arguments));
        let wording: String = mistake.message.chars().filter(|it| it.is_alphabetic()).collect();
        Self::Wrong {
            rule: hash(data::fingerprint(&mistake.rule)),
            wording: hash(data::fingerprint(&wording)),
            message: hash(data::fingerprint(&(call, &mistake.message))),
            answer: hash(data::fingerprint_of_stream(answer).unwrap_or_default()),
        }
    }

    /// Of a failure that gave no answer. `None` for any other verdict.
    pub fn of_verdict(verdict: Verdict) -> Option<Self> {
        match verdict {
            Verdict::Crashed => Some(Self::Crashed),
            Verdict::Timeout | Verdict::OutOfMemory => Some(Self::RanAway),
            _ => None,
        }
    }

    pub fn likeness(self, other: Self) -> Likeness {
        match (self.hashes(), other.hashes()) {
            (Some(one), Some(other)) => match [0, 1, 2, 3].map(|at| one[at] == other[at]) {
                [false, ..] => Likeness::Different,
                [_, _, true, _] | [.., true] => Likeness::Same,
                [_, true, ..] => Likeness::SameWording,
                _ => Likeness::SameRule,
            },
            _ if self == other => Likeness::SameWording,
            _ => Likeness::Different,
        }
    }

    /// The same for all failures of one rule that the judge puts in the same words.
    pub fn wording(self) -> Option<[u16; 2]> {
        self.hashes().map(|[rule, wording, ..]| [rule, wording])
    }

    fn hashes(self) -> Option<[u16; 4]> {
        let Self::Wrong { rule, wording, message, answer } = self else { return None };
        Some([rule, wording, message, answer])
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crashed => out.write_str("crashed"),
            Self::RanAway => out.write_str("ran-away"),
            _ => self.hashes().iter().flatten().try_for_each(|it| write!(out, "{it:0DIGITS$x}")),
        }
    }
}

impl FromStr for Sign {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match (text, u64::from_str_radix(text, 16)) {
            ("crashed", _) => Ok(Self::Crashed),
            ("ran-away", _) => Ok(Self::RanAway),
            (_, Ok(all)) => {
                let [rule, wording, message, answer] = [48, 32, 16, 0].map(|by| (all >> by) as u16);
                Ok(Self::Wrong { rule, wording, message, answer })
            }
            _ => Err(format!("`{text}` stands for no failure")),
        }
    }
}
