//! What users stored with an earlier release still opens, whole.
//!
//! The files in `tests/stored` are never edited or renewed. A new version of a format gets a new
//! folder there.

use std::env::consts::DLL_EXTENSION;

use pathgrade_harness::{Points, SubmissionResult};
use serde_json::Value;

use crate::student::libraries::build;
use crate::support::{Desk, Ran, repository_text};

const SECRET: &str = "the secret of the stored course";

fn version_1() -> Desk {
    let desk = Desk::new();
    desk.copy("crates/cli/tests/stored/1", ".").write("course/secret.txt", SECRET);
    desk
}

/// Later releases may add fields.
fn assert_holds(whole: &Value, part: &Value) {
    match (whole, part) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(key, field)| assert_holds(&whole[key], field));
        }
        (Value::Array(all), Value::Array(items)) if all.len() == items.len() => {
            all.iter().zip(items).for_each(|(whole, item)| assert_holds(whole, item));
        }
        _ => assert_eq!(whole, part),
    }
}

#[test]
fn a_course_opens_with_a_current_snapshot_for_every_kind_of_case() {
    let desk = version_1();
    let before = desk.files("course");
    desk.run("snapshot --course course").exits(0).says("sums: 1 snapshots are current");
    assert_eq!(desk.files("course"), before);
    desk.run("verify --course course --assignment sums").exits(0).says("costs 10");
}

#[test]
fn a_course_that_an_editor_has_saved_again_gives_the_same_mark() {
    let desk = version_1();
    let score = || desk.check("class/ada.rs --course course --assignment grid").score;
    let before = score();
    desk.edit("course/grid/rest.yaml", "carré", "carre\u{301}");
    for (path, bytes) in desk.files("course") {
        let text =
            String::from_utf8(bytes).unwrap().replace("---\n", "--- \n").replace('\n', "\r\n");
        desk.write(&format!("course/{}", path.display()), format!("\u{feff}{text}"));
    }
    assert_eq!(score(), before);
    desk.run("verify --course course --assignment sums").exits(0);
}

#[test]
fn results_open_with_every_field() {
    let desk = version_1();
    for (path, bytes) in desk.files("marks/results") {
        let stored: Value = serde_json::from_slice(&bytes).unwrap();
        let opened: SubmissionResult =
            serde_json::from_slice(&bytes).unwrap_or_else(|why| panic!("{path:?}: {why}"));
        assert_holds(&pathgrade_report::json(&opened).parse().unwrap(), &stored);
    }
    let rows = |text: &str| -> Value {
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let rows = reader.deserialize::<std::collections::BTreeMap<String, String>>();
        rows.map(|row| Value::from_iter(row.unwrap())).collect()
    };
    let report = desk.run("report marks --format csv").exits(0).out;
    assert_holds(&rows(&report), &rows(&desk.read("marks/scores.csv")));
    desk.run("report marks --format feedback --out pages").exits(0);
    assert!(desk.read("pages/ada.html").contains("<svg"));
}

#[test]
fn results_of_version_2_open_with_their_figures_in_both_forms() {
    let desk = Desk::new();
    desk.copy("crates/cli/tests/stored/2", ".");
    let [plain, compressed] = ["plain", "compressed"].map(|run| {
        desk.run(&format!("report {run} --format feedback --out {run}-pages")).exits(0);
        let result = pathgrade_class::read_runs(&[desk.path(run)]).unwrap().result("ada").unwrap();
        (desk.read(&format!("{run}-pages/ada.html")), result)
    });
    assert!(plain == compressed && plain.0.contains("<svg"));
    let mut stored: Value = desk.read("plain/results/ada.json").parse().unwrap();
    stored.as_object_mut().unwrap().remove("packed_figures").unwrap();
    assert_holds(&pathgrade_report::json(&plain.1).parse().unwrap(), &stored);
}

#[test]
fn the_same_work_gets_the_same_mark_from_the_same_cases() {
    let desk = version_1();
    let line =
        "grade class --course course --assignment grid --times times.csv --regrade marks --out out";
    desk.run(line).exits(0);
    let stored: SubmissionResult =
        serde_json::from_str(&desk.read("marks/results/ada.json")).unwrap();
    let marks = |result: SubmissionResult| {
        let cases =
            result.cases.into_iter().map(|case| (case.info.id, case.score, case.outcome.verdict));
        (result.score, cases.collect::<Vec<_>>())
    };
    assert_eq!(marks(desk.result("ada")), marks(stored));
}

#[test]
fn a_library_for_abi_1_is_called_and_calls_back() {
    let desk = version_1();
    build(&desk, "ready", &repository_text("crates/cli/tests/stored/1/library.rs"));
    for (assignment, case) in [("grid", "ranges"), ("enemy", "script")] {
        let library = format!("class/ready.{DLL_EXTENSION}");
        let line =
            ["check", &library, "--course", "course", "--assignment", assignment, "--case", case];
        let result: SubmissionResult =
            Ran::of(desk.command(&line).args(["--format", "json"])).exits(0).json();
        assert!(result.score > Points::ZERO && result.author.as_deref() == Some("ABI 1"));
    }
}

#[test]
fn stored_marks_are_current_until_their_course_changes() {
    let desk = version_1();
    let report = || desk.run("report marks --format csv --course course");
    assert_eq!(report().exits(0).err, "");
    desk.run("grade class --assignment grid --out marks").exits(2).says("--course names");
    desk.write("course/secret.txt", "another secret, and as long");
    report().exits(2).says("were given: the secret");
    let grade = "grade class --course course --assignment grid --times times.csv --out marks";
    desk.run(grade).exits(2).says("another secret");
    desk.write("course/secret.txt", SECRET).write("course/grid/marking.yaml", "version: 1");
    report().exits(2).says("were given: marking.yaml");
    desk.run(grade).exits(0);
    report().exits(0);
}
