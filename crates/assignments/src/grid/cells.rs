//! Grids as text, top row first, and as the ABI carries them.

use std::ops::Range;

use pathgrade_harness::{Panel, data};
use pathgrade_sdk::Grid;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::shared::numbered_rows;

/// The most of a grid that a panel shows.
const WINDOW: (usize, usize) = (40, 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Free,
    Blocked,
    /// Accepted both ways.
    Either,
}

impl Cell {
    pub(crate) fn of(free: bool) -> Self {
        if free { Self::Free } else { Self::Blocked }
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Free => '.',
            Self::Blocked => '#',
            Self::Either => '?',
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct CellGrid {
    pub columns: usize,
    pub rows: usize,
    /// Row by row, from the bottom.
    cells: Vec<Cell>,
}

/// A grid in the ABI: a byte for each cell, row by row from the bottom, and 0 where blocked.
#[derive(Serialize, Deserialize)]
pub(super) struct WireGrid {
    pub columns: usize,
    pub rows: usize,
    pub cells: ByteBuf,
}

/// An answer to `grid.create`, if it is a grid.
pub fn decode_grid(answer: &[u8]) -> Option<Grid> {
    Some(CellGrid::from_wire(data::decode(answer).ok()?)?.to_grid())
}

/// A grid as an answer to `grid.create`.
pub fn encode_grid(grid: &Grid) -> Vec<u8> {
    data::encode(&CellGrid::from_fn(grid.columns(), grid.rows(), |at| Cell::of(grid[at])).to_wire())
}

impl CellGrid {
    pub(super) fn filled(columns: usize, rows: usize, cell: Cell) -> Self {
        Self { columns, rows, cells: vec![cell; columns * rows] }
    }

    pub(crate) fn from_fn(
        columns: usize,
        rows: usize,
        cell: impl FnMut((usize, usize)) -> Cell,
    ) -> Self {
        let places = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
        Self { columns, rows, cells: places.map(cell).collect() }
    }

    /// `None` if the cells are not as many as the size says.
    pub(super) fn from_wire(WireGrid { columns, rows, cells }: WireGrid) -> Option<Self> {
        let cells: Vec<Cell> = cells.iter().map(|&cell| Cell::of(cell != 0)).collect();
        (columns.checked_mul(rows)? == cells.len()).then_some(Self { columns, rows, cells })
    }

    pub(super) fn to_wire(&self) -> WireGrid {
        let cells: Vec<u8> = self.cells.iter().map(|&cell| u8::from(cell == Cell::Free)).collect();
        WireGrid { columns: self.columns, rows: self.rows, cells: cells.into() }
    }

    pub(super) fn to_grid(&self) -> Grid {
        let mut grid = Grid::new(self.columns, self.rows);
        self.cells().for_each(|(at, cell)| grid[at] = cell == Cell::Free);
        grid
    }

    pub(crate) fn get(&self, (x, y): (usize, usize)) -> Option<Cell> {
        (x < self.columns && y < self.rows).then(|| self.cells[y * self.columns + x])
    }

    pub(super) fn row_mut(&mut self, y: usize) -> &mut [Cell] {
        &mut self.cells[y * self.columns..][..self.columns]
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = ((usize, usize), Cell)> {
        self.cells
            .iter()
            .enumerate()
            .map(|(index, &cell)| ((index % self.columns, index / self.columns), cell))
    }

    /// Draws the part around `focus`, with row numbers. `symbol` may mark a cell.
    pub(crate) fn panel(
        &self,
        title: &str,
        focus: (usize, usize),
        symbol: impl Fn((usize, usize), Cell) -> char,
    ) -> Panel {
        if self.cells.is_empty() {
            return Panel::new(title, ["(no cells)"]);
        }
        let (xs, ys) =
            (window(self.columns, focus.0, WINDOW.0), window(self.rows, focus.1, WINDOW.1));
        let cell = |x, y| symbol((x, y), self.cells[y * self.columns + x]);
        let mut lines = numbered_rows(xs.clone(), ys, cell);
        let indent = lines[0].len() - xs.len();
        lines.reverse();
        if xs.len() < self.columns {
            lines.push(format!("{:indent$}columns {} to {}", "", xs.start, xs.end - 1));
        }
        Panel::new(title, lines)
    }

    pub(super) fn plain_panel(&self, title: &str, focus: (usize, usize)) -> Panel {
        self.panel(title, focus, |_, cell| cell.symbol())
    }
}

fn window(count: usize, focus: usize, most: usize) -> Range<usize> {
    let start = focus.saturating_sub(most / 2).min(count.saturating_sub(most));
    start..count.min(start + most)
}

impl From<CellGrid> for String {
    fn from(picture: CellGrid) -> Self {
        let rows = picture.cells.chunks(picture.columns.max(1)).rev();
        rows.flat_map(|row| row.iter().map(|cell| cell.symbol()).chain(['\n'])).collect()
    }
}

impl TryFrom<String> for CellGrid {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let rows: Vec<&str> = text.split_whitespace().rev().collect();
        let columns = rows.first().ok_or("the picture has no rows")?.len();
        let read = |symbol| {
            let cell = [Cell::Free, Cell::Blocked, Cell::Either]
                .into_iter()
                .find(|cell| cell.symbol() == symbol);
            cell.ok_or_else(|| format!("`{symbol}` is no cell; `.` is free and `#` is blocked"))
        };
        let cells = rows.iter().flat_map(|row| row.chars()).map(read).collect::<Result<_, _>>()?;
        if rows.iter().any(|row| row.len() != columns) {
            return Err("the picture's rows differ in length".to_owned());
        }
        Ok(Self { columns, rows: rows.len(), cells })
    }
}
