//! Bad scripts are refused with their cause.

use rstest::rstest;

use crate::navtree::kind::Scripted;
use crate::tests::{assert_refused, read};

#[rstest]
#[case("bounds: [[0, 0, 0], [4, 0, 4]]", "y runs from 0 to 0")]
#[case("bounds: [[0, 0, 0], [4, 4, 2000]]", "from -1000 to 1000")]
#[case("bounds: [[0, 0, 0], [4, 4, 0.5]]", "along z, a chunk would be under")]
#[case("chunks: [1, 0, 1]", "from 1 to 50, and is 0")]
#[case("spacing: 0", "`spacing` must be from")]
#[case("agent: -1", "`agent` must be from")]
#[case("voxel: 0.02", "make `voxel` larger")]
#[case("chunk: [1, 1, 1]", "did you mean `chunks`?")]
fn a_bad_map_is_refused(#[case] map: &str, #[case] cause: &str) {
    assert_refused(&Scripted, &format!("map: {{{map}}}, steps: [links]"), cause);
}

#[rstest]
#[case("hollow", "neither add a node nor ask")]
#[case("link", "did you mean `links`?")]
#[case("links, {nearest: [1e30, 0, 0]}", "step 2: a coordinate must be")]
#[case("{box: [[2, 0, 0], [1, 1, 1]]}", "the lowest corner comes first")]
#[case("{cave: {at: [1, 1, 1], radius: 0}}", "`radius` must be from")]
#[case("{burrow: {through: [[1, 1, 1]], radius: 1, stride: 1}}", "two points or more")]
#[case("{burrow: {through: [[1, 1, 1], [9, 1, 1]], radius: 1, stride: 0}}", "`stride` must be")]
#[case("{add: [3.6, 1, 1]}", "near the chunk wall at x = 3.6")]
#[case("{add: [1, 4.001, 1]}", "near the chunk wall at y = 4")]
#[case("{add: [1.1, 1, 1]}, {add: [2.35, 1, 1]}", "so nearly 1.25 m from the node")]
#[case(
    "{burrow: {through: [[99, 1, 1], [999, 1, 1]], radius: 0.1, stride: 0.01}}",
    "limit of 10000 additions"
)]
fn a_bad_step_is_refused(#[case] steps: &str, #[case] cause: &str) {
    assert_refused(&Scripted, &format!("steps: [{steps}]"), cause);
}

#[test]
fn a_wall_and_the_spacing_may_be_met_in_exact_numbers() {
    assert!(read(&Scripted, "steps: [{add: [1, 4, 1]}, {add: [1.75, 5, 1]}]").is_ok());
}
