//! `grid.create`: the student's `create_grid` on one scene.

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Generator, Kind, Library, Mistake, Size, Solution,
};
use serde::{Deserialize, Serialize};

use super::axis::Axis;
use super::cells::{Cell, CellGrid, WireGrid};
use super::classes::classify;
use super::scene::Scene;
use super::{figure, generate, generate_v2, shrink};
use crate::shared::{all_wrong_cells, joined, with_key};

const SIZE: &str =
    "The grid has as many whole cells as fit the canvas each way, and never fewer than 1.";
const OVERLAP_BLOCKS: &str = "A cell is blocked when an obstacle overlaps its interior.";
const OTHERS_ARE_FREE: &str = "A cell is free when no obstacle overlaps its interior. Touching an edge or a corner does not block it.";

pub(super) struct Create;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Facts {
    /// Each number of columns that is right.
    columns: Vec<usize>,
    rows: Vec<usize>,
    /// At the largest size. A smaller grid is its lower left part.
    cells: CellGrid,
}

impl Kind for Create {
    type Input = Scene;
    type Facts = Facts;
    type Answer = WireGrid;

    const FUNCTIONS: &[&str] = &["create_grid"];

    fn id(&self) -> &'static str {
        "grid.create"
    }

    fn normalise(&self, scene: Scene, _: &Folder) -> Result<Scene, Flaw> {
        scene.normalise()
    }

    fn facts(&self, scene: &Scene) -> Facts {
        let [columns, rows] = scene.axes().map(Axis::counts);
        Facts { columns, rows, cells: classify(scene) }
    }

    fn solution(&self, scene: &Scene) -> Solution {
        let (grid, facts) = (scene.reference_grid(), self.facts(scene));
        let is_either =
            |&((x, y), cell): &_| cell == Cell::Either && x < grid.columns() && y < grid.rows();
        let either: Vec<(usize, usize)> =
            facts.cells.cells().filter(is_either).map(|(at, _)| at).collect();
        let picture = grid.to_string();
        let mut text = picture.clone();
        if facts.columns.len() > 1 || facts.rows.len() > 1 {
            text += &format!("accepted sizes: {}\n", facts.sizes());
        }
        if !either.is_empty() {
            let cells = either.iter().map(|at| format!("{at:?}"));
            text += &format!("accepted both ways: {}\n", joined(cells, " "));
        }
        let rows: Vec<&str> = picture.lines().collect();
        Solution { text, fields: serde_json::json!({ "rows": rows, "either": either }) }
    }

    fn ask(&self, scene: &Scene, library: &mut dyn Library) -> Result<WireGrid, CallFailure> {
        library.call(
            "create_grid",
            (scene.origin, scene.size[0], scene.size[1], scene.cell, &scene.obstacles),
        )
    }

    fn judge(&self, scene: &Scene, facts: &Facts, answer: WireGrid) -> Result<(), Mistake> {
        let size = format!("{} x {}", answer.columns, answer.rows);
        let Some(actual) = CellGrid::from_wire(answer) else {
            return Err(Mistake::new(
                SIZE,
                format!("The grid claims to be {size}, but has another number of cells."),
            ));
        };
        if !facts.fits(&actual) {
            let message =
                format!("Your grid is {size} (columns x rows), and should be {}.", facts.sizes());
            let panels = vec![
                facts.cells.plain_panel("expected", (0, 0)),
                actual.plain_panel("actual", (0, 0)),
            ];
            return Err(Mistake::new(SIZE, message).with_panels(panels));
        }
        judge_cells(scene, &facts.cells, &actual)
    }

    fn draw(&self, scene: &Scene, facts: &Facts, answer: Option<WireGrid>) -> Vec<Figure> {
        let actual = answer.and_then(CellGrid::from_wire);
        figure::scene(scene, &facts.cells, actual.as_ref().map(|it| (it, facts.fits(it))))
    }

    fn generators(&self) -> Vec<Generator<'_, Scene>> {
        vec![Box::new(generate::scene), Box::new(generate_v2::scene)]
    }

    fn simpler<'a>(&'a self, scene: &'a Scene) -> impl Iterator<Item = Scene> + 'a {
        shrink::simpler(scene)
    }

    fn size(&self, scene: &Scene) -> Size {
        let [columns, rows] = scene.largest_counts();
        Size::of(columns * rows, "cell", 9).and(Size::of(scene.obstacles.len(), "obstacle", 2))
    }

    fn junk(&self, scene: &Scene) -> Vec<WireGrid> {
        let [x, y] = scene.largest_counts();
        let sizes = [
            (x, y, 0),
            (x, y, x * y + 1),
            (x + 1, y, x * y + y),
            (usize::MAX, usize::MAX, 1),
            (usize::MAX, 0, 0),
        ];
        sizes
            .map(|(columns, rows, cells)| WireGrid { columns, rows, cells: vec![1; cells].into() })
            .into()
    }
}

impl Facts {
    fn fits(&self, actual: &CellGrid) -> bool {
        self.columns.contains(&actual.columns) && self.rows.contains(&actual.rows)
    }

    fn sizes(&self) -> String {
        let sizes =
            self.columns.iter().flat_map(|x| self.rows.iter().map(move |y| format!("{x} x {y}")));
        joined(sizes, " or ")
    }
}

fn judge_cells(scene: &Scene, expected: &CellGrid, actual: &CellGrid) -> Result<(), Mistake> {
    let is_wrong = |at, cell| figure::is_wrong(expected, at, cell);
    let mut wrong = figure::wrong_cells(expected, actual);
    let Some((first, cell)) = wrong.next() else { return Ok(()) };

    let (rule, mistake) = match cell {
        Cell::Free => (OVERLAP_BLOCKS, "free, and should be blocked"),
        _ => (OTHERS_ARE_FREE, "blocked, and should be free"),
    };
    let extent = |axis: Axis, index: usize| {
        let span = axis.spans().into_iter().nth(index);
        span.map_or(String::new(), |span| {
            format!("{} to {}", f64::from(span.low) / 1e3, f64::from(span.high) / 1e3)
        })
    };
    let [x, y] = scene.axes();
    let (x, y, in_all) = (extent(x, first.0), extent(y, first.1), all_wrong_cells(wrong.count()));
    let message = format!("Cell {first:?} is {mistake}. It spans x {x} and y {y}.{in_all}");
    let mark = |at, cell| match cell {
        Cell::Free if is_wrong(at, cell) => 'o',
        Cell::Blocked if is_wrong(at, cell) => 'X',
        _ => cell.symbol(),
    };
    let key =
        ["#  blocked", ".  free", "?  either is right", "X  wrongly blocked", "o  wrongly free"];
    let panels = [expected.plain_panel("expected", first), actual.panel("actual", first, mark)];
    Err(Mistake::new(rule, message).with_panels(with_key(panels, &key)))
}
