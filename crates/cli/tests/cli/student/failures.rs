//! Each way in which a submission can fail costs what it must, and no more.

use pathgrade_harness::{Points, Status, Verdict};
use rstest::rstest;

use crate::support::{Desk, Ran, edit, failed, grid_that_first, right_grid};

const QUICK: &str = "limits: { cpu_seconds: 0.3, wall_seconds: 0.6, memory_mib: 64 }\n";
/// True in one case alone.
const IN_ONE_CASE: &str = "cell_width == 0.26";

#[rstest]
#[case::panic("panic!(\"oh {}\", 1 + 1)", Verdict::Crashed, "`create_grid` panicked: oh 2")]
#[case::abort("std::process::abort()", Verdict::Crashed, "aborted")]
#[case::exit("std::process::exit(0)", Verdict::Crashed, "exited its process, with code 0")]
#[case::recursion(
    "fn down(n: u64) -> u64 { std::hint::black_box(down(n + 1)) } down(0)",
    Verdict::Crashed,
    "stack overflowed"
)]
#[case::endless_loop("loop {}", Verdict::Timeout, "It passed the limit of")]
#[case::endless_printing(
    "loop { println!(\"again\") }",
    Verdict::Timeout,
    "It printed a great deal"
)]
#[case::sleep(
    "std::thread::park()",
    Verdict::Timeout,
    "0.6 s of time, running or asleep (wall_seconds)"
)]
#[cfg_attr(
    target_os = "linux",
    case::memory("std::hint::black_box(vec![1_u8; 1 << 30])", Verdict::OutOfMemory, "64 MiB")
)]
#[case::unfinished("todo!(\"later\")", Verdict::NotImplemented, "not yet implemented: later")]
fn a_failure_costs_its_case_alone(
    #[case] code: &str,
    #[case] verdict: Verdict,
    #[case] words: &str,
) {
    let desk = Desk::with_course(QUICK);
    desk.write("grid.rs", grid_that_first(&format!("if {IN_ONE_CASE} {{ {code}; }}")).0);
    let result = desk.check("grid.rs --course course");
    let [case] = failed(&result)[..] else { panic!("{:#?}", failed(&result)) };
    assert_eq!((case.info.id.as_str(), case.outcome.verdict), ("size/almost-four-cells", verdict));
    let message = &case.outcome.failure.as_ref().unwrap().message;
    assert!(message.contains(words), "{message}");
    assert_eq!([result.score, case.info.max_score].into_iter().sum::<Points>(), Points::from(100));
}

#[rstest]
#[case::own_code("Option::<u8>::None.unwrap();")]
#[case::overflow("let _ = convert(width) * i32::MAX;")]
#[case::in_the_sdk("let _ = Grid::new(1, 1)[(1, 0)];")]
#[case::in_the_standard_library(
    "std::hint::black_box([convert(width), i32::MAX].iter().sum::<i32>());"
)]
#[case::on_another_thread("let failed = std::thread::spawn(|| panic!()).join();\nfailed.unwrap();")]
fn a_panic_names_the_students_line(#[case] code: &str) {
    let (source, line) = grid_that_first(code);
    let result =
        Desk::new().write("my grid.rs", source).check(". --assignment grid --case size/wide");
    let failure = result.cases[0].outcome.failure.as_ref().unwrap();
    assert_eq!(failure.place, Some(format!("my grid.rs:{line}")), "{failure:?}");
}

#[test]
fn hanging_everywhere_in_one_function_leaves_the_others_points() {
    let desk =
        Desk::with_course("limits: { cpu_seconds: 0.6, wall_seconds: 1, budget_seconds: 1 }\n");
    desk.write("grid.rs", grid_that_first("loop {}").0);
    let result = desk.check("grid.rs --course course");
    assert_eq!(result.score, Points::from(25));
    assert!(failed(&result).iter().all(|case| case.outcome.verdict == Verdict::Timeout));
    assert!(
        failed(&result)[50].outcome.failure.as_ref().unwrap().message.contains("budget_seconds")
    );
}

#[test]
fn leftover_state_earns_a_warning_and_costs_nothing() {
    let code = "static CALLS: std::sync::Mutex<u32> = std::sync::Mutex::new(0); \
                let mut calls = CALLS.lock().unwrap(); *calls += 1; assert!(*calls < 40);";
    let desk = Desk::new();
    desk.write("grid.rs", grid_that_first(code).0);
    desk.run("check").exits(0).says("Score: 100 / 100").says("more passed only in a fresh process");
}

#[test]
fn output_belongs_to_its_case_and_stays_text() {
    let code = format!("print!(\"\\x1b[2Jcell {{cell_width}};\"); assert!(!({IN_ONE_CASE}));");
    let desk = Desk::new();
    desk.write("grid.rs", grid_that_first(&code).0);
    assert_eq!(failed(&desk.check("."))[0].outcome.output, "\x1b[2Jcell 0.26;");
    assert!(!desk.run("check").says("\\u{1b}[2Jcell 0.26;").out.contains('\x1b'));
    desk.run("check --case size/wide").exits(0).says("cell 1;");
}

#[rstest]
#[case::wrong_type("let wrong: u8 = \"text\";", "error[E0308]")]
#[case::unclosed_bracket("if true {", "contains an unclosed delimiter")]
#[case::unclosed_comment("/* oops", "unterminated block comment")]
#[case::unsafe_code(
    "#[allow(unsafe_code)] unsafe { std::hint::assert_unchecked(true) }",
    "does not allow unsafe"
)]
fn a_build_error_is_shown_once_and_in_the_students_file(#[case] code: &str, #[case] words: &str) {
    let desk = Desk::new();
    desk.write("grid.rs", grid_that_first(code).0);
    let ran = desk.run("check").exits(1).says("--> grid.rs:");
    assert_eq!(ran.out.matches(words).count(), 1, "{}", ran.out);
    assert!(!ran.out.contains("__pathgrade"), "{}", ran.out);
    let result = desk.check(".");
    assert_eq!(result.status, Status::BuildFailed);
    assert!(result.cases.iter().all(|case| case.outcome.verdict == Verdict::BuildFailed));
}

#[rstest]
#[case::renamed(
    "pub fn is_traversable(",
    "// is_traversable\npub fn can_step(",
    "There is no function `is_traversable`."
)]
#[case::wrong_signature(
    "direction: Direction)",
    "direction: Direction, _extra: u8)",
    "pub fn is_traversable(grid: Option<&Grid>"
)]
fn a_function_that_does_not_fit_costs_its_own_cases(
    #[case] from: &str,
    #[case] to: &str,
    #[case] words: &str,
) {
    let desk = Desk::new();
    desk.write("grid.rs", edit(&right_grid(), from, to));
    desk.run("check").exits(1).says("Score: 75 / 100").says(words);
}

#[test]
fn harmless_habits_keep_full_marks() {
    let source = edit(&right_grid(), "obstacles: &[Polygon]", "obstacles: &Vec<Polygon>");
    let source = edit(&source, "use pathgrade_sdk", "#![deny(warnings)]\nuse pathgrade_sdk")
        .replace("pub ", "");
    let extras = "fn main() {}\nstruct Vec3; mod glue {} fn table() {}\n#[cfg(test)] mod tests { use rand::*; }\n// no last newline";
    let windows_text = format!("\u{feff}{source}{extras}").replace('\n', "\r\n");
    Desk::new().write("grid.rs", windows_text).run("check").exits(0).says("Score: 100 / 100");
}

#[test]
fn a_missing_compiler_is_no_ones_zero() {
    let desk = Desk::new();
    desk.write("class/ada.rs", right_grid());
    let ran =
        Ran::of(desk.command(&["grade", "class", "--out", "out"]).env("RUSTC", "no-such-rustc"));
    ran.exits(3).says("install Rust");
    assert!(desk.read("out/scores.csv").contains("ada,,100,grader_error"));
}
