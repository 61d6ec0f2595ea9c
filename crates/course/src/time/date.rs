//! Every date that a text could mean, and the evidence that leaves one of them.

use jiff::civil::Date;
use jiff::fmt::strtime;

use super::words::english;

/// A year of two digits that would be earlier than this is a day or a month.
const EARLIEST_SHORT_YEAR: i16 = 2020;

/// For words that [`english`] has joined. Those with an order are all numbers, so that other dates
/// in their column can tell which is meant.
const FORMATS: [(&str, Option<Order>); 12] = [
    ("%Y/%m/%d", None),
    ("%d/%m/%Y", Some(Order::Day)),
    ("%m/%d/%Y", Some(Order::Month)),
    ("%d/%m/%y", Some(Order::Day)),
    ("%m/%d/%y", Some(Order::Month)),
    ("%y/%m/%d", Some(Order::Year)),
    ("%Y/%b/%d", None),
    ("%d/%b/%Y", None),
    ("%b/%d/%Y", None),
    ("%d/%b/%y", None),
    ("%b/%d/%y", None),
    ("%y/%b/%d", None),
];

/// What comes first in a date such as 01/02/27.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Day,
    Month,
    Year,
}

/// What is known of the dates around the one that is read.
#[derive(Clone, Default)]
pub(super) struct Evidence {
    /// The year of the due date.
    year: Option<i16>,
    /// Dates with another separator may be from another source, so each has its own.
    ruled_out: Vec<(Option<char>, Order)>,
}

impl Evidence {
    pub(super) fn of<'a>(dates: impl Iterator<Item = &'a str>, year: Option<i16>) -> Self {
        let mut evidence = Self { year, ruled_out: Vec::new() };
        for text in dates {
            let readings = evidence.readings(text).unwrap_or_default();
            let possible: Vec<Order> = readings.iter().filter_map(|&(_, order)| order).collect();
            for order in [Order::Day, Order::Month, Order::Year] {
                let entry = (separator(text), order);
                let is_ruled_out = !possible.is_empty() && !possible.contains(&order);
                if is_ruled_out && !evidence.ruled_out.contains(&entry) {
                    evidence.ruled_out.push(entry);
                }
            }
        }
        evidence
    }

    /// The date, and whether only its dots settle it. The error says why, if there is more to say
    /// than that it is no date.
    pub(super) fn read(&self, text: &str) -> Result<(Date, bool), Option<&'static str>> {
        let (mut readings, separator) = (self.readings(text)?, separator(text));
        let is_month_first = |&(_, order): &(Date, _)| order == Some(Order::Month);
        let why = match readings.iter().any(is_month_first) {
            true => "could have the day or the month first",
            false => "needs a year of four digits",
        };
        let is_open = |order| !self.ruled_out.contains(&(separator, order));
        let alone = only_date(&readings);
        readings.retain(|&(_, order)| order.is_none_or(is_open));
        if let Some(date) = alone.or(only_date(&readings)) {
            return Ok((date, false));
        }
        // Those who write dots put the day before the month.
        readings.retain(|reading| !is_month_first(reading));
        let date = only_date(&readings).filter(|_| separator == Some('.') && is_open(Order::Day));
        Ok((date.ok_or(Some(why))?, true))
    }

    /// Never empty.
    fn readings(&self, text: &str) -> Result<Vec<(Date, Option<Order>)>, Option<&'static str>> {
        let (words, weekday) = english(text).ok_or(None)?;
        let (mut readings, mut why) = (Vec::new(), None);
        for (format, order) in FORMATS {
            let Ok(parsed) = strtime::parse(format, &words) else { continue };
            let (year, is_short) = (parsed.year().unwrap_or(0), format.contains("%y"));
            // `%Y` also takes fewer than four digits.
            if year < if is_short { EARLIEST_SHORT_YEAR } else { 1000 } {
                why = why.or(Some("needs a year of four digits"));
                continue;
            }
            match parsed.to_date() {
                Ok(date) if weekday.is_none_or(|weekday| weekday == date.weekday()) => {
                    readings.push((date, order));
                }
                Ok(_) => why = Some("is not on that day of the week"),
                Err(_) => why = Some("is not in the calendar"),
            }
        }
        let is_near =
            |&(date, _): &(Date, _)| self.year.is_some_and(|year| year.abs_diff(date.year()) <= 1);
        if readings.iter().any(is_near) {
            readings.retain(is_near);
        }
        if readings.is_empty() { Err(why) } else { Ok(readings) }
    }
}

fn only_date(readings: &[(Date, Option<Order>)]) -> Option<Date> {
    let &(first, _) = readings.first()?;
    readings.iter().all(|&(date, _)| date == first).then_some(first)
}

/// What follows the first number.
fn separator(text: &str) -> Option<char> {
    text.chars().skip_while(|c| !c.is_ascii_digit()).find(|c| !c.is_ascii_digit())
}
