//! The plain data that crosses the ABI. Internal to the grader's glue: it may change.

mod conversions;
mod message_pack;

pub use conversions::{FromValue, IntoValue};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    Bytes(Vec<u8>),
    List(Vec<Value>),
    Map(Vec<(String, Value)>),
}

impl Value {
    pub fn map<const N: usize>(fields: [(&str, Value); N]) -> Self {
        Self::Map(fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    }

    /// Removes a field of a map.
    pub fn take<T: FromValue>(&mut self, key: &str) -> Option<T> {
        let Self::Map(fields) = self else { return None };
        let index = fields.iter().position(|(name, _)| name == key)?;
        T::from_value(fields.swap_remove(index).1)
    }
}
