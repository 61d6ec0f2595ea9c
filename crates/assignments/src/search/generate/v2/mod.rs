//! Random searches over all that the handout allows.
//!
//! A graph is drawn in whole numbers by [`shapes`]. It is then renumbered, mirrored, and scaled by
//! a power of two, which rounds nothing and so keeps every tie. Last come the calls to make.

mod pairs;
mod shapes;

use pathgrade_harness::Random;
use pathgrade_sdk::SearchGraph;

pub(crate) use self::pairs::pairs;
use crate::polygon::Point;
use crate::search::metric::{Metric, TOLERANCE};
use crate::search::problem::{Earlier, End, Problem};
use crate::search::task::Task;

/// The handout's least distance between two positions that differ.
const LEAST_GAP: f32 = 1e-6;

pub(crate) fn problem(random: &mut Random) -> Problem {
    loop {
        let mut problem = shapes::any(random);
        renumber(&mut problem, random);
        place(&mut problem, random);
        let Some(task) = Task::new(&problem).ok().filter(has_clear_ties) else { continue };
        let count = task.world.node_count() as i32;
        choose_calls(&mut problem, count, random);
        if random.one_in(14) {
            spoil(&mut problem, count, random);
        }
        return problem;
    }
}

/// The handout calls two estimates the same within [`TOLERANCE`], and the judge allows the end of
/// a partial path less than that. So any two must be equal, or clearly apart.
fn has_clear_ties(task: &Task) -> bool {
    let nearness = |node| f64::from(task.nearness(node, task.request.goal as usize));
    let mut all: Vec<f64> = (0..task.world.node_count()).map(nearness).collect();
    all.sort_by(f64::total_cmp);
    all.dedup();
    all.windows(2).all(|pair| pair[1] > pair[0] * (1.0 + 1.5 * TOLERANCE))
}

/// Neighbours come in the order of their numbers, so this also shuffles them.
fn renumber(problem: &mut Problem, random: &mut Random) {
    let Some(nodes) = &mut problem.nodes else { return };
    let numbers = shapes::shuffled(nodes.len(), random);
    move_to(nodes, &numbers);
    if let Metric::Table(estimates) = &mut problem.h {
        move_to(estimates, &numbers);
    }
    for edge in problem.edges.iter_mut().chain(&mut problem.one_way) {
        *edge = edge.map(|node| numbers[node]);
    }
    for end in problem.ends_mut() {
        if let End::Node(node) = end {
            *node = numbers[*node as usize] as i32;
        }
    }
}

fn move_to<T: Copy>(items: &mut [T], places: &[usize]) {
    let before = items.to_vec();
    for (item, &place) in before.into_iter().zip(places) {
        items[place] = item;
    }
}

/// Mirrors a network, and makes it as large or as small as may be, or moves it far away.
fn place(problem: &mut Problem, random: &mut Random) {
    let Some(nodes) = &mut problem.nodes else { return };
    let estimates = match &mut problem.h {
        Metric::Table(estimates) => &mut estimates[..],
        _ => &mut [],
    };
    let extent = nodes.iter().flatten().fold(1.0, |most: f32, it| most.max(it.abs()));
    let highest = estimates.iter().copied().fold(0.0, f32::max);
    let gap = least_gap(nodes);
    let scales: Vec<f32> = std::iter::successors(Some(512.0), |scale| Some(scale / 2.0))
        .skip_while(|scale| extent * scale > 1000.0 || highest * scale > 1e6)
        .take_while(|scale| gap * scale >= LEAST_GAP)
        .collect();
    let (largest, any, least) = (scales[0], random.pick(&scales), scales[scales.len() - 1]);
    let scale = random.pick(&[largest, largest.min(1.0), largest.min(1.0), any, least, least]);
    // Near 900, an `f32` counts in steps of 1 / 16384.
    let can_move = scale >= 1.0 / 16384.0 && extent * scale <= 100.0;
    let reach = if can_move && random.one_in(3) { 900.0 } else { 0.0 };
    let axes = random.pick(&[[0, 1], [1, 0]]);
    let moves =
        axes.map(|axis| (axis, random.pick(&[-scale, scale]), random.pick(&[-reach, reach])));
    for at in nodes {
        // Adding 0 turns -0 into 0.
        *at = moves.map(|(axis, factor, shift)| at[axis] * factor + shift + 0.0);
    }
    estimates.iter_mut().for_each(|estimate| *estimate *= scale);
}

/// Between nodes that are apart, along the axis on which they are further so. 1 if none are.
fn least_gap(nodes: &[Point]) -> f32 {
    let pairs =
        (0..nodes.len()).flat_map(|i| nodes[..i].iter().map(move |other| (nodes[i], other)));
    let gaps = pairs.map(|(a, b)| (a[0] - b[0]).abs().max((a[1] - b[1]).abs()));
    gaps.filter(|&gap| gap > 0.0).reduce(f32::min).unwrap_or(1.0)
}

fn choose_calls(problem: &mut Problem, count: i32, random: &mut Random) {
    // The last of these is 0 in a narrower type.
    let budgets = [1, 1, 2, 3, random.within(1..=count), random.pick(&[1 << 8, 1 << 16])];
    problem.budget = Some(random.pick(&budgets)).filter(|_| !random.one_in(4));
    let (Some(start), Some(goal)) = (problem.start, problem.goal) else { return };
    if random.one_in(2) {
        return;
    }
    let [a, b] = [(); 2].map(|()| End::Node(random.within(0..=count - 1)));
    let others = [[start, goal], [goal, start], [start, a], [a, goal], [a, start], [a, b]];
    let [start, goal] =
        if random.one_in(12) { [a, End::Node(count)] } else { random.pick(&others) };
    let budget = random.pick(&[None, None, None, Some(1), Some(2), Some(4), problem.budget]);
    problem.earlier = Some(Earlier { start, goal, budget });
}

/// Gives the request one reason to be refused, often where its answer would need no search.
fn spoil(problem: &mut Problem, count: i32, random: &mut Random) {
    if random.one_in(2) {
        problem.start = problem.goal;
    }
    let outside = [count, count + 1, -1, -count, 1 << 16, i32::MAX, i32::MIN];
    let outside = Some(End::Node(random.pick(&outside)));
    match random.below(7) {
        0 => problem.start = outside,
        1 => problem.goal = outside,
        2 => (problem.start, problem.goal) = (outside, outside),
        3 | 4 => problem.budget = Some(random.pick(&[0, 0, -1, i32::MIN])),
        _ => (problem.resume, problem.earlier) = (true, None),
    }
}
