//! Checks a value against its shape, and puts it in its one normal form.
//!
//! What YAML or the ABI has no number for is text: `inf`, `-inf`, `NaN`, and a whole number past
//! `i64::MAX`.

use pathgrade_harness::interface::{Choice, Integer, Precision, Record, Shape};
use pathgrade_harness::yaml::{self, Tree};
use pathgrade_harness::{Flaw, did_you_mean};
use serde_json::Map;

use crate::polygon::{self, Outline};
use crate::shared::replaced;

const LONGEST_VALUE: usize = 120;

/// Where a value comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    File,
    /// Glue sends a whole number past `i64::MAX` wrapped round.
    Answer,
}

impl Origin {
    pub(super) fn read(self, shape: &Shape, value: &Tree) -> Result<Tree, Flaw> {
        let unfit =
            |wanted: &str| Flaw::new(format!("expected {wanted}, but found {}", briefly(value)));
        match (shape, value) {
            (Shape::Optional(_), Tree::Null)
            | (Shape::Bool, Tree::Bool(_))
            | (Shape::Text, Tree::String(_)) => Ok(value.clone()),
            (Shape::Optional(inner), _) => self.read(inner, value),
            (Shape::Bool, _) => Err(unfit("`true` or `false`")),
            (Shape::Text, _) => Err(unfit("text, in quotes if need be")),
            (Shape::Whole(integer), _) => self
                .whole(value, integer)
                .ok_or_else(|| unfit(&format!("a whole number that fits in `{}`", integer.name))),
            (Shape::Real(precision), _) => real(value, *precision).ok_or_else(|| unfit("a number")),
            (Shape::Opaque(_), _) => {
                let mut outline: Outline = yaml::read(value, &[])?;
                polygon::normalise(&mut outline)?;
                Ok(outline.iter().map(|point| Tree::from_iter(point.map(shortest))).collect())
            }
            (Shape::List { item, length, .. }, Tree::Array(values))
                if length.is_none_or(|length| length == values.len()) =>
            {
                self.read_items(std::iter::repeat(&**item), values)
            }
            (Shape::List { length: None, .. }, _) => Err(unfit("a list")),
            (Shape::List { length: Some(length), .. }, _) => {
                Err(unfit(&format!("a list of {length}")))
            }
            (Shape::Tuple { items, .. }, Tree::Array(values)) if items.len() == values.len() => {
                self.read_items(items.iter(), values)
            }
            (Shape::Tuple { items, .. }, _) => Err(unfit(&format!("a list of {}", items.len()))),
            (Shape::Record(Record { fields, .. }), Tree::Object(values)) => {
                self.read_fields(fields, values, &[]).map(Tree::from)
            }
            (Shape::Record(Record { name, .. }), _) => {
                Err(unfit(&format!("the fields of `{name}`")))
            }
            (Shape::Choice(choice), _) => match variant(choice, value) {
                Some((key, Some((shape, fields)))) => {
                    Ok(Tree::from_iter([(key, self.read_field(key, shape, fields)?)]))
                }
                Some((_, None)) => Ok(value.clone()),
                None => {
                    let forms = choice.variants.iter().map(|variant| match variant.payload {
                        Some(_) => format!("{{{}: ...}}", variant.key),
                        None => variant.key.clone(),
                    });
                    Err(unfit(&format!("one of `{}`", Vec::from_iter(forms).join("`, `"))))
                }
            },
        }
    }

    /// Gives them in the order of `fields`. `other_keys` are read elsewhere.
    pub(super) fn read_fields(
        self,
        fields: &[(String, Shape)],
        values: &Map<String, Tree>,
        other_keys: &[&str],
    ) -> Result<Map<String, Tree>, Flaw> {
        let known = || fields.iter().map(|(key, _)| &**key).chain(other_keys.iter().copied());
        if let Some(key) = values.keys().find(|key| known().all(|known| known != *key)) {
            let cause = format!("unknown key `{key}`; {}", did_you_mean(key, known()));
            return Err(Flaw::new(cause).within(&**key));
        }
        let read = |(key, shape): &(String, Shape)| match values.get(key) {
            Some(value) => Ok((key.to_owned(), self.read_field(key, shape, value)?)),
            None if matches!(shape, Shape::Optional(_)) => Ok((key.to_owned(), Tree::Null)),
            None => Err(Flaw::new(format!("the key `{key}` is missing"))),
        };
        fields.iter().map(read).collect()
    }

    pub(super) fn read_field(self, key: &str, shape: &Shape, value: &Tree) -> Result<Tree, Flaw> {
        self.read(shape, value).map_err(|mut flaw| {
            flaw.cause = format!("`{key}`: {}", flaw.cause);
            flaw.within(key)
        })
    }

    fn read_items<'a>(
        self,
        shapes: impl Iterator<Item = &'a Shape>,
        values: &[Tree],
    ) -> Result<Tree, Flaw> {
        let items = shapes.zip(values).enumerate();
        items
            .map(|(index, (shape, value))| {
                self.read(shape, value).map_err(|flaw| flaw.within(index))
            })
            .collect()
    }

    fn whole(self, value: &Tree, integer: &Integer) -> Option<Tree> {
        let number = match value {
            Tree::String(text) => text.parse().ok()?,
            _ => value.as_number()?.as_i128()?,
        };
        let is_wrapped = self == Self::Answer && integer.most == u64::MAX && number < 0;
        let number = if is_wrapped { number + (1 << 64) } else { number };
        let fits = (integer.least.into()..=integer.most.into()).contains(&number);
        fits.then(|| i64::try_from(number).map_or_else(|_| number.to_string().into(), Tree::from))
    }
}

pub(super) fn items(list: &Tree) -> &[Tree] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// What a value is directly made of.
pub(super) fn parts<'a>(shape: &'a Shape, value: &'a Tree) -> Vec<(&'a Shape, &'a Tree)> {
    match shape {
        Shape::Optional(inner) if !value.is_null() => vec![(inner, value)],
        Shape::List { item, .. } => items(value).iter().map(|it| (&**item, it)).collect(),
        Shape::Tuple { items: shapes, .. } => shapes.iter().zip(items(value)).collect(),
        Shape::Record(Record { fields, .. }) => {
            fields.iter().map(|(key, of)| (of, &value[key])).collect()
        }
        Shape::Choice(choice) => {
            variant(choice, value).and_then(|(_, it)| it).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// `value`, with another part in place of that at `index` of its [`parts`].
pub(super) fn with_part(shape: &Shape, value: &Tree, index: usize, part: Tree) -> Tree {
    match (shape, value) {
        (Shape::Optional(_), _) => part,
        (_, Tree::Object(fields)) => {
            let values = replaced(&Vec::from_iter(fields.values().cloned()), index, part);
            fields.keys().zip(values).collect()
        }
        _ => replaced(items(value), index, part).into(),
    }
}

/// The key of the variant that `value` is, and its fields with their shape if it has any.
pub(super) fn variant<'a>(
    choice: &'a Choice,
    value: &'a Tree,
) -> Option<(&'a str, Option<(&'a Shape, &'a Tree)>)> {
    choice.variants.iter().find_map(|variant| match (&variant.payload, value) {
        (None, _) if *value == variant.key => Some((&*variant.key, None)),
        (Some(shape), Tree::Object(map)) if map.len() == 1 => {
            Some((&*variant.key, Some((shape, map.get(&variant.key)?))))
        }
        _ => None,
    })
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

pub(super) fn briefly(value: &Tree) -> String {
    let text = inline(value);
    match text.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => format!("{} ...", &text[..end]),
        None => text,
    }
}

fn inline(value: &Tree) -> String {
    match value {
        Tree::Array(items) => {
            let items: Vec<String> = items.iter().take(LONGEST_VALUE).map(inline).collect();
            format!("[{}]", items.join(", "))
        }
        Tree::Object(fields) => {
            let fields = fields.iter().map(|(key, value)| format!("{key}: {}", inline(value)));
            format!("{{{}}}", fields.collect::<Vec<_>>().join(", "))
        }
        Tree::String(text) if ["inf", "-inf", "NaN"].contains(&&**text) => text.clone(),
        _ => value.to_string(),
    }
}
