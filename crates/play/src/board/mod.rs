//! The playground's board: `grid` and `search` in one picture, drawn from a student's answers.
//!
//! A board is put to their code as ordinary cases, so it is judged as `check` would judge it.

mod cells;
mod ends;
mod questions;
mod search;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use pathgrade_assignments::grid::Scene;
use pathgrade_assignments::search::Problem;
use pathgrade_harness::live::{Editor, Frame, Handle, Tool};
use pathgrade_harness::yaml::{self, Tree};
use pathgrade_harness::{Flaw, Question, Role};
use serde::{Deserialize, Serialize};

use self::cells::{Cells, Point};
pub(crate) use self::questions::{Part, Player};
use self::search::Run;
pub(crate) use self::search::{Progress, View};
use crate::edited::remove_keys;

/// Past the end of any search, and still exact as a number of JavaScript's.
const LAST_STEP: usize = u32::MAX as usize;
/// All that the grader tells apart.
const THOUSANDTH: f64 = 0.001;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Board {
    #[serde(skip_serializing_if = "Option::is_none")]
    scene: Option<Scene>,
    /// The search's settings. Without a scene it also gives the graph and the ends.
    search: Problem,
    /// In the picture's units. Each moves its end to the nearest node.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Point>,
    /// How many of the search's expansions to show. Without it, only the path is.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    /// Whether the agent sets off along the path, or has already come to its end.
    walk: bool,
    adjacency: bool,
    hide_obstacles: bool,
}

impl Board {
    /// `None` for a case of another kind, or one that is too large.
    pub(crate) fn of(question: &dyn Question) -> Option<Self> {
        if let Some(scene) = cells::scene_of(question) {
            // A diagonal step of `grid` may cut a corner, and a search on its cells does the same.
            let mut search = Problem::default();
            (search.moves, search.cut_corners) = (Some(8), true);
            return Some(Self { scene: Some(scene), search, ..Self::default() });
        }
        let search = ends::problem_of(question)?;
        Some(Self { search, step: Some(LAST_STEP), ..Self::default() })
    }

    pub(crate) fn draw(&self, player: &mut dyn Player) -> Result<View, Flaw> {
        let Some(scene) = &self.scene else {
            let run = Run::ask(self.search_question(None)?, player);
            return Ok(run.draw(run.ground(self.adjacency), self.step, self.walk, None));
        };
        let (cells, mut figure) = Cells::ask(scene, player)?;
        if self.hide_obstacles {
            figure.layers.retain(|layer| layer.role != Role::Obstacle);
        }
        if self.adjacency {
            cells.draw_adjacency(&mut figure, self.search.moves != Some(4), player)?;
        }
        if self.goal.is_none() {
            return Ok(search::waiting(figure, cells.centre(cells.start(self.start))));
        }
        let run = Run::ask(self.search_question(Some(&cells))?, player);
        Ok(run.draw(figure, self.step, self.walk, Some(&cells)))
    }

    /// Of its `scene` and of its `search`, for the page's form.
    pub(crate) fn schema() -> Tree {
        let [scene, mut search] = [Part::Grid, Part::Search]
            .map(|part| part.built_in_kind().schema().unwrap_or_default());
        remove_keys(&mut search, &["scene", "moving_ai"]);
        serde_json::json!({ "scene": scene, "search": search })
    }

    pub(crate) fn editor(&self) -> Editor {
        let mut editor = Editor::default();
        editor.handles.push(Handle::point("search/nodes/*", Frame::plain(THOUSANDTH)));
        if self.scene.is_some() && !self.hide_obstacles {
            editor.handles.push(Handle::polygon("scene/obstacles/*", Frame::plain(THOUSANDTH)));
        }
        if let Some(map) = &self.search.map {
            let (rows, columns) = (map.lines().count(), map.lines().next().map_or(0, str::len));
            let frame = Frame::of_cells([0.0, rows as f32 - 1.0], [1.0, -1.0]);
            let (name, place) = ("paint walls".to_owned(), "search/map".to_owned());
            editor.tools.push(Tool::Paint { name, place, frame, rows, columns });
        }
        editor
    }

    /// Its scene, or else its search, as YAML.
    pub(crate) fn text(&self) -> String {
        let search = || self.search_question(None).map(|it| it.text()).unwrap_or_default();
        self.scene.as_ref().map_or_else(search, yaml::to_text)
    }

    /// The board as a case of one part's assignment.
    pub(crate) fn case(
        &self,
        part: Part,
        player: &mut dyn Player,
    ) -> Result<Arc<dyn Question>, Flaw> {
        match (part, &self.scene) {
            (Part::Search, None) => self.search_question(None),
            (Part::Search, Some(_)) if self.goal.is_none() => {
                Err(Flaw::new("there is no search yet; choose a goal first"))
            }
            (Part::Search, Some(scene)) => {
                self.search_question(Some(&Cells::ask(scene, player)?.0))
            }
            (Part::Grid, Some(scene)) => cells::question(scene),
            (Part::Adjacency, Some(scene)) => Cells::ask(scene, player)?.0.adjacency_case(player),
            (_, None) => Err(Flaw::new("this board has a graph, and no scene of obstacles")),
        }
    }

    /// On `cells` if there are any, and otherwise on the board's own graph.
    fn search_question(&self, cells: Option<&Cells>) -> Result<Arc<dyn Question>, Flaw> {
        let (problem, ends) = (self.search.clone(), [self.start, self.goal]);
        Part::Search.question(&match cells {
            Some(cells) => ends::on_cells(problem, ends, cells),
            None => ends::on_own_graph(problem, ends)?,
        })
    }
}
