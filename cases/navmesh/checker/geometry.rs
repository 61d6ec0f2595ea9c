//! Exact geometry, which no answer can make overflow.

use pathgrade_sdk::checker::*;

/// A triangle or a polygon of a mesh, by its corners.
pub(super) type Cell = Vec<IVec2>;
pub(super) type Segment = [IVec2; 2];

pub(super) fn sides(corners: &[IVec2]) -> impl Iterator<Item = Segment> {
    (0..corners.len()).map(|at| [corners[at], corners[(at + 1) % corners.len()]])
}

/// Each corner, between the one before it and the one after.
pub(super) fn bends(corners: &[IVec2]) -> impl Iterator<Item = [IVec2; 3]> {
    (0..corners.len()).map(|at| [at, at + 1, at + 2].map(|it| corners[it % corners.len()]))
}

/// Twice the triangle's area: positive if it runs counter-clockwise.
pub(super) fn turn([a, b, c]: [IVec2; 3]) -> i128 {
    let ([ax, ay], [bx, by]) = (offset(a, b), offset(a, c));
    ax * by - ay * bx
}

pub(super) fn twice_the_area(corners: &[IVec2]) -> i128 {
    sides(corners).map(|[a, b]| turn([IVec2::default(), a, b])).sum()
}

/// Whether `point` is on the segment, and is neither of its ends.
pub(super) fn is_between([a, b]: Segment, point: IVec2) -> bool {
    let ([ax, ay], [bx, by]) = (offset(point, a), offset(point, b));
    turn([a, b, point]) == 0 && ax * bx + ay * by < 0
}

/// The same for both directions.
pub(super) fn undirected([a, b]: Segment) -> Segment {
    if (a.x, a.y) <= (b.x, b.y) { [a, b] } else { [b, a] }
}

/// Whether two segments have more than a point in common.
pub(super) fn run_together(first: Segment, second: Segment) -> bool {
    let ([a, b], [c, d]) = (undirected(first), undirected(second));
    turn([a, b, c]) == 0
        && turn([a, b, d]) == 0
        && (a.x, a.y).max((c.x, c.y)) < (b.x, b.y).min((d.x, d.y))
}

/// A touch does not count.
pub(super) fn cross(first: Segment, second: Segment) -> bool {
    let parts =
        |[a, b]: Segment, [c, d]: Segment| turn([a, b, c]).signum() * turn([a, b, d]).signum() < 0;
    parts(first, second) && parts(second, first)
}

/// Whether the insides of two convex, counter-clockwise polygons meet.
pub(super) fn overlap(first: &[IVec2], second: &[IVec2]) -> bool {
    let shuts_out = |one: &[IVec2], other: &[IVec2]| {
        sides(one).any(|[a, b]| other.iter().all(|&c| turn([a, b, c]) <= 0))
    };
    !shuts_out(first, second) && !shuts_out(second, first)
}

/// Cuts a simple, counter-clockwise polygon into convex pieces, one ear at a time.
pub(super) fn pieces(corners: &[IVec2]) -> Vec<[IVec2; 3]> {
    let (mut rest, mut ears) = (corners.to_vec(), Vec::new());
    loop {
        let is_ear = |ear: &[IVec2; 3]| {
            turn(*ear) > 0 && rest.iter().all(|it| ear.contains(it) || !point_in_polygon(ear, *it))
        };
        let Some(ear) = bends(&rest).find(is_ear) else { return ears };
        rest.retain(|&corner| corner != ear[1]);
        ears.push(ear);
    }
}

/// For wording only. No verdict rests on it.
pub(super) fn length([a, b]: Segment) -> f64 {
    let [x, y] = offset(a, b);
    ((x * x + y * y) as f64).sqrt()
}

pub(super) fn in_world_units(point: IVec2) -> Vec2 {
    Vec2::new(point.x as f32 / 1000.0, point.y as f32 / 1000.0)
}

fn offset(from: IVec2, to: IVec2) -> [i128; 2] {
    [i128::from(to.x) - i128::from(from.x), i128::from(to.y) - i128::from(from.y)]
}
