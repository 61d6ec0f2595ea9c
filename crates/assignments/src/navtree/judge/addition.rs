//! Whether a point was rightly accepted or refused, and what was swept meanwhile.

use pathgrade_harness::Role;

use super::rules::{self, Breach};
use crate::navtree::expected::ExpectedTree;
use crate::navtree::map::are_neighbours;
use crate::navtree::picture::{Mark, Marks};
use crate::navtree::space::{AXES, distance, nearest_of, tidy};
use crate::shared::tuple;
use crate::terrain::Point;

/// A point that `is_due` to be accepted is already the model's last node.
pub(super) fn judge(
    model: &ExpectedTree,
    point: Point,
    is_due: bool,
    accepted: bool,
) -> Result<(), Breach> {
    if accepted == is_due {
        return Ok(());
    }
    let (map, at) = (&model.map, tuple(point));
    let [min, max] = map.bounds;
    let marks = Marks::default().spot(if is_due { Mark::Refused } else { Mark::Accepted }, point);
    let outside = (0..3).find(|&axis| !(min[axis]..max[axis]).contains(&point[axis]));
    if let Some(axis) = outside {
        let (name, min, max) = (AXES[axis], min[axis], max[axis]);
        let message = format!("{at} was accepted, but the bounds need {min} <= {name} < {max}.");
        return Err(Breach::at(marks, rules::BOUNDS, message));
    }

    let earlier = &model.points[..model.points.len() - usize::from(is_due)];
    let Some(&node) = nearest_of(earlier, point).first() else {
        let message = format!("{at} was refused, but it is inside the bounds of an empty tree.");
        return Err(Breach::at(marks, rules::ACCEPTED, message));
    };
    let (gap, name) = (tidy(distance(earlier[node], point)), model.name(node));
    let (rule, what) = match is_due {
        true => (rules::ACCEPTED, "refused, but it is inside the bounds, and the nearest node is"),
        false => (rules::SPACING, "accepted, but the nearest node is only"),
    };
    let message = format!("{at} was {what} {gap} m away: {name}. The spacing is {}.", map.spacing);
    let marks = marks.naming(Role::Best, "the nearest node", [earlier[node]; 2]);
    Err(Breach::at(marks.showing([earlier[node]]), rule, message))
}

pub(super) fn stray_sweep(
    model: &ExpectedTree,
    point: Point,
    accepted: bool,
    ends: [Point; 2],
) -> Breach {
    let nodes = ends.map(|end| model.points.iter().position(|&node| node == end));
    let why = match nodes {
        _ if !accepted => "The point was then refused.".to_owned(),
        [None, _] => "The first of those is not a node.".to_owned(),
        [_, None] => "The second of those is not a node.".to_owned(),
        [Some(a), Some(b)] => {
            let chunks = [model.chunk(a), model.chunk(b)];
            let [first, second] = chunks.map(tuple);
            let why = match are_neighbours(chunks[0], chunks[1]) {
                true => format!("but the point joined {}", tuple(model.map.chunk_of(point))),
                false => "which are not neighbours".to_owned(),
            };
            format!("Those are nodes {a} and {b}, in chunks {first} and {second}, {why}.")
        }
    };
    let ([from, to], at) = (ends.map(tuple), tuple(point));
    let message = format!("adding {at} asked for a sweep from {from} to {to}. {why}");
    Breach::at(Marks::by_layer().line(Mark::Stray, ends).showing([point]), rules::LOCAL, message)
}
