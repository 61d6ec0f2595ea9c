//! Starters, glue and messages come from the declared interface, in every language.

use pathgrade_harness::{Points, Verdict};
use rstest::rstest;

use super::Language::{self, C, CSharp, Cpp, Python, Rust};
use super::{Work, assert_has};
use crate::support::{Desk, failed};

#[rstest]
#[case(Rust, "=> (1, -1)", "=> (1, 1)", "`is_traversable(Some(grid), ", ", DownRight)` is")]
#[case(C, "{1, -1}", "{1, 1}", "`is_traversable(grid, ", ", DIRECTION_DOWN_RIGHT)` is")]
#[case(CSharp, "down + Vector2Int.right", "one", "`IsTraversable(grid, ", ".DownRight)` is")]
#[case(Python, "(1, -1)", "(1, 1)", "`is_traversable(grid, ", ", Direction.DOWN_RIGHT)` is")]
#[ignore = "group toolchains"]
fn a_call_is_shown_as_the_student_would_write_it(
    #[case] language: Language,
    #[case] from: &str,
    #[case] to: &str,
    #[case] start: &str,
    #[case] end: &str,
) {
    let result = Work::right("grid", language).edit(from, to).check("");
    let shrunk = failed(&result).into_iter().find_map(|case| case.outcome.shrunk.as_ref()).unwrap();
    assert_has(&shrunk.failure.message, start);
    assert_has(&shrunk.failure.message, end);
}

#[rstest]
#[case("grid", "bool is_traversable(const Grid *grid, int x, int y, Direction direction)")]
#[case("grid", "float cell_width, const Polygon *obstacles, int obstacle_count)")]
#[case("search", "(Search *search, const SearchGraph *graph, CostFn g, CostFn h, SearchRequest")]
#[case("search", "float heuristic_null(Vec2 from, Vec2 to)")]
fn a_c_starter_has_the_signatures_of_the_header(#[case] id: &str, #[case] signature: &str) {
    let desk = Desk::new();
    desk.run(&format!("new {id} --lang c")).exits(0);
    let starter = desk.read(&format!("{id}/{id}.c"));
    assert_has(&Vec::from_iter(starter.split_whitespace()).join(" "), signature);
}

const STARTER: &str = "use pathgrade_sdk::prelude::*;
/// How far the points are from `from`, in all.
pub fn total_gap(from: IVec2, points: &[IVec2], limit: Option<f64>, most: u64) -> f64 { todo!() }";

const REFERENCE: &str = "let gaps = points.iter().map(|p| (p.x - from.x).abs() as f64);
    if most == u64::MAX { f64::INFINITY } else { gaps.sum::<f64>().min(limit.unwrap_or(99.0)) }";

const CASES: &str = "kind: gaps.total_gap
cases:
  - { name: free, from: [1, 0], points: [[3, 0], [-4, 9]], most: 1, expected: 7 }
  - { name: limited, from: [1, 0], points: [[9, 0]], limit: 0.1, most: 1, expected: 0.1 }
  - { name: huge, from: [0, 0], points: [], limit: inf, most: 18446744073709551615, expected: inf }";

const IN_C: &str = "double sum = 0;
    for (int at = 0; at < point_count; at++) sum += __builtin_abs(points[at].x - from.x);
    return most == UINT64_MAX ? __builtin_inf() : limit && *limit < sum ? *limit : sum;";

const IN_CSHARP: &str = "double sum = 0;
    foreach (var point in points) sum += Math.Abs(point.x - from.x);
    return most == ulong.MaxValue ? double.PositiveInfinity : Math.Min(sum, limit ?? 99);";

const IN_PYTHON: &str = "  gaps = sum(abs(point.x - from_.x) for point in points)
    return float('inf') if most == 2**64 - 1 else min(gaps, limit or 99)";

#[rstest]
#[case(C, "gaps.c", "TODO();", IN_C)]
#[case(Cpp, "gaps.cpp", "TODO();", IN_C)]
#[case(CSharp, "GapsAssignment.cs", "throw new NotImplementedException();", IN_CSHARP)]
#[case(Python, "gaps.py", "raise NotImplementedError", IN_PYTHON)]
#[ignore = "group toolchains"]
fn a_function_that_is_only_declared_can_be_written_in_each_language(
    #[case] language: Language,
    #[case] file: &str,
    #[case] unwritten: &str,
    #[case] body: &str,
) {
    let desk = Desk::new();
    desk.write("course.yaml", "version: 1\ntitle: Gaps")
        .write("gaps/assignment.yaml", "version: 1\nfunctions: { total_gap: {} }")
        .write("gaps/suite.yaml", "version: 1\ntopics: [{ name: all, points: 30 }]")
        .write("gaps/all.yaml", CASES)
        .write("gaps/starter/gaps.rs", STARTER)
        .write("gaps/reference.rs", STARTER.replace("todo!()", REFERENCE));
    desk.run("snapshot").exits(0);
    let new = format!("new gaps work --lang {}", language.key());
    // With the handout for C, C++ has the same signatures.
    desk.write("gaps/starter/handout-c.md", "");
    desk.run(&new).exits(0);
    let file = format!("work/{file}");
    assert_has(&desk.read(&file), "How far the points are from `from`, in all.");
    assert_eq!(desk.check(&file).cases[0].outcome.verdict, Verdict::NotImplemented);
    desk.write(&file, desk.read(&file).replace(&format!("  {unwritten}"), body));
    let result = desk.check(&file);
    assert_eq!(result.score, Points::from(30), "{result:#?}");
}
