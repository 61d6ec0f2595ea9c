//! Random scripts, aimed at chunk walls, the bounds, the spacing limit and ties.
//!
//! Each script tries one thing, so that a mistake in one function does not fail them all.

mod builder;

use pathgrade_harness::Random;

use self::builder::{Builder, EIGHTH, point};
use crate::navtree::script::{Script, Step};

/// In millimetres.
const WIDER_THAN_A_CHUNK: i32 = 5000;

pub(crate) fn script(random: &mut Random) -> Script {
    let mut script = Builder::new(random);
    match script.random.below(10) {
        0 | 1 => additions(&mut script),
        2 | 3 => nearest_queries(&mut script),
        4..=6 => links(&mut script),
        _ => paths(&mut script),
    }
    script.finish()
}

fn additions(script: &mut Builder<'_>) {
    if script.random.one_in(3) {
        script.spacing = WIDER_THAN_A_CHUNK;
    }
    for _ in 0..script.random.within(10..=18) {
        let mut place =
            if script.random.one_in(2) { script.on_a_face() } else { script.near_walls() };
        if !script.places.is_empty() && script.random.one_in(2) {
            // Sides of 3 and 4 fifths make a slanted distance of exactly the spacing.
            let (fifth, turn) = (script.spacing / 5, script.random.below(3));
            let mut by = script
                .random
                .pick(&[[5, 0, 0], [3, 4, 0], [3, 3, 3], [3, 3, 2]])
                .map(|n| n * fifth);
            by[0] += script.random.pick(&[0, 0, -10, 10, -EIGHTH]);
            by.rotate_left(turn);
            let from = script.random.pick(&script.places);
            place = [0, 1, 2].map(|axis| from[axis] + by[axis] * script.random.pick(&[1, -1]));
        }
        script.add(place);
    }
}

fn nearest_queries(script: &mut Builder<'_>) {
    for _ in 0..2 {
        for _ in 0..script.random.within(2..=5) {
            let place = script.near_walls();
            script.add(script.inside(place));
        }
        for _ in 0..4 {
            let [a, b] = [(); 2].map(|()| script.random.pick(&script.places));
            let mut place = script.near_walls();
            match script.random.below(5) {
                0 => place = [0, 1, 2].map(|axis| (a[axis] + b[axis]) / 2),
                1 => place[script.random.below(3)] += script.random.pick(&[-15_000, 15_000]),
                _ => {}
            }
            script.steps.push(Step::Nearest(point(place)));
        }
    }
}

fn links(script: &mut Builder<'_>) {
    let is_hollow = script.random.one_in(3);
    script.steps.extend(is_hollow.then_some(Step::Hollow));
    for count in 0..script.random.within(6..=10) {
        let place = match count > 0 && !script.random.one_in(3) {
            true => script.beside_another(),
            false => script.near_walls(),
        };
        let place = script.inside(place);
        if !is_hollow && count > 0 {
            // The second tunnel joins older nodes, which must wait for an addition beside them.
            let [a, b, c] = [(); 3].map(|()| script.random.pick(&script.places));
            script.tunnel(a, place);
            script.tunnel(b, c);
        }
        script.add(place);
    }
    script.steps.push(Step::Links);
}

fn paths(script: &mut Builder<'_>) {
    script.spacing = script.spacing.min(1250);
    let first = script.near_walls();
    script.add(script.inside(first));
    if script.random.one_in(3) {
        // Both ends are nearest to one node, which has no links.
        let ends = [first, script.near_walls()];
        script.steps.push(Step::Path(ends.map(point)));
    }
    for _ in 0..script.random.within(9..=15) {
        let place = script.beside_another();
        let place = script.inside(place);
        let mut others = script.places.clone();
        others.sort_by_key(|other| {
            (0..3).map(|i| i64::from(other[i] - place[i]).pow(2)).sum::<i64>()
        });
        for other in others.into_iter().take(script.random.pick(&[1, 2, 2, 3, 3])) {
            script.tunnel(other, place);
        }
        script.add(place);
    }
    for _ in 0..6 {
        let ends = [(); 2].map(|()| {
            script.random.pick(&script.places).map(|at| at + script.random.within(-3..=3) * EIGHTH)
        });
        script.steps.push(Step::Path(ends.map(point)));
    }
}
