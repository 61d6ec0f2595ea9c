//! `leg.workspace`: the student's `workspace`, for one leg in one window.

use pathgrade_harness::live::{LiveView, ViewSettings};
use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Generator, Kind, Library, Mistake, Random, Role, Size,
    Solution,
};
use pathgrade_reference::leg as reference;
use serde::{Deserialize, Serialize};

use super::cell_map::{CellMap, CellState};
use super::live::view_of;
use super::numbers::{shown_point, widened};
use super::reach::Reach;
use super::setup::Setup;
use super::sketch::Sketch;
use super::window::{Cell, Window, named};
use super::{generate, generate_v2, rules};
use crate::shared::{all_wrong_cells, lines_with_key, solution_of_lines, with_key};

const KEY: [&str; 5] = [
    ".  reachable",
    "-  out of reach",
    "?  either is right",
    "X  wrongly reachable",
    "o  wrongly out of reach",
];

pub(super) struct Workspace;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Facts {
    pub cells: CellMap,
}

/// By row and then by column.
type Table = Vec<Vec<bool>>;

impl Kind for Workspace {
    type Input = Setup;
    type Facts = Facts;
    type Answer = Table;

    const FUNCTIONS: &[&str] = &["workspace"];

    fn id(&self) -> &'static str {
        "leg.workspace"
    }

    fn normalise(&self, setup: Setup, _: &Folder) -> Result<Setup, Flaw> {
        setup.leg.check().and(setup.window.check()).map(|()| setup)
    }

    fn facts(&self, setup: &Setup) -> Facts {
        Facts { cells: CellMap::of_reach(&setup.leg, setup.window, None) }
    }

    fn solution(&self, setup: &Setup) -> Solution {
        let table = reference::workspace(setup.leg.to_sdk(), setup.window.to_sdk());
        let Facts { cells } = self.facts(setup);
        let either: Vec<Cell> =
            setup.window.cells().filter(|&it| cells.at(it) == CellState::Edge).collect();
        let fields = serde_json::json!({ "reachable": table, "either": either });
        solution_of_lines(lines_with_key(cells.panel("", |_| None), &KEY), fields)
    }

    fn ask(&self, setup: &Setup, library: &mut dyn Library) -> Result<Table, CallFailure> {
        library.call("workspace", (setup.leg.to_wire(), setup.window))
    }

    fn judge(&self, setup: &Setup, Facts { cells }: &Facts, answer: Table) -> Result<(), Mistake> {
        let actual =
            setup.cell_map(&answer).map_err(|message| Mistake::new(rules::SHAPE, message))?;
        let mut wrong = setup.window.cells().filter(|&cell| mark(cells, &actual, cell).is_some());
        let Some(first) = wrong.next() else { return Ok(()) };

        let (called, truth) = match actual.at(first) {
            CellState::Open => ("reachable", Reach::Unreachable),
            _ => ("out of reach", Reach::Reachable),
        };
        let centre = setup.window.centre(first);
        let claim = format!("You call {}, at {}, {called}", named(first), shown_point(centre));
        let mut mistake = setup.leg.refute(&claim, centre, truth);
        mistake.message += &all_wrong_cells(wrong.count());
        let panels = [
            cells.panel("expected", |_| None),
            actual.panel("actual", |cell| mark(cells, &actual, cell)),
        ];
        Err(mistake.with_panels(with_key(panels, &KEY)))
    }

    fn draw(&self, setup: &Setup, Facts { cells }: &Facts, answer: Option<Table>) -> Vec<Figure> {
        let draw = |title, states: &CellMap| {
            let mut sketch = Sketch::of_window(title, setup.window, &[widened(setup.leg.hip)]);
            let is_marked = |symbol| move |cell| mark(cells, states, cell) == Some(symbol);
            let unmarked =
                |cell| if is_marked('o')(cell) { CellState::Open } else { states.at(cell) };
            sketch.cell_map(setup.window, &CellMap::from_fn(setup.window, unmarked));
            sketch.fill((Role::Extra, "wrongly reachable"), setup.window, is_marked('X'));
            sketch.fill((Role::Missing, "wrongly out of reach"), setup.window, is_marked('o'));
            sketch.reach(&setup.leg);
            sketch.figure
        };
        let actual = answer.and_then(|table| setup.cell_map(&table).ok());
        let yours = actual.map(|actual| draw("Yours", &actual));
        [draw("Expected", cells)].into_iter().chain(yours).collect()
    }

    fn live_view(
        &self,
        setup: &Setup,
        facts: &Facts,
        answer: Option<Table>,
        _: &ViewSettings,
    ) -> LiveView {
        view_of(self.draw(setup, facts, answer), None)
    }

    fn generators(&self) -> Vec<Generator<'_, Setup>> {
        vec![
            Box::new(generate::setup),
            Box::new(|random: &mut Random| generate_v2::setup(random).0),
        ]
    }

    fn simpler<'a>(&'a self, setup: &'a Setup) -> impl Iterator<Item = Setup> + 'a {
        let cropped = setup.window.crops().map(|crop| setup.window.cropped(setup.leg, &crop));
        cropped.map(|(leg, window)| Setup { leg, window }).chain(setup.plainer())
    }

    fn size(&self, setup: &Setup) -> Size {
        setup.window.size()
    }

    fn junk(&self, setup: &Setup) -> Vec<Table> {
        let Window { rows, columns, .. } = setup.window;
        let shapes = [[0, 0], [rows, 0], [rows + 1, columns], [rows, columns + 1]];
        shapes.map(|[rows, columns]| vec![vec![true; columns]; rows]).into()
    }
}

impl Setup {
    /// The error says how the table does not fit the window.
    fn cell_map(&self, table: &Table) -> Result<CellMap, String> {
        let Window { rows, columns, .. } = self.window;
        if table.len() != rows {
            return Err(format!("Your number of rows is {}, and should be {rows}.", table.len()));
        }
        if let Some(row) = table.iter().position(|row| row.len() != columns) {
            let length = table[row].len();
            return Err(format!(
                "The length of your row {row} is {length}, and should be {columns}."
            ));
        }
        let state = |[row, column]: Cell| {
            if table[row][column] { CellState::Open } else { CellState::OutOfReach }
        };
        Ok(CellMap::from_fn(self.window, state))
    }
}

/// The symbol of a cell that is wrong.
fn mark(expected: &CellMap, actual: &CellMap, cell: Cell) -> Option<char> {
    match (expected.at(cell), actual.at(cell)) {
        (CellState::OutOfReach, CellState::Open) => Some('X'),
        (CellState::Open, CellState::OutOfReach) => Some('o'),
        _ => None,
    }
}
