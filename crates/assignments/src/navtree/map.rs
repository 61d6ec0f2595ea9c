//! The figures of a world: its bounds, chunks and voxels, and the agent that walks in it.

use pathgrade_sdk::NavLayout;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::terrain::{Point, Terrain};

/// A chunk's place along x, y and z.
pub(super) type Chunk = [usize; 3];

/// Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Map {
    /// The lowest and highest corners.
    #[schemars(extend("unit" = "m"))]
    pub bounds: [Point; 2],
    /// How many along x, y and z.
    pub chunks: [usize; 3],
    /// The least distance between nodes.
    #[schemars(extend("unit" = "m"))]
    pub spacing: f32,
    /// The width of a voxel.
    #[schemars(extend("unit" = "m"))]
    pub voxel: f32,
    /// The width of the cube that is swept.
    #[schemars(extend("unit" = "m"))]
    pub agent: f32,
}

/// The full map.
impl Default for Map {
    fn default() -> Self {
        let bounds = [[-18.0, -20.0, -18.0], [18.0, 20.0, 18.0]];
        Self { bounds, chunks: [10; 3], spacing: 1.25, voxel: 0.2, agent: 1.0 }
    }
}

impl Map {
    pub(crate) fn layout(&self) -> NavLayout {
        let [min, max] = self.bounds.map(Into::into);
        NavLayout { min, max, chunks: self.chunks, spacing: self.spacing }
    }

    pub(crate) fn solid_terrain(&self) -> Terrain {
        Terrain::solid(self.bounds, self.voxel)
    }

    pub(super) fn contains(&self, point: Point) -> bool {
        let [min, max] = self.bounds;
        (0..3).all(|axis| (min[axis]..max[axis]).contains(&point[axis]))
    }

    pub(super) fn chunk_width(&self, axis: usize) -> f64 {
        let [min, max] = self.bounds.map(|corner| f64::from(corner[axis]));
        (max - min) / self.chunks[axis] as f64
    }

    /// Where the chunk `index` begins.
    pub(super) fn wall(&self, axis: usize, index: usize) -> f64 {
        f64::from(self.bounds[0][axis]) + index as f64 * self.chunk_width(axis)
    }

    /// How far a coordinate is from the lowest face, in chunks.
    pub(super) fn chunks_along(&self, axis: usize, at: f32) -> f64 {
        (f64::from(at) - f64::from(self.bounds[0][axis])) / self.chunk_width(axis)
    }

    /// The chunk that holds `point`, or else the nearest one.
    pub(super) fn chunk_of(&self, point: Point) -> Chunk {
        [0, 1, 2]
            .map(|axis| (self.chunks_along(axis, point[axis]) as usize).min(self.chunks[axis] - 1))
    }
}

/// A chunk counts as its own neighbour.
pub(super) fn are_neighbours(a: Chunk, b: Chunk) -> bool {
    (0..3).all(|axis| a[axis].abs_diff(b[axis]) <= 1)
}
