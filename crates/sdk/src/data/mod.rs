//! The plain data that crosses the ABI. Internal to the grader's glue: it may change.
//!
//! What the glue reads comes from the grader, so a value of the wrong type is a panic.

mod message_pack;

const TRUSTED: &str = "the grader sends what the signature declares";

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

    pub fn list<const N: usize>(items: [Value; N]) -> Self {
        Self::List(items.into())
    }

    /// Adds a field to a map.
    pub fn with(mut self, key: &str, value: Value) -> Self {
        if let Self::Map(fields) = &mut self {
            fields.push((key.to_owned(), value));
        }
        self
    }

    /// Removes a field of a map.
    pub fn take(&mut self, key: &str) -> Option<Self> {
        let Self::Map(fields) = self else { return None };
        let index = fields.iter().position(|(name, _)| name == key)?;
        Some(fields.swap_remove(index).1)
    }

    pub fn field(&mut self, key: &str) -> Self {
        self.take(key).expect(TRUSTED)
    }

    pub fn items(self) -> std::vec::IntoIter<Self> {
        let Self::List(items) = self else { panic!("{TRUSTED}") };
        items.into_iter()
    }

    pub fn present(self) -> Option<Self> {
        (self != Self::Nil).then_some(self)
    }

    pub fn text(self) -> String {
        let Self::Text(text) = self else { panic!("{TRUSTED}") };
        text
    }

    /// One past `i64::MAX` comes as text.
    pub fn whole(self) -> i128 {
        match self {
            Self::Int(number) => number.into(),
            other => other.text().parse().expect(TRUSTED),
        }
    }

    /// Infinity and NaN may come as text.
    pub fn real(self) -> f64 {
        match self {
            Self::Float(number) => number,
            Self::Int(number) => number as f64,
            other => other.text().parse().expect(TRUSTED),
        }
    }

    /// The key of an enum's variant, and its fields if it has any.
    pub fn variant(self) -> (String, Self) {
        match self {
            Self::Map(mut fields) => fields.pop().expect(TRUSTED),
            other => (other.text(), Self::Nil),
        }
    }
}
