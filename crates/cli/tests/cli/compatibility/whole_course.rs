//! A whole course, as `course init` first wrote it, gives the same marks for good.
//!
//! Each assignment's `cases.csv` has a row for each case and a column for each student. A cell holds
//! the verdict and the score.

use pathgrade_harness::{Points, SubmissionResult};
use rstest::rstest;
use serde_json::Value;

use crate::support::Desk;

fn stored() -> Desk {
    let desk = Desk::new();
    desk.copy("crates/cli/tests/stored/1-init", ".");
    desk
}

#[test]
fn it_opens_with_current_snapshots_and_needs_its_secret() {
    let desk = stored();
    let before = desk.files("course");
    let ran = desk.run("snapshot --course course").exits(0);
    assert_eq!(ran.out.matches("snapshots are current, 0 changed").count(), 5);
    assert!(desk.files("course") == before);

    std::fs::remove_file(desk.path("course/secret.txt")).unwrap();
    desk.run("grade class --course course").exits(2).says("the course's secret is missing");
}

#[rstest]
fn it_gives_the_same_marks(#[values("grid", "search", "navtree", "enemy", "leg")] id: &str) {
    let desk = stored();
    desk.run(&format!("grade class --course course --assignment {id} --out out")).exits(0);
    let (then, columns) = (format!("marks/{id}"), ["status", "score", "max_score"]);
    assert_eq!(desk.cells("out", &columns), desk.cells(&then, &columns));

    // The suite's hash covers each input and its facts. Were it to change, `report` would take all
    // stored marks to be out of date.
    let hashes = |folder: &str| {
        let run: Value = desk.read(&format!("{folder}/run.json")).parse().unwrap();
        ["suite", "rules"].map(|key| run[key].as_str().unwrap().to_owned())
    };
    assert_eq!(hashes("out"), hashes(&then));

    let text = desk.read(&format!("{then}/cases.csv"));
    let mut table = csv::Reader::from_reader(text.as_bytes());
    let students = table.headers().unwrap().clone();
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    for (column, student) in students.iter().enumerate().skip(1) {
        let SubmissionResult { cases, .. } = desk.result(student);
        assert_eq!(cases.len(), rows.len());
        for (case, row) in cases.iter().zip(&rows) {
            let (verdict, score) = row[column].split_once(' ').unwrap();
            let verdict = serde_json::from_value(verdict.into()).unwrap();
            let score: Points = serde_json::from_str(score).unwrap();
            let now = (&*case.info.id, case.outcome.verdict, case.score);
            assert_eq!(now, (&row[0], verdict, score), "{student}");
        }
    }
}
