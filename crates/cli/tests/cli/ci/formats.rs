//! JUnit, the badge and the step summary, against the limits of those who read them.

use std::collections::HashSet;

use pathgrade_harness::{Audience, ClassTable, SubmissionResult};
use pathgrade_report::class::{STEP_SUMMARY_BYTES, summary};
use pathgrade_report::class_junit;
use roxmltree::Document;

use crate::lms::{HIDDEN, course, right, wrong_at};
use crate::support::Desk;

/// Each test as `classname name`, then its one child and that child's text.
fn tests(xml: &str) -> Vec<String> {
    let document = Document::parse(xml).unwrap();
    let mut names = HashSet::new();
    let describe = |test: roxmltree::Node<'_, '_>| {
        let [class, name, time] =
            ["classname", "name", "time"].map(|it| test.attribute(it).unwrap());
        assert!(names.insert((class.to_owned(), name.to_owned())) && time.parse::<f64>().is_ok());
        assert!(test.children().count() <= 1);
        let end = test.first_child();
        let end = end.map(|end| format!(" {} {}", end.tag_name().name(), end.text().unwrap_or("")));
        format!("{class} {name}{}", end.unwrap_or_default()).trim_end().to_owned()
    };
    document.descendants().filter(|node| node.has_tag_name("testcase")).map(describe).collect()
}

#[test]
fn a_classs_junit_is_well_formed_whatever_students_are_called_or_write() {
    let desk = course();
    desk.write("class/a<&\"\u{1}\u{ffff}.rs", "compile_error!(\"]]></failure>\\u{7}\");")
        .write("class/b.rs", right())
        .write("class/c.rs", wrong_at(&[1]))
        .write("class/d.txt", "");
    desk.run("grade class --course course --assignment grid --out out").exits(0);
    let xml = desk.run("report out --format junit").exits(0).out;
    let tests = tests(&xml);
    assert!(tests[0].starts_with("grid.a<&\"\\u{1}\u{fffd} submission failure"), "{tests:?}");
    assert!(tests[0].contains("]]></failure>"));
    let rest = [
        "grid.b widths",
        "grid.c widths failure widths: 4 of 5 cases passed, for 80 / 100 points.",
        "grid.d submission skipped",
    ];
    assert_eq!(tests[1..], rest);
    assert!(xml.contains("name=\"grid.c\" tests=\"1\" failures=\"1\" errors=\"0\" skipped=\"0\""));

    let badge = desk.run("report out --format badge").exits(0).out;
    let badge = Document::parse(&badge).unwrap();
    assert_eq!(badge.root_element().first_child().unwrap().text(), Some("grid mean: 60 / 100"));
}

#[test]
fn a_students_junit_explains_each_visible_failure() {
    let desk = course();
    desk.write("grid.rs", wrong_at(&[2, HIDDEN]));
    let tests = tests(&desk.run("check grid.rs --course course --format junit").exits(1).out);
    assert!(tests[1].starts_with("grid widths/2 failure") && tests[1].contains("── wrong: "));
    assert_eq!(tests[4], "grid widths/hidden-1 failure ── wrong: widths/hidden-1");
    desk.run("check --badge grid.rs").exits(2).says("must end in .svg");
}

#[test]
fn what_a_student_prints_cannot_end_the_block_of_their_summary() {
    let desk = Desk::new();
    desk.write("grid.rs", "compile_error!(\"\\n````\\n<img>\");");
    let markdown = desk.run("check grid.rs --format markdown").exits(1).says("<img>").out;
    assert!(markdown.contains("\n`````text\n") && markdown.ends_with("\n`````\n"));
}

#[test]
fn a_huge_class_stays_inside_the_limits() {
    let wrong = Desk::new().write("grid.rs", wrong_at(&[3])).check("grid.rs");
    let wrong = wrong.for_audience(Audience::PublicWithNames).unwrap();
    let class = |size| {
        let mut class = ClassTable::new("grid", "built-in", wrong.audience);
        for number in 0..size {
            class.add(SubmissionResult { student: format!("{number:014}"), ..wrong.clone() });
        }
        class
    };
    let (large, huge) = (class(2000), class(12_000));
    assert!(!summary(&large, STEP_SUMMARY_BYTES).contains("did not fit"));
    assert!(class_junit(&large).len() < 10_000_000);

    let cut = summary(&huge, STEP_SUMMARY_BYTES);
    let left_out = 12_000 - cut.matches("| graded |").count();
    assert!((STEP_SUMMARY_BYTES - 200..=STEP_SUMMARY_BYTES).contains(&cut.len()));
    assert!(cut.ends_with(&format!("|\n\n{left_out} more rows did not fit here.\n\n")));
}

#[test]
fn a_summary_counts_what_is_already_in_its_file() {
    let desk = Desk::new();
    desk.write("class/a.txt", "").run("grade class --assignment grid --out out").exits(0);
    let nearly_full = "x".repeat(STEP_SUMMARY_BYTES - 100);
    desk.write("summary.md", &nearly_full);
    desk.run("report out --format summary --out summary.md").exits(2).says("without a secret");
    desk.run("report out --format summary --names --out summary.md").exits(0).says("is full");
    assert!(desk.read("summary.md") == nearly_full);
}
