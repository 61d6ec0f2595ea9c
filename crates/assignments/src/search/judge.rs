//! Holds a search to the rules. Any order, tie-break and path that they allow is accepted.

use std::collections::HashSet;

use pathgrade_harness::Mistake;
use pathgrade_sdk::SearchGraph;

use super::facts::{Ending, Facts, Status};
use super::metric::Metric;
use super::metric::{NOISE, is_close, shown};
use super::panels;
use super::replay::Replay;
use super::rules::{self, Breach, Place};
use super::session::{Reply, Transcript};
use super::task::{NO_LIMIT, Task};

pub(super) fn judge(task: &Task, facts: &Facts, transcript: &Transcript) -> Result<(), Mistake> {
    let mut judge = match Judge::new(task, facts) {
        Ok(judge) => judge,
        Err(why) => return judge_refusal(&why, transcript),
    };
    judge.search(transcript).map_err(|breach| {
        let panels = panels::of_failure(task, facts, transcript, &judge.replay, &breach);
        breach.with_panels(panels)
    })
}

/// The node at which the search broke a rule, if one node is to blame.
pub(super) fn culprit(task: &Task, facts: &Facts, transcript: &Transcript) -> Option<usize> {
    breach(task, facts, transcript)?.place.culprit
}

/// The first breach of a search, or of a request that should have been refused.
pub(super) fn breach(task: &Task, facts: &Facts, transcript: &Transcript) -> Option<Breach> {
    match Judge::new(task, facts) {
        Ok(mut judge) => judge.search(transcript).err(),
        Err(why) => judge_refusal(&why, transcript).err().map(|_| Breach::new(rules::REFUSE, why)),
    }
}

fn judge_refusal(why: &str, transcript: &Transcript) -> Result<(), Mistake> {
    let status = match (&transcript.calls[..], &transcript.reply) {
        ([_], Some(reply)) => reply.status,
        _ => Status::InProgress,
    };
    match status {
        Status::InitializationError => Ok(()),
        _ => Err(Mistake::new(rules::REFUSE, format!("The result is {status}, although {why}."))),
    }
}

struct Judge<'a> {
    task: &'a Task,
    facts: &'a Facts,
    start: usize,
    goal: usize,
    replay: Replay<'a>,
}

impl<'a> Judge<'a> {
    /// Fails with the reason why the request must be refused.
    fn new(task: &'a Task, facts: &'a Facts) -> Result<Self, String> {
        let [start, goal] = task.ends()?;
        Ok(Self { task, facts, start, goal, replay: Replay::new(task, [start, goal]) })
    }

    /// In the order that things happened, so the cause of a bad path is named before the path.
    fn search(&mut self, transcript: &Transcript) -> Result<(), Breach> {
        for (call, asked) in (1..).zip(&transcript.calls) {
            self.call(call, asked)?;
        }
        let Some(reply) = &transcript.reply else {
            let which = if transcript.calls.is_empty() { "The earlier search" } else { "It" };
            let message = format!(
                "{which} asked for one node's neighbours hundreds of times, and was stopped. Does \
                 each expanded node leave the open list, and come back only by a cheaper route?"
            );
            return Err(Breach::new(rules::PROGRESS, message));
        };
        self.status(reply.status, transcript.calls.len())?;
        let (end, cost) = self.walk(&reply.path)?;
        let ending = self.ending(end, cost)?;
        self.costs(reply, ending, cost)
    }

    fn call(&mut self, call: usize, asked: &[usize]) -> Result<(), Breach> {
        let budget = self.task.request.budget as usize;
        let pushes = self.replay.pushes;
        if call > pushes.div_ceil(budget) + 1 {
            let message = format!(
                "The search was still in progress after {} calls with a budget of {budget}, having \
                 had only {pushes} entries on its open list.",
                call - 1
            );
            return Err(Breach::new(rules::PROGRESS, message));
        }
        let mut distinct = HashSet::new();
        for &node in asked.iter().filter(|&&node| node != self.goal) {
            let unknown = || Breach::new(rules::ONLY_OPEN, format!("There is no node {node}."));
            self.task.world.node(node).ok_or_else(unknown)?;
            if distinct.insert(node) && distinct.len() > budget {
                let name = self.task.world.name(node);
                let message = format!(
                    "Call {call} had spent its budget of {budget} when it expanded {name}."
                );
                return Err(Breach::at(node, rules::BUDGET, message));
            }
            self.replay.expand(node)?;
        }
        Ok(())
    }

    fn status(&self, status: Status, calls: usize) -> Result<(), Breach> {
        let (rule, why) = match (status, self.replay.open().next()) {
            (Status::InitializationError, _) => {
                (rules::REFUSE, format!("nothing is wrong with call {calls}"))
            }
            (Status::InProgress, _) => match self.task.request.budget {
                NO_LIMIT => (rules::PROGRESS, "the budget has no limit".to_owned()),
                budget => (rules::PROGRESS, format!("{calls} calls had a budget of {budget} each")),
            },
            (Status::Complete, _) if self.facts.status == Status::Complete => {
                return self.replay.check_turn(self.goal);
            }
            (Status::Complete, _) => (rules::PARTIAL, "no path leads to the goal".to_owned()),
            (Status::Partial, Some(best)) => {
                let name = self.task.world.name(best.node);
                match self.replay.was_expanded(best.node) {
                    true => {
                        let why =
                            "had to be reopened: you found a cheaper route to it after closing it";
                        (rules::REOPEN, format!("{name} {why}"))
                    }
                    false => (rules::PARTIAL, format!("{name} waited on the open list")),
                }
            }
            (Status::Partial, None) if self.facts.status == Status::Partial => return Ok(()),
            (Status::Partial, None) => (rules::PARTIAL, "a path leads to the goal".to_owned()),
        };
        let waiting = self.replay.open().next().filter(|_| status == Status::Partial);
        let place = Place { due: waiting.map(|it| (it.node, "left waiting")), ..Place::default() };
        Err(Breach::at(place, rule, format!("The result is {status}, although {why}.")))
    }

    /// The path's end and cost, if it is a path from the start.
    fn walk(&self, path: &[i64]) -> Result<(usize, f64), Breach> {
        let world = &self.task.world;
        let node = |number: i64| {
            let message = || format!("The path has {number}, which is no node of the graph.");
            world.node(number).ok_or_else(|| Breach::new(rules::EDGES, message()))
        };
        let empty = || Breach::new(rules::ENDS, "The path is empty.".to_owned());
        let mut here = node(*path.first().ok_or_else(empty)?)?;
        if here != self.start {
            let (first, start) = (world.name(here), world.name(self.start));
            let message = format!("The path begins with {first}, and the start is {start}.");
            let place = Place::instead_of(here, self.start, "where it should begin");
            return Err(Breach::at(place, rules::ENDS, message));
        }
        let (mut visited, mut cost) = (HashSet::from([here]), 0.0);
        for (step, &number) in path.iter().enumerate().skip(1) {
            let next = node(number)?;
            let (rule, fault) = if !visited.insert(next) {
                (rules::ENDS, "which the path has already visited")
            } else if world.is_blocked(next) {
                (rules::EDGES, "which is a blocked cell")
            } else if !world.neighbours(here).contains(&next) {
                (rules::EDGES, "which is not among its neighbours")
            } else {
                (here, cost) = (next, cost + f64::from(self.task.step(here, next)));
                continue;
            };
            let (from, to) = (world.name(here), world.name(next));
            let message = format!("Step {step} goes from {from} to {to}, {fault}.");
            return Err(Breach::at(Place { from: Some(here), ..Place::from(next) }, rule, message));
        }
        Ok((here, cost))
    }

    fn ending(&self, end: usize, cost: f64) -> Result<&Ending, Breach> {
        if let Some(ending) = self.facts.ends.iter().find(|ending| ending.node == end) {
            return Ok(ending);
        }
        let world = &self.task.world;
        let right = self.facts.ends.first().and_then(|ending| world.node(ending.node));
        let (Status::Partial, Some(right)) = (self.facts.status, right) else {
            let (last, goal) = (world.name(end), world.name(self.goal));
            let message = format!("The path ends with {last}, and the goal is {goal}.");
            let place = Place::instead_of(end, self.goal, "where it should end");
            return Err(Breach::at(place, rules::ENDS, message));
        };
        let [theirs, least] = [end, right].map(|n| f64::from(self.task.nearness(n, self.goal)));
        let (rule, what, theirs, least) = if theirs <= least * (1.0 + NOISE) {
            (rules::TIES, "cost so far", cost, self.replay.cost(right).unwrap_or(0.0))
        } else if matches!(self.task.h, Metric::Null) {
            (rules::NEAREST, "distance to the goal", theirs, least)
        } else {
            (rules::NEAREST, "estimate to the goal", theirs, least)
        };
        let place = Place::instead_of(end, right, "where it should end");
        let (last, right) = (world.name(end), world.name(right));
        let message = format!(
            "The path ends with {last}, whose {what} is {}. That of {right} is {}.",
            shown(theirs),
            shown(least)
        );
        Err(Breach::at(place, rule, message))
    }

    fn costs(&self, reply: &Reply, ending: &Ending, cost: f64) -> Result<(), Breach> {
        let found = self.replay.cost(ending.node).unwrap_or(cost);
        // Where H overestimates, a path can be cheaper than its end's record: one of its nodes
        // was reopened, and the search ended before the gain was passed on.
        let best = ending.cost.map_or(found.min(cost), f64::from);
        if !is_close(cost, best) {
            let (cost, best) = (shown(cost), shown(best));
            let message = format!("The path costs {cost}, and the cheapest costs {best}.");
            return Err(Breach::new(rules::CHEAPEST, message));
        }
        let estimate = f64::from(self.task.estimate(ending.node, self.goal));
        let reports = [
            ("cost_so_far", reply.cost_so_far, 0.0),
            ("estimated_total", reply.estimated_total, estimate),
        ];
        for (field, reported, rest) in reports {
            if ![cost, found].iter().any(|cost| is_close(reported, cost + rest)) {
                let (reported, right) = (shown(reported), shown(cost + rest));
                let message = format!("`{field}` is {reported}, and should be {right}.");
                return Err(Breach::new(rules::REPORT, message));
            }
        }
        Ok(())
    }
}
