//! Numbers as cases give them, and as messages show them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pathgrade_harness::Flaw;
use pathgrade_sdk::Vec2;

/// In pixels, with y down.
pub(super) type Point = [f64; 2];

/// Of any length or coordinate, in pixels. An `f32` this large is good to a thousandth.
pub(super) const LARGEST: f32 = 10_000.0;
/// Of the entries of a list that makes one call for each.
const MOST_CALLS: usize = 1000;

/// Refuses a value of `key` that is outside `range`, or is NaN.
pub(super) fn check_range<T: PartialOrd + Display>(
    key: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Flaw> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(Flaw::new(format!("`{key}` has {value}, which is not from {least} to {most}")).within(key))
}

/// Refuses a list of calls that is empty or too long, or has a number beyond ±`largest`.
pub(super) fn check_pairs(key: &str, pairs: &[[f32; 2]], largest: f32) -> Result<(), Flaw> {
    if !(1..=MOST_CALLS).contains(&pairs.len()) {
        return Err(Flaw::new(format!("`{key}` must list 1 to {MOST_CALLS} pairs")).within(key));
    }
    pairs.iter().flatten().try_for_each(|&value| check_range(key, value, -largest..=largest))
}

/// To the nearest multiple of `unit`, and never -0.
pub(super) fn rounded(number: f32, unit: f32) -> f32 {
    (number / unit).round() * unit + 0.0
}

/// To three decimals, for a snapshot.
pub(super) fn stored(number: f64) -> f32 {
    ((number * 1e3).round() / 1e3 + 0.0) as f32
}

pub(super) fn widened(pair: [f32; 2]) -> [f64; 2] {
    pair.map(f64::from)
}

pub(super) fn pair(Vec2 { x, y }: Vec2) -> [f32; 2] {
    [x, y]
}

pub(super) fn distance([x1, y1]: Point, [x2, y2]: Point) -> f64 {
    libm::hypot(x2 - x1, y2 - y1)
}

/// To three decimals, and short however large it is.
pub(super) fn shown(number: f64) -> String {
    if number.abs() < 1e5 { stored(number).to_string() } else { format!("{number:.3e}") }
}

pub(super) fn shown_point([x, y]: Point) -> String {
    format!("({}, {})", shown(x), shown(y))
}

pub(super) fn shown_angles([q1, q2]: [f64; 2]) -> String {
    format!("q1 = {}, q2 = {}", shown(q1), shown(q2))
}
