//! The handout's rules, and the words for each way to break one.

use pathgrade_sdk::checker::*;

use super::scene::{Nearest, Scene};

const ONE_LIST: &str = "There is one list for each node, in the order of the nodes.";
const OTHERS_ONCE: &str = "A node's list holds the indices of other nodes, each at most once.";
const BOTH_WAYS: &str = "A link goes both ways.";
const WALLS: &str = "A node that has a link is at least the radius inside each wall.";
const INSIDE: &str = "A node inside an obstacle has no links.";
const CLEAR: &str = "All of a link is at least the radius from every obstacle.";
const LINKED: &str = "Two nodes are linked whenever the agent can slide from one to the other.";

/// Honest code mixes floats with integers, which moves each point and the radius a little.
const LEEWAY: f64 = 0.002;

pub(super) fn check_lists(count: usize, links: &[Vec<usize>]) -> Result<(), Mistake> {
    if links.len() != count {
        let message = format!("The number of lists is {}, and should be {count}.", links.len());
        return Err(Mistake::new(ONE_LIST, message));
    }
    for (node, list) in links.iter().enumerate() {
        for (place, &other) in list.iter().enumerate() {
            let message = match other {
                _ if other >= count => {
                    format!("Node {node} lists {}, which is no node.", other as isize)
                }
                _ if other == node => format!("Node {node} lists itself."),
                _ if list[..place].contains(&other) => format!("Node {node} lists {other} twice."),
                _ => continue,
            };
            return Err(Mistake::new(OTHERS_ONCE, message));
        }
    }
    Ok(())
}

pub(super) fn lists(links: &[Vec<usize>], node: usize, other: usize) -> bool {
    links.get(node).is_some_and(|list| list.contains(&other))
}

pub(super) fn check_pair(
    scene: &Scene<'_>,
    [from, to]: [usize; 2],
    links: &[Vec<usize>],
) -> Result<(), Mistake> {
    let is_linked = lists(links, from, to);
    if is_linked != lists(links, to, from) {
        let (one, other) = if is_linked { (from, to) } else { (to, from) };
        let message = format!("Node {one} lists {other}, but node {other} does not list {one}.");
        return Err(Mistake::new(BOTH_WAYS, message));
    }
    let (clearance, nearest) = scene.clearance([from, to]);
    let (radius, margin) = (scene.radius, clearance - f64::from(scene.radius));
    let least_margin = if scene.is_exact([from, to]) { 0.0 } else { LEEWAY };
    let (rule, why) = match nearest {
        _ if !is_linked && margin >= least_margin => (
            LINKED,
            format!(
                "Nothing is nearer to the line between them than {clearance:.3}, and a radius of {radius} fits."
            ),
        ),
        _ if !is_linked || margin >= -LEEWAY => return Ok(()),
        Nearest::Wall { node, wall } if clearance < 0.0 => {
            (WALLS, format!("Node {node} is beyond the {wall} wall."))
        }
        Nearest::Wall { node, wall } => (
            WALLS,
            format!(
                "Node {node} is {clearance:.3} from the {wall} wall, and the radius is {radius}."
            ),
        ),
        Nearest::Around { node, obstacle } => {
            (INSIDE, format!("Node {node} is inside `obstacles[{obstacle}]`."))
        }
        Nearest::Side { obstacle, ends: [start, end] } => {
            let side = format!("the side {} to {} of `obstacles[{obstacle}]`", at(start), at(end));
            match clearance == 0.0 {
                true => (CLEAR, format!("The link meets {side}.")),
                false => (
                    CLEAR,
                    format!(
                        "The link comes within {clearance:.3} of {side}, and the radius is {radius}."
                    ),
                ),
            }
        }
    };
    let (first, second) = (at(scene.nodes[from]), at(scene.nodes[to]));
    let state = if is_linked { "linked" } else { "not linked" };
    let message = format!("Node {from} at {first} and node {to} at {second} are {state}. {why}");
    Err(Mistake::new(rule, message))
}

fn at(Vec2 { x, y }: Vec2) -> String {
    format!("({x}, {y})")
}
