//! Numbers as cases give them, and as messages show them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pathgrade_harness::Flaw;

use crate::shared::{MOST_CALLS, check_count, refuse, to_decimals, tuple};

/// In pixels, with y down.
pub(super) type Point = [f64; 2];

/// Of any length or coordinate, in pixels. An `f32` this large is good to a thousandth.
pub(super) const LARGEST: f32 = 10_000.0;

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
    refuse(key, format!("`{key}` has {value}, which is not from {least} to {most}"))
}

/// Refuses a list of calls that is empty or too long, or has a number beyond ±`largest`.
pub(super) fn check_pairs(key: &str, pairs: &[[f32; 2]], largest: f32) -> Result<(), Flaw> {
    check_count(key, pairs, MOST_CALLS, "pairs")?;
    pairs.iter().flatten().try_for_each(|&value| check_range(key, value, -largest..=largest))
}

/// To three decimals, for a snapshot.
pub(super) fn stored(number: f64) -> f32 {
    to_decimals(number, 3) as f32
}

pub(super) fn widened(pair: [f32; 2]) -> [f64; 2] {
    pair.map(f64::from)
}

pub(super) fn distance([x1, y1]: Point, [x2, y2]: Point) -> f64 {
    libm::hypot(x2 - x1, y2 - y1)
}

/// To three decimals, and short however large it is.
pub(super) fn shown(number: f64) -> String {
    if number.abs() < 1e5 { stored(number).to_string() } else { format!("{number:.3e}") }
}

pub(super) fn shown_point(point: Point) -> String {
    tuple(point.map(shown))
}

pub(super) fn shown_angles([q1, q2]: [f64; 2]) -> String {
    format!("q1 = {}, q2 = {}", shown(q1), shown(q2))
}
