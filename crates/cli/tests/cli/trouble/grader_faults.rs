//! A fault of the grader or the course is never the student's, and costs as little as it can.

use std::fs;

use pathgrade_harness::{Points, Status, SubmissionResult, Verdict};
use rstest::rstest;

use crate::lms::{course, right, wrong_at};
use crate::support::{Desk, Ran, failed, repository_text};

const GRADE: &str = "grade class --course course --assignment grid --out out";
const CHECK: &str = "check class/ada.rs --course course --assignment grid";

#[rstest]
#[case("grid", "size", "three_tests")]
#[case("search", "paths", "lazy_heap")]
#[case("navtree", "nearest", "flat_chunks")]
#[case("enemy", "pump", "one_match")]
#[case("leg", "inverse", "cosine_law")]
fn facts_of_another_case_never_make_a_right_answer_wrong(
    #[case] id: &str,
    #[case] topic: &str,
    #[case] solution: &str,
) {
    let desk = Desk::new();
    desk.copy("cases/course.yaml", "course/course.yaml")
        .copy(&format!("cases/{id}"), &format!("course/{id}"))
        .write(
            &format!("{id}.rs"),
            repository_text(&format!("reference/solutions/{id}/{solution}.rs")),
        );
    let folder = format!("course/{id}/snapshots/{topic}");
    let paths = Vec::from_iter(
        desk.files(&folder).into_keys().map(|name| format!("{folder}/{}", name.display())),
    );
    let first = desk.read(&paths[0]);
    let facts = &first[first.find("expected:").unwrap()..];
    for path in &paths {
        desk.write(path, desk.read(path).split("expected:").next().unwrap().to_owned() + facts);
    }
    let line = format!("check {id}.rs --course course --case {topic} --format json");
    let result: SubmissionResult = desk.run(&line).exits(3).says("pathgrade snapshot").json();
    assert_eq!(
        (result.mark(), result.cases[..].iter().any(|it| it.outcome.passed())),
        (None, true)
    );
    assert!(failed(&result).iter().all(|case| case.outcome.verdict == Verdict::GraderError));
}

#[test]
fn an_edited_snapshot_passes_no_wrong_answer_and_spares_a_verdict_that_it_cannot_change() {
    let desk = course();
    let path = "course/grid/snapshots/widths/2.snap";
    let facts = format!(
        "expected:\n  columns: [9]\n  rows: [9]\n  cells: |\n{}",
        "    #########\n".repeat(9)
    );
    desk.write(path, desk.read(path).split("expected:").next().unwrap().to_owned() + &facts);
    let other = String::from_utf8(wrong_at(&[2])).unwrap().replace("new(9, 9)", "new(8, 8)");
    desk.write("class/ada.rs", wrong_at(&[2])).write("class/bo.rs", other).run(GRADE).exits(3);
    assert_eq!(desk.cells("out", &["status", "score"]), ["ada grader_error", "bo graded 80"]);
}

/// What Gradescope would show for `source`.
#[cfg(target_os = "linux")]
fn on_gradescope(desk: &Desk, source: &[u8], flags: &str) -> String {
    let metadata = r#"{ "created_at": "2027-01-01T00:00:00Z", "assignment": {}, "users": [{ "email": "a@example.edu" }] }"#;
    desk.write("root/submission/grid.rs", source).write("root/submission_metadata.json", metadata);
    desk.run(&format!("gradescope root --course course --assignment grid{flags}")).exits(0);
    desk.read("root/results/results.json")
}

#[test]
fn a_fault_in_a_hidden_case_is_told_to_staff_alone() {
    let desk = course();
    desk.edit("course/grid/snapshots/widths/classified.snap", "|\n    .", "|\n    #");
    desk.write("class/ada.rs", right()).run(GRADE).exits(3).says("widths/classified: the snapshot");
    desk.run("report out --format feedback --out pages").exits(0);
    let checked = desk.run(&format!("{CHECK} --format json")).exits(3);
    let shown = [
        desk.read("pages/ada.html"),
        checked.out,
        checked.err,
        #[cfg(target_os = "linux")]
        on_gradescope(&desk, &right(), ""),
    ];
    for shown in shown {
        assert!(shown.contains("in a hidden case") && !shown.contains("classified"), "{shown}");
    }
}

/// It writes a report of a fault, with words of its own, to the worker's channel.
#[cfg(target_os = "linux")]
#[test]
fn a_library_cannot_put_words_in_the_graders_mouth() {
    const LIBRARY: &str = r#"
#[repr(C)] struct Bytes(&'static u8, usize);
fn bytes(bytes: &'static [u8]) -> Bytes { Bytes(&bytes[0], bytes.len()) }
extern "C" { fn write(file: i32, bytes: *const u8, count: usize) -> isize; }
#[no_mangle] extern "C" fn pathgrade_abi_version() -> u32 { 1 }
#[no_mangle] extern "C" fn pathgrade_functions() -> Bytes { bytes(b"\x91\xabcreate_grid") }
#[no_mangle] extern "C" fn pathgrade_call(_: Bytes, _: Bytes, _: *const u8) -> Bytes {
    let frame = b"\x10\0\0\0\x81\xa5Fault\xa8telltale";
    unsafe { write(4, frame.as_ptr(), frame.len()) };
    bytes(b"\xc0")
}"#;
    let desk = course();
    desk.edit("course/course.yaml", "source_only: true", "source_only: false");
    crate::student::libraries::build(&desk, "ada", LIBRARY);
    let line = "check class/ada.so --course course --assignment grid --format json";
    let ran = desk.run(line).exits(1).says("wrote over the grader's channel");
    assert!(!ran.out.contains("telltale") && !ran.err.contains("telltale"));
    assert_eq!(ran.json::<SubmissionResult>().mark(), Some(Points::ZERO));
}

/// The visible case `2` is due a second try when the hidden one has slept past the deadline.
#[cfg(target_os = "linux")]
#[test]
fn a_case_that_is_skipped_shows_nothing_that_a_hidden_one_printed() {
    let desk = course();
    let limits = "limits: { cpu_seconds: 1, wall_seconds: 640 }\n";
    desk.write("course/grid/suite.yaml", desk.read("course/grid/suite.yaml") + limits);
    let code = "if width < 2.5 { loop {} }
        if width > 700.0 {
            println!(\"{}\", \"TELLTALE\".to_lowercase());
            std::thread::sleep(std::time::Duration::from_secs(5));
        }";
    let results =
        on_gradescope(&desk, crate::support::grid_that_first(code).0.as_bytes(), " --seconds 5");
    assert!(results.contains("used up the time") && !results.contains("telltale"), "{results}");
}

#[test]
fn a_broken_assignment_stops_only_itself() {
    let desk = Desk::with_course("");
    // `search` also has the name of a built-in assignment, which must not take its place.
    desk.copy("cases/search", "course/search")
        .write("course/search/assignment.yaml", "version: 1\nfunctons:");
    desk.write("class/ada/grid.rs", right()).write("other/bo/search.rs", "");
    let cause = "assignment.yaml:2: unknown key `functons`";
    desk.run("check class/ada --course course").exits(0).says("Score: 100 / 100").says(cause);
    desk.run("grade class --course course --out out").exits(0);
    assert_eq!(desk.result("ada").mark(), Some(Points::from(100)));
    desk.run("new grid --course course").exits(0);
    for line in ["check other/bo", "grade other", "grade other --assignment search", "new search"] {
        desk.run(&format!("{line} --course course")).exits(2).says(cause);
    }

    desk.copy("cases/leg", "course/leg").write("course/grid/suite.yaml", "version: 1\ntopics: []");
    for (line, done) in
        [("snapshot", "snapshots are current"), ("course handout --out given", "leg: ")]
    {
        desk.run(&format!("{line} --course course"))
            .exits(2)
            .says(cause)
            .says("needs a topic")
            .says(done);
    }
    assert!(desk.path("given/leg/suite.yaml").exists() && !desk.path("given/grid").exists());
}

#[test]
fn a_students_faulty_cases_are_reported_and_the_rest_run() {
    let desk = course();
    let case = |name, cell| {
        format!("  - {{ name: {name}, origin: [0, 0], size: [2, 2], cell: {cell} }}\n")
    };
    let cases = [("before", 1), ("bad", 0), ("before", 2), ("after", 1)]
        .map(|(name, cell)| case(name, cell));
    desk.write("class/ada.rs", right())
        .write("class/a.yaml", "kind: grid.create\ncases: [")
        .write("class/b.yaml", format!("kind: grid.create\ncases:\n{}", cases.concat()));
    desk.run(CHECK).exits(2).says("Score: 100 / 100").says("a.yaml").says("b.yaml:4: case `bad`");
    let result: SubmissionResult = desk.run(&format!("{CHECK} --format json")).json();
    let own = result.cases.iter().skip(5).map(|case| (&*case.info.id, case.outcome.passed()));
    assert_eq!(Vec::from_iter(own), [("b.yaml/before", true), ("b.yaml/after", true)]);
    assert_eq!(result.warnings.iter().filter(|it| it.starts_with("Left out")).count(), 3);
    desk.run(&format!("{CHECK} --case bad")).exits(2).says("b.yaml:4: case `bad`");
}

#[rstest]
#[case::by_its_settings("course/.gitignore", "")]
#[case::by_what_git_ignores("course/course.yaml", "version: 1\ntitle: Cloned\n")]
fn a_course_that_lacks_its_secret_gives_no_mark(#[case] file: &str, #[case] text: &str) {
    let desk = Desk::new();
    desk.run("course init course").exits(0);
    desk.write(file, text).write("class/ada.rs", right());
    desk.run("course handout --course course --assignment grid --out handout").exits(0);
    let secret = desk.read("course/secret.txt");
    fs::remove_file(desk.path("course/secret.txt")).unwrap();
    for line in [
        GRADE,
        CHECK,
        "course handout --course course --out again",
        "course gradescope --course course --assignment grid --out a.zip",
    ] {
        desk.run(line).exits(2).says("the course's secret is missing");
    }
    assert!(!desk.path("out").exists());

    desk.run("snapshot --course course --assignment grid").exits(0);
    desk.run("check class/ada.rs --course handout").exits(0);
    let words = Vec::from_iter(CHECK.split(' '));
    Ran::of(desk.command(&words).env("PATHGRADE_SECRET", secret)).exits(0);
    desk.write("course/course.yaml", "version: 1\ntitle: Open\nneeds_secret: false\n");
    desk.run(GRADE).exits(0).says("It has no secret");
    assert_eq!(desk.result("ada").status, Status::Graded);
}
