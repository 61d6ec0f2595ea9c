//! Each way of failing is named, and costs only its own cases.

use pathgrade_harness::{Points, Status, Verdict};
use rstest::rstest;

use super::{Work, assert_has};
use crate::languages::Language::{self, C, CSharp, Cpp};
use crate::support::failed;

fn grid_that_first(language: Language, code: &str) -> (Work, usize) {
    let (work, line) = Work::grid_that_first(language, code);
    let headers = ["assert.h", "stdio.h", "stdlib.h", "string.h"];
    (if language == CSharp { work } else { work.with_headers(&headers) }, line)
}

#[rstest]
#[case::null(C, "*(volatile int *)0 = 1;", "SIGSEGV")]
#[case::null_in_a_helper(C, "point_in_polygon(NULL, 3, (IVec2){0, 0});", "SIGSEGV")]
#[case::null_in_the_c_library(C, "char *nothing = NULL; grid.rows = strlen(nothing);", "SIGSEGV")]
#[case::assertion(C, "assert(width < 0);", "width < 0")]
#[case::outside_the_grid(
    C,
    "grid_set(&grid, -1, 0, true);",
    "`create_grid` failed: cell (-1, 0) is outside"
)]
#[case::cpp_null(Cpp, "*(volatile int *)0 = 1;", "SIGSEGV")]
#[case::cpp_exception(Cpp, "(void)xs.at(999);", "999")]
#[case::cpp_index(Cpp, "(void)xs[999];", "an index out of range")]
#[case::cpp_empty(Cpp, "(void)std::vector<int>().back();", "an empty container")]
#[case::index(
    CSharp,
    "grid[-1, 0] = true;",
    "`Create` threw IndexOutOfRangeException: Index was outside"
)]
#[case::reference(CSharp, "((Polygon)null).GetLength();", "NullReferenceException")]
#[case::in_the_class_library(CSharp, "obstacles.Take(0).First();", "Sequence contains no elements")]
#[case::in_a_stand_in(
    CSharp,
    "new Priority_Queue.SimplePriorityQueue<int>().Dequeue();",
    "the queue is empty"
)]
#[ignore = "group toolchains"]
fn a_crash_has_its_cause_and_its_line(
    #[case] language: Language,
    #[case] code: &str,
    #[case] words: &str,
) {
    let (work, line) = grid_that_first(language, code);
    let (outcome, failure) = work.outcome();
    assert_eq!(outcome.verdict, Verdict::Crashed);
    assert_has(&failure.message, words);
    assert_eq!(failure.place, Some(format!("{}:{line}", work.name)));
    assert!(!outcome.output.contains("pathgrade-trace"), "{}", outcome.output);
}

#[rstest]
#[case::c_loop(C, "puts(\"here\"); for (;;) {}", Verdict::Timeout, "processor time")]
#[case::c_memory(
    C,
    "puts(\"here\"); for (;;) memset(malloc(1 << 24), 1, 1 << 24);",
    Verdict::OutOfMemory,
    "512 MiB"
)]
#[case::c_exit(C, "puts(\"here\"); exit(7);", Verdict::Crashed, "code 7")]
#[case::c_stack(
    C,
    "puts(\"here\"); char deep[1 << 16]; create_grid(origin, width, deep[0] = 1, 1, obstacles, 0);",
    Verdict::Crashed,
    "stack overflowed"
)]
#[case::cpp_memory(
    Cpp,
    "puts(\"here\"); for (;;) new char[1 << 24];",
    Verdict::OutOfMemory,
    "512 MiB"
)]
#[case::csharp_loop(
    CSharp,
    "Debug.Log(\"here\"); while (rows > 0) {}",
    Verdict::Timeout,
    "processor time"
)]
#[case::csharp_memory(
    CSharp,
    "Debug.Log(\"here\"); for (var kept = new List<byte[]>(); rows > 0;) kept.Add(new byte[1 << 24]);",
    Verdict::OutOfMemory,
    "512 MiB"
)]
#[case::csharp_exit(
    CSharp,
    "System.Console.WriteLine(\"here\"); System.Environment.Exit(7);",
    Verdict::Crashed,
    "code 7"
)]
#[case::csharp_stack(
    CSharp,
    "Debug.Log(\"here\"); int Deep(int n) => Deep(n + 1) + 1; Deep(0);",
    Verdict::Crashed,
    "stack overflowed"
)]
#[ignore = "group toolchains"]
fn a_runaway_is_stopped_and_what_it_printed_is_kept(
    #[case] language: Language,
    #[case] code: &str,
    #[case] verdict: Verdict,
    #[case] words: &str,
) {
    let (outcome, failure) = grid_that_first(language, code).0.outcome();
    assert_eq!(outcome.verdict, verdict, "{outcome:?}");
    assert_has(&failure.message, words);
    assert!(outcome.output.starts_with("here\n"), "{}", outcome.output);
}

#[rstest]
#[case(C, "static int calls; if (calls++) abort();", "")]
#[case(CSharp, "if (calls++ > 0) return;", "static int calls;")]
#[case(
    CSharp,
    "if (Seen[0][0]++ > 0) return;",
    "static readonly List<int[]> Seen = new() { new int[1] };"
)]
#[ignore = "group toolchains"]
fn state_that_is_left_behind_costs_only_a_warning(
    #[case] language: Language,
    #[case] code: &str,
    #[case] field: &str,
) {
    let mut work = grid_that_first(language, code).0;
    work.text = work.text.replace("static int CellCount", &format!("{field} static int CellCount"));
    let result = work.check("--case size");
    assert_eq!(result.score, result.max_score);
    assert_has(&result.warnings.concat(), "passed only in a fresh process");
}

#[test]
#[ignore = "group toolchains"]
fn a_csharp_failure_shows_its_own_output_and_no_other_cases() {
    let result = grid_that_first(CSharp, "Debug.Log(new Vector2(columns, rows)); return;")
        .0
        .check("--case size");
    let outputs: Vec<&str> = failed(&result).iter().map(|case| &*case.outcome.output).collect();
    assert!(
        outputs.len() > 5 && outputs.iter().all(|output| output.lines().count() == 1),
        "{outputs:?}"
    );
    assert!(outputs.contains(&"(1.00, 1.00)\n"), "{outputs:?}");
}

#[rstest]
#[case::c(
    C,
    "(const Grid *grid, int x, int y, Direction direction) {",
    "(const Grid *grid, int x, int y) { int direction = 0;",
    "It must be:\nbool is_traversable("
)]
#[case::cpp(
    Cpp,
    "(const Grid *grid, int x, int y, Direction direction) {",
    "(const Grid *grid, int x, int y) { int direction = 0;",
    "It must be:\nbool is_traversable("
)]
#[case::c_in_a_comment(
    C,
    "bool is_traversable(",
    "/* is_traversable */ bool other(",
    "There is no function `is_traversable`"
)]
#[case::c_only_declared(
    C,
    "bool is_traversable(",
    "IsTraversableFn is_traversable; bool other(",
    "There is no function `is_traversable`"
)]
#[case::cpp_only_declared(
    Cpp,
    "bool is_traversable(",
    "IsTraversableFn is_traversable; bool other(",
    "There is no function `is_traversable`"
)]
#[case::csharp(
    CSharp,
    "TraverseDirection dir)",
    "TraverseDirection dir, int more)",
    "It must be:\npublic static bool IsTraversable("
)]
#[case::csharp_renamed(
    CSharp,
    "bool IsTraversable(",
    "bool Other(",
    "There is no function `IsTraversable`"
)]
#[ignore = "group toolchains"]
fn a_function_that_does_not_fit_costs_only_its_own_cases(
    #[case] language: Language,
    #[case] from: &str,
    #[case] to: &str,
    #[case] words: &str,
) {
    let result = Work::right("grid", language).edit(from, to).check("");
    assert_eq!(result.score, Points::from(75), "{:?}", result.message);
    assert_has(&failed(&result)[0].outcome.failure.as_ref().unwrap().message, words);
}

#[rstest]
#[ignore = "group toolchains"]
fn a_build_error_points_at_the_students_own_lines(
    #[values(C, Cpp, CSharp)] language: Language,
    #[values("oops = 1;", "{")] code: &str,
) {
    let (work, line) = Work::grid_that_first(language, code);
    let result = work.check("");
    let message = result.message.unwrap();
    assert_eq!(result.status, Status::BuildFailed);
    assert_has(
        &message,
        &if code == "{" { format!("{}:", work.name) } else { format!("{}:{line}:", work.name) },
    );
    assert!(!message.to_lowercase().contains("pathgrade_"), "{message}");
}
