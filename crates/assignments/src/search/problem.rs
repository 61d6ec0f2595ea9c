//! One search, as a case file gives it.

use pathgrade_harness::yaml::Tree;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::metric::Metric;
use crate::grid::scene::Scene;
use crate::polygon::Point;

/// In normal form it has a `map` or `nodes`, and both ends.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(description = "A search on a `map`, a `scene`, a `moving_ai` file or `nodes`.")]
pub struct Problem {
    /// A picture, top row first: `.` free, `#` blocked, and `S` and `G` for the ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    /// The keys of `grid.create`. The graph is the reference's grid of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) scene: Option<Scene>,
    /// The path of a `.map` file, in the case file's folder or below it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) moving_ai: Option<String>,
    /// On a grid, 4 or 8; by default 8.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// Whether a diagonal step may pass a blocked cell.
    #[serde(skip_serializing_if = "is_false")]
    pub cut_corners: bool,

    /// A network: a list of `[x, y]`, numbered from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) nodes: Option<Vec<Point>>,
    /// Pairs of nodes that are joined both ways.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) edges: Vec<[usize; 2]>,
    /// Edges as `[from, to]`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) one_way: Vec<[usize; 2]>,

    /// A node's number, or a cell as `[x, y]`. By default `S`, or the first node.
    pub start: Option<End>,
    /// A node's number, or a cell as `[x, y]`. By default `G`, or the last node.
    pub goal: Option<End>,
    /// The cost of an edge: `euclidean`, the default, `manhattan` or `null`.
    #[serde(skip_serializing_if = "Metric::is_default")]
    pub(super) g: Metric,
    /// The estimate: as `g`, or for a network a list with a number for each node.
    #[serde(skip_serializing_if = "Metric::is_default")]
    pub(super) h: Metric,
    /// How many nodes each call may expand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) budget: Option<i32>,
    /// The first call asks to go on with a search, though none has begun.
    #[serde(skip_serializing_if = "is_false")]
    pub(super) resume: bool,
    /// One call of another search, which is made first and not judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) earlier: Option<Earlier>,
    /// Of the ends that tie on H, only the cheapest is accepted.
    #[serde(skip_serializing_if = "is_false")]
    pub(super) exact_ties: bool,
}

/// One call of another search, which is made first to leave its state behind.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Earlier {
    /// A node's number, or a cell as `[x, y]`.
    pub start: End,
    /// A node's number, or a cell as `[x, y]`.
    pub goal: End,
    /// How many nodes the call may expand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub budget: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, try_from = "Tree")]
#[schemars(!try_from)]
pub enum End {
    /// It may be out of range, on purpose.
    Node(i32),
    Cell([usize; 2]),
}

impl Problem {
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
