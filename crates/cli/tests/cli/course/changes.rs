//! What a mark depends on cannot change unnoticed.

use std::fs;

use pathgrade_harness::Points;
use rstest::rstest;

use crate::lms::{course, right};
use crate::support::{Desk, Ran};

const GRADE: &str =
    "grade class --course course --assignment grid --roster roster.csv --times times.csv";
const SUITE: &str = "course/grid/suite.yaml";

/// Ada is on time by an hour, in New York.
fn class() -> Desk {
    let desk = course();
    desk.set_marking("due: 2027-01-31 23:00\nlate: { percent_per_day: 10 }")
        .write("class/ada.rs", right())
        .write("class/bo.txt", "")
        .write("roster.csv", "id,name,quiz\nada,Ada,1\nbo,Bo,1\n")
        .write("times.csv", "id,submitted_at\nada,2027-02-01T03:00:00Z\n");
    desk
}

/// A file, its text before and after, and what `report` calls the change.
const EDITS: [[&str; 4]; 11] = [
    ["course/grid/marking.yaml", "01-31", "01-30", "marking.yaml"],
    [SUITE, "points: 100", "points: 80", "the suite"],
    [SUITE, "topics", "limits: { cpu_seconds: 3 }\ntopics", "the suite"],
    [SUITE, "topics", "compile_check: build_only\ntopics", "the suite"],
    [SUITE, "topics", "release_hidden: true\ntopics", "which cases are hidden"],
    ["course/grid/widths.yaml", "name: '1',", "name: '1', weight: 2,", "the suite"],
    [
        "course/grid/widths.yaml",
        "size: [4, 1]",
        "size: [5, 1]",
        "the course, which now has an error",
    ],
    ["course/course.yaml", "America/New_York", "Europe/Berlin", "course.yaml"],
    ["course/course.yaml", "[rust]", "[c]", "course.yaml"],
    ["roster.csv", "Bo,1\n", "Bo,1\ncy,Cy,1\n", "the roster"],
    ["times.csv", "T03", "T05", "the file of times"],
];

#[test]
fn report_exports_no_mark_whose_grounds_have_changed() {
    let desk = class();
    desk.run(&format!("{GRADE} --out out")).exits(0);
    let scores = desk.read("out/scores.csv");
    for [file, from, to, name] in EDITS {
        let (before, words) = (desk.read(file), format!("were given: {name}"));
        desk.edit(file, from, to);
        assert_eq!(desk.run("report out --format csv").exits(2).says(&words).out, "");
        desk.run("report out").exits(0).says(&words);
        assert_eq!(
            desk.run("report out --format csv --as-graded").exits(0).says(&words).out,
            scores
        );
        desk.write(file, before);
    }
    desk.write("course/grid/stand-ins/More.cs", "class More {}");
    desk.run("report out --format feedback --out pages").exits(2).says("the suite");
    desk.run(&format!("{GRADE} --out out")).exits(0);

    // None of these can change a mark.
    desk.edit("roster.csv", "Ada,1", "Ada,2");
    desk.edit("course/grid/marking.yaml", "due:", "# A comment\ndue:");
    desk.edit("course/grid/widths.yaml", "classified hint", "another hint");
    assert_eq!(desk.run("report out --format csv").exits(0).err, "");
    for gone in ["course/secret.txt", "course/course.yaml", "roster.csv", "times.csv"] {
        fs::remove_file(desk.path(gone)).unwrap();
        assert_eq!(desk.run("report out --format csv").exits(0).out, scores);
    }
}

#[test]
fn a_public_run_holds_no_path_and_is_held_to_the_course_that_is_at_hand() {
    let desk = class();
    desk.run(&format!("{GRADE} --out out --public")).exits(0);
    desk.run(&format!("{GRADE} --out staff")).exits(0);
    let for_staff =
        desk.files("staff").into_iter().filter(|(path, _)| !path.starts_with(".sources"));
    for (path, bytes) in desk.files("out").into_iter().chain(for_staff) {
        let text = String::from_utf8(bytes).unwrap();
        assert!(["é desk", "../", "roster.csv"].iter().all(|it| !text.contains(it)), "{path:?}");
    }
    desk.edit(SUITE, "points: 100", "points: 80");
    desk.run("report out --format csv").exits(0);
    desk.run("report out --format csv --course course").exits(2).says("the suite");
    let mut from_inside = desk.command(&["report", "../out", "--format=csv"]);
    Ran::of(from_inside.current_dir(desk.path("course"))).exits(2).says("the suite");
}

#[test]
fn shards_do_not_join_across_a_change() {
    let desk = class();
    desk.run(&format!("{GRADE} --shard 1/2 --out 1")).exits(0);
    for (file, from, to, words) in [
        ("course/course.yaml", "America/New_York", "Europe/Berlin", "other settings of the course"),
        ("times.csv", "T03", "T05", "other times"),
        ("roster.csv", "Ada", "Ada L", "another roster"),
    ] {
        desk.edit(file, from, to);
        desk.run(&format!("{GRADE} --shard 2/2 --out 2")).exits(0);
        desk.run("report 1 2 --as-graded").exits(2).says(words);
    }
}

#[test]
fn marks_are_not_replaced_by_those_of_another_course() {
    let desk = class();
    desk.run(&format!("{GRADE} --out out")).exits(0);
    let marks = desk.files("out");
    desk.run("course handout --course course --assignment grid --out handout").exits(0);
    desk.run("course init second").exits(0);
    desk.run("course init third").exits(0);
    desk.write("third/secret.txt", desk.read("course/secret.txt"));
    let grade = |flags: &str| desk.run(&format!("grade class --assignment grid {flags}"));
    for (course, words) in [
        ("", "which --course names"),
        (" --course handout", "which --course names"),
        (" --course second", "another secret"),
    ] {
        grade(&format!("--out out{course}")).exits(2).says(words);
        grade(&format!("--regrade out --out again{course}")).exits(2).says(words);
    }
    grade("--out out --course third").exits(2).says("in another folder");
    desk.edit("third/course.yaml", "Pathfinding", "Robots");
    grade("--out out --course third").exits(2).says("another course, `Pathfinding`");
    desk.write("course/secret.txt", "another secret, and as long");
    desk.run(&format!("{GRADE} --out out")).exits(2).says("another secret");
    assert!(desk.files("out") == marks && !desk.path("again").exists());
    desk.run(&format!("{GRADE} --out out --other-course")).exits(0).says("warning: out had marks");
}

const PAIRS: &str = "pub struct Span { pub from: u8, pub to: u8 }
pub fn count_down(span: Span) -> Vec<u8> { (span.from..span.to).rev().collect() }";

#[rstest]
#[case::order("assignment.yaml", "{ unordered: [answer] }", "")]
#[case::snapshot("snapshots/all/three.snap", "2]", "7]")]
#[case::signature("starter/toy.rs", "Vec<u8>", "Vec<i64>")]
#[case::field_type("starter/toy.rs", "pub to: u8", "pub to: u8, pub step: Option<u8>")]
fn a_course_whose_own_reference_would_lose_points_gives_no_mark(
    #[case] file: &str,
    #[case] from: &str,
    #[case] to: &str,
) {
    let desk = Desk::new();
    desk.write("course/course.yaml", "version: 1\ntitle: Toys")
        .write(
            "course/toy/assignment.yaml",
            "version: 1\nfunctions:\n  count_down: { unordered: [answer] }",
        )
        .write("course/toy/suite.yaml", "version: 1\ntopics: [{ name: all, points: 30 }]")
        .write(
            "course/toy/all.yaml",
            "kind: toy.count_down\ncases: [{ name: three, span: { from: 0, to: 3 } }]",
        )
        .write(
            "course/toy/starter/toy.rs",
            PAIRS.replace("(span.from..span.to).rev().collect()", "todo!()"),
        )
        .write("course/toy/reference.rs", PAIRS)
        .write("class/ada.rs", PAIRS);
    desk.run("snapshot --course course").exits(0);
    let grade = || desk.run("grade class --course course --out out");
    grade().exits(0);
    desk.edit(&format!("course/toy/{file}"), from, to);
    grade().exits(2).says("pathgrade snapshot");
    for line in ["check class/ada.rs", "course handout --out handout"] {
        desk.run(&format!("{line} --course course")).exits(2).says("pathgrade snapshot");
    }
    if !file.starts_with("starter") {
        desk.run("snapshot --course course").exits(0).says("1 changed");
        grade().exits(0);
    }
    assert_eq!(desk.result("ada").mark(), Some(Points::from(30)));
}

#[test]
fn instructions_state_the_suites_own_points_and_limits() {
    let desk = Desk::new();
    desk.copy("crates/cli/tests/stored/1-init/course", "course");
    desk.edit(SUITE, "size, points: 10", "size, points: 12.5");
    desk.edit(SUITE, "steps, points: 11", "steps, points: 1");
    desk.write(SUITE, desk.read(SUITE) + "limits: { cpu_seconds: 0.5, memory_mib: 64 }\n");
    desk.edit("course/leg/suite.yaml", "inverse, points: 13", "inverse, points: 3");
    desk.edit("course/search/suite.yaml", "measures, points: 4", "measures, points: 9");
    desk.run("course handout --course course --out handout").exits(0);
    desk.run("new grid a --course course").exits(0);
    desk.run("new grid b --course handout --lang csharp").exits(0);
    for (file, words) in [
        ("handout/grid/HANDOUT.md", "is worth 77.5 points and `is_traversable` 15."),
        ("handout/grid/HANDOUT.md", "may use 0.5 seconds of processor time and 64 MiB"),
        ("handout/leg/HANDOUT.md", "Option<JointAngles>   // 20\n"),
        ("handout/search/HANDOUT.md", "That is worth 95 points. The other 10 are"),
        ("a/HANDOUT.md", "is worth 77.5 points and `is_traversable` 15."),
        ("b/HANDOUT.md", "is worth 77.5 points and `IsTraversable` 15."),
    ] {
        assert!(desk.read(file).contains(words), "no `{words}` in {file}");
    }
}

#[test]
fn staff_are_told_when_the_handout_is_out_of_date() {
    let desk = class();
    let warned = || {
        let lines = ["snapshot --course course --assignment grid", &format!("{GRADE} --out out")];
        lines.map(|line| desk.run(line).exits(0).err.contains("since its last handout"))
    };
    desk.run("course handout --course course --out first").exits(0);
    desk.edit("course/grid/widths.yaml", "classified hint", "students never see this");
    assert_eq!(warned(), [false; 2]);
    desk.edit(SUITE, "points: 100", "points: 80");
    assert_eq!(warned(), [true; 2]);
    desk.run("course handout --course course --assignment grid --out second").exits(0);
    assert_eq!(warned(), [false; 2]);
}
