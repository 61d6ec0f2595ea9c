//! From Canvas's zip to its gradebook.

use super::{HIDDEN, course, right, tar_gz, utf_16, wrong_at, zip};
use crate::support::right_grid;

/// With a place for each cell of the `Grid` column that is to be filled.
const GRADEBOOK: &str = "\u{feff}\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Grid lattice (12),Current Score\r
,,,,,,Manual Posting,\r
    Points Possible,,,,,5.00,50.00,(read only)\r
\"One, Student\",101,0001,s1,A,5.00,<101>,91.5\r
\"Deux, Élève\",102,0002,s2,A,,<102>,\r
\"Name, Twin\",103,0003,s3,A,4.50,<103>,\r
\"Name, Twin\",104,0004,s4,B,EX,<104>,\r
\"Five, Student\",105,0005,s5,B,,<105>,\r
\"Six, Student\",106,0006,s6,B,,12.00,\r
\"Seven, Student\",107,0007,s7,B,,,\r
\"Eight, Student\",108,0008,s8,B,,EX,\r
\"Nine, Student\",109,0009,s9,B,,<109>,\r
\"Student, Test\",999,,abc123,A,,,\r
";

fn gradebook(marks: [&str; 6]) -> String {
    let cells = ["<101>", "<102>", "<103>", "<104>", "<105>", "<109>"].into_iter().zip(marks);
    cells.fold(GRADEBOOK.to_owned(), |text, (place, mark)| text.replace(place, mark))
}

fn download() -> Vec<u8> {
    let wrapped = [("hw 1/src/GRID.RS", wrong_at(&[2])), ("__MACOSX/hw 1/._grid.rs", vec![0, 5])];
    let two_versions = [("old/grid.rs", wrong_at(&[2, 3])), ("new/grid.rs", right())];
    zip(&[
        ("onestudent_101_5001_grid-1.rs", utf_16(str::from_utf8(&right()).unwrap())),
        ("onestudent_101_5002_notes.pdf", b"%PDF".into()),
        ("deuxélève_LATE_102_5003_hw.zip", zip(&wrapped)),
        ("nametwin_103_5004_work.tar-1.gz", tar_gz(&[("w/grid.rs", wrong_at(&[HIDDEN]))])),
        ("nametwin_104_5005_grid.rs", wrong_at(&[2, 3])),
        ("fivestudent_105_5006_both.zip", zip(&two_versions)),
        ("sevenstudent_107_5007_cut.zip", zip(&two_versions)[..900].into()),
        ("eightstudent_108_5008_grid.rs", right()),
        ("ninestudent_109_5009_grid.rs", right_grid().into()),
        ("droppedstudent_200_5010_grid.rs", right()),
        ("__MACOSX/._onestudent_101_5001_grid-1.rs", vec![0, 5]),
    ])
}

#[test]
fn a_messy_download_is_graded_voided_regraded_and_entered() {
    let desk = course();
    desk.write("submissions.zip", download()).write("export.csv", gradebook([""; 6]));
    desk.set_marking("due: 2027-01-31 23:59\nlate: { percent: 25 }");
    let first = desk.grade("submissions.zip --roster export.csv --out marks").exits(0);
    assert!(first.err.contains("as a Canvas download"), "{}", first.err);
    insta::assert_snapshot!("first_run", first.out);
    let fill = |flags: &str| {
        desk.run(&format!("report {flags} --format canvas --gradebook export.csv")).exits(0)
    };
    let filled = fill("marks").says("Not entered: 200 (droppedstudent) is not in the gradebook");
    assert_eq!(filled.out, gradebook(["50", "27.5", "40", "30", "", "50"]));
    assert_eq!(fill("marks --without-penalty").out, gradebook(["50", "40", "40", "30", "", "50"]));

    let released = desk.files("marks");
    desk.add_marking("void: [{ case: widths/2, reason: The handout allows both }]")
        .add_marking("pins: [{ student: s5, file: both.zip/new/grid.rs }]")
        .add_marking("adjustments: [{ student: 109, points: -50, reason: Not your own work }]");
    let second = desk.grade("submissions.zip --roster export.csv --regrade marks --out again");
    insta::assert_snapshot!("regrade", second.exits(0).out);
    assert!(desk.files("marks") == released);
    assert_eq!(fill("again").out, gradebook(["50", "37.5", "40", "40", "50", "25"]));

    desk.run("report again --format feedback --out pages").exits(0);
    let pages = desk.files("pages");
    assert_eq!(pages.len(), 10);
    for (name, page) in pages {
        let page = String::from_utf8(page).unwrap();
        let for_staff = ["classified", "735 ", "Looks like a copy", "roster", "Voided:"];
        assert_eq!(for_staff.iter().find(|words| page.contains(*words)), None, "{name:?}");
    }
    assert!(desk.read("again/results/103.json").contains("classified"));
    assert!(desk.read("pages/103.html").contains("1 wrong, of 1 hidden case"));
    let late = desk.read("pages/102.html");
    for words in ["Deux, Élève", "Marked late", ">-25<", "75 / 100", "The handout allows both"] {
        assert!(late.contains(words), "no `{words}` in {late}");
    }
    desk.run("report again --format feedback --out marks").exits(2).says("for staff only");
}

#[test]
fn anonymous_and_unpacked_downloads_are_told_too() {
    let desk = course();
    desk.write("download/submissions/anon_x7Kq2_5001_grid.rs", right())
        .write("download/submissions/LATE_anon_b3Zz9_5002_grid-2.rs", right())
        .write("download/submissions/anon_c1Aa1_text.html", "<p>Sorry</p>")
        .set_marking("due: 2027-01-31\nlate: { percent: 10 }");
    desk.grade("download --out out").exits(0).says("as a Canvas download");
    assert_eq!(desk.marks("out"), ["b3Zz9 graded 90", "c1Aa1 no_submission", "x7Kq2 graded 100"]);
}
