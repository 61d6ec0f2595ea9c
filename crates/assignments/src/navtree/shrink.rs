//! Simpler scripts: fewer queries, nodes and digs, and then a plainer map and rounder numbers.

use super::map::Map;
use super::script::{Action, Call, Script};
use super::space::{nearest_of, tidy};
use super::workload::pairs_to_sweep;
use crate::shared::{edited, shorter_among, to_fraction};
use crate::terrain::{Point, Shape};

/// Each try of a script with more actions or pairs is slow, so only the boldest cuts are made in one.
const MANY_ACTIONS: usize = 150;
const MANY_PAIRS: usize = 10_000;
const BOLDEST_CUTS: usize = 6;
/// In metres, between the nodes and the faces of a map that is cropped to them.
const BORDER: f32 = 2.0;

pub(super) fn simpler(script: &Script) -> Vec<Script> {
    let (map, actions) =
        (script.map, script.actions().map(|(_, action)| action).collect::<Vec<_>>());
    let is_long = actions.len() > MANY_ACTIONS || pairs_to_sweep(&map, &actions) > MANY_PAIRS;
    let most_cuts = if is_long { BOLDEST_CUTS } else { usize::MAX };
    let cuts = |is_cut: fn(&Action) -> bool| shorter_among(&actions, is_cut, most_cuts);
    let mut lists: Vec<Vec<Action>> = Vec::new();
    if is_long {
        lists.extend(stretches(&actions).chain(halves_of_space(&actions)));
    }
    lists.extend(cuts(is_query));
    lists.extend(cuts(is_addition));
    lists.extend(plainer_ground(&map, &actions));
    lists.extend(cuts(is_dig));
    if !is_long {
        lists.push(ends_on_nodes(&actions));
        lists.extend(flatter(&actions).chain(rounder(&actions)));
    }

    let changed = lists.into_iter().filter(|list| *list != actions);
    let mut scripts: Vec<Script> = changed.map(|list| Script::of_actions(map, list)).collect();
    if !is_long {
        let crops = (0..3).filter_map(|axis| cropped(map, &actions, axis));
        let maps = crops.chain(plainer_maps(map)).filter(|plainer| *plainer != map);
        scripts.extend(maps.map(|map| Script { map, ..script.clone() }));
    }
    scripts
}

fn is_dig(action: &Action) -> bool {
    matches!(action, Action::Dig(_))
}

fn is_addition(action: &Action) -> bool {
    matches!(action, Action::Call(Call::Add(_)))
}

fn is_query(action: &Action) -> bool {
    !is_dig(action) && !is_addition(action)
}

/// Keeps one short stretch of the digs and additions, and every query. A try has a small share of
/// the time limit, which even half of a large script can pass.
fn stretches(actions: &[Action]) -> impl Iterator<Item = Vec<Action>> {
    [16, 4].into_iter().flat_map(move |parts| {
        (0..parts).map(move |part| {
            let stays = |&at: &usize| at * parts / actions.len() == part || is_query(&actions[at]);
            (0..actions.len()).filter(stays).map(|at| actions[at]).collect()
        })
    })
}

/// Keeps what happens on one side of a plane. The sides overlap, so no near pair is always split.
fn halves_of_space(actions: &[Action]) -> impl Iterator<Item = Vec<Action>> {
    let extent = |action: &Action| match *action {
        Action::Dig(shape) => Some(shape.bounds()),
        Action::Call(Call::Add(point)) => Some([point, point]),
        Action::Call(_) => None,
    };
    (0..3).flat_map(move |axis| {
        let mut places: Vec<f32> = additions(actions).map(|point| point[axis]).collect();
        places.sort_by(f32::total_cmp);
        let third = |count: usize| places.get(places.len() * count / 3).copied().unwrap_or(0.0);
        [[f32::MIN, third(2)], [third(1), f32::MAX]].map(|[from, to]| {
            let stays = |action: &&Action| {
                extent(action).is_none_or(|[low, high]| high[axis] >= from && low[axis] <= to)
            };
            actions.iter().filter(stays).copied().collect()
        })
    })
}

fn additions(actions: &[Action]) -> impl Iterator<Item = Point> {
    actions.iter().filter_map(|action| match action {
        Action::Call(Call::Add(point)) => Some(*point),
        _ => None,
    })
}

/// All digs give way to one of the whole map, at the time of the first or of the last.
fn plainer_ground(map: &Map, actions: &[Action]) -> impl Iterator<Item = Vec<Action>> {
    let hollow = Action::Dig(Shape::Box(map.bounds));
    let times = [actions.iter().position(is_dig), actions.iter().rposition(is_dig)];
    times.into_iter().flatten().map(move |time| {
        let kept = |(at, action)| {
            if at == time { Some(hollow) } else { Some(action).filter(|a| !is_dig(a)) }
        };
        actions.iter().copied().enumerate().filter_map(kept).collect()
    })
}

fn plainer_maps(map: Map) -> impl Iterator<Item = Map> {
    let Map { spacing, voxel, agent, .. } = Map::default();
    let undivided = (0..3).map(move |axis| edited(&map, |map| map.chunks[axis] = 1));
    let usual = [Map { spacing, ..map }, Map { voxel, ..map }, Map { agent, ..map }];
    undivided.chain(usual)
}

/// Drops the outer chunks that no addition is in, or most of the empty space of a lone chunk.
fn cropped(mut map: Map, actions: &[Action], axis: usize) -> Option<Map> {
    let order = |a: &Point, b: &Point| a[axis].total_cmp(&b[axis]);
    let (low, high) = (additions(actions).min_by(order)?, additions(actions).max_by(order)?);
    let [first, last] = [low, high].map(|point| map.chunk_of(point)[axis]);
    let [min, max] = map.bounds.map(|corner| corner[axis]);
    [map.bounds[0][axis], map.bounds[1][axis]] = match map.chunks[axis] {
        1 => [min.max(low[axis].floor() - BORDER), max.min(high[axis].ceil() + BORDER)],
        _ => [first, last + 1].map(|index| tidy(map.wall(axis, index)) as f32),
    };
    map.chunks[axis] = last - first + 1;
    Some(map)
}

/// Moves the ends of each path to the nearest point that is added.
fn ends_on_nodes(actions: &[Action]) -> Vec<Action> {
    let nodes: Vec<Point> = additions(actions).collect();
    let onto_node = |end| nearest_of(&nodes, end).first().map_or(end, |&node| nodes[node]);
    let move_one = |&action: &Action| match action {
        Action::Call(Call::Path(ends)) => Action::Call(Call::Path(ends.map(onto_node))),
        _ => action,
    };
    actions.iter().map(move_one).collect()
}

/// Moves everything into one plane through the first node, where a picture shows it all. Three
/// nodes go no further, since on one line their links would hide each other.
fn flatter(actions: &[Action]) -> impl Iterator<Item = Vec<Action>> {
    let nodes: Vec<Point> = additions(actions).collect();
    let is_level = |axis: usize| nodes.iter().all(|node| node[axis] == nodes[0][axis]);
    let is_flat_enough = nodes.len() > 2 && (0..3).any(is_level);
    nodes.first().copied().filter(|_| !is_flat_enough).into_iter().flat_map(move |first| {
        [1, 2, 0].map(|axis| moved(actions, |point| edited(&point, |it| it[axis] = first[axis])))
    })
}

/// All points at once, then each alone. A point moves wherever it occurs, so a tunnel follows its
/// node.
fn rounder(actions: &[Action]) -> impl Iterator<Item = Vec<Action>> {
    let calls = actions.iter().filter_map(|action| match action {
        Action::Call(call) => Some(call.points()),
        Action::Dig(_) => None,
    });
    let each = calls.flatten().flat_map(|&point| (0..3).map(move |axis| Some((point, axis))));
    std::iter::once(None).chain(each).flat_map(move |only| {
        // Each is a multiple of the next, so no two roundings can take turns.
        [1.0, 2.0, 10.0].map(|steps: f32| {
            moved(actions, |point| {
                [0, 1, 2].map(|axis| match only.is_none_or(|only| only == (point, axis)) {
                    true => to_fraction(point[axis], steps),
                    false => point[axis],
                })
            })
        })
    })
}

/// Boxes stay where they are.
fn moved(actions: &[Action], to: impl Fn(Point) -> Point) -> Vec<Action> {
    let move_one = |&action: &Action| match action {
        Action::Dig(Shape::Tunnel { ends, radius }) => {
            Action::Dig(Shape::Tunnel { ends: ends.map(&to), radius })
        }
        Action::Call(Call::Add(point)) => Action::Call(Call::Add(to(point))),
        Action::Call(Call::Nearest(point)) => Action::Call(Call::Nearest(to(point))),
        Action::Call(Call::Path(ends)) => Action::Call(Call::Path(ends.map(&to))),
        Action::Dig(Shape::Box(_)) | Action::Call(Call::Links) => action,
    };
    actions.iter().map(move_one).collect()
}
