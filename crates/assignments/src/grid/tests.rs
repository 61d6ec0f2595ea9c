//! Holds the reference and the judge's classes to clipped areas in exact fractions, a method that
//! shares nothing with either.

use num_rational::BigRational as Exact;
use num_traits::{Signed, Zero};
use pathgrade_harness::Kind;
use pathgrade_sdk::convert;
use proptest::prelude::*;

use super::cells::{Cell, CellGrid, WireGrid};
use super::classes::classify;
use super::create::Create;
use super::scene::Scene;
use crate::polygon::{Outline, normalise_obstacles};
use crate::tests::{generated_by, seeded, suite};

type Corner = [Exact; 2];

fn exact(number: i32) -> Exact {
    Exact::from_integer(number.into())
}

/// Whether any of the scene's obstacles shares area with the box, grown by `margin`.
fn overlaps(scene: &Scene, min: [i32; 2], max: [i32; 2], margin: &Exact) -> bool {
    scene.obstacles.iter().any(|obstacle| {
        let points: Vec<[i32; 2]> = obstacle.iter().map(|point| point.map(convert)).collect();
        let all = |test: &dyn Fn(&[i32; 2]) -> bool| points.iter().all(test);
        if (0..2).any(|axis| all(&|p| p[axis] < min[axis] - 2) || all(&|p| p[axis] > max[axis] + 2))
        {
            return false;
        }
        let mut outline: Vec<Corner> = points.iter().map(|point| point.map(exact)).collect();
        for axis in 0..2 {
            outline = clip(&outline, |point| &point[axis] - exact(min[axis]) + margin);
            outline = clip(&outline, |point| exact(max[axis]) + margin - &point[axis]);
        }
        !sides(&outline).map(|(a, b)| &a[0] * &b[1] - &a[1] * &b[0]).sum::<Exact>().is_zero()
    })
}

fn sides(outline: &[Corner]) -> impl Iterator<Item = (&Corner, &Corner)> {
    outline.iter().zip(outline.iter().cycle().skip(1))
}

fn clip(outline: &[Corner], depth: impl Fn(&Corner) -> Exact) -> Vec<Corner> {
    let keep = |(a, b): (&Corner, &Corner)| {
        let (from, to) = (depth(a), depth(b));
        let crosses = from.is_negative() != to.is_negative();
        let crossing =
            crosses.then(|| [0, 1].map(|i| &a[i] + (&b[i] - &a[i]) * &from / (&from - &to)));
        [(!from.is_negative()).then(|| a.clone()), crossing]
    };
    sides(outline).flat_map(keep).flatten().collect()
}

/// Whether an obstacle overlaps or touches the cell pulled in by `depth`. What misses a box of
/// integers misses it by far more than the hair by which it is grown here.
fn meets(scene: &Scene, (min, max): ([i32; 2], [i32; 2]), depth: i32) -> bool {
    overlaps(scene, min, max, &(exact(1) / exact(1_000_000_000) - exact(depth)))
}

fn rounded_edges(scene: &Scene, (x, y): (usize, usize)) -> ([i32; 2], [i32; 2]) {
    let corner =
        |at: [usize; 2]| [0, 1].map(|i| convert(scene.origin[i] + at[i] as f32 * scene.cell));
    (corner([x, y]), corner([x + 1, y + 1]))
}

fn assert_agrees_with_areas(scene: &Scene) {
    let (grid, classes) = (scene.reference_grid(), classify(scene));
    let drifts = scene.axes().iter().any(|axis| axis.spans().iter().any(|span| span.drift > 0));
    for (at, class) in classes.cells() {
        let cell = rounded_edges(scene, at);
        let by_area = match overlaps(scene, cell.0, cell.1, &exact(0)) {
            false => Cell::Free,
            true if meets(scene, cell, 2) => Cell::Blocked,
            true => Cell::Either,
        };
        assert!(
            class == by_area || (drifts && class == Cell::Either),
            "{at:?} is {class:?} in {scene:?}"
        );
        if at.0 < grid.columns() && at.1 < grid.rows() {
            let blocked =
                by_area == Cell::Blocked || (by_area == Cell::Either && meets(scene, cell, 1));
            assert_eq!(grid[at], !blocked, "{at:?} in {scene:?}");
        }
    }
}

/// Scenes whose vertices lie on cell edges, within a few integer units of them, or anywhere.
fn scenes(cells: &'static [f32], most_cells: u8) -> impl Strategy<Value = Scene> {
    let nudge = prop_oneof![3 => Just(0.0), 4 => (-3..=3).prop_map(|n| n as f32 / 1000.0)];
    let part = prop_oneof![3 => Just(0.0), 1 => 0.0..1.0_f32];
    let coordinate = (-1..=i32::from(most_cells) + 1, part, nudge);
    let outline = prop::collection::vec([coordinate.clone(), coordinate], 3..8);
    let origin = prop::sample::select(vec![0.0, -3.0, 0.35, -11.6, 900.125, -950.0]);
    let parts =
        ([origin.clone(), origin], [1..=most_cells, 1..=most_cells], prop::sample::select(cells));
    (parts, prop::collection::vec(outline, 1..4)).prop_map(|((origin, counts, cell), outlines)| {
        let place = |at: &[(i32, f32, f32); 2]| {
            [0, 1].map(|i| origin[i] + (at[i].0 as f32 + at[i].1) * cell + at[i].2)
        };
        // Most random outlines cross themselves, so each is cut down until it does not.
        let simple = |points: &Vec<_>| {
            (3..=points.len()).rev().find_map(|count| {
                let mut outline = [points[..count].iter().map(place).collect::<Outline>()];
                normalise_obstacles(&mut outline).ok().map(|()| outline[0].clone())
            })
        };
        let size = counts.map(|count| f32::from(count) * cell);
        let scene =
            Scene { origin, size, cell, obstacles: outlines.iter().filter_map(simple).collect() };
        scene.normalise().expect("the scene is within the limits")
    })
}

fn answer(columns: usize, rows: usize, is_free: impl Fn((usize, usize)) -> bool) -> WireGrid {
    let cells: Vec<u8> =
        (0..columns * rows).map(|n| u8::from(is_free((n % columns, n / columns)))).collect();
    WireGrid { columns, rows, cells: cells.into() }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn random_scenes_agree_with_exact_areas(scene in scenes(&[0.005, 0.01, 0.1, 0.3, 1.0, 2.5], 4)) {
        assert_agrees_with_areas(&scene);
    }

    #[test]
    fn stepping_by_a_rounded_width_is_accepted(
        scene in scenes(&[0.0625, 0.1234, 1.0 / 3.0, 0.9996], 6),
        depth in 0..=2,
    ) {
        let (grid, step) = (scene.reference_grid(), convert(scene.cell));
        let stepped = answer(grid.columns(), grid.rows(), |(x, y)| {
            let min = [0, 1].map(|i| convert(scene.origin[i]) + [x, y][i] as i32 * step);
            let max = min.map(|low| low + step);
            !if depth == 0 { overlaps(&scene, min, max, &exact(0)) } else { meets(&scene, (min, max), depth) }
        });
        prop_assert_eq!(Create.judge(&scene, &Create.facts(&scene), stepped), Ok(()));
    }

    #[test]
    fn flipping_one_cell_is_accepted_only_in_the_band(scene in scenes(&[0.3, 1.0], 4), pick: prop::sample::Index) {
        let (grid, classes): (_, CellGrid) = (scene.reference_grid(), classify(&scene));
        let index = pick.index(grid.columns() * grid.rows());
        let flipped = (index % grid.columns(), index / grid.columns());
        let answer = answer(grid.columns(), grid.rows(), |at| grid[at] != (at == flipped));
        let accepted = Create.judge(&scene, &Create.facts(&scene), answer).is_ok();
        prop_assert_eq!(accepted, classes.get(flipped) == Some(Cell::Either));
    }
}

#[test]
fn the_suites_own_scenes_agree_with_exact_areas() {
    let (suite, _) = suite(&Create);
    let questions = suite.topics.iter().flat_map(|topic| &topic.cases).map(|case| &case.question);
    let scenes: Vec<_> = questions.filter(|question| question.kind() == "grid.create").collect();
    assert!(scenes.len() >= 100);
    for question in scenes {
        assert_agrees_with_areas(&pathgrade_harness::data::decode(question.encoded()).unwrap());
    }
}

#[test]
fn generated_scenes_agree_with_exact_areas() {
    generated_by(&Create, 2, 100).for_each(|scene| assert_agrees_with_areas(&scene));
}
