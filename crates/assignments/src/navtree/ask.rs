//! Runs a script in the worker: digs the terrain, makes the calls and serves their sweeps.

use std::collections::HashMap;

use pathgrade_harness::{CallFailure, Host, Library, data};
use serde::{Deserialize, Serialize};

use super::map::{Chunk, Map, are_neighbours};
use super::script::{Action, Call, Script};
use crate::shared::{bits, callbacks};
use crate::terrain::{Point, Terrain};

/// A node's number as a submission gives it, which may be anything.
pub(super) type ClaimedNode = i64;

/// What a submission did at one call of the script.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Reply {
    Add {
        accepted: bool,
        /// The first sweep that the addition did not call for. Only that one is sent, since a
        /// submission may ask for millions.
        stray: Option<[Point; 2]>,
    },
    /// By node, the other end and the length of each link.
    Links(Vec<Vec<(ClaimedNode, f64)>>),
    Nearest(Option<ClaimedNode>),
    Path(Option<Vec<ClaimedNode>>),
}

#[derive(Serialize)]
struct Layout {
    min: Point,
    max: Point,
    chunks: [usize; 3],
    spacing: f32,
}

pub(super) fn run(script: &Script, library: &mut dyn Library) -> Result<Vec<Reply>, CallFailure> {
    let Map { bounds: [min, max], chunks, spacing, .. } = script.map;
    library.call::<()>("new_nav_tree", (Layout { min, max, chunks, spacing },))?;

    let mut world = World::new(&script.map);
    let (mut replies, judges_sweeps) = (Vec::new(), script.judges_sweeps());
    for (step, action) in script.actions() {
        match action {
            Action::Dig(shape) => world.terrain.dig(&shape),
            Action::Call(call) => replies.push(
                world
                    .ask(call, library)
                    .map_err(|failure| failure.at(format!("In step {step}")))?,
            ),
        }
        // Sweeping everywhere would end in a time-out, which explains nothing.
        if judges_sweeps && matches!(replies.last(), Some(Reply::Add { stray: Some(_), .. })) {
            break;
        }
    }
    Ok(replies)
}

struct World<'a> {
    map: &'a Map,
    terrain: Terrain,
    /// How many points the submission says that it accepted.
    count: usize,
    nodes: HashMap<[u32; 3], Chunk>,
}

/// One call of `add_node`.
struct Addition<'a> {
    world: &'a World<'a>,
    point: Point,
    home: Chunk,
    first: Option<[Point; 2]>,
    stray: Option<[Point; 2]>,
}

impl<'a> World<'a> {
    fn new(map: &'a Map) -> Self {
        Self { map, terrain: map.solid_terrain(), count: 0, nodes: HashMap::new() }
    }

    fn ask(&mut self, call: Call, library: &mut dyn Library) -> Result<Reply, CallFailure> {
        // A list of more nodes than there are is wrong already, so the rest need not be sent.
        let enough = self.count + 1;
        match call {
            Call::Add(point) => self.add(point, library),
            Call::Links => {
                let links_of = |node| Ok(cut(library.call_one_of_many("links", (node,))?, enough));
                (0..self.count).map(links_of).collect::<Result<_, _>>().map(Reply::Links)
            }
            Call::Nearest(point) => {
                library.call_one_of_many("nearest", (point,)).map(Reply::Nearest)
            }
            Call::Path(ends) => {
                let path: Option<_> = library.call_one_of_many("find_path", ends)?;
                Ok(Reply::Path(path.map(|path| cut(path, enough))))
            }
        }
    }

    fn add(&mut self, point: Point, library: &mut dyn Library) -> Result<Reply, CallFailure> {
        let home = self.map.chunk_of(point);
        let mut addition = Addition { world: self, point, home, first: None, stray: None };
        let accepted = library.call_with("add_node", (point,), &mut addition);
        let shown = || pathgrade_harness::Call::new("add_node", (point,));
        let accepted = accepted.map_err(|failure| failure.during(shown()))?;
        let stray = if accepted { addition.stray } else { addition.first };
        if accepted {
            self.count += 1;
            self.nodes.insert(bits(point), home);
        }
        Ok(Reply::Add { accepted, stray })
    }
}

impl Host for Addition<'_> {
    fn serve(&mut self, name: &str, arguments: &[u8]) -> Result<Vec<u8>, String> {
        if name != "can_sweep" {
            return callbacks::unknown(name);
        }
        let ends @ [from, to]: [Point; 2] = data::decode(arguments)?;
        let chunk_of = |end: Point| match end == self.point {
            true => Some(self.home),
            false => self.world.nodes.get(&bits(end)).copied(),
        };
        let is_called_for = chunk_of(from)
            .zip(chunk_of(to))
            .is_some_and(|(a, b)| (a == self.home || b == self.home) && are_neighbours(a, b));
        self.first.get_or_insert(ends);
        if !is_called_for {
            self.stray.get_or_insert(ends);
        }
        Ok(data::encode(&self.world.terrain.can_sweep(from, to, self.world.map.agent)))
    }
}

fn cut<T>(mut list: Vec<T>, length: usize) -> Vec<T> {
    list.truncate(length);
    list.shrink_to_fit();
    list
}
