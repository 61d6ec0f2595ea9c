//! The rules for the nodes and the links, on the student's own polygons.

use pathgrade_sdk::checker::*;

use super::Graph;
use super::breach::{Breach, Checked, shown, shown_point};
use super::floor::Floor;
use super::geometry::{Segment, turn};
use super::table::{Owned, sides_of_mesh};

const NODES: &str = "There is one node in the middle of each portal, and no other.";
const LISTS: &str =
    "Each node has one list, which holds the indices of other nodes, each at most once.";
const LINKED: &str = "Each portal of a polygon is linked, both ways, to every other portal of it.";
const ONLY: &str = "Two nodes are linked only if their portals are sides of one polygon.";

/// On each axis. Halving in integer units is off by half of this.
const LEEWAY: f64 = 0.001;
/// Bounds the search where portals share a middle, which takes slivers.
const MOST_TRIES: usize = 2000;

pub(super) fn check(floor: &Floor, graph: &Graph) -> Checked {
    let sides = sides_of_mesh(floor, &graph.polygons)?.into_iter();
    let (portals, walls): (Vec<_>, Vec<_>) = sides.partition(|(_, owners)| owners.len() == 2);
    let choices = choices(&portals, &walls, &graph.nodes)?;
    check_lists(graph)?;
    Matching { graph, portals: &portals, choices, chosen: Vec::new(), tries: 0 }.complete()
}

/// For each node, the portals that it could stand for.
fn choices(portals: &[Owned], walls: &[Owned], nodes: &[Vec2]) -> Result<Vec<Vec<usize>>, Breach> {
    let counts = format!("Nodes: {}. Portals: {}.", nodes.len(), portals.len());
    let mut choices = Vec::new();
    for (index, &node) in nodes.iter().enumerate().take(portals.len() + 1) {
        let near = Vec::from_iter((0..portals.len()).filter(|&at| is_middle(portals[at].0, node)));
        let fault = match choices.iter().filter(|earlier| **earlier == near).count() {
            _ if near.is_empty() => misplacement(portals, walls, node),
            taken if taken >= near.len() || index == portals.len() => {
                "is on a portal that has a node already"
            }
            _ => {
                choices.push(near);
                continue;
            }
        };
        let message = format!("Node {index} at {} {fault}. {counts}", shown_point(node));
        return Err(Breach::new(NODES, message).through(vec![node]));
    }
    let nodes_on = |portal: &usize| choices.iter().filter(|near| near.contains(portal)).count();
    match (0..portals.len())
        .min_by_key(nodes_on)
        .filter(|it| nodes_on(it) == 0 || nodes.len() < portals.len())
    {
        Some(bare) => {
            let side = &portals[bare].0;
            Err(Breach::new(NODES, format!("The portal {} has no node. {counts}", shown(side)))
                .at(side))
        }
        None => Ok(choices),
    }
}

/// Says where a node is that is not in the middle of a portal.
fn misplacement(portals: &[Owned], walls: &[Owned], node: Vec2) -> &'static str {
    let is_near = |sides: &[Owned], node, leeway| {
        sides.iter().any(|&(side, _)| is_near_middle(side, node, leeway))
    };
    match () {
        () if is_near(walls, node, LEEWAY) => {
            "is not in the middle of a portal, but of a side that only one polygon has"
        }
        () if is_near(portals, node, 20.0 * LEEWAY) => {
            "is not in the middle of a portal, but just beside it"
        }
        () if is_near(portals, node * 0.001, LEEWAY) => {
            "is not in the middle of a portal, unless it is in integer units"
        }
        () => "is not in the middle of a portal",
    }
}

fn is_middle(side: Segment, node: Vec2) -> bool {
    is_near_middle(side, node, LEEWAY)
}

fn is_near_middle([a, b]: Segment, node: Vec2, leeway: f64) -> bool {
    [(a.x, b.x, node.x), (a.y, b.y, node.y)].into_iter().all(|(from, to, given)| {
        let middle = (f64::from(from) + f64::from(to)) / 2000.0;
        (f64::from(given) - middle).abs()
            <= leeway + 4.0 * f64::from(f32::EPSILON) * middle.abs().max(1.0)
    })
}

fn check_lists(Graph { nodes, links, .. }: &Graph) -> Checked {
    if links.len() != nodes.len() {
        let message = format!(
            "The number of lists in `links` is {}, and should be {}.",
            links.len(),
            nodes.len()
        );
        return Err(Breach::new(LISTS, message));
    }
    for (node, list) in links.iter().enumerate() {
        for (place, &other) in list.iter().enumerate() {
            let fault = match other {
                _ if other >= nodes.len() => format!("{}, which is no node", other as isize),
                _ if other == node => "itself".to_owned(),
                _ if list[..place].contains(&other) => format!("{other} twice"),
                _ => continue,
            };
            let message = format!("Node {node} at {} lists {fault}.", shown_point(nodes[node]));
            return Err(Breach::new(LISTS, message).through(vec![nodes[node]]));
        }
    }
    Ok(())
}

/// Gives each node a portal of its own, so that the links come out right if they can.
struct Matching<'a> {
    graph: &'a Graph,
    portals: &'a [Owned],
    choices: Vec<Vec<usize>>,
    /// The portals of the first nodes.
    chosen: Vec<usize>,
    tries: usize,
}

impl Matching<'_> {
    fn complete(&mut self) -> Checked {
        let node = self.chosen.len();
        let Some(mut open) = self.choices.get(node).cloned() else { return Ok(()) };
        open.retain(|portal| !self.chosen.contains(portal));
        let mut outcome =
            Err(Breach::new(NODES, format!("Node {node} is on a portal that has a node already.")));
        for portal in open {
            self.chosen.push(portal);
            outcome = (0..node)
                .try_for_each(|other| self.check_pair(node, other))
                .and_then(|()| self.complete());
            self.chosen.pop();
            self.tries += 1;
            if outcome.is_ok() || self.tries > MOST_TRIES {
                break;
            }
        }
        outcome
    }

    fn check_pair(&self, later: usize, earlier: usize) -> Checked {
        let Graph { nodes, links, polygons } = self.graph;
        let [first, second] = [earlier, later].map(|node| &self.portals[self.chosen[node]].1);
        let shared = first.iter().find(|polygon| second.contains(polygon));
        let is_wrong = |&(from, to): &(usize, usize)| links[from].contains(&to) != shared.is_some();
        let Some((from, to)) = [(earlier, later), (later, earlier)].into_iter().find(is_wrong)
        else {
            return Ok(());
        };
        let [one, other] = [from, to].map(|node| format!("{node} at {}", shown_point(nodes[node])));
        let [[a, b], ends] = [from, to].map(|node| self.portals[self.chosen[node]].0);
        let kind = match () {
            () if links[to].contains(&from) => " The link goes only the other way.",
            () if ends.iter().all(|&end| turn([a, b, end]) == 0) => " Their portals are in line.",
            () => "",
        };
        let breach = match shared {
            Some(&polygon) => Breach::new(
                LINKED,
                format!(
                    "Node {one} does not list node {other}. Both are on the polygon {}.{kind}",
                    shown(&polygons[polygon])
                ),
            ),
            None => Breach::new(ONLY, format!("Node {one} lists node {other}.")),
        };
        Err(breach.through(vec![nodes[from], nodes[to]]))
    }
}
