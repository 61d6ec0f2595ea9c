//! The cases that a board comes to, and the code that answers them.

use std::sync::{Arc, LazyLock};

use pathgrade_harness::{AnswerKey, AnyKind, Flaw, Folder, Question, Registry, data};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Of a grid, or nodes of a network. More could not be told apart on a screen.
pub(super) const MOST_CELLS: usize = 10_000;

/// A function of the student's that a board calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Part {
    Grid,
    Adjacency,
    Search,
}

/// The student's code.
pub(crate) trait Player {
    /// Its answer, right or wrong. Where it has none, the reference fills in.
    fn answer(&mut self, part: Part, key: &Arc<dyn AnswerKey>) -> Option<Vec<u8>>;
}

impl Part {
    pub(crate) const ALL: [Self; 3] = [Self::Grid, Self::Adjacency, Self::Search];

    /// The id of the assignment that it belongs to.
    pub(crate) fn assignment(self) -> &'static str {
        if self == Self::Search { "search" } else { "grid" }
    }

    /// Reads an input as a case file's would be read, but with no file to refer to.
    pub(super) fn question(self, input: &impl Serialize) -> Result<Arc<dyn Question>, Flaw> {
        let tree = serde_json::to_value(input).map_err(Flaw::new)?;
        self.built_in_kind().clone().read(&tree, &Folder::empty())
    }

    pub(super) fn built_in_kind(self) -> &'static Arc<dyn AnyKind> {
        static BUILT_IN: LazyLock<Registry> = LazyLock::new(pathgrade_assignments::registry);
        BUILT_IN.kind(self.kind()).expect("a board's kinds are built in")
    }

    /// The input of a question, if it is of this part's kind.
    pub(super) fn input_of<T: DeserializeOwned>(self, question: &dyn Question) -> Option<T> {
        (question.kind() == self.kind()).then(|| data::decode(question.encoded()).ok())?
    }

    fn kind(self) -> &'static str {
        match self {
            Self::Grid => "grid.create",
            Self::Adjacency => "grid.traverse",
            Self::Search => "search.path",
        }
    }
}

pub(super) fn key(question: Arc<dyn Question>) -> Arc<dyn AnswerKey> {
    question.key_from_reference().expect("a board's kinds are built in")
}
