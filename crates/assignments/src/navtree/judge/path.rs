//! Any shortest path, between any ends that tie for being nearest.

use std::collections::HashSet;

use pathgrade_harness::Role;

use super::nearest::with_distance;
use super::rules::{self, Breach};
use crate::navtree::ask::ClaimedNode;
use crate::navtree::expected::ExpectedTree;
use crate::navtree::facts::Route;
use crate::navtree::picture::{Mark, Marks};
use crate::navtree::space::{is_about, path_length, tidy};
use crate::shared::tuple;
use crate::terrain::Point;

const MOST_NODES_QUOTED: usize = 12;

type Broken = (&'static str, String);

pub(super) fn judge(
    model: &ExpectedTree,
    ends: [Point; 2],
    routes: &[Route],
    claimed: Option<&[ClaimedNode]>,
) -> Result<(), Breach> {
    let path: Vec<usize> = claimed.into_iter().flatten().map_while(|&n| model.node(n)).collect();
    let is_theirs =
        |route: &&Route| [path.first(), path.last()] == [Some(&route.from), Some(&route.to)];
    let route = routes.iter().find(is_theirs).or(routes.first());
    let checked = match (claimed, route) {
        (None, Some(route)) if routes.iter().all(|route| route.length.is_some()) => Err((
            rules::NO_PATH,
            format!("Links lead from node {} to node {}.", route.from, route.to),
        )),
        (None, _) => Ok(()),
        (Some(_), None) => Err((rules::NO_PATH, "The tree is empty.".to_owned())),
        (Some(claimed), Some(_)) if path.len() < claimed.len() => {
            let (node, exist) = (claimed[path.len()], model.which_exist());
            Err((rules::PATH_ON_LINKS, format!("There is no node {node}: {exist}.")))
        }
        (Some(_), Some(route)) if is_theirs(&route) => check_way(model, route, &path),
        (Some(_), Some(route)) => Err(explain_ends(model, ends, routes, route, &path)),
    };
    let Err((rule, why)) = checked else { return Ok(()) };

    let best = route.map_or(Vec::new(), |route| model.shortest_path(route.from, route.to));
    let given = claimed.map_or("`None`".to_owned(), quote);
    let [start, goal] = ends.map(tuple);
    let mut message = format!("`find_path` from {start} to {goal} gave {given}. {why}");
    if !best.is_empty() {
        let length = tidy(path_length(&model.points, &best));
        message += &format!(" A shortest path is {}, of {length} m.", quote(&best));
    }
    let mut marks = Marks::default().spot(Mark::Start, ends[0]).spot(Mark::Goal, ends[1]);
    for (mark, nodes) in [(Mark::BestPath, &best), (Mark::TheirPath, &path)] {
        let hops = nodes.windows(2).map(|hop| model.ends([hop[0], hop[1]]));
        marks = hops.fold(marks, |marks, hop| marks.line(mark, hop));
    }
    for (role, legend, nodes) in named(model, rule, routes, &path) {
        marks = marks.naming(role, legend, model.ends(nodes));
    }
    Err(Breach::at(marks, rule, message))
}

/// The nodes or the hop that break `rule`, which the lines of two paths do not single out.
fn named(
    model: &ExpectedTree,
    rule: &str,
    routes: &[Route],
    path: &[usize],
) -> Vec<(Role, &'static str, [usize; 2])> {
    let Some(route) = routes.first() else { return Vec::new() };
    let mut seen = HashSet::new();
    let repeated = path.iter().copied().find(|&node| !seen.insert(node));
    let gap = path.windows(2).map(|hop| [hop[0], hop[1]]).find(|&hop| !model.is_linked(hop));
    let begins_well = routes.iter().any(|route| path.first() == Some(&route.from));
    let (given, due) =
        if begins_well { (path.last(), route.to) } else { (path.first(), route.from) };
    let mut named = Vec::new();
    if rule == rules::PATH_ENDS {
        named.extend(given.map(|&node| (Role::Extra, "the wrong end", [node; 2])));
        named.push((Role::Missing, "the right end", [due; 2]));
    } else if rule == rules::NO_PATH {
        named.extend([route.from, route.to].map(|end| (Role::Best, "nearest an end", [end; 2])));
    }
    named.extend(repeated.map(|node| (Role::Extra, "comes twice", [node; 2])));
    named.extend(gap.filter(|[a, b]| a != b).map(|hop| (Role::Extra, "no such link", hop)));
    named
}

/// For a path with the ends of `route`.
fn check_way(model: &ExpectedTree, route: &Route, path: &[usize]) -> Result<(), Broken> {
    let mut seen = HashSet::new();
    if let Some(node) = path.iter().find(|&node| !seen.insert(node)) {
        return Err((rules::PATH_ON_LINKS, format!("Node {node} comes twice.")));
    }
    if let Some(hop) = path.windows(2).find(|hop| !model.is_linked([hop[0], hop[1]])) {
        let (from, to) = (model.name(hop[0]), model.name(hop[1]));
        return Err((rules::PATH_ON_LINKS, format!("No link joins {from} to {to}.")));
    }
    match (path_length(&model.points, path), route.length) {
        (length, Some(least)) if is_about(length, least) => Ok(()),
        (length, _) => Err((rules::SHORTEST, format!("That is {} m long.", tidy(length)))),
    }
}

/// For a path that has the ends of no route.
fn explain_ends(
    model: &ExpectedTree,
    [start, goal]: [Point; 2],
    routes: &[Route],
    route: &Route,
    path: &[usize],
) -> Broken {
    if routes.iter().all(|route| route.length.is_none()) {
        let why = format!("No links lead from node {} to node {}.", route.from, route.to);
        return (rules::NO_PATH, why);
    }
    let (end, node, point) = match routes.iter().any(|route| path.first() == Some(&route.from)) {
        true => ("end with the node nearest the goal", route.to, goal),
        false => ("begin with the node nearest the start", route.from, start),
    };
    (rules::PATH_ENDS, format!("It must {end}: {}.", with_distance(model, node, point)))
}

fn quote<T: ToString>(path: &[T]) -> String {
    let mut nodes: Vec<String> = path.iter().map(T::to_string).collect();
    if nodes.len() > MOST_NODES_QUOTED {
        let kept = MOST_NODES_QUOTED / 2;
        nodes.splice(kept..nodes.len() - kept, ["...".to_owned()]);
    }
    format!("[{}]", nodes.join(", "))
}
