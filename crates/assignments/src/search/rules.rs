//! The rules that a search can break, in the handout's words.

pub(super) const REFUSE: &str = "The result is an initialization error exactly when the start or \
    the goal is out of range, the budget is under 1, or a search that never began is resumed.";
pub(super) const ONLY_OPEN: &str = "Ask for a node's neighbours each time you expand it, and expand only what is on the open list.";
pub(super) const BEST_FIRST: &str = "The node to take off the open list is one of least estimated \
    total: its cost so far, plus H from it to the goal.";
pub(super) const LOWER: &str = "A cheaper route to an open node lowers its cost and its priority.";
pub(super) const REOPEN: &str = "A cheaper route to a closed node puts it back on the open list.";
pub(super) const COMPLETE: &str = "The search is complete when the goal is taken off the open \
    list: not when it is first seen, and no later.";
pub(super) const PARTIAL: &str =
    "The result is partial exactly when the open list runs dry without the goal.";
pub(super) const BUDGET: &str = "One call expands at most `budget` nodes.";
pub(super) const PROGRESS: &str = "Each call goes on where the last one stopped, and takes nodes \
    off the open list until its budget is spent or the search ends.";
pub(super) const ENDS: &str =
    "A path lists its nodes from the start to its end, both included, and none of them twice.";
pub(super) const EDGES: &str = "Each step of a path follows an edge of the graph.";
pub(super) const CHEAPEST: &str = "The path is the cheapest route to its end that the search \
    found. If H never overestimates, there is none cheaper.";
pub(super) const NEAREST: &str = "A partial path ends at the closed node of least H. Under a null \
    H, Euclidean distance to the goal stands in for it.";
pub(super) const TIES: &str = "Of closed nodes that tie for the least H, a partial path ends at the one of least cost so far.";
pub(super) const REPORT: &str =
    "A path comes with the cost so far and the estimated total of its last node.";

pub(super) type Breach = crate::shared::Breach<Place>;

/// The nodes that a message names, for a picture to mark.
#[derive(Default)]
pub(super) struct Place {
    /// Where the search broke the rule.
    pub culprit: Option<usize>,
    /// The node before it, if the step between them is wrong.
    pub from: Option<usize>,
    /// The node that was passed over, and its words in the key.
    pub due: Option<(usize, &'static str)>,
}

impl Place {
    pub(super) fn instead_of(culprit: usize, due: usize, legend: &'static str) -> Self {
        Self { due: Some((due, legend)), ..Self::from(culprit) }
    }
}

impl From<usize> for Place {
    fn from(culprit: usize) -> Self {
        Self { culprit: Some(culprit), ..Self::default() }
    }
}
