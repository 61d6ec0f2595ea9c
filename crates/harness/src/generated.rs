//! A topic whose cases come from a kind's generator.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Flaw, Points, Random, Registry, Visibility, WrittenCase};

const MAX_CASES: usize = 5000;

/// The `generate` key of a topic.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    /// The kind whose generator makes the cases.
    kind: String,
    /// How many come from the public `seed`.
    #[serde(default)]
    visible: usize,
    /// How many also take the course's secret.
    #[serde(default)]
    hidden: usize,
}

pub(crate) struct Seeds<'a> {
    pub public: u64,
    pub secret: Option<&'a str>,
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
        if self.visible.saturating_add(self.hidden) > MAX_CASES {
            return Err(Flaw::new(format!("a topic may generate at most {MAX_CASES} cases")));
        }
        let case = |number: usize| {
            let secret = seeds.secret.filter(|_| number > self.visible);
            let place = secret.map_or(number, |_| number - self.visible);
            let mut random = Random::from_parts(&(seeds.public, secret, &self.kind, topic, place));
            Ok(WrittenCase {
                name: secret.map_or(place.to_string(), |_| format!("secret-{place}")),
                about: None,
                hint: None,
                weight: Points::from(1),
                visibility: secret.map_or(Visibility::Visible, |_| Visibility::Hidden),
                question: kind.clone().generate(&mut random).ok_or_else(|| {
                    Flaw::new(format!(
                        "`{}` has no generator; write its cases in a file",
                        self.kind
                    ))
                })?,
            })
        };
        (1..=self.visible + self.hidden).map(case).collect()
    }
}
