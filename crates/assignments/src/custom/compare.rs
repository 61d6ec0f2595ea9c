//! Finds the first place at which an answer differs from the reference's.

use std::cmp::Ordering;

use pathgrade_harness::Flaw;
use pathgrade_harness::interface::{Order, Record, Shape};
use pathgrade_harness::yaml::Tree;
use serde::Serialize;

use super::pairing::{Unpaired, pair_off};
use super::value::{items, number, variant};

/// Enough for `f32` arithmetic in another order.
const USUAL_TOLERANCE: f64 = 1e-5;

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Tolerance {
    absolute: f64,
    relative: f64,
}

pub(super) struct Difference<'a> {
    /// The way to it, from the inside out.
    pub place: Vec<Step<'a>>,
    pub expected: &'a Tree,
    pub actual: &'a Tree,
    pub how: How<'a>,
}

pub(super) enum Step<'a> {
    Item(usize),
    Part(usize),
    Field(&'a str),
}

pub(super) enum How<'a> {
    Value,
    /// By more than this.
    Number(f64),
    Length,
    /// Where order is free. At least one is there, and `extra` has its index.
    Members {
        missing: Option<&'a Tree>,
        extra: Option<usize>,
        is_repeat: bool,
    },
}

impl Tolerance {
    pub(super) fn new(absolute: Option<f64>, relative: Option<f64>) -> Result<Self, Flaw> {
        let unset = if absolute.or(relative).is_none() { USUAL_TOLERANCE } else { 0.0 };
        let read = |given: Option<f64>, key: &str| match given.unwrap_or(unset) {
            ..0.0 => Err(Flaw::new(format!("`{key}` cannot be negative")).within(key)),
            tolerance => Ok(tolerance),
        };
        Ok(Self {
            absolute: read(absolute, "tolerance")?,
            relative: read(relative, "relative_tolerance")?,
        })
    }

    /// Both values are in the normal form of `shape`.
    pub(super) fn difference<'a>(
        self,
        shape: &'a Shape,
        expected: &'a Tree,
        actual: &'a Tree,
    ) -> Option<Difference<'a>> {
        let here = |how| Difference { place: Vec::new(), expected, actual, how };
        let inside = |step, shape, expected, actual| {
            let mut difference = self.difference(shape, expected, actual)?;
            difference.place.push(step);
            Some(difference)
        };
        let (wanted, given) = (items(expected), items(actual));
        let pairs = || wanted.iter().zip(given).enumerate();
        match shape {
            Shape::Optional(inner) if !expected.is_null() && !actual.is_null() => {
                self.difference(inner, expected, actual)
            }
            Shape::Real(_) => self.excess(expected, actual).map(here),
            Shape::List { item, order: Order::Free, .. } => {
                self.members(item, wanted, given).map(here)
            }
            Shape::Tuple { items, order: Order::Free, .. } => {
                self.members(&items[0], wanted, given).map(|_| here(How::Value))
            }
            Shape::List { item, .. } => pairs()
                .find_map(|(at, (wanted, given))| inside(Step::Item(at), item, wanted, given))
                .or_else(|| (wanted.len() != given.len()).then(|| here(How::Length))),
            Shape::Tuple { items, vector, .. } => pairs().find_map(|(at, (wanted, given))| {
                let step = vector.map_or(Step::Part(at), |_| Step::Field(["x", "y", "z"][at]));
                inside(step, &items[at], wanted, given)
            }),
            Shape::Record(Record { fields, .. }) => fields.iter().find_map(|(key, field)| {
                inside(Step::Field(key), field, &expected[key], &actual[key])
            }),
            Shape::Choice(choice) => match (variant(choice, expected), variant(choice, actual)) {
                (Some((key, Some((shape, wanted)))), Some((other, Some((_, given)))))
                    if key == other =>
                {
                    inside(Step::Field(key), shape, wanted, given)
                }
                _ => (expected != actual).then(|| here(How::Value)),
            },
            _ => (expected != actual).then(|| here(How::Value)),
        }
    }

    fn excess<'a>(self, expected: &Tree, actual: &Tree) -> Option<How<'a>> {
        match (number(expected), number(actual)) {
            (Some(expected), Some(actual)) if expected.is_finite() && actual.is_finite() => {
                let allowed = self.absolute.max(self.relative * expected.abs());
                // In binary, 1.1 - 1.0 is a little over 0.1.
                let rounding = f64::EPSILON * expected.abs().max(actual.abs());
                let allowed_in_binary = if allowed > 0.0 { allowed + rounding } else { 0.0 };
                ((expected - actual).abs() > allowed_in_binary).then_some(How::Number(allowed))
            }
            _ => (expected != actual).then_some(How::Value),
        }
    }

    fn members<'a>(self, item: &Shape, wanted: &'a [Tree], given: &[Tree]) -> Option<How<'a>> {
        let keys = |values: &[Tree]| -> Vec<String> {
            values.iter().map(|value| sorted(item, value).to_string()).collect()
        };
        let is_close = |a: usize, b: usize| self.difference(item, &wanted[a], &given[b]).is_none();
        let is_inexact = item.parts().iter().any(|part| matches!(part, Shape::Real(_)));
        let Unpaired { missing, extra, is_repeat } =
            pair_off(&keys(wanted), &keys(given), is_inexact.then_some(&is_close))?;
        Some(How::Members { missing: missing.map(|at| &wanted[at]), extra, is_repeat })
    }
}

/// With all that has no order put in one, so that a reference's hash set changes no snapshot.
pub(super) fn sorted(shape: &Shape, value: &Tree) -> Tree {
    let (mut parts, order): (Vec<Tree>, _) = match (shape, value) {
        (Shape::Optional(inner), _) => return sorted(inner, value),
        (Shape::Record(Record { fields, .. }), Tree::Object(_)) => {
            return fields.iter().map(|(key, field)| (key, sorted(field, &value[key]))).collect();
        }
        (Shape::List { item, order, .. }, Tree::Array(values)) => {
            (values.iter().map(|value| sorted(item, value)).collect(), order)
        }
        (Shape::Tuple { items, order, .. }, Tree::Array(values)) => {
            (items.iter().zip(values).map(|(item, value)| sorted(item, value)).collect(), order)
        }
        (Shape::Choice(choice), _) => {
            let Some((key, Some((shape, fields)))) = variant(choice, value) else {
                return value.clone();
            };
            return Tree::from_iter([(key, sorted(shape, fields))]);
        }
        _ => return value.clone(),
    };
    if *order == Order::Free {
        parts.sort_by(rank);
    }
    parts.into()
}

/// A total order in which 2 comes before 10.
fn rank(a: &Tree, b: &Tree) -> Ordering {
    match (a, b) {
        (Tree::Number(x), Tree::Number(y)) => (x.as_i64().cmp(&y.as_i64()))
            .then_with(|| x.as_f64().unwrap_or(0.0).total_cmp(&y.as_f64().unwrap_or(0.0))),
        (Tree::Array(x), Tree::Array(y)) => rank_in_turn(x.iter(), y.iter()),
        (Tree::Object(x), Tree::Object(y)) => rank_in_turn(x.values(), y.values()),
        _ => {
            let key = |it: &Tree| (!it.is_null(), !it.is_number(), it.as_bool());
            key(a).cmp(&key(b)).then_with(|| a.as_str().cmp(&b.as_str()))
        }
    }
}

fn rank_in_turn<'a, I: ExactSizeIterator<Item = &'a Tree>>(a: I, b: I) -> Ordering {
    let by_length = a.len().cmp(&b.len());
    a.zip(b).map(|(a, b)| rank(a, b)).find(|order| order.is_ne()).unwrap_or(by_length)
}
