//! Times as people and spreadsheets write them. Nothing here reads the clock.

mod date;
mod zone;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
pub(crate) use zone::zone_named;

use self::date::Order;

const EXAMPLE: &str = "write it like 2027-01-31 23:59";

/// What is needed to read a time that does not say everything itself.
#[derive(Clone, Default)]
pub(crate) struct Clock {
    pub zone: Option<TimeZone>,
    order: Option<Order>,
}

struct Written {
    date: Date,
    /// The hour, and the minute and second if they are given.
    time: Vec<i8>,
    zone: Option<TimeZone>,
}

impl Clock {
    pub(crate) fn in_zone(zone: Option<TimeZone>) -> Self {
        Self { zone, order: None }
    }

    /// For a column of times, one of which may show whether the day or the month comes first.
    pub(crate) fn for_column<'a>(&self, texts: impl Iterator<Item = &'a str> + Clone) -> Self {
        let [day, month] = [Order::DayFirst, Order::MonthFirst]
            .map(|order| Self { order: Some(order), ..self.clone() });
        let alone_reads = |one: &Self, other: &Self| {
            texts.clone().any(|text| one.read(text).is_ok() && other.read(text).is_err())
        };
        match (alone_reads(&day, &month), alone_reads(&month, &day)) {
            (true, false) => day,
            (false, true) => month,
            _ => self.clone(),
        }
    }

    /// When something happened, to the second.
    pub(crate) fn instant(&self, text: &str) -> Result<Timestamp, String> {
        let written = self.read(text)?;
        if written.time.is_empty() {
            return Err(format!("`{text}` has no time of day; {EXAMPLE}"));
        }
        Ok(self.place(text, written, [0, 0, 0])?.timestamp())
    }

    /// The last second that is on time. `23:59` lasts to the end of its minute, and a date alone
    /// to the end of its day.
    pub(crate) fn deadline(&self, text: &str) -> Result<ZonedDateTime, String> {
        let moment = self.place(text, self.read(text)?, [23, 59, 59])?;
        // Days are counted on the course's own clocks, which may change for the summer.
        Ok(self.zone.clone().map_or(moment.clone(), |zone| moment.with_time_zone(zone)))
    }

    fn place(
        &self,
        text: &str,
        written: Written,
        mut time: [i8; 3],
    ) -> Result<ZonedDateTime, String> {
        time[..written.time.len()].copy_from_slice(&written.time);
        let time = Time::new(time[0], time[1], time[2], 0)
            .map_err(|_| format!("`{text}` has no valid time of day; {EXAMPLE}"))?;
        let zone = written.zone.or_else(|| self.zone.clone()).ok_or_else(|| {
            format!("`{text}` has no time zone; set `time_zone` in course.yaml, or add an offset such as +01:00")
        })?;
        zone.to_ambiguous_zoned_datetime(written.date.to_datetime(time)).unambiguous().map_err(|_| {
            format!("`{text}` comes twice or never, as the clocks change then; add an offset such as +01:00")
        })
    }

    fn read(&self, text: &str) -> Result<Written, String> {
        let unreadable = || format!("`{text}` is not a date and time; {EXAMPLE}");
        let (date, rest) = text.split_at(text.find(':').map_or(text.len(), |colon| {
            text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len()
        }));
        let date = date::read(date, self.order).map_err(|why| {
            why.map_or_else(unreadable, |why| format!("`{text}` {why}; {EXAMPLE}"))
        })?;
        let is_of_the_time = |c: char| c.is_ascii_digit() || ":.,".contains(c);
        let (digits, rest) = rest.split_at(rest.find(|c| !is_of_the_time(c)).unwrap_or(rest.len()));
        let whole = digits.split(['.', ',']).next().unwrap_or_default();
        let time = whole.split_terminator(':').map(|part| part.parse().ok());
        let time = time.collect::<Option<Vec<i8>>>().filter(|time| [0, 2, 3].contains(&time.len()));
        let mut time = time.ok_or_else(unreadable)?;
        let mut rest = rest.trim();
        for (half, hours) in [("am", 0), ("pm", 12), ("a.m.", 0), ("p.m.", 12)] {
            if rest.get(..half.len()).is_some_and(|start| start.eq_ignore_ascii_case(half))
                && !rest[half.len()..].starts_with(char::is_alphabetic)
            {
                let hour = time.first_mut().filter(|hour| (1..=12).contains(*hour));
                let hour = hour.ok_or_else(unreadable)?;
                (*hour, rest) = (*hour % 12 + hours, rest[half.len()..].trim());
            }
        }
        let zone = (!rest.is_empty()).then(|| zone_named(rest)).transpose()?;
        Ok(Written { date, time, zone })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn new_york() -> Clock {
        Clock::in_zone(Some(zone_named("America/New_York").unwrap()))
    }

    #[rstest]
    #[case("2027-01-31 23:30")]
    #[case("2027-02-01T04:30:00.123456Z")]
    #[case("2027-02-01 04:30:00.000000000 Z")]
    #[case("2027-02-01 10:00:00 +0530")]
    #[case("2027-01-31T20:30:00-08:00")]
    #[case("2027-02-01 05:30 Europe/Berlin")]
    #[case("2027-01-31 23:30 America/Toronto")]
    #[case("Sunday, 31 January 2027, 11:30 PM")]
    #[case("Jan 31st, 2027 at 11:30pm")]
    #[case("1/31/2027 11:30:00\u{202f}PM")]
    #[case("31/01/2027 23:30")]
    #[case("01.02.2027 04:30 UTC")]
    fn each_spelling_gives_the_same_instant(#[case] text: &str) {
        assert_eq!(new_york().instant(text).unwrap().to_string(), "2027-02-01T04:30:00Z");
    }

    #[rstest]
    #[case("01/02/2027 10:00", "the day or the month first")]
    #[case("27/01/31 10:00", "a year of four digits")]
    #[case("2027-02-30 10:00", "not in the calendar")]
    #[case("2027-01-31 24:30", "no valid time of day")]
    #[case("2027-01-31", "no time of day")]
    #[case("2027-11-07 01:30", "twice or never")]
    #[case("2027-01-31 10:00 CST", "is no time zone")]
    #[case("46418.5", "not a date and time")]
    fn what_could_mean_two_things_is_refused(#[case] text: &str, #[case] cause: &str) {
        let error = new_york().instant(text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }

    #[test]
    fn one_date_settles_the_order_of_its_column() {
        let read = |other| {
            let clock = new_york().for_column(["01/02/2027 10:00", other].into_iter());
            clock.instant("01/02/2027 10:00").unwrap().to_string()
        };
        assert_eq!(read("31/01/2027 10:00"), "2027-02-01T15:00:00Z");
        assert_eq!(read("01/31/2027 10:00"), "2027-01-02T15:00:00Z");
    }

    #[test]
    fn a_deadline_lasts_to_the_end_of_what_it_names() {
        for text in ["2027-01-31", "2027-01-31 23:59", "2027-01-31 23:59:59"] {
            let deadline = new_york().deadline(text).unwrap();
            assert_eq!(deadline.timestamp().to_string(), "2027-02-01T04:59:59Z");
        }
        assert!(Clock::default().deadline("2027-01-31").unwrap_err().contains("`time_zone`"));
    }
}
