//! The playground's board: `grid` and `search` in one picture, drawn from a student's answers.
//!
//! A board is put to their code as ordinary cases, so it is judged as `check` would judge it.

#[cfg(test)]
mod tests;

use std::iter;
use std::sync::Arc;

use pathgrade_harness::{AnswerKey, AnyKind, Figure, Flaw, Folder, Question, Role, data};
use serde::{Deserialize, Serialize};

use crate::grid::live::{self as grid, Cells};
use crate::grid::scene::Scene;
use crate::polygon::Point;
use crate::search::live::{self as search, Run};
use crate::search::problem::Problem;

/// Of a grid, or nodes of a network. More could not be told apart on a screen.
pub(crate) const MOST_CELLS: usize = 10_000;
/// Past the end of any search, and still exact as a number of JavaScript's.
const LAST_STEP: usize = u32::MAX as usize;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Board {
    #[serde(skip_serializing_if = "Option::is_none")]
    scene: Option<Scene>,
    /// The search's settings. Without a scene it also gives the graph and the ends.
    pub(crate) search: Problem,
    /// In the picture's units. Each moves its end to the nearest node.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) goal: Option<Point>,
    /// How many of the search's expansions to show. Without it, only the path is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) step: Option<usize>,
    /// Whether the agent sets off along the path, or has already come to its end.
    pub(crate) walk: bool,
    pub(crate) adjacency: bool,
    hide_obstacles: bool,
}

/// A function of the student's that a board calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Grid,
    Adjacency,
    Search,
}

/// The student's code.
pub trait Player {
    /// Its answer, right or wrong. Where it has none, the reference fills in.
    fn answer(&mut self, part: Part, key: &Arc<dyn AnswerKey>) -> Option<Vec<u8>>;
}

/// A board as it was drawn.
pub struct View {
    pub figure: Figure,
    /// Where the agent ends up.
    pub agent: Option<Point>,
    pub progress: Option<Progress>,
}

/// How far a search is shown.
#[derive(Serialize)]
pub struct Progress {
    pub step: usize,
    pub steps: usize,
    /// The same in words.
    pub caption: String,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Grid, Self::Adjacency, Self::Search];

    /// The id of the assignment that it belongs to.
    pub fn assignment(self) -> &'static str {
        if self == Self::Search { "search" } else { "grid" }
    }
}

impl Board {
    /// `None` for a case of another kind, or one that is too large.
    pub fn of(question: &dyn Question) -> Option<Self> {
        if let Some(scene) = grid::scene_of(question) {
            // A diagonal step of `grid` may cut a corner, and a search on its cells does the same.
            let search = Problem { moves: Some(8), cut_corners: true, ..Problem::default() };
            return Some(Self { scene: Some(scene), search, ..Self::default() });
        }
        let search = search::problem_of(question)?;
        Some(Self { search, step: Some(LAST_STEP), ..Self::default() })
    }

    pub fn draw(&self, player: &mut dyn Player) -> Result<View, Flaw> {
        let Some(scene) = &self.scene else {
            let run = Run::ask(search::question(self, None)?, player);
            return Ok(run.draw(run.ground(self.adjacency), self, None));
        };
        let (cells, mut figure) = Cells::ask(scene, player)?;
        if self.hide_obstacles {
            figure.layers.retain(|layer| layer.role != Role::Obstacle);
        }
        if self.adjacency {
            cells.draw_adjacency(&mut figure, self.search.moves != Some(4), player)?;
        }
        if self.goal.is_none() {
            return Ok(search::waiting(figure, self, &cells));
        }
        let run = Run::ask(search::question(self, Some(&cells))?, player);
        Ok(run.draw(figure, self, Some(&cells)))
    }

    /// The board as a case of one part's assignment.
    pub fn case(&self, part: Part, player: &mut dyn Player) -> Result<Arc<dyn Question>, Flaw> {
        match (part, &self.scene) {
            (Part::Search, None) => search::question(self, None),
            (Part::Search, Some(_)) if self.goal.is_none() => {
                Err(Flaw::new("there is no search yet; choose a goal first"))
            }
            (Part::Search, Some(scene)) => {
                search::question(self, Some(&Cells::ask(scene, player)?.0))
            }
            (_, Some(scene)) => grid::question(scene),
            (_, None) => Err(Flaw::new("this board has a graph, and no scene of obstacles")),
        }
    }
}

/// Reads an input as a case file's would be read, but with no file to refer to.
pub(crate) fn pose(kind: impl AnyKind, input: &impl Serialize) -> Result<Arc<dyn Question>, Flaw> {
    let tree = serde_json::to_value(input).map_err(Flaw::new)?;
    Arc::new(kind).read(&tree, &[], &Folder::embedded("", iter::empty()))
}

pub(crate) fn key(question: Arc<dyn Question>) -> Arc<dyn AnswerKey> {
    question.key_from_reference().expect("a board's kinds are built in")
}

/// The input of a question, if it is of this kind.
pub(crate) fn input_of<T: serde::de::DeserializeOwned>(
    kind: impl AnyKind,
    question: &dyn Question,
) -> Option<T> {
    (question.kind() == kind.id()).then(|| data::decode(question.encoded()).ok())?
}
