//! An instructor's own course, and its snapshots.

use std::fs;

use pathgrade_harness::{Points, Status, Verdict};

use crate::support::{Desk, Ran, grid_that_first, right_grid};

const SNAPSHOT: &str = "course/grid/snapshots/size/wide.snap";
const REMEDY: &str = "run `pathgrade snapshot --course course --assignment grid`";

#[test]
fn an_edited_case_is_stale_until_it_is_recorded_again() {
    let desk = Desk::with_course("");
    desk.write("grid.rs", right_grid());
    let before = desk.read(SNAPSHOT);
    desk.edit("course/grid/size.yaml", "size: [2, 1]", "size: [2.0, 1] # the same");
    desk.run("snapshot --course course").exits(0).says("0 changed");

    desk.edit("course/grid/size.yaml", "[2.0, 1]", "[3, 1]");
    desk.run("check grid.rs --course course").exits(2).says("`size/wide` is stale").says(REMEDY);
    assert_eq!(desk.read(SNAPSHOT), before);
    desk.run("snapshot --course course").exits(0).says("1 changed");
    assert!(desk.read(SNAPSHOT).ends_with("cells: |\n    .#.\n"));

    desk.edit("course/grid/size.yaml", "name: wide\n", "name: ../wide é\n");
    desk.run("check grid.rs --course course").exits(2).says("is missing").says(REMEDY);
    desk.run("snapshot --course course")
        .exits(0)
        .says("%2E%2E%2Fwide%20%C3%A9.snap")
        .says("removed");
    desk.run("check grid.rs --course course").exits(0);
}

#[test]
fn a_snapshot_is_read_however_it_was_saved_and_never_overruled_in_silence() {
    let desk = Desk::with_course("");
    desk.write("grid.rs", right_grid()).write(SNAPSHOT, desk.read(SNAPSHOT).replace('\n', "\r\n"));
    desk.run("check grid.rs --course course").exits(0);
    desk.edit(SNAPSHOT, ".#", "##");
    desk.run("check grid.rs --course course").exits(3).says("size/wide: the snapshot does not fit");
    desk.edit(SNAPSHOT, "##", "#!");
    desk.run("check grid.rs --course course").exits(2).says("wide.snap:9: `cells`: `!` is no cell");
}

#[test]
fn the_nearest_course_serves_but_never_one_among_the_submissions() {
    let desk = Desk::with_course("");
    desk.edit("course/grid/suite.yaml", "size, points: 10", "size, points: 30");
    desk.write("course/work/grid.rs", right_grid());
    desk.run("check course/work").says("Score: 120 / 120").says("Using the course in");

    let grade = |from: &str, class| {
        Ran::of(
            desk.command(&["grade", class, "--assignment", "grid"]).current_dir(desk.path(from)),
        )
    };
    grade("course", "work").says("(Pathfinding course)");
    grade("course", ".").says("Using the built-in course.");
    desk.run("check course/work --course course/work").exits(2).says("there is no course.yaml");
}

#[test]
fn a_faulty_suite_gets_its_file_line_and_cause() {
    let desk = Desk::with_course("limits: { cpu_secnds: 1 }\n");
    desk.run("snapshot --course course")
        .exits(2)
        .says("suite.yaml:26: unknown key `cpu_secnds`; did you mean `cpu_seconds`?");
    desk.edit("course/grid/suite.yaml", "cpu_secnds: 1", "cpu_seconds: -1");
    desk.run("snapshot --course course")
        .exits(2)
        .says("suite.yaml:26: `cpu_seconds`: -1 is not between");
    desk.edit("course/grid/suite.yaml", "-1", "1");
    fs::remove_file(desk.path("course/grid/origin.yaml")).unwrap();
    desk.run("snapshot --course course").exits(2).says("suite.yaml:7: there is no origin.yaml");
}

#[test]
fn check_shows_nothing_of_a_hidden_case() {
    let desk = Desk::with_course("");
    desk.edit(
        "course/grid/size.yaml",
        "name: almost-four-cells",
        "name: almost-four-cells\n    visibility: hidden",
    );
    desk.write(
        "grid.rs",
        grid_that_first(
            "println!(\"{cell_width}\"); assert!(cell_width != 0.26, \"{cell_width}\");",
        )
        .0,
    );
    let text = desk.run("check grid.rs --course course").exits(1).out;
    let mut result = desk.check("grid.rs --course course");
    assert_eq!(
        (result.cases[2].info.id.as_str(), result.cases[2].outcome.verdict),
        ("size/hidden-1", Verdict::Crashed)
    );
    result.cases.iter_mut().for_each(|case| case.outcome.seconds = 0.0);
    for shown in [text, format!("{result:?}")] {
        assert!(!shown.contains("0.26") && !shown.contains("almost-four"), "{shown}");
    }
}

#[test]
fn a_compile_check_line_is_flagged_unless_the_course_honours_it() {
    let source = format!("// compile_check\n{}", right_grid());
    let desk = Desk::with_course("compile_check: build_only\n");
    desk.write("class/ada.rs", source);
    desk.run("check class/ada.rs --course course").exits(0).says("Remove it.");
    desk.run("grade class --out out").exits(0).says("ada: The first line is `// compile_check`");
    assert_eq!(desk.result("ada").score, Points::from(100));
    desk.run("grade class --out out --course course").exits(0);
    assert_eq!(
        (desk.result("ada").status, desk.result("ada").score),
        (Status::BuildOnly, Points::ZERO)
    );
}
