//! Follows a search in the order that it chose, keeping the open list that it should have kept.

use std::collections::BTreeSet;

use pathgrade_sdk::SearchGraph;

use super::metric::{NOISE, is_close, shown};
use super::rules::{self, Breach, Place};
use super::task::Task;

pub(super) struct Replay<'a> {
    task: &'a Task,
    goal: usize,
    records: Vec<Option<Record>>,
    /// The bits of a total, which is never negative, sort as it does.
    open: BTreeSet<(u64, usize)>,
    /// The most entries that a right search could have put on its open list so far.
    pub pushes: usize,
    /// In order.
    pub expanded: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Record {
    cost: Sums,
    was_lowered: bool,
    /// Its cost when it was last expanded.
    expanded_at: Option<Sums>,
}

/// A cost in both precisions. A search may use either, and they disagree on what is a gain.
#[derive(Clone, Copy, Default)]
struct Sums {
    double: f64,
    single: f32,
}

/// A line of the open list.
pub(super) struct Entry {
    pub node: usize,
    pub cost: f64,
    pub total: f64,
}

impl<'a> Replay<'a> {
    pub(super) fn new(task: &'a Task, [start, goal]: [usize; 2]) -> Self {
        let (records, open) = (vec![None; task.world.node_count()], BTreeSet::new());
        let mut replay = Self { task, goal, records, open, pushes: 0, expanded: Vec::new() };
        replay.offer(start, Sums::default());
        replay
    }

    /// The search asked for the neighbours of `node`, which is not the goal.
    pub(super) fn expand(&mut self, node: usize) -> Result<(), Breach> {
        // Asking again is free: it may be a stale entry, or a reopening for a trifling gain.
        if self.records[node].is_none_or(|record| record.expanded_at.is_none()) {
            self.check_turn(node)?;
        }
        let Some(record) = &mut self.records[node] else { return Ok(()) };
        let cost = *record.expanded_at.insert(record.cost);
        self.open.remove(&self.key(node, cost));
        self.expanded.push(node);
        for next in self.task.world.neighbours(node) {
            let step = self.task.step(node, next);
            let double = cost.double + f64::from(step);
            self.offer(next, Sums { double, single: cost.single + step });
        }
        Ok(())
    }

    /// Whether `node` may be the next to leave the open list.
    pub(super) fn check_turn(&self, node: usize) -> Result<(), Breach> {
        let (world, is_goal) = (&self.task.world, node == self.goal);
        let what = match is_goal {
            true => format!("The search ended at the goal, {},", world.name(node)),
            false => format!("Expansion {} was of {},", self.expanded.len() + 1, world.name(node)),
        };
        let (Some(cost), Some(best)) = (self.cost(node), self.open().next()) else {
            let message = format!("{what} which is no neighbour of any node expanded before.");
            return Err(Breach::at(node, rules::ONLY_OPEN, message));
        };
        let total = cost + f64::from(self.task.estimate(node, self.goal));
        if is_close(total, best.total) {
            return Ok(());
        }
        let (rule, history) = match self.records[best.node] {
            Some(Record { expanded_at: Some(_), .. }) => {
                (rules::REOPEN, " It was closed, and has since been reached more cheaply.")
            }
            _ if is_goal => (rules::COMPLETE, ""),
            Some(Record { was_lowered: true, .. }) => {
                (rules::LOWER, " It has been reached more cheaply since it was first seen.")
            }
            _ if best.node == self.goal => (rules::COMPLETE, " That is the goal."),
            _ => (rules::BEST_FIRST, ""),
        };
        let (total, waiting, least) = (shown(total), world.name(best.node), shown(best.total));
        let message =
            format!("{what} with a total of {total}, while {waiting} waited at {least}.{history}");
        Err(Breach::at(Place::instead_of(node, best.node, "left waiting"), rule, message))
    }

    /// Of the cheapest route that the search has met.
    pub(super) fn cost(&self, node: usize) -> Option<f64> {
        self.records[node].map(|record| record.cost.double)
    }

    pub(super) fn was_expanded(&self, node: usize) -> bool {
        self.records[node].is_some_and(|record| record.expanded_at.is_some())
    }

    /// The best first.
    pub(super) fn open(&self) -> impl Iterator<Item = Entry> {
        self.open.iter().filter_map(|&(total, node)| {
            Some(Entry { node, cost: self.cost(node)?, total: f64::from_bits(total) })
        })
    }

    fn offer(&mut self, node: usize, route: Sums) {
        let mut record = Record { cost: route, was_lowered: false, expanded_at: None };
        if let Some(old) = self.records[node] {
            if route.double >= old.cost.double && route.single >= old.cost.single {
                return;
            }
            self.open.remove(&self.key(node, old.cost));
            let (double, single) = (old.cost.double, old.cost.single);
            let cost = Sums { double: double.min(route.double), single: single.min(route.single) };
            let was_lowered = old.was_lowered || cost.clearly_beats(old.cost);
            record = Record { cost, was_lowered, ..old };
        }
        self.pushes += 1;
        self.records[node] = Some(record);
        if record.expanded_at.is_none_or(|before| record.cost.clearly_beats(before)) {
            self.open.insert(self.key(node, record.cost));
        }
    }

    fn key(&self, node: usize, cost: Sums) -> (u64, usize) {
        ((cost.double + f64::from(self.task.estimate(node, self.goal))).to_bits(), node)
    }
}

impl Sums {
    fn clearly_beats(self, other: Self) -> bool {
        self.double < other.double * (1.0 - NOISE)
            && f64::from(self.single) < f64::from(other.single) * (1.0 - NOISE)
    }
}
