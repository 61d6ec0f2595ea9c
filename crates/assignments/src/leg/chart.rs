//! What each cell of a window is to the foot. As text it has a line for each row, from the top.

use pathgrade_harness::Panel;
use serde::{Deserialize, Serialize};

use super::limb::Limb;
use super::reach::Reach;
use super::window::{Cell, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Open,
    Blocked,
    OutOfReach,
    /// On the edge of reach, and accepted both ways.
    Edge,
}

const SYMBOLS: [(Spot, char); 4] =
    [(Spot::Open, '.'), (Spot::Blocked, '#'), (Spot::OutOfReach, '-'), (Spot::Edge, '?')];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Chart {
    /// All of one length.
    rows: Vec<Vec<Spot>>,
}

impl Chart {
    pub(super) fn from_fn(window: Window, mut spot: impl FnMut(Cell) -> Spot) -> Self {
        let row = |row| (0..window.columns).map(|column| spot([row, column])).collect();
        Self { rows: (0..window.rows).map(row).collect() }
    }

    /// The leg's workspace, less the cells that `map` blocks.
    pub(super) fn survey(leg: &Limb, window: Window, map: Option<&Self>) -> Self {
        Self::from_fn(window, |cell| match leg.reach(window.centre(cell)) {
            _ if map.is_some_and(|map| map.at(cell) == Spot::Blocked) => Spot::Blocked,
            Reach::Reachable => Spot::Open,
            Reach::Edge => Spot::Edge,
            Reach::Unreachable => Spot::OutOfReach,
        })
    }

    /// The numbers of rows and of columns.
    pub(super) fn counts(&self) -> [usize; 2] {
        [self.rows.len(), self.rows.first().map_or(0, Vec::len)]
    }

    /// What is off the chart is out of reach.
    pub(super) fn at(&self, [row, column]: Cell) -> Spot {
        self.rows.get(row).and_then(|row| row.get(column)).copied().unwrap_or(Spot::OutOfReach)
    }

    pub(super) fn has(&self, spot: Spot) -> bool {
        self.rows.iter().flatten().any(|&it| it == spot)
    }

    /// With row and column numbers. `mark` may put a symbol in place of a cell's own.
    pub(super) fn panel(&self, title: &str, mark: impl Fn(Cell) -> Option<char>) -> Panel {
        let [rows, columns] = self.counts();
        let margin = rows.saturating_sub(1).to_string().len();
        let line = |row: usize| {
            let symbol = |column| mark([row, column]).unwrap_or(self.at([row, column]).symbol());
            format!("{row:>margin$} {}", (0..columns).map(symbol).collect::<String>())
        };
        let heading = format!("{:margin$} {}", "", (0..columns).map(digit).collect::<String>());
        Panel::new(title, [heading].into_iter().chain((0..rows).map(line)))
    }
}

/// The last digit of a number.
pub(super) fn digit(number: usize) -> char {
    char::from(b'0' + (number % 10) as u8)
}

impl Spot {
    fn symbol(self) -> char {
        SYMBOLS[self as usize].1
    }
}

impl From<Chart> for String {
    fn from(chart: Chart) -> Self {
        let line = |row: Vec<Spot>| row.into_iter().map(Spot::symbol).chain(['\n']);
        chart.rows.into_iter().flat_map(line).collect()
    }
}

impl TryFrom<String> for Chart {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = |symbol| match SYMBOLS.iter().find(|&&(_, known)| known == symbol) {
            Some(&(spot, _)) => Ok(spot),
            None => Err(format!("{symbol:?} is no cell; `.` is free and `#` is blocked")),
        };
        let rows = text.split_whitespace().map(|row| row.chars().map(read).collect());
        let rows: Vec<Vec<Spot>> = rows.collect::<Result<_, _>>()?;
        let columns = rows.first().ok_or("the picture has no rows")?.len();
        match rows.iter().position(|row| row.len() != columns) {
            Some(row) => {
                Err(format!("row {row} has {} cells, and row 0 has {columns}", rows[row].len()))
            }
            None => Ok(Self { rows }),
        }
    }
}
