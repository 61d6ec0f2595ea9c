//! The nearest node, or any of a tie.

use super::rules::{self, Breach};
use crate::navtree::ask::ClaimedNode;
use crate::navtree::expected::ExpectedTree;
use crate::navtree::picture::{Mark, Marks};
use crate::navtree::space::{distance, tidy};
use crate::shared::tuple;
use crate::terrain::Point;

pub(super) fn judge(
    model: &ExpectedTree,
    point: Point,
    ties: &[usize],
    claimed: Option<ClaimedNode>,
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
    let mut marks = Marks::default().spot(Mark::Query, point);
    for (mark, node) in [(Mark::Nearest, ties.first().copied()), (Mark::Answered, node)] {
        if let Some(node) = node {
            marks = marks.line(mark, [point, model.points[node]]);
        }
    }
    let message = format!("`nearest` to {} gave {given}. {right}.", tuple(point));
    Err(Breach::at(marks, rules::NEAREST, message))
}

pub(super) fn with_distance(model: &ExpectedTree, node: usize, point: Point) -> String {
    format!("{}, {} m away", model.name(node), tidy(distance(model.points[node], point)))
}
