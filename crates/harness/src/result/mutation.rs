use crate::Counterexample;

/// What `verify --mutants` found out about one suite.
#[derive(Clone, Debug)]
pub struct Mutation {
    pub assignment: String,
    /// The file of the reference that was changed.
    pub file: String,
    /// Whether there were more slips than could be tried.
    pub is_sample: bool,
    pub mutants: Vec<(Slip, Fate)>,
}

/// A change of one token.
#[derive(Clone, Debug)]
pub struct Slip {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The whole line, before the change.
    pub code: String,
    pub from: String,
    /// Empty if the token is left out.
    pub to: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    NotBuilt,
    /// It loses marks.
    Caught,
    /// It keeps full marks, and fails the case of this id.
    CaughtWithoutPoints(String),
    /// It keeps full marks, and fails a new case.
    Refuted(Counterexample),
    /// It keeps full marks, and fails none of so many new cases.
    Survived {
        new_cases: usize,
    },
    GraderError(String),
}
