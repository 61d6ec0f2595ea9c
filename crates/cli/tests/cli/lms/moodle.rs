//! From Moodle's zip to its grading worksheet.

use std::fs;

use super::{HIDDEN, course, right, windows_1252, wrong_at, zip};

/// As a spreadsheet saves it where decimals take a comma.
fn worksheet(grades: [&str; 4]) -> Vec<u8> {
    let [a, b, c, d] = grades;
    windows_1252(&format!(
        "Identifier;Full name;Email address;Status;Grade;Maximum Grade;Grade can be changed;\
Last modified (submission);Last modified (grade);Feedback comments\r
Participant 11;Élève Une;une@example.edu;Submitted;{a};7,50;Yes;Sunday, 31 January 2027, 11:59 PM;-;\r
Participant 12;Twin Name;t1@example.edu;Submitted;{b};7,50;Yes;Monday, 1 February 2027, 12:00 AM;-;\"a; b\"\r
Participant 13;Twin Name;t2@example.edu;Submitted;{c};7,50;Yes;Wednesday, 3 February 2027, 9:00 AM;-;\r
Participant 14;Student Four;s4@example.edu;Submitted;{d};7,50;Yes;Tuesday, 2 February 2027, 9:00 AM;-;\r
Participant 15;Student Five;s5@example.edu;No submission;;7,50;Yes;-;-;\r
Participant 16;Student Six;s6@example.edu;Submitted;1,00;7,50;Yes;Friday, 29 January 2027, 1:00 PM;-;\r
;;;;;;;;;\r
"
    ))
}

#[test]
fn a_messy_download_is_graded_voided_regraded_and_entered() {
    let desk = course();
    let nested = zip(&[("inner.zip", zip(&[("grid/grid (1).rs", wrong_at(&[3]))]))]);
    let download = zip(&[
        ("Élève Une_11_assignsubmission_file_/grid.rs", right()),
        ("Élève Une_11_assignsubmission_onlinetext_/onlinetext.html", b"Done".into()),
        ("Twin Name_12_assignsubmission_file/outer.zip", nested),
        ("Twin Name_13_assignsubmission_file_Grid.rs", wrong_at(&[HIDDEN])),
        ("Student Four_14_assignsubmission_file_/.DS_Store", vec![0]),
        ("Student Four_14_assignsubmission_file_/homework.rs", wrong_at(&[2, 3])),
        ("Student Six_16_assignsubmission_file_/grid.rs", right()),
    ]);
    desk.write("moodle.zip", download).write("sheet.csv", worksheet([""; 4])).set_marking(
        "due: 2027-01-31 23:59
late: { percent_per_day: 10 }
extensions: [{ student: t2@example.edu, due: 2027-02-03 }]
excused: [{ student: Student Six }]",
    );
    desk.grade("moodle.zip --roster sheet.csv").exits(2).says("give --times with a CSV");
    let grade =
        |flags| desk.grade(&format!("moodle.zip --roster sheet.csv --times sheet.csv {flags}"));
    grade("--out marks").exits(0).says("as a Moodle download").says("read as Windows-1252");
    assert_eq!(
        desk.cells("marks", &["status", "raw_score", "penalty", "score"]),
        [
            "11 graded 100 0 100",
            "12 graded 80 10 70",
            "13 graded 80 0 80",
            "14 graded 60 20 40",
            "15 missing",
            "16 excused",
        ]
    );

    desk.add_marking("void: [{ case: widths/3, reason: A typing slip }]")
        .add_marking("adjustments: [{ student: 11, points: 10, reason: Found the slip }]");
    grade("--regrade marks --out again")
        .exits(0)
        .says("11 (Élève Une): was 100, now 110. Adjustments were 0, and are 10.")
        .says("12 (Twin Name): was 70, now 90. Voided: widths/3.")
        .says("Changed by the regrade (3)");
    desk.run("report again --format moodle --gradebook sheet.csv --out upload.csv")
        .exits(0)
        .says("11 (Élève Une): 8.25 was cut to the maximum, 7.5")
        .says("Left as it was: 16 (Student Six): excused")
        .says("Filled 4 of 6 cells");
    assert_eq!(fs::read(desk.path("upload.csv")).unwrap(), worksheet(["7,5", "6,75", "6", "4,5"]));
}

#[test]
fn a_groups_number_is_no_participants_and_moodles_own_status_is_pointed_out() {
    let desk = course();
    let time = "\"Tuesday, 2 February 2027, 9:00 AM\"";
    let sheet = format!(
        "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission)
Participant 11,Student One,No submission,Team A,,100,-
Participant 12,Student Two,Submitted - Extension granted until: 5 February,Team B,,100,{time}
Participant 13,Student Three,Draft (not submitted),Team B,,100,{time}\n"
    );
    desk.write("class/Team B_11_assignsubmission_file/grid.rs", right()).write("sheet.csv", sheet);
    desk.grade("class --roster sheet.csv --times sheet.csv --out out")
        .exits(0)
        .says("An extension counts only if it is in marking.yaml")
        .says("Moodle says `Draft (not submitted)`");
    assert_eq!(desk.marks("out"), ["11 missing", "12 graded 100", "13 graded 100"]);
}

#[test]
fn a_worksheet_in_another_language_is_known_by_its_shape() {
    let sheet = |grade: &str| {
        format!(
            "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,\
Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)
Teilnehmer/in11,Student One,Abgegeben,{grade},\"12,00\",Ja,-,-\n"
        )
    };
    let desk = course();
    desk.write("class/Student One_11_assignsubmission_file/grid.rs", wrong_at(&[2]));
    desk.write("sheet.csv", sheet("")).grade("class --out out").exits(0);
    let filled = desk.run("report out --format moodle --gradebook sheet.csv").exits(0);
    assert_eq!(filled.out, sheet("\"9,6\""));
}
