//! The likely bug is named from what is recorded with the snapshots.

use pathgrade_harness::{SubmissionResult, Visibility};
use rstest::rstest;

use crate::languages::{Language, Work};
use crate::support::{Desk, edit, grid_that_first, repository_text, right_grid};

const NO_CROSSING: (&str, &str) = (" || edges_meet()", "");
const NO_GRID: (&str, &str) = ("Some(grid) = grid", "Some(grid) = Some(grid.unwrap())");

fn names(result: &SubmissionResult) -> Vec<&str> {
    result.likely_faults.iter().map(|fault| &*fault.name).collect()
}

fn with_slips(slips: &[(&str, &str)]) -> String {
    slips.iter().fold(right_grid(), |text, (from, to)| edit(&text, from, to))
}

#[test]
fn two_faults_are_named_at_once_in_each_format() {
    let desk = Desk::new();
    desk.write("grid.rs", with_slips(&[NO_CROSSING, NO_GRID]));
    let result = desk.check("grid.rs");
    assert_eq!(names(&result), ["no-edge-crossing-test", "crash-on-no-grid"]);
    let start = &result.likely_faults[0].explanation[..30];
    let text = desk.run("check grid.rs --html page.html").exits(1).out;
    assert!(text.find(start).unwrap() < text.find("── wrong").unwrap(), "{text}");
    let page = desk.read("page.html");
    assert!(page.find("This may be your bug").unwrap() < page.find("<table").unwrap());
    assert_eq!(names(&desk.check("grid.rs --case slivers")), [""; 0]);
}

#[test]
fn a_fault_that_nobody_listed_gets_no_name() {
    let desk = Desk::new();
    for code in
        ["assert!(obstacles.len() != 2);", "let obstacles = &obstacles[obstacles.len() / 3..];"]
    {
        desk.write("grid.rs", grid_that_first(code).0);
        let result = desk.check("grid.rs");
        assert!(
            result.score < result.max_score && result.likely_faults.is_empty(),
            "{:?}",
            names(&result)
        );
    }
}

#[rstest]
#[case::c(Language::C)]
#[case::csharp(Language::CSharp)]
#[ignore = "group toolchains"]
fn it_is_named_in_other_languages(#[case] language: Language) {
    let (Work { name, text }, _) = Work::grid_that_first(language, "");
    let desk = Desk::new();
    desk.write(&name, text.replacen("int inset = 1", "int inset = 0", 1));
    assert_eq!(names(&desk.check(&name)), ["touching-blocks"]);
}

#[test]
fn a_handout_names_it_without_any_trace_of_a_hidden_case() {
    let desk = Desk::with_course("");
    desk.write("course/secret.txt", "0123456789abcdef")
        .write("grid.rs", with_slips(&[NO_CROSSING]));
    desk.edit(
        "course/grid/slivers.yaml",
        "kind: grid.create",
        "kind: grid.create\nvisibility: hidden",
    );
    desk.run("course handout --course course --out handout").exits(0);
    let [staffs, students] =
        ["course", "handout"].map(|it| desk.check(&format!("grid.rs --course {it}")));
    assert_eq!(
        (names(&students), &students.likely_faults),
        (vec!["no-edge-crossing-test"], &staffs.likely_faults)
    );
    let records: serde_json::Value =
        serde_json::from_str(&desk.read("handout/grid/snapshots/faults.json")).unwrap();
    let visible =
        staffs.cases.iter().filter(|it| it.info.visibility == Visibility::Visible).count();
    assert!(records["cases"].as_object().unwrap().len() <= visible);
}

#[test]
fn a_course_may_keep_it_from_students_or_have_no_records() {
    let desk = Desk::with_course("likely_faults: false\n");
    desk.write("class/ada.rs", with_slips(&[NO_CROSSING]));
    assert_eq!(names(&desk.check("class/ada.rs --course course")), [""; 0]);
    desk.run("grade class --course course --out out").exits(0);
    let marked = desk.result("ada");
    assert_eq!(names(&marked), ["no-edge-crossing-test"]);
    assert!(
        !pathgrade_report::student_page(&marked, &Default::default())
            .contains("This may be your bug")
    );
    desk.run("course handout --course course --out handout").exits(0);
    assert!(!desk.path("handout/grid/snapshots/faults.json").exists());

    desk.write("course/grid/snapshots/faults.json", "damaged");
    desk.run("grade class --course course --out out").exits(0);
    assert_eq!(
        (desk.result("ada").score, desk.result("ada").likely_faults),
        (marked.score, Vec::new())
    );
}

#[test]
fn an_instructors_own_fault_is_named_in_a_handout_that_lacks_the_reference() {
    let desk = Desk::new();
    desk.run("course init course --empty").exits(0);
    desk.run("course add sums --course course").exits(0).says("recorded how");
    desk.run("verify --course course").exits(0).says("1 of 1 are named");
    desk.run("course handout --course course --out handout").exits(0);
    let faults = repository_text("crates/course/templates/assignment/faults.yaml");
    let faults = pathgrade_harness::yaml::Document::parse("".as_ref(), faults).unwrap().tree;
    let [from, to] = [0, 1].map(|at| faults["faults"][0]["edits"][0][at].as_str().unwrap());
    desk.write("sums.rs", edit(&desk.read("course/sums/reference.rs"), from, to));
    assert_eq!(names(&desk.check("sums.rs --course handout")), [&faults["faults"][0]["name"]]);

    desk.write("course/sums/checker.rs", desk.read("course/sums/checker.rs") + "// Edited.\n");
    desk.run("verify --course course").exits(0).says("out of date");
}

#[test]
fn a_failure_is_headed_by_its_rule_and_has_only_a_hint_that_is_about_it() {
    let desk = Desk::new();
    desk.write("grid.rs", with_slips(&[(" - IVec2::new(1, 1)", "")]));
    let text = desk.run("check grid.rs").exits(1).says("── wrong: A cell is free when").out;
    assert!(!text.contains("Hint:"), "it shows in many topics, so no one hint is about it: {text}");
    desk.write("grid.rs", with_slips(&[NO_GRID])).run("check grid.rs").exits(1).says("Hint:");
    desk.run("check grid.rs --case size/wide --html page.html")
        .exits(0)
        .says("not your whole score");
    assert!(desk.read("page.html").contains("not your whole score"));
}
