//! The newest generator reaches what the handout allows.

use crate::navtree::facts::{self, Fact};
use crate::navtree::kind::Scripted;
use crate::navtree::script::{Call, Script};
use crate::navtree::space::{distance, leeway};
use crate::terrain::Point;
use crate::tests::assert_reach;

const SEEDS: u32 = 400;
const LEAST: usize = 4;

/// Whether `holds` for any call, given its fact and the nodes from before it.
fn any_call(script: &Script, holds: impl Fn(Call, &Fact, &[Point]) -> bool) -> bool {
    let mut nodes = Vec::new();
    script.calls().zip(facts::solve(script)).any(|((_, call), (fact, _))| {
        let found = holds(call, &fact, &nodes);
        if let (Call::Add(point), Fact::Added(_)) = (call, fact) {
            nodes.push(point);
        }
        found
    })
}

fn additions(script: &Script) -> impl Iterator<Item = Point> {
    script.calls().filter_map(|(_, call)| if let Call::Add(at) = call { Some(at) } else { None })
}

/// From the nearest node to the furthest.
fn distances(nodes: &[Point], point: Point) -> Vec<f64> {
    let mut all = Vec::from_iter(nodes.iter().map(|&node| distance(node, point)));
    all.sort_by(f64::total_cmp);
    all
}

/// -1, 0 or 1 for a gap under 2 mm, by its sign.
fn side(gap: f64) -> Option<i32> {
    (gap.abs() < 0.002).then(|| i32::from(gap > 0.0) - i32::from(gap < 0.0))
}

#[test]
fn each_axis_is_met_in_every_way() {
    for axis in 0..3 {
        let width = |it: &Script| it.map.chunk_width(axis);
        let meets = |it: &Script, wall: usize, wanted: i32| {
            let wall = it.map.wall(axis, wall);
            additions(it).any(|at| side(f64::from(at[axis]) - wall) == Some(wanted))
        };
        let meets_inner = |it: &Script, wanted| {
            it.judges_sweeps() && (1..it.map.chunks[axis]).any(|wall| meets(it, wall, wanted))
        };
        let meets_face = |it: &Script, wall| (-1..=1).all(|wanted| meets(it, wall, wanted));
        assert_reach(
            &Scripted,
            SEEDS,
            LEAST,
            &[
                ("one chunk", &|it| it.map.chunks[axis] == 1),
                ("links in fifty chunks", &|it| it.map.chunks[axis] == 50 && it.judges_sweeps()),
                ("narrow chunks", &|it| width(it) < 0.12),
                ("wide chunks", &|it| width(it) > 500.0),
                ("flat chunks", &|it| width(it) * 10.0 < it.map.chunk_width((axis + 1) % 3)),
                ("a wide spacing", &|it| f64::from(it.map.spacing) > 3.0 * width(it)),
                ("the lowest coordinate", &|it| it.map.bounds[0][axis] == -1000.0),
                ("the highest coordinate", &|it| it.map.bounds[1][axis] == 1000.0),
                ("on and beside the lower face", &|it| meets_face(it, 0)),
                ("on and beside the upper face", &|it| meets_face(it, it.map.chunks[axis])),
                ("just under a wall", &|it| meets_inner(it, -1)),
                ("on a wall", &|it| meets_inner(it, 0)),
                ("just over a wall", &|it| meets_inner(it, 1)),
            ],
        );
    }
}

#[test]
fn spacings_links_and_queries_reach_their_extremes() {
    let meets_spacing = |it: &Script, wanted: i32| {
        let Script { map, .. } = it;
        let is_met = |[a, b]: [Point; 2]| side(distance(a, b) - f64::from(map.spacing));
        additions(it).any(|a| additions(it).any(|b| is_met([a, b]) == Some(wanted)))
    };
    let has_link = |it: &Script, is_wanted: fn(f64) -> bool| {
        it.judges_sweeps()
            && any_call(it, |call, fact, nodes| match (call, fact) {
                (Call::Add(point), Fact::Added(made)) => made.iter().any(|link| {
                    let [a, b] = link.map(|node| nodes.get(node).copied().unwrap_or(point));
                    is_wanted(distance(a, b))
                }),
                _ => false,
            })
    };
    let asks = |it: &Script, function: &str, is_wanted: fn(&[f64]) -> bool| {
        it.calls().any(|(_, call)| call.function() == function)
            && any_call(it, |call, _, nodes| {
                call.function() == function
                    && call.points().iter().any(|&point| is_wanted(&distances(nodes, point)))
            })
    };
    let nearly_ties =
        |all: &[f64]| matches!(*all, [a, b, ..] if (1.0..2.0).contains(&((b - a) / leeway(a))));
    let has_route = |it: &Script, is_wanted: fn(Option<f64>) -> bool| {
        it.calls().any(|(_, call)| matches!(call, Call::Path(_)))
            && any_call(
                it,
                |_, fact, _| matches!(fact, Fact::Path(routes) if routes.iter().any(|it| is_wanted(it.length))),
            )
    };
    let links_late = |it: &Script| {
        it.judges_sweeps()
            && any_call(
                it,
                |_, fact, nodes| matches!(fact, Fact::Added(made) if nodes.len() > 24 && made.contains(&[0, 1])),
            )
    };
    assert_reach(
        &Scripted,
        SEEDS,
        LEAST,
        &[
            ("just too near", &|it| meets_spacing(it, -1)),
            ("exactly the spacing", &|it| meets_spacing(it, 0)),
            ("just far enough", &|it| meets_spacing(it, 1)),
            ("the widest spacing", &|it| it.map.spacing == 50.0),
            ("a tiny link", &|it| has_link(it, |length| length < 0.02)),
            ("a huge link", &|it| has_link(it, |length| length > 1000.0)),
            ("a pair that waits for over twenty additions", &links_late),
            ("an empty tree", &|it| asks(it, "nearest", <[f64]>::is_empty)),
            ("a far node", &|it| asks(it, "nearest", |all| all.first() > Some(&1000.0))),
            ("nearly a tie", &|it| asks(it, "nearest", nearly_ties)),
            ("nearly a tie for an end", &|it| asks(it, "find_path", nearly_ties)),
            ("no path", &|it| has_route(it, |length| length.is_none())),
            ("a path of one node", &|it| has_route(it, |length| length == Some(0.0))),
            ("a path of 50 km", &|it| has_route(it, |length| length > Some(5e4))),
        ],
    );
}
