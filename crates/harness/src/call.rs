use serde::{Deserialize, Serialize};

use crate::yaml::Tree;

/// A call of a student's function, for a message. Their language decides how it is written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// Its declared name.
    pub function: String,
    /// As the ABI carries them. `None` where the function's name says enough.
    pub arguments: Option<Vec<Tree>>,
}

impl Call {
    pub fn of(function: &str) -> Self {
        Self { function: function.to_owned(), arguments: None }
    }

    /// `arguments` is a tuple.
    pub fn new(function: &str, arguments: impl Serialize) -> Self {
        let arguments = serde_json::to_value(arguments).and_then(serde_json::from_value).ok();
        Self { arguments, ..Self::of(function) }
    }
}
