//! What each cell of a window is to the foot. As text it has a line for each row, from the top.

use pathgrade_harness::Panel;
use serde::{Deserialize, Serialize};

use super::given::GivenLeg;
use super::reach::Reach;
use super::window::{Cell, Window};
use crate::shared::numbered_rows;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellState {
    Open,
    Blocked,
    OutOfReach,
    /// On the edge of reach, and accepted both ways.
    Edge,
}

const SYMBOLS: [(CellState, char); 4] = [
    (CellState::Open, '.'),
    (CellState::Blocked, '#'),
    (CellState::OutOfReach, '-'),
    (CellState::Edge, '?'),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct CellMap {
    /// All of one length.
    rows: Vec<Vec<CellState>>,
}

impl CellMap {
    pub(super) fn from_fn(window: Window, mut state: impl FnMut(Cell) -> CellState) -> Self {
        let row = |row| (0..window.columns).map(|column| state([row, column])).collect();
        Self { rows: (0..window.rows).map(row).collect() }
    }

    /// The leg's workspace, less the cells that `map` blocks.
    pub(super) fn of_reach(leg: &GivenLeg, window: Window, map: Option<&Self>) -> Self {
        Self::from_fn(window, |cell| {
            if map.is_some_and(|map| map.at(cell) == CellState::Blocked) {
                return CellState::Blocked;
            }
            match leg.reach(window.centre(cell)) {
                Reach::Reachable => CellState::Open,
                Reach::Edge => CellState::Edge,
                Reach::Unreachable => CellState::OutOfReach,
            }
        })
    }

    /// The numbers of rows and of columns.
    pub(super) fn counts(&self) -> [usize; 2] {
        [self.rows.len(), self.rows.first().map_or(0, Vec::len)]
    }

    /// What is off the map is out of reach.
    pub(super) fn at(&self, [row, column]: Cell) -> CellState {
        self.rows.get(row).and_then(|row| row.get(column)).copied().unwrap_or(CellState::OutOfReach)
    }

    pub(super) fn has(&self, state: CellState) -> bool {
        self.rows.iter().flatten().any(|&it| it == state)
    }

    /// With row and column numbers. `mark` may put a symbol in place of a cell's own.
    pub(super) fn panel(&self, title: &str, mark: impl Fn(Cell) -> Option<char>) -> Panel {
        let [rows, columns] = self.counts();
        let symbol = |x, y| mark([y, x]).unwrap_or(self.at([y, x]).symbol());
        Panel::new(title, numbered_rows(0..columns, 0..rows, symbol))
    }
}

impl CellState {
    fn symbol(self) -> char {
        SYMBOLS[self as usize].1
    }
}

impl From<CellMap> for String {
    fn from(states: CellMap) -> Self {
        let line = |row: Vec<CellState>| row.into_iter().map(CellState::symbol).chain(['\n']);
        states.rows.into_iter().flat_map(line).collect()
    }
}

impl TryFrom<String> for CellMap {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = |symbol| match SYMBOLS.iter().find(|&&(_, known)| known == symbol) {
            Some(&(state, _)) => Ok(state),
            None => Err(format!("{symbol:?} is no cell; `.` is free and `#` is blocked")),
        };
        let rows = text.split_whitespace().map(|row| row.chars().map(read).collect());
        let rows: Vec<Vec<CellState>> = rows.collect::<Result<_, _>>()?;
        let columns = rows.first().ok_or("the picture has no rows")?.len();
        match rows.iter().position(|row| row.len() != columns) {
            Some(row) => {
                Err(format!("row {row} has {} cells, and row 0 has {columns}", rows[row].len()))
            }
            None => Ok(Self { rows }),
        }
    }
}
