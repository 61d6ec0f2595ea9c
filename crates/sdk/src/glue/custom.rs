//! The pieces of the adapters that the grader writes for a course's own assignment.

use std::fmt::Display;
use std::str::FromStr;

use super::Function;
use crate::data::FromValue;
pub use crate::data::Value;

const CHECKED: &str = "the grader has checked its arguments against the signature";

pub fn function(body: fn(Value) -> Value) -> Function {
    Function::new(move |arguments, _| body(arguments))
}

/// The items of a list, or the fields of a struct in their declared order.
pub fn parts(value: Value) -> std::vec::IntoIter<Value> {
    match value {
        Value::Map(fields) => fields.into_iter().map(|(_, field)| field).collect(),
        list => plain::<Vec<Value>>(list),
    }
    .into_iter()
}

pub fn plain<T: FromValue>(value: Value) -> T {
    T::from_value(value).expect(CHECKED)
}

/// By way of its digits, so that an `f32` is the one nearest to what the case says.
pub fn number<T: FromStr>(value: Value) -> T {
    let digits = match value {
        Value::Int(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        text => plain(text),
    };
    digits.parse().ok().expect(CHECKED)
}

pub fn whole(number: i128) -> Value {
    i64::try_from(number).map_or_else(|_| Value::Text(number.to_string()), Value::Int)
}

/// Infinity and NaN go as text, which a snapshot can hold.
pub fn real(number: &dyn Display) -> Value {
    let digits = number.to_string();
    let finite = digits.parse().ok().filter(|number: &f64| number.is_finite());
    finite.map_or(Value::Text(digits), Value::Float)
}
