//! Who gets a row, and whose work is whose.

use super::{HIDDEN, course, right, utf_16, windows_1252, wrong_at};

#[test]
fn a_roster_is_read_however_a_spreadsheet_saved_it() {
    let desk = course();
    desk.write("class/007.txt", "").write("class/Élève Deux.txt", "");
    let plain = "id,name\n007,Student One\n008,Élève Deux\n009,Student Three\n";
    let savings = [
        plain.into(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into(),
        windows_1252(&plain.replace(',', ";")),
        plain.replace("007", "007.00").into(),
        utf_16(&plain.replace(',', "\t")),
        format!("Spring term,\n,\n{}\n,\n", plain.replace("id,name", " ID ,NAME\n")).into(),
        format!("sep=;\n{}", plain.replace(',', ";").replace("007", "=\"007\"")).into(),
        b"Surname,First name,Student No.\nOne,Student,007\nDeux,\xc9l\xe8ve,008\nThree,Student,009"
            .into(),
    ];
    for roster in savings {
        desk.write("roster.csv", roster).grade("class --roster roster.csv --out out").exits(0);
        assert_eq!(
            desk.cells("out", &["name", "status"]),
            [
                "007 Student One no_submission",
                "008 Élève Deux no_submission",
                "009 Student Three missing"
            ]
        );
    }
}

#[test]
fn a_faulty_roster_gets_its_line_and_cause() {
    let desk = course();
    desk.write("class/a.txt", "");
    for (roster, cause) in [
        ("", "roster.csv: the file is empty"),
        ("id,name\n", "roster.csv:1: no one is listed"),
        ("a,b\n1,2\n", "no column says who a row is about"),
        ("id,name\n1,One\n1,Other\n", "roster.csv:3: `1` is also on line 2"),
        ("id,name\n1,One, Student\n", "roster.csv:2: the row has more cells"),
        ("id,name\n1,\"One\n2,Two\n", "is a closing quote missing?"),
        ("id,name\n9.03E+08,One\n", "an id that a spreadsheet has rounded"),
        ("PK\x03\x04\0\0", "no workbook that can be read"),
    ] {
        desk.write("roster.csv", roster).grade("class --roster roster.csv").exits(2).says(cause);
    }
}

#[test]
fn no_one_gets_work_that_may_be_anothers() {
    let desk = course();
    desk.write("roster.csv", "id,name\n1,Twin Name\n2,Twin Name\n007,Student Seven\n")
        .write("class/Twin Name.rs", right())
        .write("class/7.rs", right())
        .write("class/visitor.rs", right());
    desk.grade("class --roster roster.csv --out out")
        .exits(0)
        .says("Twin Name: This may be 1 (Twin Name) or 2 (Twin Name).")
        .says("7: Not on the roster, but close to 007 (Student Seven).")
        .says("visitor: Not on the roster.");
    assert_eq!(desk.marks("out")[..3], ["007 missing", "1 ambiguous", "2 ambiguous"]);

    desk.set_marking("excused: [{ student: Twin Name, reason: a }, { student: nobody }]");
    desk.grade("class --roster roster.csv").exits(2).says("marking.yaml:2: `nobody` is neither");
    desk.grade("class").exits(0).says("`nobody` is not in the download");
}

#[test]
fn a_teams_work_is_run_once_and_marks_each_member() {
    let desk = course();
    let roster = "id,team\na,Red\nb,Blue\nc,Red\nd,Blue\ne,Green\nf,Green\ng,\nh,\n";
    desk.write("roster.csv", roster)
        .write("class/a.rs", wrong_at(&[2]))
        .write("class/blue/grid.rs", right())
        .write("class/e.rs", right())
        .write("class/f.rs", wrong_at(&[2]))
        .write("class/g.rs", right())
        .set_marking("adjustments: [{ student: Blue, points: -1.5, reason: No names }]");
    desk.grade("class --roster roster.csv --out out --rerun").exits(0).says("e.rs, f.rs");
    let marks = desk.cells("out", &["score", "adjustment"]);
    assert_eq!(marks, ["a 80 0", "b 98.5 -1.5", "c 80 0", "d 98.5 -1.5", "e", "f", "g 100 0", "h"]);
    assert_eq!(desk.result("a").cases, desk.result("c").cases);

    desk.add_marking("pins: [{ student: e, file: f.rs }]");
    for shard in ["1/2", "2/2"] {
        desk.grade(&format!("class --roster roster.csv --out out --shard {shard}")).exits(0);
    }
    assert_eq!(desk.marks("out")[4..6], ["e graded 80", "f graded 80"]);

    desk.set_marking("").grade("class --roster roster.csv --out other --shard 1/2").exits(0);
    desk.run("report out other").exits(2).says("was graded with another marking.yaml");
}

#[test]
fn a_browsers_second_copy_in_a_plain_folder_is_the_same_students() {
    let desk = course();
    desk.write("class/103.rs", wrong_at(&[HIDDEN])).write("class/103 (2).rs", right());
    desk.write("roster.csv", "id\n103\n").grade("class --roster roster.csv --out out").exits(0);
    assert_eq!(desk.cells("out", &["status"]), ["103 ambiguous"]);
    desk.write(
        "course/grid/marking.yaml",
        "version: 1\npins: [{ student: '103', file: 103 (2).rs }]",
    );
    desk.grade("class --roster roster.csv --out out").exits(0);
    assert_eq!(desk.cells("out", &["score"]), ["103 100"]);
}
