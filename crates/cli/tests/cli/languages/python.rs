//! What is particular to Python.

use std::process::Command;

use pathgrade_harness::{Points, Status, SubmissionResult, Verdict};
use rstest::rstest;

use super::Language::Python;
use super::{Work, assert_has};
use crate::support::{Desk, Ran, failed};

fn right() -> Work {
    Work::right("grid", Python)
}

fn passes(desk: &Desk) -> bool {
    let result = desk.check(". --case size/*");
    assert_eq!(result.status, Status::Graded, "{:?}", result.message);
    !result.cases.is_empty() && failed(&result).is_empty()
}

#[rstest]
#[case::index("grid[-1, 0] = True", "`create_grid` raised IndexError: cell (-1, 0) is outside")]
#[case::in_a_helper("point_in_polygon([1], origin)", "TypeError: cannot unpack")]
#[case::two_brackets("grid[0][0]", "a cell is `grid[x, y]`, with two ints")]
#[case::input("input()", "nothing for `input()` to read")]
#[case::exit("exit(3)", "SystemExit: 3")]
#[case::recursion("(deeper := lambda: deeper())()", "RecursionError")]
#[case::not_allowed("import yaml", "No module named 'yaml'")]
#[ignore = "group toolchains"]
fn an_exception_has_the_students_frames_and_costs_only_its_case(
    #[case] code: &str,
    #[case] words: &str,
) {
    let (work, line) = Work::grid_that_first(Python, code);
    let (outcome, failure) = work.outcome();
    assert_eq!(
        (outcome.verdict, failure.place),
        (Verdict::Crashed, Some(format!("grid.py:{line}")))
    );
    assert_has(&failure.message, words);
    assert_eq!(failure.frames.last(), Some(&format!("grid.py:{line} in create_grid")));
    assert!(!failure.message.contains("pathgrade"), "{}", failure.message);

    let steps = work.check("--case steps/*");
    assert!(!steps.cases.is_empty() && failed(&steps).is_empty());
}

#[rstest]
#[case::endless("any(False for _ in iter(int, 1))", Verdict::Timeout)]
#[case::memory("bytearray(1 << 32)", Verdict::OutOfMemory)]
#[case::hard_exit("__import__('os')._exit(0)", Verdict::Crashed)]
#[ignore = "group toolchains"]
fn a_limit_or_an_end_costs_only_its_case(#[case] code: &str, #[case] verdict: Verdict) {
    let desk = Desk::with_course("");
    let settings = "version: 1\ntitle: Quick\nper_language: { python: { time_factor: 0.5 } }";
    let code = format!("cell_width == 77 and {code}");
    let cases = "kind: grid.create\ncases:
  - { name: bad, origin: [0, 0], size: [77, 77], cell: 77 }
  - { name: good, origin: [0, 0], size: [1, 1], cell: 1 }";
    desk.write("course/course.yaml", settings).write("my-cases.yaml", cases);
    desk.write("grid.py", Work::grid_that_first(Python, &code).0.text);
    let result = desk.check("grid.py --course course --case my-cases.yaml");
    let verdicts = Vec::from_iter(result.cases.iter().map(|case| case.outcome.verdict));
    assert_eq!(verdicts, [verdict, Verdict::Passed], "{result:#?}");
}

#[test]
#[ignore = "group toolchains"]
fn a_syntax_error_is_a_failed_build_with_its_line() {
    let (work, line) = Work::grid_that_first(Python, "x = = 1");
    let result = work.check("");
    assert_eq!(result.status, Status::BuildFailed);
    assert_has(&result.message.unwrap(), &format!("grid.py:{line}: SyntaxError"));
}

#[rstest]
#[case("return grid\n", "return\n", "`create_grid` returned `None`, where `Grid` is needed")]
#[case("return grid\n", "return [[True]]\n", "the type `list` of 1, where `Grid` is needed")]
#[ignore = "group toolchains"]
fn a_wrong_type_is_told_in_pythons_words(
    #[case] from: &str,
    #[case] to: &str,
    #[case] words: &str,
) {
    assert_has(&right().edit(from, to).outcome().1.message, words);
}

#[test]
#[ignore = "group toolchains"]
fn a_file_may_print_have_a_main_block_and_import_its_neighbours() {
    let work =
        right().edit("import math\n", "from typing import List\nfrom own.sums import math\n");
    let text = format!("\u{feff}{}\nprint(1)\nif __name__ == '__main__':\n\tinput()\n", work.text);
    let desk = Desk::new();
    desk.write("grid.py", text.replace('\n', "\r\n"))
        .write("own/sums.py", "import math\n")
        .write("pathgrade.py", "raise SystemExit");
    assert!(passes(&desk));
}

/// Each passes its first case, and would fail any later one in the same interpreter.
#[rstest]
#[case::a_key("kept = {'a': None}", "del kept['a']; kept['b'] = None")]
#[case::an_attribute("class Kept: pass\nkept = Kept(); kept.a = 1", "del kept.a; kept.b = 1")]
#[case::the_interpreter(
    "import sys",
    "assert sys.getrecursionlimit() != 999; sys.setrecursionlimit(999)"
)]
#[case::a_library("import decimal", "it = decimal.getcontext(); assert it.prec > 9; it.prec = 9")]
#[ignore = "group toolchains"]
fn state_that_is_left_over_costs_nothing(#[case] first: &str, #[case] code: &str) {
    let (desk, work) = (Desk::new(), Work::grid_that_first(Python, code).0);
    desk.write("grid.py", work.edit("import math\n", &format!("import math\n{first}\n")).text);
    assert!(passes(&desk));
}

#[test]
#[ignore = "group toolchains"]
fn a_students_module_may_have_the_name_of_a_standard_one() {
    let desk = Desk::new();
    desk.write(
        "grid.py",
        right().edit("import math\n", "from token import math\nimport random\n").text,
    )
    .write("token.py", "import math")
    .write("random.py", "");
    assert!(passes(&desk));
}

#[test]
#[ignore = "group toolchains"]
fn hash_order_and_random_numbers_are_the_same_in_every_run() {
    let (work, _) =
        Work::grid_that_first(Python, "import random; assert 0, (hash('cell'), random.random())");
    assert_eq!(work.outcome().1.message, work.outcome().1.message);
}

#[test]
#[ignore = "group toolchains"]
fn only_the_packages_that_the_course_lists_can_be_imported() {
    let desk = Desk::with_course("");
    Ran::of(Command::new("python3").args(["-m", "venv"]).arg(desk.path("env"))).exits(0);
    desk.write("grid.py", format!("import pip\n{}", right().text));
    let check = |packages: &str| {
        let settings = format!("per_language: {{ python: {{ packages: [{packages}] }} }}");
        desk.write("course/course.yaml", format!("version: 1\ntitle: Packages\n{settings}"));
        let mut check = desk.command(&["check", "grid.py", "--course=course", "--case=size/wide"]);
        Ran::of(check.env("PATHGRADE_PYTHON", desk.path("env/bin/python")))
    };
    check("").exits(1).says("No module named 'pip'");
    check("absent").exits(3).says("the course allows the package `absent`");
    check("pip").exits(0);
    desk.run("course packages --course course").exits(0).says("/bin/pip\" install").says("pip");
}

#[rstest]
#[ignore = "group toolchains"]
fn a_starter_passes_the_linters_and_scores_nothing(
    #[values("grid", "search", "navtree", "enemy", "leg", "network", "navmesh")] id: &str,
) {
    let desk = Desk::new();
    desk.run(&format!("new {id} --lang python")).exits(0);
    let file = format!("{id}.py");
    for (linter, flag) in [("ruff", "check"), ("mypy", "--strict")] {
        let mut lint = Command::new(linter);
        // Reading the standard library's types is most of mypy's time.
        lint.env("MYPY_CACHE_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/mypy"));
        Ran::of(lint.args([flag, &file]).current_dir(desk.path(id))).exits(0);
    }
    let handout = desk.read(&format!("{id}/HANDOUT.md"));
    for words in ["pub fn", "pathgrade_sdk", "panic", "Vec<", "::", "```rust"] {
        assert!(!handout.contains(words), "{words}");
    }
    let result = desk.check(id);
    assert_eq!((result.status, result.score), (Status::Graded, Points::ZERO));
    assert!(result.cases.iter().all(|case| case.outcome.verdict == Verdict::NotImplemented));
}

const QUEUE: &str = "class PriorityQueue:
    def __init__(self): self.all = []
    def push(self, item, priority): self.all = sorted([*self.all, (-priority, item)])
    def pop(self): return self.all.pop()[1] if self.all else None
    def size(self): return len(self.all)";

#[test]
#[ignore = "group toolchains"]
fn a_courses_own_class_is_found_and_graded() {
    let desk = Desk::new();
    desk.copy("docs/examples", "course").write("course/secret.txt", "0123456789abcdef");
    let check = |text: &str| -> SubmissionResult {
        desk.write("mine.py", text).check("mine.py --course course")
    };
    let result = check(QUEUE);
    assert!(result.score > Points::ZERO && failed(&result).is_empty(), "{result:#?}");
    assert!(!failed(&check(&QUEUE.replace("-priority", "priority"))).is_empty());
}

#[test]
#[ignore = "group toolchains"]
fn code_that_keeps_no_state_is_not_loaded_again_after_each_failure() {
    let desk = Desk::new();
    desk.run("new grid . --lang python").exits(0);
    desk.write("grid.py", desk.read("grid.py") + "\nprint('loaded')\n");
    let cases = desk.check(". --case size").cases;
    assert!(cases.len() > 9 && cases.iter().all(|case| case.is_failure()));
    assert!(cases[1..].iter().all(|case| case.outcome.output.is_empty()));
}
