use serde::{Deserialize, Serialize};

/// A known fault that fails as a submission does. It is no part of the mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LikelyFault {
    /// From the file of faults.
    pub name: String,
    pub explanation: String,
    /// The ids of the visible cases whose failures it accounts for.
    pub cases: Vec<String>,
}
