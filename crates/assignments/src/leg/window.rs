//! The window and its cells, as a case file gives them.

use std::fmt::Display;
use std::ops::Range;

use pathgrade_harness::{Flaw, Size};
use pathgrade_sdk::LegWindow;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::given::GivenLeg;
use super::numbers::{LARGEST, Point, check_range};
use crate::shared::{Under, check_count, check_each, to_multiple};

/// A row and a column.
pub(super) type Cell = [usize; 2];

const MOST_CELLS_A_SIDE: usize = 64;
pub(super) const SHORTEST_SIDE: f32 = 10.0;
const TINY: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Window {
    /// In pixels.
    #[schemars(extend("unit" = "px"))]
    pub width: f32,
    /// In pixels.
    #[schemars(extend("unit" = "px"))]
    pub height: f32,
    /// How many cells down.
    pub rows: usize,
    /// How many cells across.
    pub columns: usize,
}

impl Default for Window {
    fn default() -> Self {
        Self { width: 600.0, height: 600.0, rows: 10, columns: 11 }
    }
}

/// The rows and the columns of a window that are kept.
pub(super) type Crop = [Range<usize>; 2];

impl Window {
    /// The flaw is placed under the key `window`.
    pub(super) fn check(&self) -> Result<(), Flaw> {
        check_range("width", self.width, SHORTEST_SIDE..=LARGEST)
            .and(check_range("height", self.height, SHORTEST_SIDE..=LARGEST))
            .and(check_range("rows", self.rows, 1..=MOST_CELLS_A_SIDE))
            .and(check_range("columns", self.columns, 1..=MOST_CELLS_A_SIDE))
            .under("window")
    }

    /// Refuses a list of cells under `key` that is empty, is over `most`, or leaves the window.
    pub(super) fn check_cells(&self, key: &str, cells: &[Cell], most: usize) -> Result<(), Flaw> {
        check_count(key, cells, most, "cells")?;
        check_each(cells, |&cell| self.cell(cell).map(drop)).under(key)
    }

    /// The error says that there is no such cell.
    pub(super) fn cell<T>(&self, place: [T; 2]) -> Result<Cell, String>
    where
        T: TryInto<usize> + Display + Copy,
    {
        let Self { rows, columns, .. } = *self;
        match place.map(T::try_into) {
            [Ok(row), Ok(column)] if row < rows && column < columns => Ok([row, column]),
            _ => Err(format!(
                "{} is outside a window of {rows} x {columns} cells (rows x columns)",
                named(place)
            )),
        }
    }

    /// Row by row, from the top.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| [row, column]))
    }

    /// The point that is so many cells down and to the right.
    pub(super) fn point(&self, down: f64, right: f64) -> Point {
        [
            right * f64::from(self.width) / self.columns as f64,
            down * f64::from(self.height) / self.rows as f64,
        ]
    }

    pub(super) fn centre(&self, [row, column]: Cell) -> Point {
        self.point(row as f64 + 0.5, column as f64 + 0.5)
    }

    pub(super) fn size(&self) -> Size {
        Size::of(self.rows * self.columns, "cell", TINY)
    }

    pub(super) fn to_sdk(self) -> LegWindow {
        let Self { width, height, rows, columns } = self;
        LegWindow { width, height, rows, columns }
    }

    /// Each way to cut a half, a quarter and so on off one side.
    pub(super) fn crops(self) -> impl Iterator<Item = Crop> {
        let Self { rows, columns, .. } = self;
        let cuts = (0..MOST_CELLS_A_SIDE.ilog2()).rev().map(|power| 1 << power);
        cuts.flat_map(move |cut| {
            let kept = |count: usize| (cut < count).then(|| [0..count - cut, cut..count]);
            let of_rows = kept(rows).into_iter().flatten().map(move |kept| [kept, 0..columns]);
            of_rows.chain(kept(columns).into_iter().flatten().map(move |kept| [0..rows, kept]))
        })
    }

    /// The hip moves with the origin, so the cells that are kept stay where they were to the leg.
    pub(super) fn cropped(self, leg: GivenLeg, [rows, columns]: &Crop) -> (GivenLeg, Self) {
        let [left, top] = self.point(rows.start as f64, columns.start as f64);
        let (rows, columns) = (rows.len(), columns.len());
        let [width, height] = self.point(rows as f64, columns as f64).map(|side| side as f32);
        let hip = [leg.hip[0] - left as f32, leg.hip[1] - top as f32];
        (GivenLeg { hip, ..leg }, Self { width, height, rows, columns })
    }

    /// With the same cells, of a rounder size.
    pub(super) fn rounder(self) -> impl Iterator<Item = Self> {
        let rounder = [100.0, 10.0, 1.0].into_iter().flat_map(move |unit| {
            [
                Self { width: to_multiple(self.width, unit), ..self },
                Self { height: to_multiple(self.height, unit), ..self },
            ]
        });
        rounder.filter(move |rounder| *rounder != self)
    }
}

pub(super) fn named<T: Display>([row, column]: [T; 2]) -> String {
    format!("(row {row}, column {column})")
}
