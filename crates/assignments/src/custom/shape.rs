//! The types that may be passed to a student's function, or returned from it.

use pathgrade_harness::did_you_mean;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) enum Shape {
    Bool,
    Text,
    Whole(Integer),
    Real(Precision),
    Polygon,
    Optional(Box<Shape>),
    /// An array has a `length`.
    List {
        item: Box<Shape>,
        length: Option<usize>,
        order: Order,
    },
    /// A tuple, or one of the SDK's vectors.
    Tuple {
        items: Vec<Shape>,
        vector: Option<&'static str>,
        order: Order,
    },
    /// A struct of the starter.
    Record {
        name: String,
        fields: Vec<(String, Shape)>,
    },
    /// An enum of the starter.
    Choice {
        name: String,
        words: Vec<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Integer {
    pub name: &'static str,
    pub least: i64,
    pub most: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Precision {
    Single,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Order {
    Matters,
    Free,
}

macro_rules! integers {
    ($($type:ident)+) => {
        [$(Integer { name: stringify!($type), least: $type::MIN as i64, most: $type::MAX as u64 }),+]
    };
}

const INTEGERS: [Integer; 10] = integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl Shape {
    /// A type of Rust or of the SDK that takes no parameter.
    pub(super) fn named(name: &str) -> Option<Self> {
        let vector = |name, axis, axes| {
            let items = vec![Self::named(axis)?; axes];
            Some(Self::Tuple { items, vector: Some(name), order: Order::Matters })
        };
        match name {
            "bool" => Some(Self::Bool),
            "String" => Some(Self::Text),
            "f32" => Some(Self::Real(Precision::Single)),
            "f64" => Some(Self::Real(Precision::Double)),
            "Polygon" => Some(Self::Polygon),
            "Vec2" => vector("Vec2", "f32", 2),
            "Vec3" => vector("Vec3", "f32", 3),
            "IVec2" => vector("IVec2", "i32", 2),
            _ => INTEGERS.into_iter().find(|integer| integer.name == name).map(Self::Whole),
        }
    }

    /// Whether it, or any part of it, passes `test`.
    pub(super) fn holds(&self, test: impl Fn(&Self) -> bool + Copy) -> bool {
        test(self)
            || match self {
                Self::Optional(item) | Self::List { item, .. } => item.holds(test),
                Self::Tuple { items, .. } => items.iter().any(|item| item.holds(test)),
                Self::Record { fields, .. } => fields.iter().any(|(_, field)| field.holds(test)),
                _ => false,
            }
    }

    /// `place` is written as in `answer.edges[].0`.
    pub(super) fn mark_unordered(&mut self, place: &str) -> Result<(), String> {
        let steps = place.trim().replace("[]", ".[]");
        let mut steps = steps.split('.');
        if steps.next() != Some("answer") {
            return Err(format!(
                "`{place}` must be `answer`, or such as `answer[]` or `answer.edges`"
            ));
        }
        let marked = steps.try_fold(self, Self::part).and_then(Self::free_order);
        marked.map_err(|why| format!("`{place}`: {why}"))
    }

    fn part(&mut self, step: &str) -> Result<&mut Self, String> {
        match self {
            Self::Optional(inner) => inner.part(step),
            Self::List { item, .. } if step == "[]" => Ok(item),
            Self::List { .. } => Err(format!("a list has no `{step}`; write `[]` for its items")),
            Self::Tuple { items, .. } => (step.parse().ok())
                .and_then(|index: usize| items.get_mut(index))
                .ok_or(format!("a tuple has no `{step}`; its parts are `.0`, `.1` and so on")),
            Self::Record { name, fields } => {
                let advice = did_you_mean(step, fields.iter().map(|(field, _)| &**field));
                let field = fields.iter_mut().find(|(field, _)| field == step);
                field.map(|(_, shape)| shape).ok_or(format!("`{name}` has no `{step}`; {advice}"))
            }
            _ => Err(format!("a single value has no `{step}`")),
        }
    }

    fn free_order(&mut self) -> Result<(), String> {
        match self {
            Self::Optional(inner) => return inner.free_order(),
            Self::Tuple { vector: Some(name), .. } => {
                return Err(format!("it is a `{name}`, whose coordinates keep their order"));
            }
            Self::Tuple { items, .. } if items.iter().any(|item| *item != items[0]) => {
                return Err("the tuple's parts are not all alike".to_owned());
            }
            Self::List { order, .. } | Self::Tuple { order, .. } => *order = Order::Free,
            _ => return Err("it is neither a list nor a tuple".to_owned()),
        }
        Ok(())
    }
}
