//! One search, as a case file gives it.

use pathgrade_harness::yaml::Tree;
use serde::{Deserialize, Serialize};

use super::metric::Metric;
use super::task::Task;
use crate::grid::scene::Scene;
use crate::polygon::Point;

/// In normal form it has a `map` or `nodes`, and both ends.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Problem {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<Scene>,
    /// The name of a `.map` file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moving_ai: Option<String>,
    /// 4 or 8.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    #[serde(skip_serializing_if = "is_false")]
    pub cut_corners: bool,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub nodes: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub edges: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub one_way: Vec<[usize; 2]>,

    pub start: Option<End>,
    pub goal: Option<End>,
    #[serde(skip_serializing_if = "Metric::is_default")]
    pub g: Metric,
    #[serde(skip_serializing_if = "Metric::is_default")]
    pub h: Metric,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<i32>,
    /// The first call asks to go on with a search, though none has begun.
    #[serde(skip_serializing_if = "is_false")]
    pub resume: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Earlier>,
    /// Of the ends that tie on H, only the cheapest is accepted.
    #[serde(skip_serializing_if = "is_false")]
    pub exact_ties: bool,
}

/// One call of another search, which is made first to leave its state behind.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Earlier {
    pub start: End,
    pub goal: End,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub budget: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Tree")]
pub(crate) enum End {
    /// It may be out of range, on purpose.
    Node(i32),
    Cell([usize; 2]),
}

impl Problem {
    /// For a problem in normal form.
    pub(super) fn task(&self) -> Task {
        Task::new(self).expect("the problem was checked when it was normalised")
    }

    pub(super) fn ends_mut(&mut self) -> impl Iterator<Item = &mut End> {
        let earlier = self.earlier.iter_mut().flat_map(|it| [&mut it.start, &mut it.goal]);
        self.start.iter_mut().chain(&mut self.goal).chain(earlier)
    }
}

impl TryFrom<Tree> for End {
    type Error = &'static str;

    fn try_from(tree: Tree) -> Result<Self, Self::Error> {
        let node = i32::deserialize(&tree).map(Self::Node);
        node.or_else(|_| Deserialize::deserialize(&tree).map(Self::Cell))
            .map_err(|_| "expected a node's number, or a cell as [x, y] in whole numbers from 0 up")
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}
