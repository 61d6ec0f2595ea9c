//! Checks a value against its shape, and puts it in its one normal form.
//!
//! What YAML or the ABI has no number for is text: `inf`, `-inf`, `NaN`, and a whole number past
//! `i64::MAX`.

use pathgrade_harness::yaml::{self, Tree};
use pathgrade_harness::{Flaw, did_you_mean};
use serde_json::Map;

use super::shape::{Integer, Precision, Shape};
use super::show;
use crate::polygon::{self, Outline};

impl Shape {
    pub(super) fn read(&self, value: &Tree) -> Result<Tree, Flaw> {
        let unfit = |wanted: &str| {
            Flaw::new(format!("expected {wanted}, but found {}", show::briefly(value)))
        };
        match (self, value) {
            (Self::Optional(_), Tree::Null)
            | (Self::Bool, Tree::Bool(_))
            | (Self::Text, Tree::String(_)) => Ok(value.clone()),
            (Self::Optional(inner), _) => inner.read(value),
            (Self::Bool, _) => Err(unfit("`true` or `false`")),
            (Self::Text, _) => Err(unfit("text, in quotes if need be")),
            (Self::Whole(integer), _) => whole(value, integer)
                .ok_or_else(|| unfit(&format!("a whole number that fits in `{}`", integer.name))),
            (Self::Real(precision), _) => real(value, *precision).ok_or_else(|| unfit("a number")),
            (Self::Polygon, _) => {
                let mut outline: Outline = yaml::read(value, &[])?;
                polygon::normalise(&mut outline)?;
                Ok(outline.iter().map(|point| Tree::from_iter(point.map(shortest))).collect())
            }
            (Self::List { item, length, .. }, Tree::Array(values))
                if length.is_none_or(|length| length == values.len()) =>
            {
                read_items(std::iter::repeat(&**item), values)
            }
            (Self::List { length: None, .. }, _) => Err(unfit("a list")),
            (Self::List { length: Some(length), .. }, _) => {
                Err(unfit(&format!("a list of {length}")))
            }
            (Self::Tuple { items, .. }, Tree::Array(values)) if items.len() == values.len() => {
                read_items(items.iter(), values)
            }
            (Self::Tuple { items, .. }, _) => Err(unfit(&format!("a list of {}", items.len()))),
            (Self::Record { fields, .. }, Tree::Object(values)) => {
                let fields: Vec<_> = fields.iter().map(|(key, shape)| (&**key, shape)).collect();
                read_fields(&fields, values, &[]).map(Tree::from)
            }
            (Self::Record { name, .. }, _) => Err(unfit(&format!("the fields of `{name}`"))),
            (Self::Choice { words, .. }, Tree::String(word)) if words.contains(word) => {
                Ok(value.clone())
            }
            (Self::Choice { words, .. }, _) => {
                Err(unfit(&format!("one of `{}`", words.join("`, `"))))
            }
        }
    }
}

/// Gives them in the order of `fields`. `other_keys` are read elsewhere.
pub(super) fn read_fields(
    fields: &[(&str, &Shape)],
    values: &Map<String, Tree>,
    other_keys: &[&str],
) -> Result<Map<String, Tree>, Flaw> {
    let known = || fields.iter().map(|(key, _)| *key).chain(other_keys.iter().copied());
    if let Some(key) = values.keys().find(|key| known().all(|known| known != *key)) {
        let cause = format!("unknown key `{key}`; {}", did_you_mean(key, known()));
        return Err(Flaw::new(cause).within(&**key));
    }
    let read = |&(key, shape): &(&str, &Shape)| match values.get(key) {
        Some(value) => Ok((key.to_owned(), read_field(key, shape, value)?)),
        None if matches!(shape, Shape::Optional(_)) => Ok((key.to_owned(), Tree::Null)),
        None => Err(Flaw::new(format!("the key `{key}` is missing"))),
    };
    fields.iter().map(read).collect()
}

pub(super) fn read_field(key: &str, shape: &Shape, value: &Tree) -> Result<Tree, Flaw> {
    shape.read(value).map_err(|mut flaw| {
        flaw.cause = format!("`{key}`: {}", flaw.cause);
        flaw.within(key)
    })
}

fn read_items<'a>(shapes: impl Iterator<Item = &'a Shape>, values: &[Tree]) -> Result<Tree, Flaw> {
    let items = shapes.zip(values).enumerate();
    items
        .map(|(index, (shape, value))| shape.read(value).map_err(|flaw| flaw.within(index)))
        .collect()
}

fn whole(value: &Tree, integer: &Integer) -> Option<Tree> {
    let number = match value {
        Tree::String(text) => text.parse().ok()?,
        _ => value.as_number()?.as_i128()?,
    };
    let fits = (integer.least.into()..=integer.most.into()).contains(&number);
    fits.then(|| i64::try_from(number).map_or_else(|_| number.to_string().into(), Tree::from))
}

fn real(value: &Tree, precision: Precision) -> Option<Tree> {
    let given = number(value)?;
    let number = if precision == Precision::Single { shortest(given as f32) } else { given };
    match number.is_finite() {
        true => Some(number.into()),
        false => (!given.is_finite()).then(|| number.to_string().into()),
    }
}

/// The value of a real number.
pub(super) fn number(value: &Tree) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok())
}

/// 0.1, and not 0.10000000149011612.
fn shortest(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}
