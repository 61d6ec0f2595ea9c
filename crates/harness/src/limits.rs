use std::time::Duration;

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// What a submission may use. These stop runaways; they do not judge efficiency.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// Processor time for one case, over all threads.
    #[serde(rename = "cpu_seconds", deserialize_with = "seconds")]
    #[schemars(with = "f64", range(min = 0.01, max = 86_400))]
    pub cpu: Duration,
    /// Time for one case, running or asleep. Waiting for a free core does not count.
    #[serde(rename = "wall_seconds", deserialize_with = "seconds")]
    #[schemars(with = "f64", range(min = 0.01, max = 86_400))]
    pub wall: Duration,
    /// Time that one submission may lose, in all, to cases that run out of it.
    #[serde(rename = "budget_seconds", deserialize_with = "seconds")]
    #[schemars(with = "f64", range(min = 0.01, max = 86_400))]
    pub budget: Duration,
    /// The process's writable memory, beside its stack.
    #[serde(deserialize_with = "mebibytes")]
    #[schemars(with = "u64", range(min = 16, max = 1_048_576))]
    pub memory_mib: u64,
    /// Processor time for one run of the compiler.
    #[serde(rename = "build_seconds", deserialize_with = "seconds")]
    #[schemars(with = "f64", range(min = 0.01, max = 86_400))]
    pub build: Duration,
    /// The compiler's memory.
    #[serde(deserialize_with = "mebibytes")]
    #[schemars(with = "u64", range(min = 16, max = 1_048_576))]
    pub build_memory_mib: u64,
}

/// What a course says of one language.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LanguageSettings {
    /// What each suite's limits on a submission's time are multiplied by.
    #[schemars(range(min = 0.1, max = 1000))]
    pub time_factor: Option<f64>,
    /// Those that submissions may use, beside the standard library.
    pub packages: Vec<String>,
}

impl Limits {
    /// A build takes as long as before.
    pub fn slower_by(self, factor: f64) -> Self {
        let [cpu, wall, budget] = [self.cpu, self.wall, self.budget].map(|it| it.mul_f64(factor));
        Self { cpu, wall, budget, ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu: Duration::from_secs(2),
            wall: Duration::from_secs(4),
            budget: Duration::from_secs(10),
            memory_mib: 512,
            build: Duration::from_secs(60),
            build_memory_mib: 4096,
        }
    }
}

fn seconds<'de, D: Deserializer<'de>>(value: D) -> Result<Duration, D::Error> {
    match f64::deserialize(value)? {
        seconds @ 0.01..=86_400.0 => Ok(Duration::from_secs_f64(seconds)),
        seconds => Err(Error::custom(format!("{seconds} is not between 0.01 and 86400"))),
    }
}

fn mebibytes<'de, D: Deserializer<'de>>(value: D) -> Result<u64, D::Error> {
    match u64::deserialize(value)? {
        size @ 16..=1_048_576 => Ok(size),
        size => Err(Error::custom(format!("{size} is not between 16 and 1048576"))),
    }
}
