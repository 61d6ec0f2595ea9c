//! What lateness costs.

use std::fmt;

use jiff::{Span, Timestamp, ZonedDateTime};
use pathgrade_harness::{Flaw, Points};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Policy {
    /// Lost once, however late.
    percent: f64,
    /// Lost for each day that has begun.
    percent_per_day: f64,
    /// A cap on `percent` and `percent_per_day` together.
    at_most_percent: Option<f64>,
    /// Later than this, the whole raw score is lost.
    zero_after_days: Option<u32>,
    /// Up to this late, nothing is lost.
    grace_minutes: u32,
    /// What the percentages are of; `max_score` by default.
    of: Base,
}

/// What the percentages are of.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Base {
    #[default]
    MaxScore,
    RawScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lateness {
    OnTime,
    /// By how much is not recorded.
    Marked,
    By {
        seconds: i64,
        days_begun: u32,
    },
}

impl Policy {
    pub(super) fn check(&self) -> Result<(), Flaw> {
        let percentages = [
            ("percent", self.percent),
            ("percent_per_day", self.percent_per_day),
            ("at_most_percent", self.at_most_percent.unwrap_or(0.0)),
        ];
        match percentages.iter().find(|(_, percent)| !(0.0..=100.0).contains(percent)) {
            Some(&(key, percent)) => {
                Err(Flaw::new(format!("{percent} is not between 0 and 100")).within(key))
            }
            None => Ok(()),
        }
    }

    /// Whether a mark that says only "late" is too little.
    pub(crate) fn needs_times(&self) -> bool {
        self.percent_per_day > 0.0 || self.zero_after_days.is_some() || self.grace_minutes > 0
    }

    /// `None` if it cannot be told.
    pub(crate) fn penalty(&self, lateness: Lateness, raw: Points, max: Points) -> Option<Points> {
        let days = match lateness {
            Lateness::OnTime => return Some(Points::ZERO),
            Lateness::Marked if self.needs_times() => return None,
            Lateness::Marked => 1,
            Lateness::By { seconds, .. } if seconds <= 60 * i64::from(self.grace_minutes) => {
                return Some(Points::ZERO);
            }
            Lateness::By { days_begun, .. } => days_begun,
        };
        if self.zero_after_days.is_some_and(|last| days > last) {
            return Some(raw);
        }
        let percent = self.percent + self.percent_per_day * f64::from(days);
        let base = match self.of {
            Base::MaxScore => max,
            Base::RawScore => raw,
        };
        let share = percent.min(self.at_most_percent.unwrap_or(100.0)) / 100.0;
        Some(Points::nearest(f64::from(base) * share).min(raw))
    }
}

impl Lateness {
    pub(crate) fn days_begun(self) -> u32 {
        if let Self::By { days_begun, .. } = self { days_begun } else { 0 }
    }

    /// A day ends at the deadline's time on the clock, also when the clocks have changed.
    pub(crate) fn of(time: Timestamp, due: &ZonedDateTime) -> Self {
        let seconds = time.as_second() - due.timestamp().as_second();
        if seconds <= 0 {
            return Self::OnTime;
        }
        let is_within = |&days: &i64| {
            let end = Span::new().try_days(days).ok().and_then(|span| due.checked_add(span).ok());
            end.is_none_or(|end| time <= end.timestamp())
        };
        let about = seconds / 86_400;
        let days = (about..about + 2).find(is_within).unwrap_or(about + 2);
        Self::By { seconds, days_begun: days as u32 }
    }
}

impl fmt::Display for Lateness {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = match self {
            Self::OnTime => return out.write_str("On time"),
            Self::Marked => return out.write_str("Marked late"),
            Self::By { seconds, .. } => seconds,
        };
        let minutes = (seconds + 59) / 60;
        out.write_str("Late by")?;
        let parts = [(minutes / 1440, "d"), (minutes / 60 % 24, "h"), (minutes % 60, "min")];
        let mut parts = parts.iter().filter(|(count, _)| *count > 0);
        parts.try_for_each(|(count, unit)| write!(out, " {count} {unit}"))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use pathgrade_harness::yaml::Document;
    use rstest::rstest;

    use super::*;
    use crate::time::{Clock, zone_named};

    /// The clocks go forward on the night after the deadline.
    #[rstest]
    #[case::last_second("percent_per_day: 10", "2027-03-13 23:59:59", 0)]
    #[case::first_second("percent_per_day: 10", "2027-03-14 00:00:00", 10)]
    #[case::end_of_the_short_day("percent_per_day: 10", "2027-03-14 23:59:59", 10)]
    #[case::after_the_short_day("percent_per_day: 10", "2027-03-15 00:00:00", 20)]
    #[case::in_grace("{ percent: 25, grace_minutes: 15 }", "2027-03-14 00:14:59", 0)]
    #[case::past_grace("{ percent: 25, grace_minutes: 15 }", "2027-03-14 00:15:00", 25)]
    #[case::of_the_raw_score("{ percent: 25, of: raw_score }", "2027-03-20 00:00", 20)]
    #[case::capped("{ percent_per_day: 10, at_most_percent: 30 }", "2027-03-20 00:00", 30)]
    #[case::never_below_zero("percent_per_day: 10", "2028-03-20 00:00", 80)]
    #[case::last_day("{ percent: 5, zero_after_days: 2 }", "2027-03-15 23:59", 5)]
    #[case::too_late("{ percent: 5, zero_after_days: 2 }", "2027-03-16 00:00", 80)]
    fn a_raw_80_of_100_loses(#[case] policy: &str, #[case] time: &str, #[case] lost: u16) {
        let clock = Clock::in_zone(Some(zone_named("America/New_York").unwrap()));
        let policy: Policy =
            Document::parse(Path::new(""), policy.to_owned()).unwrap().read(1).unwrap();
        let lateness =
            Lateness::of(clock.instant(time).unwrap(), &clock.deadline("2027-03-13").unwrap());
        assert_eq!(policy.penalty(lateness, 80.into(), 100.into()), Some(lost.into()));
    }
}
