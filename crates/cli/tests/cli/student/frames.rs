//! A failure shows the student's own calls, innermost first.

use rstest::rstest;

use crate::languages::Language::{self, C, CSharp, Cpp, Python};
use crate::languages::Work;
use crate::support::{Desk, grid_that_first};

#[test]
fn a_panic_shows_every_call_of_the_students_and_so_does_its_shrunk_form() {
    let (source, line) = grid_that_first("down(3);");
    let end = source.lines().count();
    let helpers = "fn down(n: u8) -> u8 {\nif n == 0 { return add(&[255, 1]); }\ndown(n - 1) }\n\
                   fn add(all: &[u8]) -> u8 { all.iter().sum() }";
    let desk = Desk::new();
    desk.write("grid.rs", source + helpers);
    let expected = [
        format!("grid.rs:{} in add", end + 4),
        format!("grid.rs:{} in down", end + 2),
        format!("grid.rs:{} in down (3 times)", end + 3),
        format!("grid.rs:{line} in create_grid"),
    ];
    let outcome = desk.check("--case size/wide").cases.remove(0).outcome;
    assert_eq!(outcome.failure.unwrap().frames, expected);
    assert_eq!(outcome.shrunk.unwrap().failure.frames, expected);
    desk.run("check --case size/wide")
        .says(&format!("Calls:   {}\n", expected.join("\n         ")));
}

#[rstest]
#[case::c(
    C,
    "void deep(void); deep();",
    "void deep(void) { *(volatile int *)0 = 1; }",
    "create_grid"
)]
#[case::cpp(Cpp, "void deep(int); deep(1);", "void deep(int) { throw 1; }", "create_grid")]
#[case::csharp(
    CSharp,
    "More.deep();",
    "class More { public static int deep() => ((int[])null)[0]; }",
    "Create"
)]
#[case::python(Python, "deep()", "def deep(): 1 / 0", "create_grid")]
#[ignore = "group toolchains"]
fn so_does_a_crash_in_any_language(
    #[case] language: Language,
    #[case] call: &str,
    #[case] helper: &str,
    #[case] caller: &str,
) {
    let (Work { name, text }, line) = Work::grid_that_first(language, call);
    let end = text.lines().count() + 1;
    let mut result = Desk::new().write(&name, text + helper).check("--case size/wide");
    assert_eq!(
        result.cases.remove(0).outcome.failure.unwrap().frames,
        [format!("{name}:{end} in deep"), format!("{name}:{line} in {caller}")]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn no_variable_is_recommended_that_would_do_nothing() {
    let desk = Desk::new();
    desk.write("grid.rs", grid_that_first("std::hint::black_box(vec![1_u8; 1 << 31]);").0);
    let ran = desk.run("check --case size/wide").says("memory allocation of").says("Debug:");
    assert!(!ran.out.contains("RUST_BACKTRACE"), "{}", ran.out);
}
