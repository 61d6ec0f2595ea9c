//! Scripts that ask for nearest nodes and for paths.

use pathgrade_harness::Random;

use super::draft::{Draft, Place, between, moved, place, point};
use super::maps;
use crate::navtree::script::Step;
use crate::navtree::space::{distance, leeway};
use crate::terrain::Point;

/// A right solution may search outwards chunk by chunk, so this bounds its time.
const FURTHEST_IN_CHUNKS: f64 = 12.0;

/// Points to which one node is only just nearer than another, put to `nearest` or to `find_path`.
pub(super) fn near_ties(random: &mut Random) -> Draft<'_> {
    let length = random.pick(&[1, 3, 5, 8, 14]);
    let chunks = maps::row(random, length, length.min(6));
    let map = match random.one_in(4) {
        true => maps::with_widths(random, chunks, [1000.0; 3]),
        false => maps::any(random, chunks),
    };
    let mut draft = Draft::new(random, map);
    let width = maps::narrowest_width(&draft.map);
    draft.map.spacing = maps::length(width * draft.random.pick(&[0.0, 0.3, 1.0]));
    let asks_paths = draft.random.one_in(3);
    let ask = |draft: &mut Draft<'_>, ends: [Place; 2]| match asks_paths {
        true => draft.steps.push(Step::Path(ends.map(point))),
        false => draft.steps.extend(ends.map(|end| Step::Nearest(point(end)))),
    };
    draft.steps.extend((asks_paths || draft.random.one_in(2)).then_some(Step::Hollow));
    let mut asked = [draft.anywhere(), draft.anywhere()];
    for _ in 0..5 {
        ask(&mut draft, asked);
        let at = draft.anywhere();
        draft.add(at);
        let (direction, room) = (draft.direction(), f64::from(draft.map.spacing) * 1.05 + 0.002);
        let other = draft.anywhere();
        let other = draft.random.pick(&[other, moved(at, direction, room)]);
        draft.add(other);
        ask(&mut draft, [asked[1], asked[0]]);
        for reach in [0.0, 1.0, FURTHEST_IN_CHUNKS] {
            let (inside, direction) = (draft.anywhere(), draft.direction());
            let from = place(point(moved(inside, direction, reach * width)));
            let to = place(draft.node());
            asked = either_side_of_a_tie(&mut draft, from, to);
            ask(&mut draft, asked);
        }
    }
    draft
}

/// Finds where the nearest node changes on the way from one place to the other, by halving.
fn either_side_of_a_tie(draft: &mut Draft<'_>, from: Place, to: Place) -> [Place; 2] {
    let nearest = |at: Place| {
        let away = |node: &Point| distance(*node, point(at));
        draft.nodes.iter().copied().min_by(|a, b| away(a).total_cmp(&away(b)))
    };
    let (mut near, mut far, first) = (from, to, nearest(from));
    for _ in 0..24 {
        let middle = between(near, far, 0.5);
        *(if nearest(middle) == first { &mut near } else { &mut far }) = middle;
    }
    let Some((a, b)) = first.zip(nearest(far)).filter(|(a, b)| a != b) else { return [from, to] };
    // A step along the line of the two nodes changes the difference by `slope` times its length.
    let (apart, away) = (distance(a, b), distance(a, point(near)));
    let slope = (apart / away).min(2.0);
    let step = leeway(away) * draft.random.pick(&[1.4, 1.4, 3.0]) / slope;
    let line = [0, 1, 2].map(|axis| f64::from(b[axis] - a[axis]) / apart);
    [-step, step].map(|step| moved(near, line, step))
}

/// Many ways of nearly one length, since only the chunks limit a link.
pub(super) fn open_ground(random: &mut Random) -> Draft<'_> {
    let (length, breadth) = random.pick(&[(5, 5), (7, 3), (8, 1), (12, 1), (12, 1), (16, 1)]);
    let chunks = maps::row(random, length, breadth);
    let mut draft = Draft::on_any_map(random, chunks);
    let (along, [min, max]) = (maps::longest_axis(&draft.map), draft.map.bounds.map(place));
    // The nearer the nodes are to one line, the less the ways differ.
    let spread = draft.map.chunk_width(along) * draft.random.pick(&[0.1, 0.2, 0.5, 2.0]);
    draft.steps.push(Step::Hollow);
    let add = |draft: &mut Draft<'_>, index: usize| {
        let mut chunk = draft.chunk();
        chunk[along] = index;
        let mut at = draft.within(chunk);
        for axis in (0..3).filter(|&axis| axis != along && breadth == 1) {
            let spread = spread.min(0.9 * (max[axis] - min[axis]));
            at[axis] = min[axis].midpoint(max[axis]) + spread * (draft.share() - 0.5);
        }
        draft.add(at);
    };
    let (mut asked, middle) = (Vec::new(), length / 2);
    for _ in 0..3 {
        (0..length).filter(|&index| index != middle).for_each(|index| add(&mut draft, index));
        ask_again(&mut draft, &mut asked, 8);
        // One addition, far from the ends of most paths, may make them possible or shorter.
        add(&mut draft, middle);
        ask_again(&mut draft, &mut asked, 2);
    }
    draft
}

/// Tunnels with dead ends and loops. Later ones join old nodes, which makes new and shorter ways.
pub(super) fn maze(random: &mut Random) -> Draft<'_> {
    let length = 1 + random.below(5);
    let chunks = maps::row(random, length, 3);
    let width = random.pick(&[0.5, 4.0, 4.0, 30.0, 300.0]);
    let map = maps::with_widths(random, chunks, [width; 3]);
    let mut draft = Draft::new(random, map);
    let mut asked = Vec::new();
    for _ in 0..14 {
        let from = draft.node();
        let chunk = draft.chunk_near(draft.map.chunk_of(from), 1);
        let at = draft.within(chunk);
        if !draft.random.one_in(5) {
            draft.tunnel(from, point(at));
            let other = draft.node_near(chunk);
            draft.tunnel(other, point(at));
        }
        draft.add(at);
    }
    ask_again(&mut draft, &mut asked, 8);
    for _ in 0..5 {
        let a = draft.node();
        let chunk = draft.map.chunk_of(a);
        let b = draft.node_near(chunk);
        asked.push([a, b]);
        draft.steps.push(Step::Path([a, b]));
        draft.tunnel(a, b);
        // This node is mostly buried, and so only the old ones gain links.
        let at = draft.within(chunk);
        draft.add(at);
        ask_again(&mut draft, &mut asked, 0);
    }
    draft
}

/// Every way crosses the whole map at each link, so it is far longer than the straight line.
pub(super) fn zigzag(random: &mut Random) -> Draft<'_> {
    let (length, along) = (random.pick(&[7, 20, 50, 50]), random.below(3));
    let (mut chunks, mut widths) = ([1; 3], [random.pick(&[400.0, 2000.0, 2000.0]); 3]);
    (chunks[along], widths[along]) = (length, 40.0);
    let map = maps::with_widths(random, chunks, widths);
    let mut draft = Draft::new(random, map);
    draft.steps.push(Step::Hollow);
    let [min, max] = map.bounds.map(place);
    // Some chunks get two nodes, so that there are ways to choose from.
    for index in (0..length).chain(1..6) {
        let inset = 0.01 + 0.05 * draft.share();
        let mut at = between(min, max, [inset, 1.0 - inset][index % 2]);
        at[along] = map.wall(along, index) + 20.0;
        draft.add(at);
    }
    draft.steps.extend([Step::Path(map.bounds), Step::Path([max, min].map(point))]);
    ask_again(&mut draft, &mut Vec::new(), 3);
    draft
}

/// Asks the last few questions again, the latest first, and then `count` new ones. Some of those
/// share an end with the one before, or reverse it.
fn ask_again(draft: &mut Draft<'_>, asked: &mut Vec<[Point; 2]>, count: usize) {
    draft.steps.extend(asked.iter().rev().take(6).copied().map(Step::Path));
    for _ in 0..count {
        let [a, b] = [draft.node(), draft.node()];
        let [c, d] = asked.last().copied().unwrap_or([a, b]);
        let off_node = [(); 2].map(|()| point(draft.anywhere()));
        let ends = draft.random.pick(&[[a, b], [a, b], off_node, off_node, [c, b], [a, d], [d, c]]);
        asked.push(ends);
        draft.steps.push(Step::Path(ends));
    }
}
