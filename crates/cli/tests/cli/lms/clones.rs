//! Git clones and plain folders.

use super::{course, right, wrong_at, zip};
use crate::support::{repository_text, right_grid};

#[test]
fn clones_go_by_login_and_never_by_their_dates() {
    let desk = course();
    for (login, source) in [("s-one", right()), ("two", wrong_at(&[2]))] {
        desk.write(&format!("clones/hw1-{login}/.git/HEAD"), "ref: refs/heads/main")
            .write(&format!("clones/hw1-{login}/grid.rs"), source);
    }
    // What a student commits is no course and no rule.
    desk.write(
        "clones/hw1-two/grid/marking.yaml",
        "version: 1\nvoid: [{case: widths/2, reason: a}]",
    )
    .write("roster.csv", "id,github\n1,S-One\n2,two\n3,three\n");
    desk.grade("clones --roster roster.csv --out out").exits(0).says("as a folder of git clones");
    assert_eq!(desk.marks("out"), ["1 graded 100", "2 graded 80", "3 missing"]);

    desk.set_marking("due: 2001-01-01\nlate: { percent: 50 }");
    desk.grade("clones --roster roster.csv --out out").exits(2).says("clones does not say");
}

#[test]
fn a_zipped_folder_is_graded_as_the_folder_is() {
    let desk = course();
    let files = [("class/a.rs", right()), ("class/b/grid.rs", wrong_at(&[2]))];
    for (name, source) in &files {
        desk.write(name, source);
    }
    let zipped = desk.write("class.zip", zip(&files)).grade("class.zip").exits(0);
    assert_eq!(desk.marks("reports/class-grid"), ["a graded 100", "b graded 80"]);
    assert_eq!(desk.grade("class").says("as a plain folder").out, zipped.out);
}

#[test]
fn the_runs_own_files_are_no_students() {
    let desk = course();
    desk.write("a.rs", right()).write("roster.csv", "id\na\n");
    for _ in 0..2 {
        desk.grade(". --roster roster.csv").exits(0).says("1 of 1 marked");
    }
}

#[test]
fn copies_and_wrong_files_are_marked_and_pointed_out() {
    let desk = course();
    let disguised = right_grid().replace("columns =", "across =").replace("(columns,", "(across,");
    desk.write(
        "class/copy.rs",
        format!("// Mine.\n{}", disguised.replace("..columns", "..across")),
    )
    .write("class/reference.rs", repository_text("reference/src/grid.rs"))
    .write("class/honest.rs", right())
    .write("class/starter.rs", repository_text("cases/grid/starter/grid.rs"))
    .write("class/mistaken.rs", "pub fn another_assignment() {}");
    desk.grade("class --out out")
        .exits(0)
        .says("Needs your attention (3)\ncopy: Looks like a copy of solutions/grid/three_tests.rs")
        .says("mistaken: mistaken.rs has none of the functions")
        .says("reference: Looks like a copy of the reference");
    assert_eq!(desk.marks("out")[0], "copy graded 100");
}

#[test]
fn a_course_takes_source_only_until_it_says_otherwise() {
    let desk = course();
    desk.write("class/a/grid.so", "no library");
    desk.grade("class --out out").exits(0).says("a: This is a ready-built library");
    assert_eq!(desk.marks("out"), ["a no_submission"]);
    desk.run("check class/a --assignment grid --course course").exits(2).says("takes source only");
    desk.edit("course/course.yaml", "source_only: true", "source_only: false");
    desk.grade("class --out out").exits(0);
    assert_eq!(desk.marks("out"), ["a load_failed 0"]);
}
