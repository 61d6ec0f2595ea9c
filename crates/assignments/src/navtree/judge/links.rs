//! Every node's links, in any order.

use std::collections::BTreeSet;

use pathgrade_harness::Role;

use super::rules::{self, Breach};
use crate::navtree::ask::ClaimedNode;
use crate::navtree::expected::ExpectedTree;
use crate::navtree::map::are_neighbours;
use crate::navtree::picture::{Mark, Marks};
use crate::navtree::space::{distance, is_about, tidy};
use crate::shared::tuple;

type Link = [usize; 2];

/// `lists` has one entry for each node of the model.
pub(super) fn judge(model: &ExpectedTree, lists: &[Vec<(ClaimedNode, f64)>]) -> Result<(), Breach> {
    let listed = read(model, lists)?;
    let extra = listed.iter().filter(|&&link| !model.is_linked(link));
    let extra: BTreeSet<Link> = extra.map(|&[a, b]| [a.min(b), a.max(b)]).collect();
    let is_whole = |[a, b]: Link| listed.contains(&[a, b]) && listed.contains(&[b, a]);
    let missing: Vec<Link> = model.all_links().filter(|&link| !is_whole(link)).collect();

    let (rule, mut message) = match (extra.first(), missing.first()) {
        (Some(&link), _) => explain_extra(model, link),
        (_, Some(&link)) => explain_missing(model, link, &listed),
        (None, None) => return Ok(()),
    };
    if extra.len() + missing.len() > 1 {
        message +=
            &format!(" Links wrong in all: {} missing, {} extra.", missing.len(), extra.len());
    }
    let wrong = extra.iter().map(|link| (Mark::Extra, link));
    let wrong = wrong.chain(missing.iter().map(|link| (Mark::Missing, link)));
    let marks =
        wrong.fold(Marks::by_layer(), |marks, (mark, &link)| marks.line(mark, model.ends(link)));
    Err(Breach::at(marks, rule, message))
}

/// Each link from the end that lists it.
fn read(model: &ExpectedTree, lists: &[Vec<(ClaimedNode, f64)>]) -> Result<BTreeSet<Link>, Breach> {
    let mut listed = BTreeSet::new();
    for (node, list) in lists.iter().enumerate() {
        for &(claimed, length) in list {
            let breach = |rule, other: usize, legend: &str, what: String| {
                let message = format!("{} lists {what}.", model.name(node));
                let ends = model.ends([node, other]);
                let marks = Marks::by_layer().showing(ends).naming(Role::Extra, legend, ends);
                Err(Breach::at(marks, rule, message))
            };
            let Some(to) = model.node(claimed) else {
                let what = format!("a link to node {claimed}, but {}", model.which_exist());
                return breach(rules::LISTED_ONCE, node, "links to no node", what);
            };
            let right = distance(model.points[node], model.points[to]);
            if to == node {
                let what = "a link to itself".to_owned();
                return breach(rules::LISTED_ONCE, to, "links to itself", what);
            } else if !listed.insert([node, to]) {
                let what = format!("its link to node {to} twice");
                return breach(rules::LISTED_ONCE, to, "listed twice", what);
            } else if !is_about(length, right) {
                let (length, other, right) = (length as f32, model.name(to), tidy(right));
                let what = format!("a link of length {length} to {other}, which is {right} m away");
                let legend = format!("listed as {length} m, not {right} m");
                return breach(rules::LINK_LENGTH, to, &legend, what);
            }
        }
    }
    Ok(listed)
}

fn explain_extra(model: &ExpectedTree, [a, b]: Link) -> (&'static str, String) {
    let linked = format!("{} is linked to {}", model.name(a), model.name(b));
    let chunks = [model.chunk(a), model.chunk(b)];
    if !are_neighbours(chunks[0], chunks[1]) {
        let [first, second] = chunks.map(tuple);
        let message =
            format!("{linked}, but their chunks {first} and {second} are not neighbours.");
        return (rules::NO_FAR_LINKS, message);
    }
    let last = (b..model.points.len()).rfind(|&node| chunks.contains(&model.chunk(node)));
    let step = model.steps[last.unwrap_or(b)];
    let when = "the last time that a node joined the chunk of either";
    (rules::NO_BLOCKED_LINKS, format!("{linked}, but soil was in the way in step {step}, {when}."))
}

fn explain_missing(
    model: &ExpectedTree,
    [a, b]: Link,
    listed: &BTreeSet<Link>,
) -> (&'static str, String) {
    if let Some([from, to]) = [[a, b], [b, a]].into_iter().find(|link| listed.contains(link)) {
        let (from, to) = (model.name(from), model.name(to));
        return (rules::SYMMETRIC, format!("{from} lists a link to {to}, which lists none back."));
    }
    let maker = model.links[a][&b];
    let message = format!(
        "{} is not linked to {}. Their sweep was clear in step {}, when node {maker} joined chunk {}.",
        model.name(a),
        model.name(b),
        model.steps[maker],
        tuple(model.chunk(maker))
    );
    (if maker == b { rules::NEW_LINKS } else { rules::OLD_LINKS }, message)
}
