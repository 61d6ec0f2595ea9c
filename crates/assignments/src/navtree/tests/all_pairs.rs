//! The handout's rules, done the slowest way: every pair is looked at after every addition, and
//! paths come from Floyd and Warshall's table. Only the terrain is shared with the reference.

use std::collections::BTreeSet;

use crate::navtree::ask::{ClaimedNode, Reply};
use crate::navtree::map::Map;
use crate::navtree::script::{Action, Call, Script};
use crate::terrain::{Point, Terrain};

pub(super) struct AllPairs {
    map: Map,
    terrain: Terrain,
    points: Vec<Point>,
    /// Each from both of its ends.
    links: BTreeSet<(usize, usize)>,
}

impl AllPairs {
    /// Ties go to the younger node, where the reference mostly takes the older.
    pub(super) fn replies(script: &Script) -> Vec<Reply> {
        let (map, terrain) = (script.map, script.map.solid_terrain());
        let mut model = Self { map, terrain, points: Vec::new(), links: BTreeSet::new() };
        let mut replies = Vec::new();
        for (_, action) in script.actions() {
            match action {
                Action::Dig(shape) => model.terrain.dig(&shape),
                Action::Call(call) => replies.push(model.reply(call)),
            }
        }
        replies
    }

    fn reply(&mut self, call: Call) -> Reply {
        match call {
            Call::Add(point) => Reply::Add { accepted: self.add(point), stray: None },
            Call::Links => {
                let mut lists = vec![Vec::new(); self.points.len()];
                for &(a, b) in self.links.iter().rev() {
                    lists[a].push((b as ClaimedNode, gap(self.points[a], self.points[b])));
                }
                Reply::Links(lists)
            }
            Call::Nearest(point) => Reply::Nearest(self.nearest(point).map(|n| n as ClaimedNode)),
            Call::Path(ends) => Reply::Path(self.path(ends)),
        }
    }

    /// Counts the walls at or below the point, so 0 is below the map.
    fn chunk(&self, point: Point) -> [usize; 3] {
        [0, 1, 2].map(|axis| {
            let [min, max] = self.map.bounds.map(|corner| f64::from(corner[axis]));
            let count = self.map.chunks[axis];
            let scaled = (f64::from(point[axis]) - min) * count as f64;
            (0..=count).filter(|&wall| wall as f64 * (max - min) <= scaled).count()
        })
    }

    fn add(&mut self, point: Point) -> bool {
        let home = self.chunk(point);
        if (0..3).any(|axis| !(1..=self.map.chunks[axis]).contains(&home[axis]))
            || self.points.iter().any(|&node| gap(node, point) < self.map.spacing.into())
        {
            return false;
        }
        self.points.push(point);
        let chunks: Vec<_> = self.points.iter().map(|&node| self.chunk(node)).collect();
        for (a, b) in pairs(self.points.len()) {
            if a != b
                && chunks[a] == home
                && (0..3).all(|axis| chunks[b][axis].abs_diff(home[axis]) < 2)
                && self.terrain.can_sweep(self.points[a], self.points[b], self.map.agent)
            {
                self.links.extend([(a, b), (b, a)]);
            }
        }
        true
    }

    fn nearest(&self, point: Point) -> Option<usize> {
        (0..self.points.len()).rev().min_by_key(|&node| gap(self.points[node], point).to_bits())
    }

    fn path(&self, [start, goal]: [Point; 2]) -> Option<Vec<ClaimedNode>> {
        let (mut node, last) = (self.nearest(start)?, self.nearest(goal)?);
        // From each node to each other, the length of the best way and its first hop.
        let count = self.points.len();
        let mut table = vec![vec![(f64::INFINITY, None); count]; count];
        for &(a, b) in &self.links {
            table[a][b] = (gap(self.points[a], self.points[b]), Some(b));
        }
        for via in (0..count).rev() {
            for (a, b) in pairs(count) {
                let length = table[a][via].0 + table[via][b].0;
                if length < table[a][b].0 {
                    table[a][b] = (length, table[a][via].1);
                }
            }
        }
        let mut path = vec![node as ClaimedNode];
        while node != last {
            node = table[node][last].1?;
            path.push(node as ClaimedNode);
        }
        Some(path)
    }
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |a| (0..count).map(move |b| (a, b)))
}

fn gap(a: Point, b: Point) -> f64 {
    a.into_iter().zip(b).map(|(a, b)| (f64::from(a) - f64::from(b)).powi(2)).sum::<f64>().sqrt()
}
