//! Bad cases are refused with their cause.

use pathgrade_harness::yaml;
use rstest::rstest;

use crate::search::path::FindPath;
use crate::tests::{assert_refused, normalise, read};

#[rstest]
#[case("start: 0", "exactly one of")]
#[case("map: SG, nodes: []", "exactly one of")]
#[case("map: S.", "`goal` is missing")]
#[case("map: '', start: 0, goal: 0", "no rows")]
#[case(r#"map: "S.\n..G""#, "row 2 of the map has 3 cells, and row 1 has 2")]
#[case("map: SéG", "row 1 of the map has 'é'")]
#[case("map: SSG", "the start is already given")]
#[case("map: S., goal: [2, 0]", "outside the grid of 2 x 1")]
#[case("map: S., goal: [-1, 0]", "a cell as [x, y]")]
#[case("map: SG, moves: 6", "4 or 8")]
#[case("map: SG, moves: 4, cut_corners: true", "cut no corner")]
#[case("map: SG, edges: [[0, 1]]", "go with `nodes`")]
#[case("map: SG, h: [1, 0]", "goes with `nodes`")]
#[case("map: SG, h: manhatan", "did you mean `manhattan`?")]
#[case("map: SG, g: [1, 0]", "only `h`")]
#[case("map: SG, resume: true, earlier: {start: 0, goal: 1}", "never began")]
#[case("scene: {origin: [-600, -600], size: [1200, 1200], cell: 1}", "over the limit")]
#[case("moving_ai: ../Cargo.toml", "a plain path down")]
#[case("moving_ai: Cargo.toml", "Cargo.toml:1: expected `type` here")]
#[case("nodes: [[0, 0]], edges: [[0, 1]]", "two of the 1 nodes")]
#[case("nodes: [[0, 0]], one_way: [[0, 0]]", "two of the 1 nodes")]
#[case("nodes: [[0, 2000]]", "outside the limit")]
#[case("nodes: [[0, 0]], moves: 4", "go with a grid")]
#[case("nodes: [[0, 0]], goal: [0, 0]", "a node's number")]
#[case("nodes: [[0, 0], [1, 0]], h: [0]", "a number for each")]
#[case("nodes: [[0, 0], [1, 0]], h: [0, 1]", "must be 0")]
#[case("nodes: [[0, 0], [1, 0]], h: [-1, 0]", "from 0 to")]
#[case("nodes: [[0, 0], [0, 0]], h: [1, 0]", "shares its position")]
#[case(
    "nodes: [[0, 0], [9, 0], [1, 0], [5, 5]], edges: [[0, 1], [0, 2]], h: [9, 2, 2.00001, 0], \
     exact_ties: true",
    "not exact"
)]
fn a_bad_case_is_refused(#[case] keys: &str, #[case] cause: &str) {
    assert_refused(&FindPath, keys, cause);
}

/// Each diamond's cheaper side is held back until all that follows it has been searched, which
/// doubles the work.
#[test]
fn a_search_that_blows_up_is_refused() {
    let (mut nodes, mut ways, mut h) = (Vec::new(), Vec::new(), Vec::new());
    for diamond in 0..8 {
        let (x, size, first) = (diamond * 2, 128 >> diamond, diamond * 3);
        nodes.extend([[x, 0], [x + 1, 0], [x + 1, size + 1]]);
        ways.extend([[0, 1], [0, 2], [1, 3], [2, 3]].map(|edge| edge.map(|end| first + end)));
        h.extend([0, size * 1000, 0]);
    }
    nodes.extend([[16, 0], [20, 0]]);
    h.extend([0, 0]);
    assert_refused(
        &FindPath,
        &format!("nodes: {nodes:?}, one_way: {ways:?}, h: {h:?}"),
        "over 40 times",
    );
}

#[rstest]
#[case("map: S.G, g: null, h: manhattan, earlier: {start: 2, goal: [0, 0], budget: 1}")]
#[case("nodes: [[0, 0.1], [1, 0]], one_way: [[0, 1]], h: [0.1, 0], budget: -1, start: -1")]
fn a_normal_form_can_be_written_and_read_again(#[case] keys: &str) {
    let text = yaml::to_text(&read(&FindPath, keys).unwrap());
    let again = yaml::Document::parse("case".as_ref(), text.clone()).unwrap().read(1).unwrap();
    assert_eq!(yaml::to_text(&normalise(&FindPath, again).unwrap()), text);
}
