//! Which nodes are where.

use pathgrade_sdk::prelude::*;

use super::short_list::ShortList;

/// Few chunks of the full map hold more.
const USUAL_RESIDENTS: usize = 7;

/// A chunk's place along x, y and z.
pub(super) type Chunk = [usize; 3];

/// A node as its chunk holds it. The point is repeated here so that a scan reads one short list.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Resident {
    pub node: u32,
    pub point: Vec3,
}

#[derive(Clone, Debug)]
pub(super) struct Chunks {
    min: [f32; 3],
    max: [f32; 3],
    counts: [usize; 3],
    /// Of one chunk, in metres.
    widths: [f32; 3],
    /// x varies fastest, then y.
    residents: Vec<ShortList<Resident, USUAL_RESIDENTS>>,
}

impl Chunks {
    pub(super) fn new(layout: NavLayout) -> Self {
        let (min, max) = (layout.min.to_array(), layout.max.to_array());
        let counts = layout.chunks.map(|count| count.max(1));
        let widths = [0, 1, 2].map(|axis| (max[axis] - min[axis]) / counts[axis] as f32);
        Self {
            min,
            max,
            counts,
            widths,
            residents: vec![ShortList::new(); counts.iter().product()],
        }
    }

    pub(super) fn contains(&self, point: Vec3) -> bool {
        let point = point.to_array();
        (0..3).all(|axis| (self.min[axis]..self.max[axis]).contains(&point[axis]))
    }

    /// The chunk that holds `point`, or else the nearest one.
    pub(super) fn locate(&self, point: Vec3) -> Chunk {
        let point = point.to_array();
        [0, 1, 2].map(|axis| {
            let widths_along = (point[axis] - self.min[axis]) / self.widths[axis];
            (widths_along as usize).min(self.counts[axis] - 1)
        })
    }

    pub(super) fn narrowest_width(&self) -> f32 {
        self.widths.into_iter().fold(f32::INFINITY, f32::min)
    }

    pub(super) fn insert(&mut self, chunk: Chunk, resident: Resident) {
        let index = self.index(chunk);
        self.residents[index].push(resident);
    }

    pub(super) fn residents(&self, chunk: Chunk) -> &[Resident] {
        &self.residents[self.index(chunk)]
    }

    /// The nodes of a chunk's 26 neighbours. Each axis is stepped alone: stepping the flat index
    /// would wrap round the map.
    pub(super) fn neighbours(&self, chunk: Chunk) -> Vec<Resident> {
        let low = chunk.map(|place| place.saturating_sub(1));
        let high = [0, 1, 2].map(|axis| (chunk[axis] + 1).min(self.counts[axis] - 1));
        self.gather(block(low, high).filter(|&other| other != chunk))
    }

    /// Every node within `reach` of `point`, and some that are further.
    pub(super) fn around(&self, point: Vec3, reach: f32) -> Vec<Resident> {
        let corner = Vec3::new(reach, reach, reach);
        self.gather(block(self.locate(point - corner), self.locate(point + corner)))
    }

    /// Finds every list before it reads any, so that the waits for memory overlap.
    fn gather(&self, chunks: impl Iterator<Item = Chunk>) -> Vec<Resident> {
        let mut lists = Vec::with_capacity(27);
        chunks.for_each(|chunk| lists.push(self.residents(chunk)));
        lists.concat()
    }

    fn index(&self, [x, y, z]: Chunk) -> usize {
        (z * self.counts[1] + y) * self.counts[0] + x
    }
}

/// Both corners are included.
fn block(low: Chunk, high: Chunk) -> impl Iterator<Item = Chunk> {
    let along = move |axis: usize| low[axis]..high[axis] + 1;
    along(2).flat_map(move |z| along(1).flat_map(move |y| along(0).map(move |x| [x, y, z])))
}
