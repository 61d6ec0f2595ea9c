//! Terrain for the `navtree` assignment.

use std::cell::RefCell;

use crate::Vec3;

/// Half the width of the agent, which is a cube of 1 m.
const HALF_AGENT: f64 = 0.5;

/// Open space with blocks of soil in it, which you can dig away between additions.
///
/// Give `add_node` the closure `&|a, b| terrain.can_sweep(a, b)`.
///
/// ```
/// use pathgrade_sdk::prelude::*;
/// use pathgrade_sdk::testing::TestTerrain;
///
/// let mut terrain = TestTerrain::open();
/// let wall = terrain.add_soil(Vec3::new(3.0, 0.0, 0.0), Vec3::new(4.0, 4.0, 4.0));
/// let (west, east) = (Vec3::new(1.0, 2.0, 2.0), Vec3::new(7.0, 2.0, 2.0));
/// assert!(!terrain.can_sweep(west, east));
///
/// terrain.dig(wall);
/// assert!(terrain.can_sweep(east, west));
/// assert_eq!(terrain.sweeps(), [(west, east), (east, west)]);
/// ```
#[derive(Clone, Debug)]
pub struct TestTerrain {
    /// The lowest and highest corners of each block, until it is dug.
    blocks: Vec<Option<(Vec3, Vec3)>>,
    sweeps: RefCell<Vec<(Vec3, Vec3)>>,
}

impl TestTerrain {
    /// Without any soil.
    pub fn open() -> Self {
        Self { blocks: Vec::new(), sweeps: RefCell::default() }
    }

    /// Fills the box from its lowest corner to its highest, and gives that block's number.
    #[track_caller]
    pub fn add_soil(&mut self, min: Vec3, max: Vec3) -> usize {
        let is_a_box = min.x < max.x && min.y < max.y && min.z < max.z;
        assert!(is_a_box, "{min:?} must be below {max:?} on every axis");
        self.blocks.push(Some((min, max)));
        self.blocks.len() - 1
    }

    /// Takes away a block, by the number that [`add_soil`](Self::add_soil) gave.
    #[track_caller]
    pub fn dig(&mut self, block: usize) {
        assert!(block < self.blocks.len(), "there is no block {block}");
        self.blocks[block] = None;
    }

    /// Whether a cube of 1 m can move straight from `a` to `b`. It may touch soil, but not overlap it.
    pub fn can_sweep(&self, a: Vec3, b: Vec3) -> bool {
        self.sweeps.borrow_mut().push((a, b));
        !self.blocks.iter().flatten().any(|&(min, max)| overlaps_on_the_way(a, b, min, max))
    }

    /// The ends of each sweep so far, in order.
    pub fn sweeps(&self) -> Vec<(Vec3, Vec3)> {
        self.sweeps.borrow().clone()
    }
}

/// The agent leaves `a` at time 0 and reaches `b` at time 1. On each axis it is level with the block
/// for a span of time, and it overlaps the block if all three spans share a moment.
fn overlaps_on_the_way(a: Vec3, b: Vec3, min: Vec3, max: Vec3) -> bool {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for axis in 0..3 {
        let [a, b, min, max] = [a, b, min, max].map(|point| f64::from(point.to_array()[axis]));
        let (low, high) = (min - HALF_AGENT, max + HALF_AGENT);
        if a != b {
            let [one, other] = [low, high].map(|face| (face - a) / (b - a));
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        } else if a <= low || a >= high {
            return false;
        }
    }
    enters < leaves
}
