//! The nearest node, or any of a tie.

use super::{Breach, rules};
use crate::navtree::ask::Claimed;
use crate::navtree::model::Model;
use crate::navtree::picture::{Ink, Marks};
use crate::navtree::space::{distance, tidy, triple};
use crate::terrain::Point;

pub(super) fn judge(
    model: &Model,
    point: Point,
    ties: &[usize],
    claimed: Option<Claimed>,
) -> Result<(), Breach> {
    let node = claimed.and_then(|claimed| model.node(claimed));
    if node.is_some_and(|node| ties.contains(&node)) || (claimed.is_none() && ties.is_empty()) {
        return Ok(());
    }
    let given = match (claimed, node) {
        (_, Some(node)) => with_distance(model, node, point),
        (Some(claimed), None) => format!("node {claimed}, which does not exist"),
        (None, None) => "`None`".to_owned(),
    };
    let right = ties.first().map_or("The tree is empty".to_owned(), |&best| {
        format!("The nearest is {}", with_distance(model, best, point))
    });
    let mut marks = Marks::default().spot(Ink::Query, point);
    for (ink, node) in [(Ink::Nearest, ties.first().copied()), (Ink::Answered, node)] {
        if let Some(node) = node {
            marks = marks.line(ink, [point, model.points[node]]);
        }
    }
    let message = format!("`nearest` to {} gave {given}. {right}.", triple(point));
    Err(Breach::new(rules::NEAREST, message, marks))
}

pub(super) fn with_distance(model: &Model, node: usize, point: Point) -> String {
    format!("{}, {} m away", model.name(node), tidy(distance(model.points[node], point)))
}
