//! Obstacles as case files give them.

use pathgrade_harness::Flaw;
use pathgrade_sdk::prelude::*;

use crate::shared::{check_each, vec2};

/// Within this range, `f32` resolves a small fraction of an integer unit.
pub(crate) const MAX_COORDINATE: f32 = 1000.0;
const MAX_OBSTACLES: usize = 1000;
const MAX_VERTICES: usize = 1000;
const MAX_VERTICES_IN_ALL: usize = 20_000;

pub(crate) type Point = [f32; 2];
pub(crate) type Outline = Vec<Point>;

pub(crate) fn to_polygon(outline: &Outline) -> Polygon {
    Polygon::new(outline.iter().copied().map(vec2).collect())
}

pub(crate) fn check_point(point: Point) -> Result<(), Flaw> {
    match point.iter().find(|coordinate| coordinate.abs() > MAX_COORDINATE) {
        Some(far) => Err(Flaw::new(format!("{far} is outside the limit of ±{MAX_COORDINATE}"))),
        None => Ok(()),
    }
}

/// Makes each outline counter-clockwise, without repeated points. Refuses any that is not simple.
pub(crate) fn normalise_obstacles(obstacles: &mut [Outline]) -> Result<(), Flaw> {
    let (count, vertices) = (obstacles.len(), obstacles.iter().map(Vec::len).sum::<usize>());
    if count > MAX_OBSTACLES || vertices > MAX_VERTICES_IN_ALL {
        return Err(Flaw::new(format!(
            "{count} obstacles with {vertices} points are over the limit of {MAX_OBSTACLES} \
             obstacles and {MAX_VERTICES_IN_ALL} points"
        )));
    }
    for (index, outline) in obstacles.iter_mut().enumerate() {
        normalise(outline).map_err(|mut flaw| {
            flaw.cause = format!("obstacle {}: {}", index + 1, flaw.cause);
            flaw.within(index)
        })?;
    }
    Ok(())
}

pub(crate) fn normalise(outline: &mut Outline) -> Result<(), Flaw> {
    check_each(outline, |&point| check_point(point))?;
    outline.dedup_by_key(|point| point.map(convert));
    if outline.len() > 1 && outline[0].map(convert) == outline[outline.len() - 1].map(convert) {
        outline.pop();
    }
    if !(3..=MAX_VERTICES).contains(&outline.len()) {
        let bound = if outline.len() < 3 {
            "needs at least 3".into()
        } else {
            format!("has a limit of {MAX_VERTICES}")
        };
        return Err(Flaw::new(format!(
            "a polygon {bound} distinct points, and this has {}",
            outline.len()
        )));
    }

    let polygon = to_polygon(outline);
    let points = polygon.int_points();
    let twice_area: i64 = edges(points).map(|(a, b)| cross(a, b)).sum();
    if points.windows(2).all(|pair| cross(pair[0] - points[0], pair[1] - points[0]) == 0) {
        return Err(Flaw::new("the polygon has no area: its points lie on one line"));
    }
    if let Some(pair) = edges_that_meet(points) {
        let [first, second] = pair
            .map(|from| format!("{:?} to {:?}", outline[from], outline[(from + 1) % points.len()]));
        return Err(Flaw::new(format!(
            "the polygon crosses itself: the edge {first} meets the edge {second}"
        )));
    }
    if twice_area < 0 {
        outline.reverse();
    }
    Ok(())
}

pub(crate) fn edges(points: &[IVec2]) -> impl Iterator<Item = (IVec2, IVec2)> {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}

/// The first two edges that share more than the vertex between them. An edge that doubles back
/// is found too: it leaves a vertex lying on an edge that is not its own.
pub(crate) fn edges_that_meet(points: &[IVec2]) -> Option<[usize; 2]> {
    let edges: Vec<_> = edges(points).collect();
    (0..edges.len()).find_map(|i| {
        let mut apart = i + 2..edges.len() - usize::from(i == 0);
        let meets = |&j: &usize| segments_intersect(edges[i].0, edges[i].1, edges[j].0, edges[j].1);
        apart.find(meets).map(|j| [i, j])
    })
}

fn cross(a: IVec2, b: IVec2) -> i64 {
    i64::from(a.x) * i64::from(b.y) - i64::from(a.y) * i64::from(b.x)
}
