//! Points as arrays, which is how case files and the ABI give them.

use std::array;

use pathgrade_sdk::Vec2;

pub(crate) fn vec2([x, y]: [f32; 2]) -> Vec2 {
    Vec2::new(x, y)
}

pub(crate) fn pair(Vec2 { x, y }: Vec2) -> [f32; 2] {
    [x, y]
}

/// The lowest and highest corners of the box round some points. NaN is passed over.
pub(crate) fn bounds<const N: usize>(points: impl IntoIterator<Item = [f32; N]>) -> [[f32; N]; 2] {
    points.into_iter().fold([[f32::MAX; N], [f32::MIN; N]], |[low, high], at| {
        [array::from_fn(|i| low[i].min(at[i])), array::from_fn(|i| high[i].max(at[i]))]
    })
}

/// A point as a key of a map.
pub(crate) fn bits<const N: usize>(point: [f32; N]) -> [u32; N] {
    // Adding zero turns -0 into 0.
    point.map(|at| (at + 0.0).to_bits())
}
