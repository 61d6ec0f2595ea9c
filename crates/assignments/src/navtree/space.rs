//! Distances in `f64`, so that the judge's own rounding is no part of a verdict.

use crate::shared::to_decimals;
use crate::terrain::Point;

pub(super) const AXES: [char; 3] = ['x', 'y', 'z'];

pub(super) fn distance(a: Point, b: Point) -> f64 {
    let [x, y, z] = [0, 1, 2].map(|axis| f64::from(a[axis]) - f64::from(b[axis]));
    (x * x + y * y + z * z).sqrt()
}

/// Whether `length` is `right` but for noise.
pub(super) fn is_about(length: f64, right: f64) -> bool {
    (length - right).abs() <= leeway(right)
}

/// A millimetre, and a ten-thousandth of the length.
pub(super) fn leeway(length: f64) -> f64 {
    1e-3 + 1e-4 * length
}

/// The nodes that tie for being nearest to `point`.
pub(super) fn nearest_of(nodes: &[Point], point: Point) -> Vec<usize> {
    let distances: Vec<f64> = nodes.iter().map(|&node| distance(node, point)).collect();
    let least = distances.iter().copied().fold(f64::INFINITY, f64::min);
    (0..nodes.len()).filter(|&node| is_about(distances[node], least)).collect()
}

pub(super) fn path_length(nodes: &[Point], path: &[usize]) -> f64 {
    path.windows(2).fold(0.0, |sum, pair| sum + distance(nodes[pair[0]], nodes[pair[1]]))
}

/// Metres to a tenth of a millimetre, which prints without noise.
pub(super) fn tidy(metres: f64) -> f64 {
    to_decimals(metres, 4)
}
