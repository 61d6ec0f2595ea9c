//! A step as a case file gives it.

use pathgrade_harness::Flaw;
use pathgrade_sdk::LegCell;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::leg::cell_map::{CellMap, CellState};
use crate::leg::given::GivenLeg;
use crate::leg::window::{Cell, Window};
use crate::shared::Under;

pub(super) const MOST_WAYPOINTS: usize = 16;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::leg) struct Task {
    /// The leg, where it is not the handout's.
    #[serde(default)]
    pub leg: GivenLeg,
    /// The window and its cells, where they are not the handout's.
    #[serde(default)]
    pub window: Window,
    /// A picture of `.` and `#`, top row first. Without one, no cell is blocked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub map: Option<CellMap>,
    /// The `[row, column]` of each cell to visit, in order.
    #[schemars(extend("unit" = "row, column"))]
    pub waypoints: Vec<Cell>,
}

impl Task {
    pub(super) fn normalise(mut self) -> Result<Self, Flaw> {
        self.leg.check()?;
        self.window.check()?;
        self.check_map().under("map")?;
        self.window.check_cells("waypoints", &self.waypoints, MOST_WAYPOINTS)?;
        self.map.take_if(|map| !map.has(CellState::Blocked));
        Ok(self)
    }

    pub(super) fn cell_map(&self) -> CellMap {
        CellMap::of_reach(&self.leg, self.window, self.map.as_ref())
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.map.as_ref().is_none_or(|map| map.at(cell) != CellState::Blocked)
    }

    /// By row and then by column.
    pub(in crate::leg) fn free(&self) -> Vec<Vec<bool>> {
        let cells: Vec<bool> = self.window.cells().map(|cell| self.is_free(cell)).collect();
        cells.chunks(self.window.columns).map(Vec::from).collect()
    }

    pub(in crate::leg) fn sdk_waypoints(&self) -> Vec<LegCell> {
        self.waypoints.iter().map(|&[row, column]| LegCell { row, column }).collect()
    }

    fn check_map(&self) -> Result<(), String> {
        let Some(map) = &self.map else { return Ok(()) };
        let [rows, columns] = map.counts();
        if map.has(CellState::OutOfReach) || map.has(CellState::Edge) {
            return Err("a `map` has only `.` for free and `#` for blocked".to_owned());
        }
        if [rows, columns] != [self.window.rows, self.window.columns] {
            return Err(format!(
                "the map is {rows} x {columns} (rows x columns), and the window {} x {}; \
                 give `window` `rows: {rows}` and `columns: {columns}`",
                self.window.rows, self.window.columns
            ));
        }
        Ok(())
    }
}

/// A task's `map`.
pub(super) fn map(window: Window, mut is_free: impl FnMut(Cell) -> bool) -> Option<CellMap> {
    let state = |cell| if is_free(cell) { CellState::Open } else { CellState::Blocked };
    Some(CellMap::from_fn(window, state))
}
