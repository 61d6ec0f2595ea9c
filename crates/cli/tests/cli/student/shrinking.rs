//! A failure's smallest form is shown, saved and rerun; and `--explore` finds new failures.

use std::fs;

use pathgrade_harness::{Points, Verdict};

use crate::support::{Desk, edit, failed, grid_that_first, right_grid};

/// The arguments of the first command that `out` suggests.
fn rerun(out: &str) -> &str {
    out.lines().find_map(|line| line.strip_prefix("Rerun:   pathgrade ")).unwrap()
}

fn touching_blocks() -> String {
    edit(&right_grid(), " - IVec2::new(1, 1)", "")
}

#[test]
fn a_shrunk_case_is_saved_and_fails_until_the_code_is_mended() {
    let desk = Desk::new();
    desk.write("work/grid.rs", touching_blocks());
    let first = desk.run("check work").exits(1).says("Shrunk:").says("Alike:");
    assert_eq!(
        first.out.matches("── wrong: ").count(),
        1,
        "one cause is shown once:\n{}",
        first.out
    );

    let result = desk.check("work");
    let case = result.lessons()[0].example;
    let name = case.info.id.replace('/', "-");
    assert_eq!(
        Some(desk.read(&format!("work/.pathgrade/shrunk/{name}.yaml"))),
        case.outcome.minimal
    );
    assert_eq!(rerun(&first.out), format!("check work --case shrunk/{name}"));
    assert!(result.cases.iter().all(|case| case.info.topic != "shrunk"));

    let problem = &case.outcome.shrunk.as_ref().unwrap().failure.message;
    let again = desk.run(rerun(&first.out)).exits(1).says(&problem[..40]);
    assert_eq!(rerun(&again.out), rerun(&first.out));
    assert_eq!(fs::read_dir(desk.path("work/.pathgrade/shrunk")).unwrap().count(), 1);
    desk.write("work/grid.rs", right_grid()).run(rerun(&first.out)).exits(0);
}

#[test]
fn a_cases_name_cannot_place_its_file() {
    let desk = Desk::new();
    desk.write("grid.rs", grid_that_first("assert!(width < 500.0);").0).write(
        "mine.yaml",
        r"{ kind: grid.create, cases: [{ name: '../..\a: b', origin: [0, 0], size: [900, 1], cell: 9 }] }",
    );
    let out = desk.run("check --case mine.yaml").exits(1).out;
    assert!(rerun(&out).starts_with("check --case shrunk/mine.yaml-..-.._a__b-"), "{out}");
    desk.run(rerun(&out)).exits(1).says("assertion failed: width < 500.0");
}

#[test]
fn a_folder_that_cannot_be_written_costs_only_the_saved_file() {
    let desk = Desk::new();
    desk.write("grid.rs", touching_blocks()).write(".pathgrade", "in the way");
    let ran = desk.run("check --case square-on-* --html").exits(2).says("is not saved: .pathgrade");
    assert_eq!(rerun(&ran.out), "check --case touching/square-on-cell-edges");
    ran.says("Shrunk:").says("report.html: cannot write it");
}

#[test]
fn exploring_finds_what_the_chosen_cases_miss_and_scores_nothing() {
    let desk = Desk::new();
    let steps_are_wrong = edit(&touching_blocks(), "DownRight => (1, -1)", "DownRight => (1, 1)");
    // Exploring ends once no kind is left that might pass.
    desk.write("grid.rs", steps_are_wrong.split("pub fn ranges_overlap").next().unwrap());
    desk.edit("grid.rs", "pub fn point_in_box", "fn in_box");
    desk.edit("grid.rs", "point_in_box(min", "in_box(min");
    let arguments = "--case size/wide --explore=600 --seed 7";
    let out = desk.run(&format!("check {arguments}")).exits(1).says("and 2 failed").out;
    assert!(rerun(&out).starts_with("check --case shrunk/explore-grid."), "{out}");
    desk.run("check --case shrunk/explore-grid.create").exits(1).says("should be free");

    let result = desk.check(arguments);
    assert!(result.score == result.max_score && result.score > Points::ZERO);
    assert!(failed(&result).iter().all(|case| case.outcome.verdict == Verdict::Wrong));
    let saved = desk.read(".pathgrade/shrunk/explore-grid.create.yaml");
    assert!(failed(&result).iter().any(|case| case.outcome.minimal.as_ref() == Some(&saved)));
}

#[test]
fn exploring_a_right_solution_finds_nothing() {
    let desk = Desk::new();
    desk.write("grid.rs", right_grid());
    desk.run("check --explore=0.05").exits(0).says("none failed").says("Using the built-in course");
    desk.run("check --explore=-1").exits(2).says("a number of seconds above 0");
}

#[test]
fn the_page_never_takes_the_place_of_the_code() {
    let desk = Desk::new();
    desk.write("grid.rs", right_grid());
    desk.run("check --case size/wide --html grid.rs").exits(0).says("The page is .pathgrade");
    assert!(desk.read(".pathgrade/report.html").contains("None of those cases failed."));
    desk.run("check . --html grid.rs").exits(2).says("grid.rs: a page's name must end in .html");
    assert_eq!(desk.read("grid.rs"), right_grid());
}
