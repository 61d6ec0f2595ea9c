//! The grid suite gives wrong solutions less than full marks.

use pathgrade_harness::{Points, Status};
use rstest::rstest;

use crate::support::{Desk, edit, failed, right_grid};

/// Each takes many cells, obstacles or vertices to show, so it cannot be among the known faults,
/// which must shrink to a tiny case.
#[rstest]
#[case::columns_added_up(
    "origin.x + x as f32 * cell_width",
    "(0..x).fold(origin.x, |left, _| left + cell_width)",
    "origin/tenths-far-out"
)]
#[case::rows_added_up(
    "origin.y + y as f32 * cell_width",
    "(0..y).fold(origin.y, |bottom, _| bottom + cell_width)",
    "rounding/summed-rows-overshoot"
)]
#[case::at_most_256_obstacles(
    "obstacles.iter()",
    "obstacles.iter().take(256)",
    "placement/hundreds-of-obstacles"
)]
#[case::at_most_256_vertices(
    "obstacle.int_points()",
    "obstacle.int_points().chunks(256).next().unwrap()",
    "shapes/hundreds-of-vertices"
)]
fn a_fault_that_needs_a_large_case_is_caught(
    #[case] from: &str,
    #[case] to: &str,
    #[case] id: &str,
) {
    let desk = Desk::new();
    desk.write("grid.rs", edit(&right_grid(), from, to));
    let result = desk.check(&format!("grid.rs --case {id}"));
    assert!(failed(&result).iter().any(|case| case.info.id == id));
}

#[test]
fn no_constant_answer_reaches_25() {
    let desk = Desk::new();
    let right_size = "Grid::new(((w / c) as usize).max(1), ((h / c) as usize).max(1))";
    let mut students = Vec::new();
    for size in [right_size, "Grid::new(1, 1)", "Grid::new(3, 3)"] {
        for (free, open) in [(true, true), (true, false), (false, true), (false, false)] {
            let source = format!(
                "use pathgrade_sdk::prelude::*;
                 pub fn create_grid(_: Vec2, w: f32, h: f32, c: f32, _: &[Polygon]) -> Grid {{
                     let mut grid = {size};
                     for x in 0..grid.columns() {{ for y in 0..grid.rows() {{ grid[(x, y)] = {free}; }} }}
                     grid
                 }}
                 pub fn is_traversable(_: Option<&Grid>, _: i32, _: i32, _: Direction) -> bool {{ {open} }}"
            );
            students.push(students.len().to_string());
            desk.write(&format!("class/{}.rs", students.len() - 1), source);
        }
    }
    desk.run("grade class --out out").exits(0);
    for result in students.iter().map(|student| desk.result(student)) {
        assert_eq!(result.status, Status::Graded);
        assert!(result.score < Points::from(25), "{} scores {}", result.student, result.score);
    }
}
