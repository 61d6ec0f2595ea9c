//! Random scripts, aimed at chunk walls, the bounds, the spacing limit and ties.
//!
//! Each script tries one thing, so that a mistake in one function does not fail them all.

mod draft;

use pathgrade_harness::Random;

use self::draft::{Draft, EIGHTH, point};
use super::script::{Script, Step};

/// In millimetres.
const WIDER_THAN_A_CHUNK: i32 = 5000;

pub(super) fn script(random: &mut Random) -> Script {
    let mut draft = Draft::new(random);
    match draft.random.below(10) {
        0 | 1 => additions(&mut draft),
        2 | 3 => nearest_queries(&mut draft),
        4..=6 => links(&mut draft),
        _ => paths(&mut draft),
    }
    draft.finish()
}

fn additions(draft: &mut Draft<'_>) {
    if draft.random.one_in(3) {
        draft.spacing = WIDER_THAN_A_CHUNK;
    }
    for _ in 0..draft.random.within(10..=18) {
        let mut place = if draft.random.one_in(2) { draft.on_a_face() } else { draft.near_walls() };
        if !draft.places.is_empty() && draft.random.one_in(2) {
            // Sides of 3 and 4 fifths make a slanted distance of exactly the spacing.
            let (fifth, turn) = (draft.spacing / 5, draft.random.below(3));
            let mut by =
                draft.random.pick(&[[5, 0, 0], [3, 4, 0], [3, 3, 3], [3, 3, 2]]).map(|n| n * fifth);
            by[0] += draft.random.pick(&[0, 0, -10, 10, -EIGHTH]);
            by.rotate_left(turn);
            let from = draft.random.pick(&draft.places);
            place = [0, 1, 2].map(|axis| from[axis] + by[axis] * draft.random.pick(&[1, -1]));
        }
        draft.add(place);
    }
}

fn nearest_queries(draft: &mut Draft<'_>) {
    for _ in 0..2 {
        for _ in 0..draft.random.within(2..=5) {
            let place = draft.near_walls();
            draft.add(draft.inside(place));
        }
        for _ in 0..4 {
            let [a, b] = [(); 2].map(|()| draft.random.pick(&draft.places));
            let mut place = draft.near_walls();
            match draft.random.below(5) {
                0 => place = [0, 1, 2].map(|axis| (a[axis] + b[axis]) / 2),
                1 => place[draft.random.below(3)] += draft.random.pick(&[-15_000, 15_000]),
                _ => {}
            }
            draft.steps.push(Step::Nearest(point(place)));
        }
    }
}

fn links(draft: &mut Draft<'_>) {
    let is_hollow = draft.random.one_in(3);
    draft.steps.extend(is_hollow.then_some(Step::Hollow));
    for count in 0..draft.random.within(6..=10) {
        let place = match count > 0 && !draft.random.one_in(3) {
            true => draft.beside_another(),
            false => draft.near_walls(),
        };
        let place = draft.inside(place);
        if !is_hollow && count > 0 {
            // The second tunnel joins older nodes, which must wait for an addition beside them.
            let [a, b, c] = [(); 3].map(|()| draft.random.pick(&draft.places));
            draft.tunnel(a, place);
            draft.tunnel(b, c);
        }
        draft.add(place);
    }
    draft.steps.push(Step::Links);
}

fn paths(draft: &mut Draft<'_>) {
    draft.spacing = draft.spacing.min(1250);
    let first = draft.near_walls();
    draft.add(draft.inside(first));
    if draft.random.one_in(3) {
        // Both ends are nearest to one node, which has no links.
        let ends = [first, draft.near_walls()];
        draft.steps.push(Step::Path(ends.map(point)));
    }
    for _ in 0..draft.random.within(9..=15) {
        let place = draft.beside_another();
        let place = draft.inside(place);
        let mut others = draft.places.clone();
        others.sort_by_key(|other| {
            (0..3).map(|i| i64::from(other[i] - place[i]).pow(2)).sum::<i64>()
        });
        for other in others.into_iter().take(draft.random.pick(&[1, 2, 2, 3, 3])) {
            draft.tunnel(other, place);
        }
        draft.add(place);
    }
    for _ in 0..6 {
        let ends = [(); 2].map(|()| {
            draft.random.pick(&draft.places).map(|at| at + draft.random.within(-3..=3) * EIGHTH)
        });
        draft.steps.push(Step::Path(ends.map(point)));
    }
}
