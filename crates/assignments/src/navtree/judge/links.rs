//! Every node's links, in any order.

use std::collections::BTreeSet;

use super::{Breach, rules};
use crate::navtree::ask::Claimed;
use crate::navtree::map::are_neighbours;
use crate::navtree::model::Model;
use crate::navtree::picture::{Ink, Marks};
use crate::navtree::space::{distance, is_about, tidy, triple};

type Link = [usize; 2];

/// `lists` has one entry for each node of the model.
pub(super) fn judge(model: &Model, lists: &[Vec<(Claimed, f64)>]) -> Result<(), Breach> {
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
    let wrong = extra.iter().map(|link| (Ink::Extra, link));
    let wrong = wrong.chain(missing.iter().map(|link| (Ink::Missing, link)));
    let marks =
        wrong.fold(Marks::by_layer(), |marks, (ink, &link)| marks.line(ink, model.ends(link)));
    Err(Breach::new(rule, message, marks))
}

/// Each link from the end that lists it.
fn read(model: &Model, lists: &[Vec<(Claimed, f64)>]) -> Result<BTreeSet<Link>, Breach> {
    let mut listed = BTreeSet::new();
    for (node, list) in lists.iter().enumerate() {
        for &(claimed, length) in list {
            let breach = |rule, other: usize, what: String| {
                let message = format!("{} lists {what}.", model.name(node));
                Err(Breach::new(
                    rule,
                    message,
                    Marks::by_layer().showing(model.ends([node, other])),
                ))
            };
            let Some(to) = model.node(claimed) else {
                let what = format!("a link to node {claimed}, but {}", model.which_exist());
                return breach(rules::LISTED_ONCE, node, what);
            };
            let right = distance(model.points[node], model.points[to]);
            if to == node {
                return breach(rules::LISTED_ONCE, to, "a link to itself".to_owned());
            } else if !listed.insert([node, to]) {
                return breach(rules::LISTED_ONCE, to, format!("its link to node {to} twice"));
            } else if !is_about(length, right) {
                let (length, other, right) = (length as f32, model.name(to), tidy(right));
                let what = format!("a link of length {length} to {other}, which is {right} m away");
                return breach(rules::LINK_LENGTH, to, what);
            }
        }
    }
    Ok(listed)
}

fn explain_extra(model: &Model, [a, b]: Link) -> (&'static str, String) {
    let linked = format!("{} is linked to {}", model.name(a), model.name(b));
    let chunks = [model.chunk(a), model.chunk(b)];
    if !are_neighbours(chunks[0], chunks[1]) {
        let [first, second] = chunks.map(triple);
        let message =
            format!("{linked}, but their chunks {first} and {second} are not neighbours.");
        return (rules::NO_FAR_LINKS, message);
    }
    let last = (b..model.points.len()).rfind(|&node| chunks.contains(&model.chunk(node)));
    let step = model.steps[last.unwrap_or(b)];
    let when = "the last time that a node joined the chunk of either";
    (rules::NO_BLOCKED_LINKS, format!("{linked}, but soil was in the way in step {step}, {when}."))
}

fn explain_missing(model: &Model, [a, b]: Link, listed: &BTreeSet<Link>) -> (&'static str, String) {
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
        triple(model.chunk(maker))
    );
    (if maker == b { rules::NEW_LINKS } else { rules::OLD_LINKS }, message)
}
