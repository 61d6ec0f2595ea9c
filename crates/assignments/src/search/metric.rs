//! G and H as a case file gives them, and how closely their sums are compared.

use pathgrade_harness::did_you_mean;
use pathgrade_harness::yaml::Tree;
use pathgrade_reference::search as reference;
use pathgrade_sdk::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Costs and totals that differ by no more than this share are the same.
pub(super) const TOLERANCE: f64 = 1e-4;
/// A smaller share may be rounding: it reopens no node, and makes no end nearer than another.
pub(super) const NOISE: f64 = 1e-5;

/// False for NaN and the infinities.
pub(super) fn is_close(actual: f64, expected: f64) -> bool {
    (actual - expected).abs() <= TOLERANCE * expected.abs()
}

/// Six digits or so: enough to tell apart what [`is_close`] does.
pub(super) fn shown(number: f64) -> String {
    let rounded: f64 = format!("{number:.5e}").parse().unwrap_or(number);
    if rounded == 0.0 || (1e-6..1e12).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:e}")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", try_from = "Tree")]
#[schemars(!try_from)]
pub(crate) enum Metric {
    #[default]
    Euclidean,
    Manhattan,
    #[serde(untagged)]
    Null,
    /// An estimate for each node of a network.
    #[serde(untagged)]
    Table(Vec<f32>),
}

impl Metric {
    pub(super) fn is_default(&self) -> bool {
        *self == Self::Euclidean
    }

    /// A table says nothing of two positions as such.
    pub(super) fn between(&self, from: Vec2, to: Vec2) -> f32 {
        match self {
            Self::Euclidean => reference::heuristic_euclidean(from, to),
            Self::Manhattan => reference::heuristic_manhattan(from, to),
            Self::Null | Self::Table(_) => 0.0,
        }
    }
}

impl TryFrom<Tree> for Metric {
    type Error = String;

    fn try_from(tree: Tree) -> Result<Self, String> {
        const WORDS: [&str; 3] = ["euclidean", "manhattan", "null"];
        match &tree {
            Tree::Null => Ok(Self::Null),
            Tree::String(word) => match word.as_str() {
                "euclidean" => Ok(Self::Euclidean),
                "manhattan" => Ok(Self::Manhattan),
                "null" => Ok(Self::Null),
                _ => Err(format!("unknown word `{word}`; {}", did_you_mean(word, WORDS))),
            },
            _ => Vec::deserialize(tree).map(Self::Table).map_err(|_| {
                format!("expected `{}`, or a list with a number for each node", WORDS.join("`, `"))
            }),
        }
    }
}
