//! Exact geometry on integers. No function here rounds or overflows, whatever its input.

use std::cmp::Ordering;

use crate::IVec2;

/// Turns world units into integer units: multiplies by 1000 in `f32`, and rounds ties to even.
///
/// ```
/// # use pathgrade_sdk::convert;
/// assert_eq!(convert(1.5), 1500);
/// assert_eq!(convert(0.0625), 62);
/// assert_eq!(convert(0.1875), 188);
/// assert_eq!(convert(-0.0025), -2);
/// ```
pub fn convert(value: f32) -> i32 {
    (value * 1000.0).round_ties_even() as i32
}

/// Whether `point` is inside the polygon or on its outline. Either winding works.
pub fn point_in_polygon(polygon: &[IVec2], point: IVec2) -> bool {
    let Some(mut from) = polygon.last().copied() else {
        return false;
    };
    // A ray from the point towards +x crosses the outline an odd number of times from inside.
    let mut inside = false;
    for &to in polygon {
        let (low, high) = if from.y <= to.y { (from, to) } else { (to, from) };
        from = to;
        if point.y < low.y || point.y > high.y {
            continue;
        }
        match side(low, high, point) {
            Ordering::Equal if between(low, high, point) => return true,
            // An edge owns its lower end only, so a ray through a vertex counts once.
            Ordering::Greater if point.y < high.y => inside = !inside,
            _ => {}
        }
    }
    inside
}

/// Whether the segments `a`-`b` and `c`-`d` share a point. A touch counts.
pub fn segments_intersect(a: IVec2, b: IVec2, c: IVec2, d: IVec2) -> bool {
    let (side_c, side_d) = (side(a, b, c), side(a, b, d));
    if side_c == side_d && side_c.is_ne() {
        return false;
    }
    let (side_a, side_b) = (side(c, d, a), side(c, d, b));
    (side_c != side_d && side_a != side_b)
        || (side_c.is_eq() && between(a, b, c))
        || (side_d.is_eq() && between(a, b, d))
        || (side_a.is_eq() && between(c, d, a))
        || (side_b.is_eq() && between(c, d, b))
}

/// `Greater` if `point` is left of the line from `from` to `to`, `Less` if right, `Equal` if on it.
fn side(from: IVec2, to: IVec2, point: IVec2) -> Ordering {
    // A difference needs 33 bits, so a product can pass 64.
    let span = |a: i32, b: i32| i128::from(i64::from(b) - i64::from(a));
    (span(from.x, to.x) * span(from.y, point.y)).cmp(&(span(from.y, to.y) * span(from.x, point.x)))
}

/// Whether `point`, known to be on the line through `a` and `b`, is on the segment.
fn between(a: IVec2, b: IVec2, point: IVec2) -> bool {
    (a.x.min(b.x)..=a.x.max(b.x)).contains(&point.x)
        && (a.y.min(b.y)..=a.y.max(b.y)).contains(&point.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lattice(size: i32) -> impl Iterator<Item = IVec2> + Clone {
        (0..size).flat_map(move |x| (0..size).map(move |y| IVec2::new(x, y)))
    }

    /// Solves for the parameters of the meeting point, where `segments_intersect` compares sides.
    fn meet_by_parameters(a: IVec2, b: IVec2, c: IVec2, d: IVec2) -> bool {
        let cross = |u: IVec2, v: IVec2| u.x * v.y - u.y * v.x;
        let (r, s, gap) = (b - a, d - c, c - a);
        let (divisor, t, u) = (cross(r, s), cross(gap, s), cross(gap, r));
        if divisor != 0 {
            return [t, u].iter().all(|n| (0..=divisor.abs()).contains(&(n * divisor.signum())));
        }
        let [a, b, c, d] = [a, b, c, d].map(|p| (p.x, p.y));
        t == 0 && u == 0 && a.min(b) <= c.max(d) && c.min(d) <= a.max(b)
    }

    #[test]
    fn every_pair_of_segments_on_a_small_lattice() {
        let segments = lattice(4).flat_map(|a| lattice(4).map(move |b| (a, b)));
        for (a, b) in segments.clone() {
            for (c, d) in segments.clone() {
                let expected = meet_by_parameters(a, b, c, d);
                assert_eq!(segments_intersect(a, b, c, d), expected, "{a:?} {b:?} {c:?} {d:?}");
            }
        }
    }

    #[test]
    fn every_point_around_a_notched_shape_in_both_windings() {
        let mut shape = [(1, 1), (7, 1), (7, 6), (4, 3), (1, 6)].map(|(x, y)| IVec2::new(x, y));
        for _ in 0..2 {
            for p in lattice(9) {
                let expected = (1..=7).contains(&p.x) && p.y >= 1 && p.y <= 3 + (p.x - 4).abs();
                assert_eq!(point_in_polygon(&shape, p), expected, "{p:?}");
            }
            shape.reverse();
        }
    }

    #[test]
    fn the_widest_coordinates_do_not_overflow() {
        let (low, high) = (i32::MIN, i32::MAX);
        let [a, b, c] = [IVec2::new(low, low), IVec2::new(high, low), IVec2::new(high, high)];
        assert!(point_in_polygon(&[a, b, c], IVec2::new(7, 7)));
        assert!(!point_in_polygon(&[a, b, c], IVec2::new(7, 8)));
        assert!(segments_intersect(a, c, b, IVec2::new(low, high)));
    }
}
