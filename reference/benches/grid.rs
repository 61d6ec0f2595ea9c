//! The reference grid against testing every cell with every obstacle.

use std::f32::consts::TAU;
use std::hint::black_box;
use std::time::{Duration, Instant};

use pathgrade_reference::grid::{boxes_overlap, create_grid};
use pathgrade_sdk::prelude::*;

#[allow(dead_code, unreachable_pub)]
#[path = "../solutions/grid/three_tests.rs"]
mod three_tests;

const SIDE: f32 = 1000.0;
const ORIGIN: Vec2 = Vec2::new(-500.0, -500.0);

fn main() {
    let obstacles = stars_and_boxes(200);
    let (grid, reference) = best_of(20, || create_grid(ORIGIN, SIDE, SIDE, 1.0, &obstacles));
    let blocked = grid.to_string().matches('#').count();
    println!("1000 x 1000 cells, 200 obstacles, {blocked} cells blocked");
    println!("{:44} {reference:>10.1?}", "reference");

    let report = |name: &str, (their_grid, time): (Grid, Duration)| {
        assert!(their_grid == grid, "{name}: another grid");
        println!("{name:44} {time:>10.1?} {:>8.0} x", time.div_duration_f64(reference));
    };
    report("every pair, bounding boxes first", best_of(3, || with_bounding_boxes(&obstacles)));
    report(
        "every pair, three tests",
        best_of(1, || three_tests::create_grid(ORIGIN, SIDE, SIDE, 1.0, &obstacles)),
    );
}

fn best_of(runs: usize, work: impl Fn() -> Grid) -> (Grid, Duration) {
    let timed = |_| {
        let started = Instant::now();
        (black_box(work()), started.elapsed())
    };
    (0..runs).map(timed).min_by_key(|&(_, time)| time).expect("there is a run")
}

fn stars_and_boxes(count: usize) -> Vec<Polygon> {
    let mut random = fastrand::Rng::with_seed(1);
    let obstacle = |index: usize| {
        let centre = ORIGIN + Vec2::new(random.f32(), random.f32()) * SIDE;
        let (radius, turn) = (10.0 + 40.0 * random.f32(), random.f32());
        let (vertices, waist) = if index.is_multiple_of(2) { (10, 0.45) } else { (4, 1.0) };
        let vertex = |n: usize| {
            let (sin, cos) = (TAU * (turn + n as f32 / vertices as f32)).sin_cos();
            centre + Vec2::new(cos, sin) * radius * [1.0, waist][n % 2]
        };
        Polygon::new((0..vertices).map(vertex).collect())
    };
    (0..count).map(obstacle).collect()
}

/// Still every cell with every obstacle, but most pairs cost four comparisons.
fn with_bounding_boxes(obstacles: &[Polygon]) -> Grid {
    let bound = |obstacle: &Polygon, pick: fn(i32, i32) -> i32| {
        let points = obstacle.int_points().iter().copied();
        points.reduce(|a, b| IVec2::new(pick(a.x, b.x), pick(a.y, b.y))).expect("it has points")
    };
    let boxed: Vec<_> = obstacles
        .iter()
        .map(|o| (bound(o, i32::min), bound(o, i32::max), o.int_points()))
        .collect();
    let mut grid = Grid::new(SIDE as usize, SIDE as usize);
    for (x, y) in (0..SIDE as usize).flat_map(|y| (0..SIDE as usize).map(move |x| (x, y))) {
        let min = IVec2::new(convert(ORIGIN.x + x as f32) + 1, convert(ORIGIN.y + y as f32) + 1);
        let max = min + IVec2::new(998, 998);
        let blocks = |&(low, high, outline): &_| {
            boxes_overlap(low, high, min, max) && three_tests::meets(outline, min, max)
        };
        grid[(x, y)] = !boxed.iter().any(blocks);
    }
    grid
}
