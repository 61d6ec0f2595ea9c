//! From Gradescope's export, which has no gradebook of its own to fill, to Canvas's.

use super::{HIDDEN, course, right, wrong_at, zip};

const METADATA: &str = "\
---
submission_1:
  :submitters:
  - :name: Student One
    :sid: '0001'
    :email: s1@example.edu
  - :name: Student Two
    :sid: '0002'
    :email: s2@example.edu
  :created_at: 2027-02-01 04:59:59.000000000 Z
  :results:
    output: 'several

      lines

'
submission_2:
  :submitters:
  - :name: Student Three
    :sid: '0003'
    :email: s3@example.edu
  :created_at: '2027-02-02T00:00:00-05:00'
  :history:
  - :created_at: 2027-01-01 00:00:00.000000000 Z
submission_3:
  :submitters:
  :created_at: 2027-01-30 12:00:00.000000000 Z
";

fn gradebook([a, b, c]: [&str; 3]) -> String {
    format!(
        "Student,ID,SIS User ID,Section,Lattice (12)
Points Possible,,,,100
\"One, Student\",101,0001,A,{a}
\"Two, Student\",102,0002,A,{b}
\"Three, Student\",103,0003,A,{c}
\"Four, Student\",104,0004,A,
"
    )
}

#[test]
fn a_messy_export_is_graded_voided_regraded_and_entered() {
    let desk = course();
    let export = zip(&[
        ("assignment_7_export/submission_metadata.yml", METADATA.into()),
        ("assignment_7_export/submission_1/project/grid.rs", wrong_at(&[HIDDEN])),
        ("assignment_7_export/submission_1/project/target/grid.rs", b"stale".into()),
        ("assignment_7_export/submission_2/Grid-1.rs", wrong_at(&[2])),
        ("assignment_7_export/submission_3/grid.rs", right()),
    ]);
    desk.write("export.zip", export).write("canvas.csv", gradebook([""; 3]));
    desk.set_marking("due: 2027-01-31 23:59\nlate: { percent_per_day: 5 }");
    desk.grade("export.zip --out marks")
        .exits(0)
        .says("as a Gradescope export")
        .says("Late by 1 d 1 min.")
        .says("The export names no submitter of submission_3.");
    assert_eq!(
        desk.marks("marks"),
        ["0001 graded 80", "0002 graded 80", "0003 graded 70", "submission_3 graded 100"]
    );

    // The roster gives them Canvas's ids, and they are still known for who they were.
    desk.add_marking("void: [{ case: widths/classified, reason: Too wide }]");
    desk.grade("export.zip --roster canvas.csv --regrade marks --out again").exits(0);
    assert_eq!(
        desk.cells("again", &["old_score", "score", "cause"]),
        [
            "101 80 100 Voided: widths/classified.",
            "102 80 100 Voided: widths/classified.",
            "103 70 70",
            "104",
            "submission_3 100 100",
        ]
    );
    let fill = |run| desk.run(&format!("report {run} --format canvas --gradebook canvas.csv"));
    assert_eq!(fill("marks --as-graded").exits(0).out, gradebook(["80", "80", "70"]));
    assert_eq!(fill("again").exits(0).out, gradebook(["100", "100", "70"]));

    desk.run("report again --format feedback --out pages").exits(0);
    let page = desk.read("pages/101.html");
    assert!(page.contains("widths/hidden-1: Too wide") && !page.contains("classified"), "{page}");
}
