//! A topic whose cases come from a kind's generator.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Flaw, Points, Registry, Visibility, WrittenCase, random_from};

const MAX_CASES: usize = 5000;

/// The `generate` key of a topic.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    /// The kind whose generator makes the cases.
    kind: String,
    /// The version of that generator; 1 by default. What a version gives never changes.
    #[schemars(range(min = 1))]
    version: Option<usize>,
    /// How many come from the public `seed`.
    #[serde(default)]
    visible: usize,
    /// How many also take the course's secret.
    #[serde(default)]
    pub hidden: usize,
}

pub(crate) struct Seeds<'a> {
    pub public: u64,
    pub secret: Option<&'a str>,
}

impl Seeds<'_> {
    pub(crate) fn for_exploring(&self) -> u128 {
        let mut random = random_from(&("explore", self.public, self.secret));
        (0..4).fold(0, |seed, _| seed << 16 | random.below(1 << 16) as u128)
    }
}

impl Recipe {
    /// Each case has a seed of its own, so changing a count changes no other case.
    /// Without a secret nothing can be hidden, and the would-be hidden cases are visible.
    pub(crate) fn cases(
        &self,
        topic: &str,
        seeds: &Seeds<'_>,
        registry: &Registry,
    ) -> Result<Vec<WrittenCase>, Flaw> {
        let kind = registry.kind(&self.kind).map_err(|cause| Flaw::new(cause).within("kind"))?;
        let (version, newest) = (self.version.unwrap_or(1), kind.newest_generator());
        if !(1..=newest).contains(&version) {
            return Err(match newest {
                0 => Flaw::new(format!(
                    "`{}` has no generator, or no reference for its cases; write them in a file",
                    self.kind
                )),
                _ => Flaw::new(format!(
                    "the generator of `{}` has no version {version}; its newest is {newest}",
                    self.kind
                ))
                .within("version"),
            });
        }
        if self.visible.saturating_add(self.hidden) > MAX_CASES {
            return Err(Flaw::new(format!("a topic may generate at most {MAX_CASES} cases")));
        }
        let case = |number: usize| {
            let secret = seeds.secret.filter(|_| number > self.visible);
            let place = secret.map_or(number, |_| number - self.visible);
            let mut random = random_from(&(seeds.public, secret, &self.kind, topic, place));
            Ok(WrittenCase {
                name: secret.map_or(place.to_string(), |_| format!("secret-{place}")),
                about: None,
                hint: None,
                weight: Points::from(1),
                visibility: secret.map_or(Visibility::Visible, |_| Visibility::Hidden),
                question: kind.clone().generate(version, &mut random).ok_or_else(|| {
                    Flaw::new(format!("the generator of `{}` gives no valid input", self.kind))
                })?,
            })
        };
        (1..=self.visible + self.hidden).map(case).collect()
    }
}
