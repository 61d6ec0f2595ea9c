//! Holds a submission's replies to the facts, call by call, and stops at the first that is wrong.

mod addition;
mod links;
mod nearest;
mod path;
pub(super) mod rules;

use pathgrade_harness::CaseFault;

use self::rules::Breach;
use super::ask::Reply;
use super::expected::ExpectedTree;
use super::facts::Fact;
use super::script::{Call, Script};

/// The first breach, and the tree as it should be then. Without replies, the tree at the end.
pub(super) fn replay(
    script: &Script,
    facts: &[Fact],
    replies: Option<&[Reply]>,
) -> Result<(ExpectedTree, Option<Breach>), CaseFault> {
    let (mut model, judges_sweeps) = (ExpectedTree::new(script.map), script.judges_sweeps());
    let mut calls = 0;
    for (step, call) in script.calls() {
        model.step = step;
        let Some(fact) = facts.get(calls).filter(|fact| fits(&model, call, fact)) else {
            return Err(CaseFault::unfit_snapshot());
        };
        if let (Call::Add(point), Fact::Added(made)) = (call, fact) {
            model.add(point, made);
        }
        let judged = replies.map(|all| judge(&model, call, fact, all.get(calls), judges_sweeps));
        if let Some(Err(breach)) = judged {
            let message = format!("Step {step}: {}", breach.message);
            return Ok((model, Some(Breach { message, ..breach })));
        }
        calls += 1;
    }
    let surplus = replies.filter(|replies| replies.len() > calls);
    let breach = |_| Breach::new(rules::ANSWERED, "There are more answers than calls.".to_owned());
    Ok((model, surplus.map(breach)))
}

fn judge(
    model: &ExpectedTree,
    call: Call,
    fact: &Fact,
    reply: Option<&Reply>,
    judges_sweeps: bool,
) -> Result<(), Breach> {
    match (call, fact, reply) {
        (Call::Add(point), _, Some(&Reply::Add { accepted, stray })) => {
            addition::judge(model, point, *fact != Fact::Refused, accepted)?;
            let stray = stray.filter(|_| judges_sweeps);
            stray.map_or(Ok(()), |ends| Err(addition::stray_sweep(model, point, accepted, ends)))
        }
        (Call::Links, _, Some(Reply::Links(lists))) if lists.len() == model.points.len() => {
            links::judge(model, lists)
        }
        (Call::Nearest(point), Fact::Nearest(ties), Some(&Reply::Nearest(node))) => {
            nearest::judge(model, point, ties, node)
        }
        (Call::Path(ends), Fact::Path(routes), Some(Reply::Path(path))) => {
            path::judge(model, ends, routes, path.as_deref())
        }
        _ => Err(Breach::new(rules::ANSWERED, "the call has no answer of its type.".to_owned())),
    }
}

/// A snapshot may have been edited by hand.
fn fits(model: &ExpectedTree, call: Call, fact: &Fact) -> bool {
    let count = model.points.len();
    match (call, fact) {
        (Call::Add(_), Fact::Refused) | (Call::Links, Fact::Links) => true,
        (Call::Add(_), Fact::Added(made)) => made.iter().flatten().all(|&node| node <= count),
        (Call::Nearest(_), Fact::Nearest(ties)) => ties.iter().all(|&node| node < count),
        (Call::Path(_), Fact::Path(routes)) => routes.iter().all(|r| r.from.max(r.to) < count),
        _ => false,
    }
}
