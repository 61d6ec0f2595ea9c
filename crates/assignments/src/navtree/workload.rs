//! The work that a script asks for. Its limits bound the grader's own time and memory.

use super::fairness;
use super::map::{Chunk, Map, are_neighbours};
use super::script::{Action, Call};
use super::space::nearest_of;
use crate::shared::check_limits;
use crate::terrain::{Point, Shape};

#[derive(Default)]
pub(super) struct Workload {
    nodes: Vec<Point>,
    chunks: Vec<Chunk>,
    additions: usize,
    pairs: usize,
    queries: usize,
    listings: usize,
    rows: usize,
}

impl Workload {
    /// Fails once a limit is passed, or on an addition that cannot be judged fairly.
    pub(super) fn count(&mut self, map: &Map, action: Action) -> Result<(), String> {
        match action {
            Action::Dig(shape) => self.rows += rows_of(map, &shape),
            Action::Call(Call::Add(point)) => self.add(map, point)?,
            Action::Call(Call::Links) => self.listings += 1,
            Action::Call(Call::Nearest(_)) => self.queries += 1,
            // The facts hold a route for each pair of ends that tie.
            Action::Call(Call::Path(ends)) => {
                let [starts, goals] = ends.map(|end| nearest_of(&self.nodes, end).len());
                self.queries += (starts * goals).max(1);
            }
        }
        let limits = [
            (self.additions, 10_000, "additions"),
            (self.pairs, 1_000_000, "pairs of nodes to sweep; use more chunks, or fewer nodes"),
            (self.queries, 1000, "`nearest` and `path` queries"),
            (self.listings, 10, "`links` steps"),
            (self.rows, 5_000_000, "rows of voxels to dig"),
        ];
        check_limits("script", &limits)
    }

    fn add(&mut self, map: &Map, point: Point) -> Result<(), String> {
        self.additions += 1;
        fairness::check_walls(map, point)?;
        if map.contains(point) && fairness::has_room(map, &self.nodes, point)? {
            let home = map.chunk_of(point);
            self.nodes.push(point);
            self.chunks.push(home);
            let near = self.chunks.iter().filter(|&&chunk| are_neighbours(chunk, home));
            let (all, own) =
                near.fold((0, 0), |(all, own), &chunk| (all + 1, own + usize::from(chunk == home)));
            self.pairs += own * all;
        }
        Ok(())
    }
}

/// How many pairs the additions of a valid script may sweep.
pub(super) fn pairs_to_sweep(map: &Map, actions: &[Action]) -> usize {
    let mut workload = Workload::default();
    _ = actions.iter().try_for_each(|&action| workload.count(map, action));
    workload.pairs
}

/// Rows run along x.
fn rows_of(map: &Map, shape: &Shape) -> usize {
    let ([low, high], [min, max]) = (shape.bounds(), map.bounds);
    let across = |axis: usize| (high[axis].min(max[axis]) - low[axis].max(min[axis])) / map.voxel;
    (across(1) as usize + 1) * (across(2) as usize + 1)
}
