//! A type with methods. A case is a list of operations, and its answer the list of their replies.

use heck::ToUpperCamelCase;
use pathgrade_harness::interface::{
    Answer, Choice, Function, Home, Layout, Record, Role, Shape, Tag, Variant,
};
use pathgrade_harness::yaml::Tree;
use pathgrade_harness::{Panel, PlainCall};
use serde_json::Map;

use super::value::{briefly, items};

/// The key of a case that lists them.
pub(super) const OPERATIONS: &str = "operations";
const MOST_SHOWN: usize = 16;

pub(super) struct Operations {
    /// Without one, the state begins as its default.
    constructor: Option<Function>,
    methods: Vec<Function>,
}

impl Operations {
    pub(super) fn new(functions: Vec<Function>) -> Result<Self, String> {
        let parameters = functions.iter().flat_map(|function| &function.parameters);
        if let Some(other) =
            parameters.clone().find(|it| !matches!(it.role, Role::Data(..) | Role::State))
        {
            return Err(format!(
                "`{}` is not plain data, and an operation takes no callback",
                other.name
            ));
        }
        let (mut constructors, methods): (Vec<_>, Vec<_>) =
            functions.into_iter().partition(|it| matches!(it.answer, Answer::State));
        if constructors.len() > 1 || constructors.iter().any(Function::takes_state) {
            return Err("only one function may return the type: its constructor".to_owned());
        }
        if !methods.iter().any(|method| matches!(method.answer, Answer::Data(_))) {
            return Err("no operation returns anything that can be judged".to_owned());
        }
        Ok(Self { constructor: constructors.pop(), methods })
    }

    pub(super) fn constructors_parameters(&self) -> Vec<(String, Shape)> {
        let data = self.constructor.iter().flat_map(Function::data);
        data.map(|(key, shape)| (key.to_owned(), shape.clone())).collect()
    }

    /// `Operation` and `Reply`, each with a variant for each method.
    pub(super) fn enums(&self) -> [Choice; 2] {
        [
            self.an_enum("Operation", |method| method.data().map(|(_, it)| it.clone()).collect()),
            self.an_enum("Reply", |method| match &method.answer {
                Answer::Data(shape) => vec![shape.clone()],
                _ => Vec::new(),
            }),
        ]
    }

    fn an_enum(&self, name: &str, fields: fn(&Function) -> Vec<Shape>) -> Choice {
        let variant = |method: &Function| {
            let (variant, fields) = (method.name.to_upper_camel_case(), fields(method));
            let payload = (!fields.is_empty()).then(|| Record {
                name: format!("{name}::{variant}"),
                layout: if fields.len() == 1 { Layout::Bare } else { Layout::List },
                fields: fields
                    .into_iter()
                    .enumerate()
                    .map(|(at, it)| (at.to_string(), it))
                    .collect(),
                home: Home::Starter,
                longest_list: None,
            });
            Variant { name: variant, key: method.name.clone(), payload: payload.map(Shape::Record) }
        };
        let variants = self.methods.iter().map(variant).collect();
        Choice { name: name.to_owned(), variants, home: Home::Starter, tag: Tag::Key }
    }

    pub(super) fn calls(&self, case: &Map<String, Tree>) -> Vec<PlainCall> {
        let first = self.constructor.iter().map(|it| {
            PlainCall::new(&it.name, it.data().map(|(key, _)| case[key].clone()).collect())
        });
        let rest = self.in_case(case).enumerate().map(|(at, (method, mut arguments))| {
            // The ABI then has a flag in the state's place: whether this call is the first.
            let state = method.parameters.iter().position(|it| matches!(it.role, Role::State));
            if let (None, Some(place)) = (&self.constructor, state) {
                arguments.insert(place, (at == 0).into());
            }
            let moment = Some(format!("In operation {}", at + 1));
            PlainCall { moment, ..PlainCall::new(&method.name, arguments) }
        });
        first.chain(rest).collect()
    }

    /// The answers to [`Self::calls`], as a list of `Reply`.
    pub(super) fn replies(&self, case: &Map<String, Tree>, answers: Vec<Tree>) -> Tree {
        let answers = answers.into_iter().skip(self.constructor.iter().len());
        let reply = |((method, _), answer): ((&Function, _), Tree)| match method.answer {
            Answer::Data(_) => Tree::from_iter([(&method.name, answer)]),
            _ => Tree::from(&*method.name),
        };
        self.in_case(case).zip(answers).map(reply).collect()
    }

    /// The operations up to the one at `wrong`, with what each gave.
    pub(super) fn panel(&self, case: &Map<String, Tree>, replies: &Tree, wrong: usize) -> Panel {
        let done = self.in_case(case).zip(items(replies)).enumerate().take(wrong + 1);
        let lines = done.skip((wrong + 1).saturating_sub(MOST_SHOWN)).map(
            |(at, ((method, arguments), reply))| {
                let arguments = Vec::from_iter(arguments.iter().map(briefly)).join(", ");
                let gave = reply.get(&method.name).map(|it| format!(" gave {}", briefly(it)));
                let mark = if at == wrong { "  <- wrong" } else { "" };
                format!(
                    "{:>3}  {}({arguments}){}{mark}",
                    at + 1,
                    method.name,
                    gave.unwrap_or_default()
                )
            },
        );
        Panel::new("the operations so far", lines)
    }

    /// In order, from the constructor on.
    pub(super) fn called(&self, case: &Map<String, Tree>) -> Vec<&Function> {
        self.constructor.iter().chain(self.in_case(case).map(|(method, _)| method)).collect()
    }

    /// The name of the one at `index`.
    pub(super) fn name_at(&self, case: &Map<String, Tree>, index: usize) -> &str {
        self.in_case(case).nth(index).map_or("", |(method, _)| &method.name)
    }

    fn in_case(&self, case: &Map<String, Tree>) -> impl Iterator<Item = (&Function, Vec<Tree>)> {
        items(&case[OPERATIONS]).iter().filter_map(|operation| {
            let is_it = |it: &&Function| *operation == it.name || operation.get(&it.name).is_some();
            let method = self.methods.iter().find(is_it)?;
            let given = &operation[&method.name];
            Some((
                method,
                match method.data().count() {
                    1 => vec![given.clone()],
                    _ => items(given).to_vec(),
                },
            ))
        })
    }
}
