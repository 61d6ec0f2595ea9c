//! Rounding, and tests of numbers. No rounding here gives -0, which would print with its sign.

/// Clears the noise of arithmetic from a number that is printed or stored.
pub(crate) fn to_decimals(number: f64, places: u32) -> f64 {
    let scale = f64::from(10_u32.pow(places));
    (number * scale).round() / scale + 0.0
}

/// To the nearest half if `parts` is 2, tenth if it is 10, and so on.
pub(crate) fn to_fraction(number: f32, parts: f32) -> f32 {
    (number * parts).round() / parts + 0.0
}

pub(crate) fn to_multiple(number: f32, unit: f32) -> f32 {
    (number / unit).round() * unit + 0.0
}

/// Short enough in binary that sums and squares of such numbers are exact in `f32`.
pub(crate) fn is_binary(number: impl Into<f64>) -> bool {
    (number.into() * 64.0).fract() == 0.0
}

/// A number that a case or a submission gives, if it is the index of one of `count` things.
pub(crate) fn index_among(number: impl TryInto<usize>, count: usize) -> Option<usize> {
    number.try_into().ok().filter(|&index| index < count)
}
