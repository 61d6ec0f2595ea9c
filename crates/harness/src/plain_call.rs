//! Calls on plain data, which a worker can make without knowing their kind of case.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

use crate::data;
use crate::library::{CallFailure, Host, Library};
use crate::yaml::Tree;

/// What a worker is told in place of a kind. It has no dot, so it is no kind's id.
pub const PLAIN_CALLS: &str = "plain calls";
/// Of one call. Each is recorded, for a judge to count.
const MOST_CALLBACKS: usize = 200_000;

#[derive(Serialize, Deserialize)]
pub struct PlainCall {
    pub function: String,
    pub arguments: Vec<Tree>,
    /// What its callbacks answer, by their names.
    pub tables: BTreeMap<String, Table>,
    /// Tells it from a case's other calls if it fails, as in `In operation 3`.
    pub moment: Option<String>,
}

/// What a callback answers.
#[derive(Serialize, Deserialize)]
pub enum Table {
    /// Lists within lists, with the arguments as indices.
    Indexed(Tree),
    /// Each row is the arguments, and then the answer.
    Rows(Vec<Vec<Tree>>),
}

/// What came of some calls. It comes from a worker, so it may be anything.
#[derive(Default, Serialize, Deserialize)]
pub struct Replies {
    pub answers: Vec<Tree>,
    /// The arguments of each call of each callback, by its name.
    pub asked: BTreeMap<String, Vec<Vec<Tree>>>,
}

impl PlainCall {
    pub fn new(function: &str, arguments: Vec<Tree>) -> Self {
        Self { function: function.to_owned(), arguments, tables: BTreeMap::new(), moment: None }
    }

    /// Makes them in order.
    pub fn make_all(calls: &[Self], library: &mut dyn Library) -> Result<Replies, CallFailure> {
        let mut replies = Replies::default();
        for call in calls {
            let mut host = Tables { call, rows: call.rows(), asked: &mut replies.asked, count: 0 };
            let answer = library.call_with(&call.function, &call.arguments, &mut host);
            let Answer(answer) = answer.map_err(|failure| match &call.moment {
                Some(moment) => failure.at(moment.clone()),
                None => failure,
            })?;
            replies.answers.push(answer);
        }
        Ok(replies)
    }

    fn rows(&self) -> HashMap<(&str, &[Tree]), &Tree> {
        let mut found = HashMap::new();
        for (name, table) in &self.tables {
            let Table::Rows(rows) = table else { continue };
            for (answer, arguments) in rows.iter().filter_map(|row| row.split_last()) {
                found.entry((&**name, arguments)).or_insert(answer);
            }
        }
        found
    }
}

struct Tables<'a> {
    call: &'a PlainCall,
    rows: HashMap<(&'a str, &'a [Tree]), &'a Tree>,
    asked: &'a mut BTreeMap<String, Vec<Vec<Tree>>>,
    count: usize,
}

impl Host for Tables<'_> {
    fn serve(&mut self, name: &str, arguments: &[u8]) -> Result<Vec<u8>, String> {
        let arguments: Vec<Tree> = data::decode(arguments)?;
        self.count += 1;
        if self.count > MOST_CALLBACKS {
            return Err(format!("`{name}` passed the limit of {MOST_CALLBACKS} callbacks"));
        }
        let answer = match self.call.tables.get(name) {
            Some(Table::Indexed(lists)) => {
                arguments.iter().try_fold(lists, |list, at| list.get(at.as_u64()? as usize))
            }
            _ => self.rows.get(&(name, &arguments)).copied(),
        };
        let Some(answer) = answer.map(data::encode) else {
            let shown = Vec::from_iter(arguments.iter().map(Tree::to_string)).join(", ");
            return Err(format!("`{name}({shown:.200})` has no answer in this case"));
        };
        self.asked.entry(name.to_owned()).or_default().push(arguments);
        Ok(answer)
    }
}

/// A tree has no number for infinity or NaN, so those become text.
struct Answer(Tree);

impl<'de> Deserialize<'de> for Answer {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(AnswerVisitor).map(Self)
    }
}

struct AnswerVisitor;

macro_rules! as_they_are {
    ($($visit:ident: $type:ty),+) => {$(
        fn $visit<E: Error>(self, value: $type) -> Result<Tree, E> {
            Ok(value.into())
        }
    )+};
}

impl<'de> Visitor<'de> for AnswerVisitor {
    type Value = Tree;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("plain data")
    }

    as_they_are!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_str: &str);

    fn visit_unit<E: Error>(self) -> Result<Tree, E> {
        Ok(Tree::Null)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Tree, E> {
        Ok(if number.is_finite() { number.into() } else { number.to_string().into() })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Tree, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.map(|item| item.map(|Answer(item)| item)).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Tree, A::Error> {
        let fields = std::iter::from_fn(|| fields.next_entry::<String, _>().transpose());
        fields.map(|field| field.map(|(key, Answer(value))| (key, value))).collect()
    }
}
