//! What an assignment asks a student to write, in no particular language.
//!
//! It is declared once, by the assignment's Rust starter. Each language makes its own signatures,
//! starter and glue from it.

mod function;
mod shape;

pub use function::{Answer, Callback, Comments, Function, Object, Parameter, Passing, Role};
pub use shape::{Choice, Home, Integer, Layout, Order, Precision, Record, Shape, Tag, Variant};

#[derive(Clone, Debug)]
pub struct Interface {
    /// The first tells the assignment from the others.
    pub functions: Vec<Function>,
    pub state: Option<State>,
}

/// A type of the student's own design, of which one value is kept between a case's calls.
#[derive(Clone, Debug)]
pub struct State {
    pub name: String,
    pub comments: Comments,
}

impl Interface {
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
    }

    /// The function that makes the state. Without one, a case begins with the state's default,
    /// and each call is told whether it is the first.
    pub fn constructor(&self) -> Option<&Function> {
        self.functions.iter().find(|function| function.is_constructor())
    }

    /// Whether the state has methods or a constructor.
    pub fn has_members(&self) -> bool {
        self.functions.iter().any(Function::is_member)
    }
}
