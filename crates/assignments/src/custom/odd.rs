//! Answers that a judge may not have foreseen, made from a right one.

use pathgrade_harness::interface::Shape;
use pathgrade_harness::yaml::Tree;

use super::value::{items, parts, with_part};

/// Each differs from `value` in one place. Of a list, only the last item is changed.
pub(super) fn odd_values(shape: &Shape, value: &Tree) -> Vec<Tree> {
    let mut odd = match shape {
        Shape::Whole(integer) => {
            vec![0.into(), integer.least.into(), (integer.most.min(i64::MAX as u64)).into()]
        }
        Shape::Real(_) => vec!["NaN".into(), "-inf".into(), 0.into()],
        Shape::Text => vec!["".into()],
        Shape::Optional(inner) if value.is_null() => vec![least(inner)],
        Shape::Optional(_) => vec![Tree::Null],
        Shape::List { item, length: None, .. } => {
            vec![Tree::Array(Vec::new()), [items(value), &[least(item)]].concat().into()]
        }
        _ => Vec::new(),
    };
    let parts = parts(shape, value);
    let first = if matches!(shape, Shape::List { .. }) { parts.len().saturating_sub(1) } else { 0 };
    for (at, (of, part)) in parts.into_iter().enumerate().skip(first) {
        odd.extend(odd_values(of, part).into_iter().map(|it| with_part(shape, value, at, it)));
    }
    odd.retain(|it| it != value);
    odd
}

fn least(shape: &Shape) -> Tree {
    match shape {
        Shape::Bool => false.into(),
        Shape::Text => "".into(),
        Shape::Whole(_) | Shape::Real(_) => 0.into(),
        Shape::Opaque(_) | Shape::Optional(_) => Tree::Null,
        Shape::List { item, length, .. } => vec![least(item); length.unwrap_or(0)].into(),
        Shape::Tuple { items, .. } => items.iter().map(least).collect(),
        Shape::Record(record) => record.fields.iter().map(|(key, of)| (key, least(of))).collect(),
        Shape::Choice(choice) => {
            choice.variants.first().map_or(Tree::Null, |it| match &it.payload {
                Some(fields) => Tree::from_iter([(&it.key, least(fields))]),
                None => Tree::from(&*it.key),
            })
        }
    }
}
