//! `leg.workspace`: the student's `workspace`, for one leg in one window.

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Kind, Library, Mistake, Panel, Random, Role, Size, Solution,
};
use pathgrade_reference::leg as reference;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::chart::{Chart, Spot};
use super::limb::Limb;
use super::numbers::{shown_point, widened};
use super::reach::Reach;
use super::sketch::Sketch;
use super::window::{Cell, Window, named};
use super::{WORKSPACE, generate, rules};

const KEY: [&str; 5] = [
    ".  reachable",
    "-  out of reach",
    "?  either is right",
    "X  wrongly reachable",
    "o  wrongly out of reach",
];

pub(super) struct Workspace;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Rig {
    /// The leg, where it is not the handout's.
    #[serde(default)]
    pub leg: Limb,
    /// The window and its cells, where they are not the handout's.
    #[serde(default)]
    pub window: Window,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Facts {
    pub cells: Chart,
}

/// By row and then by column.
type Table = Vec<Vec<bool>>;

impl Kind for Workspace {
    type Input = Rig;
    type Facts = Facts;
    type Answer = Table;

    fn id(&self) -> &'static str {
        "leg.workspace"
    }

    fn normalise(&self, rig: Rig, _: &Folder) -> Result<Rig, Flaw> {
        rig.leg.check().and(rig.window.check()).map(|()| rig)
    }

    fn functions(&self, _: &Rig) -> Vec<&'static str> {
        vec![WORKSPACE.name]
    }

    fn facts(&self, rig: &Rig) -> Facts {
        Facts { cells: Chart::survey(&rig.leg, rig.window, None) }
    }

    fn solution(&self, rig: &Rig) -> Solution {
        let (table, cells) =
            (reference::workspace(rig.leg.to_sdk(), rig.window.to_sdk()), self.facts(rig).cells);
        let either: Vec<Cell> =
            rig.window.cells().filter(|&it| cells.at(it) == Spot::Edge).collect();
        let fields = serde_json::json!({ "reachable": table, "either": either });
        let panels = [cells.panel("", |_| None)];
        let lines = [&panels[0].lines[..], &Panel::key(&KEY, &panels).lines].concat();
        Solution { text: lines.join("\n") + "\n", fields }
    }

    fn ask(&self, rig: &Rig, library: &mut dyn Library) -> Result<Table, CallFailure> {
        library.call(WORKSPACE.name, (rig.leg.to_wire(), rig.window))
    }

    fn judge(&self, rig: &Rig, Facts { cells }: &Facts, answer: Table) -> Result<(), Mistake> {
        let actual = rig.chart(&answer).map_err(|message| Mistake::new(rules::SHAPE, message))?;
        let mut wrong = rig.window.cells().filter(|&cell| mark(cells, &actual, cell).is_some());
        let Some(first) = wrong.next() else { return Ok(()) };

        let (called, truth) = match actual.at(first) {
            Spot::Open => ("reachable", Reach::Unreachable),
            _ => ("out of reach", Reach::Reachable),
        };
        let centre = rig.window.centre(first);
        let claim = format!("You call {}, at {}, {called}", named(first), shown_point(centre));
        let mut mistake = rig.leg.refute(&claim, centre, truth);
        if let others @ 1.. = wrong.count() {
            mistake.message += &format!(" In all, {} cells are wrong.", others + 1);
        }
        let mut panels = vec![
            cells.panel("expected", |_| None),
            actual.panel("actual", |cell| mark(cells, &actual, cell)),
        ];
        panels.push(Panel::key(&KEY, &panels));
        Err(mistake.with_panels(panels))
    }

    fn draw(&self, rig: &Rig, Facts { cells }: &Facts, answer: Option<Table>) -> Vec<Figure> {
        let draw = |title, chart: &Chart| {
            let mut sketch = Sketch::of_window(title, rig.window, &[widened(rig.leg.hip)]);
            let is_marked = |symbol| move |cell| mark(cells, chart, cell) == Some(symbol);
            let unmarked = |cell| if is_marked('o')(cell) { Spot::Open } else { chart.at(cell) };
            sketch.chart(rig.window, &Chart::from_fn(rig.window, unmarked));
            sketch.fill((Role::Extra, "wrongly reachable"), rig.window, is_marked('X'));
            sketch.fill((Role::Missing, "wrongly out of reach"), rig.window, is_marked('o'));
            sketch.reach(&rig.leg);
            sketch.figure
        };
        let actual = answer.and_then(|table| rig.chart(&table).ok());
        let yours = actual.map(|actual| draw("Yours", &actual));
        [draw("Expected", cells)].into_iter().chain(yours).collect()
    }

    fn generate(&self, random: &mut Random) -> Rig {
        generate::rig(random)
    }

    fn simpler<'a>(&'a self, rig: &'a Rig) -> impl Iterator<Item = Rig> + 'a {
        let cropped = rig.window.crops().map(|crop| rig.window.cropped(rig.leg, &crop));
        cropped.map(|(leg, window)| Rig { leg, window }).chain(rig.plainer())
    }

    fn size(&self, rig: &Rig) -> Size {
        rig.window.size()
    }

    fn junk(&self, rig: &Rig) -> Vec<Table> {
        let Window { rows, columns, .. } = rig.window;
        let shapes = [[0, 0], [rows, 0], [rows + 1, columns], [rows, columns + 1]];
        shapes.map(|[rows, columns]| vec![vec![true; columns]; rows]).into()
    }
}

impl Rig {
    /// With the same cells, and a limit less or a number rounder.
    pub(super) fn plainer(self) -> impl Iterator<Item = Self> {
        let legs = self.leg.simpler().map(move |leg| Self { leg, ..self });
        legs.chain(self.window.rounder().map(move |window| Self { window, ..self }))
    }

    /// The error says how the table does not fit the window.
    fn chart(&self, table: &Table) -> Result<Chart, String> {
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
        let spot =
            |[row, column]: Cell| if table[row][column] { Spot::Open } else { Spot::OutOfReach };
        Ok(Chart::from_fn(self.window, spot))
    }
}

/// The symbol of a cell that is wrong.
fn mark(expected: &Chart, actual: &Chart, cell: Cell) -> Option<char> {
    match (expected.at(cell), actual.at(cell)) {
        (Spot::OutOfReach, Spot::Open) => Some('X'),
        (Spot::Open, Spot::OutOfReach) => Some('o'),
        _ => None,
    }
}
