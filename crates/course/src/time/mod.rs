//! Times as people and spreadsheets write them. Nothing here reads the clock.

mod date;
mod words;
mod zone;

use jiff::civil::{self, Date, Time};
use jiff::fmt::strtime::BrokenDownTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
pub(crate) use zone::zone_named;

use self::date::Evidence;

const EXAMPLE: &str = "write it like 2027-01-31 23:59";
/// The longest first, each with whether it has seconds.
const TIME_FORMATS: [(&str, bool); 4] =
    [("%I:%M:%S%.f %p", true), ("%I:%M %p", false), ("%H:%M:%S%.f", true), ("%H:%M", false)];

/// What is needed to read a time that does not say everything itself.
#[derive(Clone, Default)]
pub(crate) struct Clock {
    pub zone: Option<TimeZone>,
    evidence: Evidence,
}

struct Written {
    date: Date,
    /// With whether its seconds are given.
    time: Option<(Time, bool)>,
    zone: Option<TimeZone>,
}

impl Clock {
    pub(crate) fn in_zone(zone: Option<TimeZone>) -> Self {
        Self { zone, evidence: Evidence::default() }
    }

    /// For a column of times, one of which may show whether the day or the month comes first.
    /// `due` only tells which number is a year of two digits.
    pub(crate) fn for_column<'a>(
        &self,
        texts: impl Iterator<Item = &'a str>,
        due: Option<&ZonedDateTime>,
    ) -> Self {
        let dates = texts.map(|text| date_and_rest(text).0);
        Self { zone: self.zone.clone(), evidence: Evidence::of(dates, due.map(|due| due.year())) }
    }

    /// Whether nothing but its dots shows that the day comes first.
    pub(crate) fn rests_on_dots(&self, text: &str) -> bool {
        matches!(self.evidence.read(date_and_rest(text).0), Ok((_, true)))
    }

    /// When something happened, to the second.
    pub(crate) fn instant(&self, text: &str) -> Result<Timestamp, String> {
        let written = self.read(text)?;
        let (time, _) =
            written.time.ok_or_else(|| format!("`{text}` has no time of day; {EXAMPLE}"))?;
        Ok(self.place(text, written, time)?.timestamp())
    }

    /// The last second that is on time. `23:59` lasts to the end of its minute, and a date alone
    /// to the end of its day.
    pub(crate) fn deadline(&self, text: &str) -> Result<ZonedDateTime, String> {
        let written = self.read(text)?;
        let time = match written.time {
            Some((time, true)) => time,
            Some((time, false)) => civil::time(time.hour(), time.minute(), 59, 0),
            None => civil::time(23, 59, 59, 0),
        };
        let moment = self.place(text, written, time)?;
        // Days are counted on the course's own clocks, which may change for the summer.
        Ok(self.zone.clone().map_or(moment.clone(), |zone| moment.with_time_zone(zone)))
    }

    fn place(&self, text: &str, written: Written, time: Time) -> Result<ZonedDateTime, String> {
        let zone = written.zone.or_else(|| self.zone.clone()).ok_or_else(|| {
            format!("`{text}` has no time zone; set `time_zone` in course.yaml, or add an offset such as +01:00")
        })?;
        zone.to_ambiguous_zoned_datetime(written.date.to_datetime(time)).unambiguous().map_err(|_| {
            format!("`{text}` comes twice or never, as the clocks change then; add an offset such as +01:00")
        })
    }

    fn read(&self, text: &str) -> Result<Written, String> {
        let unreadable = || format!("`{text}` is not a date and time; {EXAMPLE}");
        let (date, rest) = date_and_rest(text);
        let (date, _) = self.evidence.read(date).map_err(|why| {
            why.map_or_else(unreadable, |why| format!("`{text}` {why}; {EXAMPLE}"))
        })?;
        if rest.is_empty() {
            return Ok(Written { date, time: None, zone: None });
        }
        let (time, zone) = time_and_zone(rest)
            .ok_or_else(|| format!("`{text}` has no valid time of day; {EXAMPLE}"))?;
        let zone = (!zone.is_empty()).then(|| zone_named(&zone)).transpose()?;
        Ok(Written { date, time: Some(time), zone })
    }
}

/// The time of day begins with the number before the first colon.
fn date_and_rest(text: &str) -> (&str, &str) {
    text.split_at(text.find(':').map_or(text.len(), |colon| {
        text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len()
    }))
}

/// The time to the second, whether it has seconds, and what follows it.
fn time_and_zone(text: &str) -> Option<((Time, bool), String)> {
    let mut text = text.replace(char::is_whitespace, " ").replace(',', ".");
    for (dotted, plain) in [("a.m.", "am"), ("p.m.", "pm"), ("A.M.", "am"), ("P.M.", "pm")] {
        text = text.replace(dotted, plain);
    }
    TIME_FORMATS.into_iter().find_map(|(format, has_seconds)| {
        let (parsed, length) = BrokenDownTime::parse_prefix(format, &text).ok()?;
        let rest = text.get(length..)?;
        // `%p` also takes the start of `America/Toronto`.
        if parsed.meridiem().is_some() && rest.starts_with(char::is_alphabetic) {
            return None;
        }
        let time = parsed.to_time().ok()?.with().subsec_nanosecond(0).build().ok()?;
        Some(((time, has_seconds), rest.trim().to_owned()))
    })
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
    #[case("01.02.27 04:30 UTC")]
    #[case("1/31/27 11:30 p.m.")]
    #[case("Mon 01/02/2027 12:30 AM -04:00")]
    #[case("Sonntag, 31. Januar 2027, 23:30")]
    #[case("lundi 1er février 2027, 04:30:00,5 UTC")]
    fn each_spelling_gives_the_same_instant(#[case] text: &str) {
        assert_eq!(new_york().instant(text).unwrap().to_string(), "2027-02-01T04:30:00Z");
    }

    #[rstest]
    #[case("01/02/2027 10:00", "the day or the month first")]
    #[case("03/02/27 10:00", "the day or the month first")]
    #[case("03-02-27 10:00 AM", "the day or the month first")]
    #[case("Friday, 31 January 2027 10:00", "not on that day of the week")]
    #[case("3 marraskuuta 2027 10:00", "not a date and time")]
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
            let clock = new_york().for_column(["01/02/2027 10:00", other].into_iter(), None);
            clock.instant("01/02/2027 10:00").unwrap().to_string()
        };
        assert_eq!(read("31/01/2027 10:00"), "2027-02-01T15:00:00Z");
        assert_eq!(read("01/31/2027 10:00"), "2027-01-02T15:00:00Z");
    }

    #[rstest]
    #[case(&["03/02/27", "31/01/27"], Some("2027-02-03"))]
    #[case(&["03/02/27", "1/31/27"], Some("2027-03-02"))]
    #[case(&["03.02.27", "1/31/27"], Some("2027-02-03"))]
    #[case(&["02.03.27", "01.31.27"], Some("2027-02-03"))]
    #[case(&["27/02/03"], Some("2027-02-03"))]
    #[case(&["3-Feb-27"], Some("2027-02-03"))]
    #[case(&["2/2/27"], Some("2027-02-02"))]
    #[case(&["26/01/27"], None)]
    #[case(&["03/02/2027", "03/02/27"], None)]
    #[case(&["03/02/2027", "01-31-2027", "Jan 31, 2027", "2027/01/31"], None)]
    #[case(&["03/02/2027", "31/01/2027", "01/31/2027"], None)]
    fn only_evidence_settles_a_date(#[case] column: &[&str], #[case] first: Option<&str>) {
        let due = new_york().deadline("2027-02-03").unwrap();
        let clock = new_york().for_column(column.iter().copied(), Some(&due));
        let read = clock.deadline(column[0]).ok().map(|time| time.date().to_string());
        assert_eq!(read.as_deref(), first);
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
