//! What `course.yaml` says of the term as a whole.

use std::collections::BTreeMap;

use pathgrade_harness::Flaw;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MOST_LATE_DAYS: u32 = 366;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TermSettings {
    pub late_days: Option<FreeLateDays>,
    pub weights: Option<BTreeMap<String, f64>>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FreeLateDays {
    /// How many each student has for the term.
    #[schemars(range(max = MOST_LATE_DAYS))]
    pub days: u32,
    /// Those that they may be spent on, in the order of their due dates.
    pub assignments: Vec<String>,
}

impl TermSettings {
    /// `is_known` fails for an id that is no assignment.
    pub(crate) fn check(&self, is_known: impl Fn(&str) -> Result<(), String>) -> Result<(), Flaw> {
        if let Some(FreeLateDays { days, assignments }) = &self.late_days {
            if *days > MOST_LATE_DAYS {
                let flaw = Flaw::new(format!("there can be at most {MOST_LATE_DAYS} late days"));
                return Err(flaw.within("days").within("late_days"));
            }
            for (index, id) in assignments.iter().enumerate() {
                let checked = match assignments[..index].contains(id) {
                    true => Err(format!("`{id}` is listed twice")),
                    false => is_known(id),
                };
                let flaw = |cause| Flaw::new(cause).within(index).within("assignments");
                checked.map_err(|cause| flaw(cause).within("late_days"))?;
            }
        }
        self.weights.iter().flatten().try_for_each(|(id, weight)| {
            let checked = match (0.0..=1e6).contains(weight) {
                true => is_known(id),
                false => Err(format!("the weight {weight} is not between 0 and a million")),
            };
            checked.map_err(|cause| Flaw::new(cause).within(id.as_str()).within("weights"))
        })
    }

    pub fn is_empty(&self) -> bool {
        self.late_days.is_none() && self.weights.is_none()
    }

    /// The allowance, if it may be spent on this assignment, and the assignments before and after it.
    pub fn late_days_of(&self, assignment: &str) -> Option<(u32, &[String], &[String])> {
        let FreeLateDays { days, assignments } = self.late_days.as_ref()?;
        let place = assignments.iter().position(|id| id == assignment)?;
        Some((*days, &assignments[..place], &assignments[place + 1..]))
    }
}
