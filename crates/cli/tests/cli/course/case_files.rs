//! `solve`, and what a faulty case file is told.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Desk, edit};

const FILE: &str = "\
kind: grid.create
cases:
  - name: first
    origin: [0, 0]
    size: [1, 1]
    cell: 1
  - name: square
    origin: [-1, -1]
    size: [3, 2]
    cell: 1
    obstacles:
      - [[0, 0], [1.001, 0], [1.001, 1], [0, 1]]
";
const SQUARE: &str = "[[0, 0], [1.001, 0], [1.001, 1], [0, 1]]";

#[rstest]
#[case::as_it_is(SQUARE)]
#[case::clockwise("[[0, 1], [1.001, 1], [1.001, 0], [0, 0]]")]
#[case::closed("[[0, 0], [1.001, 0], [1.001, 1], [0, 1], [0, 0]]")]
fn solve_gives_the_grid_and_the_cells_that_go_either_way(#[case] polygon: &str) {
    let answers: Value = Desk::new()
        .write("a.yaml", edit(FILE, SQUARE, polygon))
        .run("solve a.yaml --format json")
        .json();
    let square = json!({ "name": "square", "rows": [".##", "..."], "either": [[2, 1]] });
    assert_eq!(answers, json!([{ "name": "first", "rows": ["."], "either": [] }, square]));
}

#[rstest]
#[case(
    "obstacles:",
    "obstcles:",
    "11: case `square`: unknown key `obstcles`; did you mean `obstacles`?"
)]
#[case("name: square", "nmae: square", "7: case 2: unknown key `nmae`; did you mean `name`?")]
#[case("cases:", "casse:", "2: unknown key `casse`; did you mean `cases`?")]
#[case("grid.create", "grid.craete", "1: unknown kind `grid.craete`; did you mean `grid.create`?")]
#[case(
    "name: square",
    "name: first",
    "7: case `first`: duplicate name; it is first used on line 3"
)]
#[case("[-1, -1]", "[.nan, 0]", "8: cases[1].origin[0]: NaN is not a finite number")]
#[case(
    "[-1, -1]",
    "[NaN, 0]",
    "8: case `square`: `origin`: expected a number, but found the text \"NaN\""
)]
#[case("[-1, -1]", "[1e39, 0]", "8: case `square`: inf is outside the limit")]
#[case(
    "[-1, -1]",
    "[-1]",
    "8: case `square`: `origin`: expected a list of 2, but found a list of 1"
)]
#[case("    origin: [-1, -1]\n", "", "7: case `square`: the key `origin` is missing")]
#[case(
    "[3, 2]\n    cell: 1",
    "[3, 2]\n    cell: 0",
    "10: case `square`: `cell` must be at least 0.005, and is 0"
)]
#[case(
    "[3, 2]\n    cell: 1",
    "[3, 2]\n    cell: 0.0125",
    "10: case `square`: right solutions would place"
)]
#[case(
    "[3, 2]\n    cell: 1",
    "[900, 900]\n    cell: 0.25",
    "9: case `square`: a grid of 3600 x 3600 is over the limit"
)]
#[case("[3, 2]", "[1e30, 2]", "9: case `square`: the grid reaches")]
#[case("[3, 2]", "[-3, 2]", "9: case `square`: `size` cannot be negative")]
#[case("[3, 2]", "[3, 2]\n    size: [1, 1]", "10: cases[1]: the key `size` is given twice")]
#[case("    size: [3, 2]", "\tsize: [3, 2]", "9: the line is indented with a tab")]
#[case("size: [3, 2]", "size:\u{a0}[3, 2]", "9: the line has a no-break space")]
#[case("kind: ", "kind:\u{a0}", "1: the line has a no-break space")]
#[case("kind:", "```yaml\nkind:", "1: the line is a Markdown fence")]
#[case(
    SQUARE,
    "[[0, 0], [1, 1], [1, 0], [0, 1]]",
    "12: case `square`: obstacle 1: the polygon crosses itself"
)]
#[case(
    SQUARE,
    "[[0, 0], [2, 0], [1, 0], [1, 1]]",
    "12: case `square`: obstacle 1: the polygon crosses itself"
)]
#[case(
    SQUARE,
    "[[0, 0], [1, 1], [0, 0]]",
    "12: case `square`: obstacle 1: a polygon needs at least 3"
)]
#[case(
    SQUARE,
    "[[0, 0], [1, 1], [2, 2]]",
    "12: case `square`: obstacle 1: the polygon has no area"
)]
#[case("kind:", "version: 2\nnew: 1\nkind:", "1: format version 2 needs a newer pathgrade")]
fn a_fault_gets_its_file_line_and_cause(
    #[case] from: &str,
    #[case] to: &str,
    #[case] message: &str,
) {
    let ran = Desk::new().write("a.yaml", edit(FILE, from, to)).run("solve a.yaml");
    assert_eq!(ran.exits(2).says(&format!("error: a.yaml:{message}")).out, "");
}

#[test]
fn files_that_would_exhaust_the_parser_are_refused() {
    let desk = Desk::new();
    let wide = format!("a: &a [{}]\nb: [{}]\n", "1, ".repeat(10_000), "*a, ".repeat(10_000));
    desk.write("wide.yaml", wide).run("solve wide.yaml").exits(2).says("expands to over");
    desk.write("deep.yaml", "[".repeat(1_000_000))
        .run("solve deep.yaml")
        .exits(2)
        .says("deep.yaml:1: over 500 brackets");
    desk.write("empty.yaml", "")
        .run("solve empty.yaml")
        .exits(2)
        .says("empty.yaml: the file is empty");
    desk.run("solve absent.yaml").exits(2).says("absent.yaml: no such file");
}

#[test]
fn anchors_and_merges_work() {
    let file = "kind: grid.create\ncases:\n  - &base { name: a, origin: [0, 0], size: [2, 1], cell: 1 }\n  - { <<: *base, name: b, cell: 0.5 }\n";
    let ran = Desk::new().write("a.yaml", file).run("solve a.yaml").exits(0);
    assert_eq!(ran.out, "a\n  ..\n\nb\n  ....\n  ....\n");
}
