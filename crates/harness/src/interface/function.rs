//! A function that the student writes, and what it is given.

use super::shape::{Home, Shape};

#[derive(Clone, Debug)]
pub struct Function {
    /// In the starter and in the ABI.
    pub name: String,
    /// Whether it belongs to the state's type, as one in its `impl` does.
    pub is_method: bool,
    pub parameters: Vec<Parameter>,
    pub answer: Answer,
    /// Its signature, as the starter has it.
    pub declaration: String,
    /// The text of each struct and enum of the starter that it depends on.
    pub types: Vec<String>,
    pub comments: Comments,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub role: Role,
}

#[derive(Clone, Debug)]
pub enum Role {
    Data(Shape, Passing),
    /// The assignment's state.
    State,
    /// A function that the student's code calls, and the grader serves.
    Callback(Callback),
    /// Several callbacks, as the methods of one value.
    Object(Object),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    Owned,
    Borrowed,
    /// `Option<&T>`
    BorrowedIfPresent,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Data(Shape),
    /// A new state, which replaces the last case's.
    State,
    Nothing,
}

#[derive(Clone, Debug)]
pub struct Callback {
    /// In the ABI.
    pub name: String,
    pub parameters: Vec<Shape>,
    /// A method has one for each parameter, and a closure has none.
    pub parameter_names: Vec<String>,
    pub answer: Shape,
    /// The SDK's name for its type, such as `CostFn`.
    pub alias: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Object {
    pub name: String,
    pub home: Home,
    /// One without parameters is a constant, which is sent with the call. `None` if a method takes
    /// a callback in turn: the ABI cannot carry that, so a language's own code has to.
    pub methods: Option<Vec<Callback>>,
}

/// What the starter says of an item, without the marks of a comment.
#[derive(Clone, Debug, Default)]
pub struct Comments {
    /// Stands apart above it, and opens a group of items.
    pub heading: String,
    pub doc: String,
    /// In its body.
    pub hint: String,
}

impl Function {
    /// One that no starter declares, on values that it owns.
    pub fn on_plain_data(name: String, parameters: Vec<Shape>, answer: Shape) -> Self {
        let parameter = |(at, shape)| Parameter {
            name: format!("p{at}"),
            role: Role::Data(shape, Passing::Owned),
        };
        Self {
            name,
            is_method: false,
            parameters: parameters.into_iter().enumerate().map(parameter).collect(),
            answer: Answer::Data(answer),
            declaration: String::new(),
            types: Vec::new(),
            comments: Comments::default(),
        }
    }

    /// The plain data among its parameters, by name.
    pub fn data(&self) -> impl Iterator<Item = (&str, &Shape)> {
        self.parameters.iter().filter_map(|parameter| match &parameter.role {
            Role::Data(shape, _) => Some((&*parameter.name, shape)),
            _ => None,
        })
    }

    /// Those of its parameters, its callbacks and its answer.
    pub fn shapes(&self) -> Vec<&Shape> {
        let mut shapes = Vec::new();
        for parameter in &self.parameters {
            match &parameter.role {
                Role::Data(shape, _) => shapes.push(shape),
                Role::State => {}
                Role::Callback(callback) => shapes.extend(callback.shapes()),
                Role::Object(object) => {
                    shapes.extend(object.methods.iter().flatten().flat_map(Callback::shapes));
                }
            }
        }
        if let Answer::Data(shape) = &self.answer {
            shapes.push(shape);
        }
        shapes
    }

    pub fn is_constructor(&self) -> bool {
        matches!(self.answer, Answer::State)
    }

    /// Whether a language with classes has it in the state's class.
    pub fn is_member(&self) -> bool {
        self.is_method || self.is_constructor()
    }

    pub fn takes_state(&self) -> bool {
        self.parameters.iter().any(|parameter| matches!(parameter.role, Role::State))
    }
}

impl Callback {
    /// Those of its parameters, and then of its answer.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.parameters.iter().chain([&self.answer])
    }
}
