use jiff::tz::{Offset, TimeZone};

/// An offset, or a name such as `Europe/Berlin`. `EST` and its like mean several things.
pub(crate) fn zone_named(name: &str) -> Result<TimeZone, String> {
    let upper = name.to_uppercase();
    let after_utc = ["UTC", "GMT", "Z"].iter().find_map(|zero| upper.strip_prefix(zero));
    let zone = match after_utc.map(str::trim) {
        Some("") => Some(TimeZone::UTC),
        Some(offset) => fixed(offset),
        None if name.starts_with(['+', '-']) => fixed(name),
        None => TimeZone::get(name).ok().filter(|_| name.contains('/')),
    };
    zone.ok_or_else(|| {
        format!("`{name}` is no time zone; write one like America/New_York or +01:00")
    })
}

/// `+1`, `+0100` or `+01:00`.
fn fixed(offset: &str) -> Option<TimeZone> {
    let (sign, digits) =
        offset.split_at_checked(1).filter(|(sign, _)| ["+", "-"].contains(sign))?;
    let number = i32::from(digits.replace(':', "").parse::<u16>().ok()?);
    let (hours, minutes) =
        if digits.len() > 2 { (number / 100, number % 100) } else { (number, 0) };
    let seconds = (hours * 60 + minutes) * if sign == "-" { -60 } else { 60 };
    Offset::from_seconds(seconds).ok().filter(|_| minutes < 60).map(TimeZone::fixed)
}
