//! A declared function, or a type with its operations, as a case file sees it.

use pathgrade_harness::interface::{Answer, Callback, Function, Layout, Record, Role, Shape};
use pathgrade_harness::yaml::Tree;
use pathgrade_harness::{COMMON_KEYS, PlainCall, Table};
use serde_json::Map;

use super::operations::{OPERATIONS, Operations};
use super::value::items;

/// The key under which a case may state its own answer.
pub(super) const EXPECTED: &str = "expected";

/// A case's values, in the order of the parameters.
pub(super) type Arguments = Map<String, Tree>;

pub(super) struct Signature {
    pub name: String,
    /// As the starter has it, and then the structs and enums that it depends on.
    pub text: String,
    /// A case's keys, with their types as it writes them.
    pub parameters: Vec<(String, Shape)>,
    pub answer: Shape,
    /// The same types as Rust has them, for a checker: the parameters', and the answer's.
    pub declared: (Vec<Shape>, Shape),
    pub subject: Subject,
}

pub(super) enum Subject {
    Function(Function),
    Type(Operations),
}

impl Signature {
    /// The error says why a case cannot call the function.
    pub(super) fn of_function(function: &Function) -> Result<Self, String> {
        let mut parameters = Vec::new();
        for parameter in &function.parameters {
            let key = &parameter.name;
            parameters.push((key.clone(), match &parameter.role {
                Role::Data(shape, _) => shape.clone(),
                Role::Callback(callback) => table_of(callback)?,
                Role::State => return Err(format!(
                    "`{key}` is not plain data; to grade a type and its operations, name the type in assignment.yaml"
                )),
                Role::Object(_) => return Err(format!("`{key}` is a trait; use a `&dyn Fn` for each of its methods")),
            }));
        }
        let Answer::Data(answer) = &function.answer else {
            return Err(format!("`{}` returns nothing that can be judged", function.declaration));
        };
        let subject = Subject::Function(function.clone());
        Self::new(&function.name, text_of(function), parameters, answer.clone(), subject)
    }

    /// A case gives the constructor's parameters and a list of operations, and each has a reply.
    pub(super) fn of_type(name: &str, functions: Vec<Function>) -> Result<Self, String> {
        let text = Vec::from_iter(functions.iter().map(text_of)).join("\n");
        let operations = Operations::new(functions)?;
        let mut parameters = operations.constructors_parameters();
        if parameters.iter().any(|(key, _)| key == OPERATIONS) {
            return Err(format!(
                "`{OPERATIONS}` is a key of every case here; name the parameter otherwise"
            ));
        }
        let [operation, reply] = operations.enums().map(|it| Shape::list(Shape::Choice(it)));
        parameters.push((OPERATIONS.to_owned(), operation));
        Self::new(name, text, parameters, reply, Subject::Type(operations))
    }

    fn new(
        name: &str,
        text: String,
        parameters: Vec<(String, Shape)>,
        answer: Shape,
        subject: Subject,
    ) -> Result<Self, String> {
        let is_taken = |key: &&String| *key == EXPECTED || COMMON_KEYS.contains(&key.as_str());
        if let Some(key) = parameters.iter().map(|(key, _)| key).find(is_taken) {
            return Err(format!(
                "`{key}` is a key that every case has; name the parameter otherwise"
            ));
        }
        if answer.parts().iter().any(|part| matches!(part, Shape::Opaque(_))) {
            return Err(format!("`{name}` returns a `Polygon`: use `Vec<Vec2>` for it"));
        }
        let declared =
            (parameters.iter().map(|(_, shape)| shape.clone()).collect(), answer.clone());
        let parameters = parameters.into_iter().map(|(key, it)| (key, as_written(it))).collect();
        Ok(Self {
            name: name.to_owned(),
            text,
            parameters,
            answer: as_written(answer),
            declared,
            subject,
        })
    }

    /// What a case makes of a submission or the reference.
    pub(super) fn calls(&self, arguments: &Arguments) -> Vec<PlainCall> {
        let function = match &self.subject {
            Subject::Function(function) => function,
            Subject::Type(operations) => return operations.calls(arguments),
        };
        let data = function.data().map(|(key, _)| arguments[key].clone());
        let mut call = PlainCall::new(&function.name, data.collect());
        for callback in self.callbacks() {
            let given = &arguments[&callback.name];
            let table = match is_indexed(callback) {
                true => Table::Indexed(given.clone()),
                false => Table::Rows(items(given).iter().map(|row| items(row).to_vec()).collect()),
            };
            call.tables.insert(callback.name.clone(), table);
        }
        vec![call]
    }

    /// Of the replies to [`Self::calls`], which may be anything.
    pub(super) fn answer_in(&self, arguments: &Arguments, mut answers: Vec<Tree>) -> Tree {
        match &self.subject {
            Subject::Function(_) => answers.pop().unwrap_or_default(),
            Subject::Type(operations) => operations.replies(arguments, answers),
        }
    }

    /// Those that a case calls.
    pub(super) fn functions(&self, arguments: &Arguments) -> Vec<&str> {
        self.called(arguments).into_iter().map(|function| &*function.name).collect()
    }

    /// The type of what a case's last call returns.
    pub(super) fn last_answer(&self, arguments: &Arguments) -> Option<Shape> {
        let Answer::Data(shape) = &self.called(arguments).pop()?.answer else { return None };
        Some(as_written(shape.clone()))
    }

    fn called(&self, arguments: &Arguments) -> Vec<&Function> {
        match &self.subject {
            Subject::Function(function) => vec![function],
            Subject::Type(operations) => operations.called(arguments),
        }
    }

    pub(super) fn callbacks(&self) -> Vec<&Callback> {
        let Subject::Function(function) = &self.subject else { return Vec::new() };
        let callbacks = function.parameters.iter().filter_map(|parameter| match &parameter.role {
            Role::Callback(callback) => Some(callback),
            _ => None,
        });
        callbacks.collect()
    }
}

fn text_of(Function { declaration, types, .. }: &Function) -> String {
    let types: String = types.iter().map(|text| format!("\n\n{text}")).collect();
    format!("pub {declaration}{types}")
}

/// A case says what a callback answers, since no code of the course runs beside a student's.
fn table_of(callback: &Callback) -> Result<Shape, String> {
    let Callback { name, parameters, answer, .. } = callback;
    let is_inexact = |part: &Shape| matches!(part, Shape::Real(_) | Shape::Opaque(_));
    if parameters.is_empty() || parameters.iter().flat_map(Shape::parts).any(is_inexact) {
        return Err(format!(
            "a case lists the answers of `{name}` by its arguments, so it needs some, and none may be a real number"
        ));
    }
    Ok(match is_indexed(callback) {
        true => parameters.iter().fold(answer.clone(), |inner, _| Shape::list(inner)),
        false => Shape::list(Shape::tuple([parameters, std::slice::from_ref(answer)].concat())),
    })
}

fn is_indexed(callback: &Callback) -> bool {
    callback.parameters.iter().all(|it| matches!(it, Shape::Whole(of) if of.name == "usize"))
}

/// Fields without names are written as a tuple, or as the only one of them.
pub(super) fn as_written(mut shape: Shape) -> Shape {
    let inside: Vec<&mut Shape> = match &mut shape {
        Shape::Optional(item) | Shape::List { item, .. } => vec![item],
        Shape::Tuple { items, .. } => items.iter_mut().collect(),
        Shape::Record(record) => record.fields.iter_mut().map(|(_, field)| field).collect(),
        Shape::Choice(choice) => {
            choice.variants.iter_mut().flat_map(|it| &mut it.payload).collect()
        }
        _ => Vec::new(),
    };
    inside.into_iter().for_each(|part| *part = as_written(part.clone()));
    match shape {
        Shape::Record(Record { layout: Layout::Bare, mut fields, .. }) => fields.remove(0).1,
        Shape::Record(Record { layout: Layout::List, fields, .. }) => {
            Shape::tuple(fields.into_iter().map(|(_, field)| field).collect())
        }
        other => other,
    }
}
