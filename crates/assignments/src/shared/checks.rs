//! Refusing a case's values, and saying under which key the fault is.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pathgrade_harness::{Flaw, Step};

/// Places a failed check under a key or an index. Name the innermost first.
pub(crate) trait Under<T> {
    fn under(self, step: impl Into<Step>) -> Result<T, Flaw>;
}

impl<T> Under<T> for Result<T, Flaw> {
    fn under(self, step: impl Into<Step>) -> Self {
        self.map_err(|flaw| flaw.within(step))
    }
}

impl<T> Under<T> for Result<T, String> {
    fn under(self, step: impl Into<Step>) -> Result<T, Flaw> {
        self.map_err(Flaw::new).under(step)
    }
}

pub(crate) fn refuse<T>(key: &str, cause: impl Display) -> Result<T, Flaw> {
    Err(Flaw::new(cause).within(key))
}

/// Places a fault under its item's index.
pub(crate) fn check_each<T, R: Under<()>>(
    items: &[T],
    check: impl Fn(&T) -> R,
) -> Result<(), Flaw> {
    items.iter().enumerate().try_for_each(|(index, item)| check(item).under(index))
}

/// Refuses a list of `things` that is empty, or has more than `most`.
pub(crate) fn check_count<T>(
    key: &str,
    items: &[T],
    most: usize,
    things: &str,
) -> Result<(), Flaw> {
    match (1..=most).contains(&items.len()) {
        true => Ok(()),
        false => refuse(key, format!("`{key}` must list 1 to {most} {things}")),
    }
}

/// Refuses a number that is outside `range`, or is NaN.
pub(crate) fn within<T>(what: &str, number: T, range: RangeInclusive<T>) -> Result<(), String>
where
    T: PartialOrd + Display,
{
    let (least, most) = (range.start(), range.end());
    match range.contains(&number) {
        true => Ok(()),
        false => Err(format!("{what} must be from {least} to {most}, and is {number}")),
    }
}
