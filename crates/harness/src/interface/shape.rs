//! The plain data that may be passed to a student's function, or returned from it.
//!
//! Stored results hold a hash of a shape's serialised form, so what is added later is skipped.

use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Shape {
    Bool,
    Text,
    Whole(Integer),
    Real(Precision),
    /// A type of the SDK with private parts, such as `Polygon`. Each language converts it by hand.
    Opaque(String),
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
    Record(Record),
    Choice(Choice),
}

/// A struct, or the fields of one variant of an enum.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Record {
    /// `Enum::Variant` for a variant.
    pub name: String,
    /// Those without a name are numbered from `0`.
    pub fields: Vec<(String, Shape)>,
    #[serde(skip)]
    pub home: Home,
    #[serde(skip)]
    pub layout: Layout,
    /// No right answer has a longer list in a field, so glue may cut one there.
    #[serde(skip)]
    pub longest_list: Option<usize>,
}

/// An enum.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    pub name: String,
    #[serde(rename = "words")]
    pub variants: Vec<Variant>,
    #[serde(skip)]
    pub home: Home,
    #[serde(skip)]
    pub tag: Tag,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    pub name: String,
    /// Its name in the ABI.
    pub key: String,
    /// A record, if it has fields.
    pub payload: Option<Shape>,
}

/// Where a type is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Sdk,
    Starter,
}

/// How the ABI carries a record.
#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    /// With the key of each field.
    Map(Vec<String>),
    List,
    /// As its only field.
    Bare,
    /// As an argument for each field.
    Arguments,
}

/// How the ABI tells an enum's variants apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// The variant's key; or, if it has fields, a map from its key to them.
    Key,
    /// Its number, from 0.
    Index,
    /// A map of its fields, with its key under this name.
    Field(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Integer {
    pub name: &'static str,
    pub least: i64,
    pub most: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Precision {
    Single,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Order {
    Matters,
    Free,
}

impl Shape {
    pub fn list(item: Self) -> Self {
        Self::List { item: item.into(), length: None, order: Order::Matters }
    }

    pub fn tuple(items: Vec<Self>) -> Self {
        Self::Tuple { items, vector: None, order: Order::Matters }
    }

    /// The type as a declaration writes it. `path` spells one that is not Rust's own.
    pub fn declared_as(&self, path: fn(&str, Home) -> String) -> String {
        match self {
            Self::Bool => "bool".to_owned(),
            Self::Text => "String".to_owned(),
            Self::Whole(integer) => integer.name.to_owned(),
            Self::Real(Precision::Single) => "f32".to_owned(),
            Self::Real(Precision::Double) => "f64".to_owned(),
            Self::Optional(inner) => format!("Option<{}>", inner.declared_as(path)),
            Self::List { item, length: None, .. } => format!("Vec<{}>", item.declared_as(path)),
            Self::List { item, length: Some(length), .. } => {
                format!("[{}; {length}]", item.declared_as(path))
            }
            Self::Tuple { items, vector: None, .. } => {
                let names = Vec::from_iter(items.iter().map(|item| item.declared_as(path)));
                format!("({}{})", names.join(", "), if names.len() == 1 { "," } else { "" })
            }
            _ => self.declared().map(|(name, home)| path(name, home)).unwrap_or_default(),
        }
    }

    /// It, and all that it is made of.
    pub fn parts(&self) -> Vec<&Self> {
        let inside: Vec<&Self> = match self {
            Self::Optional(item) | Self::List { item, .. } => vec![item],
            Self::Tuple { items, .. } => items.iter().collect(),
            Self::Record(record) => record.fields.iter().map(|(_, field)| field).collect(),
            Self::Choice(choice) => choice.variants.iter().flat_map(|it| &it.payload).collect(),
            _ => Vec::new(),
        };
        [self].into_iter().chain(inside.into_iter().flat_map(Self::parts)).collect()
    }

    /// The name of a type that is not one of Rust's own, and where it is declared.
    pub fn declared(&self) -> Option<(&str, Home)> {
        match self {
            Self::Opaque(name) => Some((name, Home::Sdk)),
            Self::Tuple { vector: Some(name), .. } => Some((name, Home::Sdk)),
            Self::Record(Record { name, home, .. }) | Self::Choice(Choice { name, home, .. }) => {
                Some((name, *home))
            }
            _ => None,
        }
    }
}

impl Choice {
    pub fn has_fields(&self) -> bool {
        self.variants.iter().any(|variant| variant.payload.is_some())
    }
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match &self.payload {
            Some(fields) => fields.serialize(to),
            None => self.name.serialize(to),
        }
    }
}
