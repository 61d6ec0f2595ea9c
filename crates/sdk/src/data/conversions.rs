//! Rust's own types, and the vectors, as plain data.

use super::Value;
use crate::{IVec2, Vec2, Vec3};

pub trait FromValue: Sized {
    fn from_value(value: Value) -> Option<Self>;
}

pub trait IntoValue {
    fn into_value(self) -> Value;
}

/// Implements both traits for a type that one variant holds.
macro_rules! scalar {
    ($variant:ident($inner:ident): $($type:ty),+ => $from:expr, $into:expr) => {$(
        impl FromValue for $type {
            fn from_value(value: Value) -> Option<Self> {
                if let Value::$variant($inner) = value { $from } else { None }
            }
        }

        impl IntoValue for $type {
            fn into_value(self) -> Value {
                let $inner = self;
                Value::$variant($into)
            }
        }
    )+};
}

scalar!(Bool(flag): bool => Some(flag), flag);
scalar!(Text(text): String => Some(text), text);
scalar!(Float(number): f32, f64 => Some(number as Self), number as f64);
// A `usize` past `i64::MAX` wraps, so the `usize::MAX` that stands for "none" reads as -1.
scalar!(Int(number): i32, u32, usize => number.try_into().ok(), number as i64);

impl FromValue for Value {
    fn from_value(value: Value) -> Option<Self> {
        Some(value)
    }
}

impl IntoValue for Value {
    fn into_value(self) -> Value {
        self
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Nil => Some(None),
            value => T::from_value(value).map(Some),
        }
    }
}

impl<T: IntoValue> IntoValue for Option<T> {
    fn into_value(self) -> Value {
        self.map_or(Value::Nil, T::into_value)
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: Value) -> Option<Self> {
        let Value::List(items) = value else { return None };
        items.into_iter().map(T::from_value).collect()
    }
}

impl<T: IntoValue> IntoValue for Vec<T> {
    fn into_value(self) -> Value {
        Value::List(self.into_iter().map(T::into_value).collect())
    }
}

/// Tuples are lists, and so are the arguments of a call.
macro_rules! tuples {
    () => {};
    ($first:ident $First:ident $(, $item:ident $Item:ident)*) => {
        impl<$First: FromValue, $($Item: FromValue),*> FromValue for ($First, $($Item),*) {
            fn from_value(value: Value) -> Option<Self> {
                let Value::List(items) = value else { return None };
                let [$first, $($item),*] = items.try_into().ok()?;
                Some(($First::from_value($first)?, $($Item::from_value($item)?),*))
            }
        }

        impl<$First: IntoValue, $($Item: IntoValue),*> IntoValue for ($First, $($Item),*) {
            fn into_value(self) -> Value {
                let ($first, $($item),*) = self;
                Value::List(vec![$first.into_value(), $($item.into_value()),*])
            }
        }

        tuples!($($item $Item),*);
    };
}

tuples!(a A, b B, c C, d D, e E, f F, g G, h H);

/// A vector is the list of its coordinates.
macro_rules! vector {
    ($vector:ident: $($axis:ident),+) => {
        impl FromValue for $vector {
            fn from_value(value: Value) -> Option<Self> {
                FromValue::from_value(value).map(|($($axis),+)| Self { $($axis),+ })
            }
        }

        impl IntoValue for $vector {
            fn into_value(self) -> Value {
                ($(self.$axis),+).into_value()
            }
        }
    };
}

vector!(Vec2: x, y);
vector!(IVec2: x, y);
vector!(Vec3: x, y, z);
