//! A canvas with obstacles, as a case file gives it.

use pathgrade_harness::Flaw;
use pathgrade_reference::grid::create_grid;
use pathgrade_sdk::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::axis::Axis;
use crate::polygon::{self, MAX_COORDINATE, Outline, Point};
use crate::shared::{Under, refuse, vec2};

/// A narrower cell would have no inside left once the judge's band is taken from it.
const MIN_CELL: f32 = 0.005;
const MAX_CELLS: usize = 4_000_000;
const MAX_CELLS_A_SIDE: usize = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    /// `[x, y]` of the lower left corner.
    #[schemars(extend("unit" = "units"))]
    pub origin: Point,
    /// `[width, height]`
    #[schemars(extend("unit" = "units"))]
    pub size: [f32; 2],
    /// The width of a cell.
    #[schemars(extend("unit" = "units"))]
    pub cell: f32,
    /// Polygons, each a list of `[x, y]`.
    #[serde(default, deserialize_with = "none_as_empty")]
    #[schemars(with = "Option<Vec<Outline>>")]
    #[schemars(extend("unit" = "units"))]
    pub obstacles: Vec<Outline>,
}

fn none_as_empty<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Vec<Outline>, D::Error> {
    Option::deserialize(value).map(Option::unwrap_or_default)
}

impl Scene {
    pub(crate) fn normalise(mut self) -> Result<Self, Flaw> {
        polygon::check_point(self.origin).under("origin")?;
        if self.cell < MIN_CELL {
            let cause = format!("`cell` must be at least {MIN_CELL}, and is {}", self.cell);
            return refuse("cell", cause);
        }
        for axis in self.axes() {
            check_extent(axis)?;
        }
        let [columns, rows] = self.largest_counts();
        if columns.max(rows) > MAX_CELLS_A_SIDE || columns * rows > MAX_CELLS {
            let cause = format!(
                "a grid of {columns} x {rows} is over the limit of {MAX_CELLS} cells, and {MAX_CELLS_A_SIDE} a side"
            );
            return refuse("size", cause);
        }
        for axis in self.axes() {
            check_drift(axis)?;
        }
        polygon::normalise_obstacles(&mut self.obstacles).under("obstacles")?;
        Ok(self)
    }

    pub(super) fn axes(&self) -> [Axis; 2] {
        [0, 1].map(|axis| Axis {
            origin: self.origin[axis],
            length: self.size[axis],
            cell: self.cell,
        })
    }

    /// Columns and rows.
    pub fn largest_counts(&self) -> [usize; 2] {
        self.axes().map(|axis| axis.counts().pop().unwrap_or(1))
    }

    pub(crate) fn polygons(&self) -> Vec<Polygon> {
        self.obstacles.iter().map(polygon::to_polygon).collect()
    }

    pub fn reference_grid(&self) -> Grid {
        let [width, height] = self.size;
        create_grid(vec2(self.origin), width, height, self.cell, &self.polygons())
    }
}

fn check_extent(axis: Axis) -> Result<(), Flaw> {
    if axis.length < 0.0 {
        return refuse("size", format!("`size` cannot be negative, and is {}", axis.length));
    }
    // A canvas under one cell still gets a whole one.
    for (key, length) in [("size", axis.length), ("cell", axis.cell)] {
        let end = axis.origin + length;
        if convert(end) > convert(MAX_COORDINATE) {
            let cause = format!("the grid reaches {end}, outside the limit of ±{MAX_COORDINATE}");
            return refuse(key, cause);
        }
    }
    Ok(())
}

fn check_drift(axis: Axis) -> Result<(), Flaw> {
    let drift = axis.spans().iter().map(|span| span.drift).max().unwrap_or(0);
    if drift as f32 > axis.cell * 1000.0 / 4.0 {
        let cause = format!(
            "right solutions would place a cell edge up to {drift} thousandths apart, which is over a \
             quarter of a cell; make `cell` a whole number of thousandths, or use fewer cells"
        );
        return refuse("cell", cause);
    }
    Ok(())
}
