//! Marks the places in an answer whose order is free.

use pathgrade_harness::did_you_mean;
use pathgrade_harness::interface::{Choice, Order, Record, Shape};

/// `place` is written as in `answer.edges[].0`. A type's replies are `answer[].pop` and so on.
pub(super) fn mark_unordered(shape: &mut Shape, place: &str) -> Result<(), String> {
    let steps = place.trim().replace("[]", ".[]");
    let mut steps = steps.split('.');
    if steps.next() != Some("answer") {
        return Err(format!("`{place}` must be `answer`, or such as `answer[]` or `answer.edges`"));
    }
    let marked = steps.try_fold(shape, part).and_then(free_order);
    marked.map_err(|why| format!("`{place}`: {why}"))
}

fn part<'a>(shape: &'a mut Shape, step: &str) -> Result<&'a mut Shape, String> {
    match shape {
        Shape::Optional(inner) => part(inner, step),
        Shape::List { item, .. } if step == "[]" => Ok(item),
        Shape::List { .. } => Err(format!("a list has no `{step}`; write `[]` for its items")),
        Shape::Tuple { items, .. } => (step.parse().ok())
            .and_then(|index: usize| items.get_mut(index))
            .ok_or(format!("a tuple has no `{step}`; its parts are `.0`, `.1` and so on")),
        Shape::Record(Record { name, fields, .. }) => {
            let advice = did_you_mean(step, fields.iter().map(|(field, _)| &**field));
            let field = fields.iter_mut().find(|(field, _)| field == step);
            field.map(|(_, shape)| shape).ok_or(format!("`{name}` has no `{step}`; {advice}"))
        }
        Shape::Choice(Choice { name, variants, .. }) => {
            let with_fields = variants.iter().filter(|it| it.payload.is_some());
            let advice = did_you_mean(step, with_fields.map(|it| &*it.key));
            let fields =
                variants.iter_mut().find(|it| it.key == step).and_then(|it| it.payload.as_mut());
            fields.ok_or(format!("`{name}` has no `{step}` with a value; {advice}"))
        }
        _ => Err(format!("a single value has no `{step}`")),
    }
}

fn free_order(shape: &mut Shape) -> Result<(), String> {
    match shape {
        Shape::Optional(inner) => return free_order(inner),
        Shape::Tuple { vector: Some(name), .. } => {
            return Err(format!("it is a `{name}`, whose coordinates keep their order"));
        }
        Shape::Tuple { items, .. } if items.iter().any(|item| *item != items[0]) => {
            return Err("the tuple's parts are not all alike".to_owned());
        }
        Shape::List { order, .. } | Shape::Tuple { order, .. } => *order = Order::Free,
        _ => return Err("it is neither a list nor a tuple".to_owned()),
    }
    Ok(())
}
