//! The newest generators reach all that the handout allows, and nothing that it does not.

use pathgrade_sdk::SearchGraph;

use crate::polygon::Point;
use crate::search::facts::{Facts, Status};
use crate::search::measures::{self, Input};
use crate::search::metric::Metric;
use crate::search::path::FindPath;
use crate::search::problem::{End, Problem};
use crate::search::replay::Replay;
use crate::search::trace::Trace;
use crate::tests::{assert_reach, authored, generated_by};

fn distance([a, b]: [Point; 2]) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn distances(problem: &Problem) -> impl Iterator<Item = f32> {
    let nodes = problem.nodes.as_deref().unwrap_or_default();
    (0..nodes.len()).flat_map(move |i| (0..i).map(move |j| distance([nodes[i], nodes[j]])))
}

fn estimates(problem: &Problem) -> &[f32] {
    if let Metric::Table(estimates) = &problem.h { estimates } else { &[] }
}

/// Whether the reference's answer is a partial path whose end passes `test`.
fn stops_at(problem: &Problem, test: impl Fn(usize, usize) -> bool) -> bool {
    let task = problem.task();
    let facts = Facts::of(&task);
    facts.status == Status::Partial && test(facts.ends[0].node, task.request.goal as usize)
}

/// Whether `test` holds of the replay and a node, as the reference is about to expand that node.
fn at_some_step(problem: &Problem, mut test: impl FnMut(&Replay<'_>, usize) -> bool) -> bool {
    let task = problem.task();
    let Ok(ends) = task.ends() else { return false };
    let mut replay = Replay::new(&task, ends);
    let mut step = |node| test(&replay, node) || replay.expand(node).map(|()| false).ok().unwrap();
    Trace::of_reference(problem).expanded().into_iter().any(&mut step)
}

/// Whether the second exceeds the first by a share of it that lies between `shares`.
fn is_apart(less: f64, more: f64, shares: [f64; 2]) -> bool {
    less * (1.0 + shares[0]) < more && more < less * (1.0 + shares[1])
}

fn count(problem: &Problem) -> usize {
    problem.task().world.node_count()
}

/// These are rare on purpose, so the suite has a named case of each.
#[test]
fn searches_reach_large_graphs() {
    assert_reach(
        &FindPath,
        3000,
        1,
        &[
            ("600 nodes", &|it| count(it) >= 600),
            ("a path of 256 nodes", &|it| it.task().reference_path().len() > 256),
            ("256 open nodes", &|it| at_some_step(it, |replay, _| replay.open().count() > 256)),
        ],
    );
}

#[test]
fn searches_reach_every_scale() {
    let is_far = |at: &Point| at[0].abs() > 800.0;
    assert_reach(
        &FindPath,
        3000,
        3,
        &[
            ("one node", &|it| count(it) == 1),
            ("a cost of 100,000", &|it| {
                at_some_step(it, |replay, node| replay.cost(node) > Some(1e5))
            }),
            ("an estimate of 500,000", &|it| estimates(it).iter().any(|&h| h > 5e5)),
            ("nodes 2 millionths apart", &|it| distances(it).any(|gap| gap > 0.0 && gap < 2e-6)),
            ("nodes in one place", &|it| distances(it).any(|gap| gap == 0.0)),
            ("close nodes far away", &|it| {
                it.nodes.iter().flatten().all(is_far)
                    && distances(it).any(|gap| gap > 0.0 && gap < 0.1)
            }),
        ],
    );
}

#[test]
fn searches_reach_the_edge_of_each_leeway() {
    let nearness = |it: &Problem, node, goal| f64::from(it.task().nearness(node, goal));
    let has_rival = |it: &Problem, test: &dyn Fn(f64, f64) -> bool| {
        stops_at(it, |end, goal| {
            let mut others = Trace::of_reference(it).expanded().into_iter().filter(|&n| n != end);
            others.any(|other| test(nearness(it, end, goal), nearness(it, other, goal)))
        })
    };
    assert_reach(
        &FindPath,
        1000,
        8,
        &[
            ("totals that just fail to tie", &|it| {
                at_some_step(it, |replay, _| {
                    let totals = Vec::from_iter(replay.open().take(2).map(|entry| entry.total));
                    matches!(totals[..], [a, b] if is_apart(a, b, [1e-4, 1.5e-4]))
                })
            }),
            ("a gain that just reopens", &|it| {
                let mut costs = std::collections::HashMap::new();
                at_some_step(it, |replay, node| {
                    let cost = replay.cost(node).unwrap();
                    costs.insert(node, cost).is_some_and(|old| is_apart(cost, old, [1e-5, 4e-5]))
                })
            }),
            ("a node reopened ten times", &|it| {
                at_some_step(it, |replay, node| {
                    replay.expanded.iter().filter(|&&n| n == node).count() > 9
                })
            }),
            ("ends that just fail to tie", &|it| {
                has_rival(it, &|a, b| is_apart(a, b, [1e-4, 3e-4]))
            }),
            ("an exact tie", &|it| it.exact_ties && has_rival(it, &|a, b| a == b)),
            ("one under a null H", &|it| {
                it.exact_ties && it.h == Metric::Null && has_rival(it, &|a, b| a == b)
            }),
            ("an end whose H is 0", &|it| stops_at(it, |end, goal| nearness(it, end, goal) == 0.0)),
            ("an end with no way out", &|it| {
                stops_at(it, |end, _| {
                    it.one_way.len() > 2 && it.task().world.neighbours(end).is_empty()
                })
            }),
        ],
    );
}

#[test]
fn searches_reach_every_sort_of_call() {
    let is_trivial = |it: &Problem| it.start == it.goal;
    let is_negative = |end| matches!(end, Some(End::Node(..0)));
    let follows = |it: &Problem, same: [bool; 2]| {
        it.earlier.is_some_and(|e| [Some(e.start) == it.start, Some(e.goal) == it.goal] == same)
    };
    assert_reach(
        &FindPath,
        1500,
        5,
        &[
            ("the start is the goal", &|it| is_trivial(it) && it.task().ends().is_ok()),
            ("the same with no budget", &|it| is_trivial(it) && it.budget.is_some_and(|b| b < 1)),
            ("the same, resumed", &|it| is_trivial(it) && it.resume),
            ("the same, out of range", &|it| {
                is_trivial(it) && it.task().nodes(it.task().request)[0].is_none()
            }),
            ("a negative start", &|it| is_negative(it.start)),
            ("a negative goal", &|it| is_negative(it.goal)),
            ("a negative budget", &|it| it.budget.is_some_and(|budget| budget < 0)),
            ("a budget of 65,536", &|it| it.budget == Some(1 << 16)),
            ("a refusal after a search", &|it| it.earlier.is_some() && it.task().ends().is_err()),
            ("the same search again", &|it| follows(it, [true, true])),
            ("a new goal", &|it| follows(it, [true, false])),
            ("a new start", &|it| follows(it, [false, true])),
        ],
    );
}

#[test]
fn measures_reach_every_scale() {
    let has = |input: &Input, test: fn([Point; 2]) -> bool| input.between.iter().copied().any(test);
    assert_reach(
        &measures::kind(),
        50,
        10,
        &[
            ("no distance", &|it| has(it, |[a, b]| a == b)),
            ("millionths", &|it| has(it, |pair| (1e-6..1e-5).contains(&distance(pair)))),
            ("hundreds", &|it| has(it, |pair| distance(pair) > 300.0)),
            ("close and far away", &|it| {
                has(it, |[a, b]| a != b && distance([a, b]) < 0.01 && a[0] > 500.0)
            }),
            ("along y alone", &|it| has(it, |[a, b]| a[0] == b[0] && a[1] > b[1])),
        ],
    );
}

#[test]
fn no_graded_search_is_larger_or_finer_than_the_handout_says() {
    for problem in authored(&FindPath).into_iter().chain(generated_by(&FindPath, 2, 1500)) {
        assert!(problem.task().world.node_count() <= 640);
        assert!(distances(&problem).all(|gap| gap == 0.0 || gap >= 1e-6), "{problem:?}");
    }
}
