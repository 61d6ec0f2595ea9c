//! What pins, extensions and adjustments do to a mark.

use super::{course, right, wrong_at};

const LATE: &str = "due: 2027-01-31 23:59\nlate: { percent: 30 }";

#[test]
fn lateness_is_that_of_the_files_that_are_graded() {
    let desk = course();
    let with_module = [right(), b"\nmod helpers;\n".to_vec()].concat();
    for (file, bytes) in [
        ("ab_116_9016_grid.rs", with_module.clone()),
        ("ab_116_9015_helpers.rs", Vec::new()),
        ("ab_LATE_116_9017_grid-1.rs", wrong_at(&[2])),
        ("cd_117_9018_grid.rs", wrong_at(&[2])),
        ("cd_LATE_117_9019_grid-1.rs", right()),
        ("ef_118_9020_grid.rs", right()),
        ("ef_LATE_118_9021_grid-1.rs", right()),
        ("gh_119_9022_grid.rs", with_module),
        ("gh_LATE_119_9023_helpers.rs", b"// Late.".to_vec()),
    ] {
        desk.write(&format!("class/{file}"), bytes);
    }
    desk.set_marking(LATE).add_marking(
        "pins: [{ student: 116, file: grid.rs }, { student: 117, file: cd_LATE_117_9019_grid-1.rs }]",
    );
    desk.write("times.csv", "id,submitted_at\n116,2027-02-02 10:00\n117,2027-01-30 10:00\n");
    for flags in ["", " --times times.csv"] {
        desk.grade(&format!("class --out out{flags}")).exits(0);
        assert_eq!(desk.cells("out", &["score"]), ["116 100", "117 70", "118 100", "119 70"]);
    }
}

#[test]
fn a_pinned_file_does_not_take_the_time_of_a_teammates_other_file() {
    let desk = course();
    desk.write("class/a.rs", right())
        .write("class/b.rs", wrong_at(&[2]))
        .write("roster.csv", "id,team\na,Red\nb,Red\n")
        .write("times.csv", "id,submitted_at\nb,2027-02-02 10:00\n")
        .set_marking(LATE)
        .add_marking("pins: [{ student: Red, file: a.rs }]");
    desk.grade("class --roster roster.csv --times times.csv --out out").exits(0);
    assert_eq!(desk.marks("out"), ["a held", "b held"]);
}

#[test]
fn a_pin_finds_its_file_in_either_form_of_an_accent() {
    let desk = course();
    desk.write("class/a/re\u{301}vise\u{301}/grid.rs", right())
        .write("class/a/old/grid.rs", wrong_at(&[2]))
        .set_marking("pins: [{ student: a, file: révisé/grid.rs }]");
    desk.grade("class --out out").exits(0);
    assert_eq!(desk.marks("out"), ["a graded 100"]);
}

#[test]
fn one_members_extension_is_the_teams() {
    let desk = course();
    let metadata = "submission_1:
  :submitters: [{ ':email': a@example.edu }, { ':email': b@example.edu }]
  :created_at: 2027-02-02 12:00:00 Z\n";
    desk.write("export/submission_metadata.yml", metadata)
        .write("export/submission_1/grid.rs", right())
        .set_marking(LATE)
        .add_marking("extensions: [{ student: b@example.edu, due: 2027-02-03 }]");
    desk.grade("export --out out").exits(0);
    assert_eq!(desk.cells("out", &["score"]), ["a@example.edu 100", "b@example.edu 100"]);
}

#[test]
fn an_adjustment_counts_once_however_its_student_is_spelled() {
    let desk = course();
    desk.write("class/E\u{301}le\u{300}ve_Une.rs", right()).set_marking(
        "adjustments:
  - { student: Élève Une, points: -5, reason: No comments }
  - { student: eleve  une, points: -5, reason: no comments. }
  - { student: 'Une, Élève', points: -5, reason: No tests }",
    );
    desk.grade("class --out out").exits(0).says("twice, and it counts once");
    assert_eq!(desk.marks("out"), ["E\u{301}le\u{300}ve_Une graded 90"]);
    desk.add_marking("adjustments: []").grade("class").exits(2).says("adjustments");
}
