//! One column is filled, and every other byte stays.

use std::fs;

use super::{course, right, utf_16, windows_1252, wrong_at};
use crate::support::{Desk, Ran};

fn graded() -> Desk {
    let desk = course();
    desk.write("class/élève_101_1_grid.rs", wrong_at(&[2]));
    desk.write("class/two_102_2_grid.rs", right()).grade("class --out out").exits(0);
    desk
}

fn fill(desk: &Desk, gradebook: impl AsRef<[u8]>, flags: &str) -> Ran {
    desk.write("export.csv", gradebook);
    desk.run(&format!("report out --format canvas --gradebook export.csv --out upload.csv{flags}"))
}

#[test]
fn a_gradebook_keeps_the_form_that_it_was_saved_in() {
    let desk = graded();
    let sheet = |marks: [&str; 2]| {
        format!(
            "Student|ID|Section|Grid (1)|Notes\nPoints Possible|||7.00|\n\
             Élève|101|A|{}|\"say \"\"hi\"\"\nagain\"\n\nTwo|102|A|{}|=1+1",
            marks[0], marks[1]
        )
    };
    let savings: [fn(String) -> Vec<u8>; 5] = [
        |text| text.replace('|', ",").into(),
        |text| format!("\u{feff}{}", text.replace('|', ",").replace('\n', "\r\n")).into(),
        |text| windows_1252(&text.replace('|', ";").replace('.', ",")),
        |text| utf_16(&text.replace('|', ",")),
        |text| format!("Spring term,,\n\n{}", text.replace('|', ",").to_uppercase()).into(),
    ];
    for save in savings {
        fill(&desk, save(sheet(["", "3.00"])), "").exits(0).says("1 held another mark");
        assert_eq!(fs::read(desk.path("upload.csv")).unwrap(), save(sheet(["5.6", "7"])));
    }
}

#[test]
fn a_tab_separated_gradebook_is_written_as_canvas_imports_it() {
    let desk = graded();
    let sheet = "Student\tID\tGrid (1)\nPoints Possible\t\t7.00\nUne, Élève\t101\t\n";
    fill(&desk, utf_16(sheet), "").exits(0).says("now has commas");
    let filled = "Student,ID,Grid (1)\nPoints Possible,,7.00\n\"Une, Élève\",101,5.6\n";
    assert_eq!(desk.read("upload.csv"), filled);
    fill(&desk, sheet.replace('.', ","), "").exits(0).says("now has semicolons");
    let filled = "Student;ID;Grid (1)\nPoints Possible;;7,00\nUne, Élève;101;5,6\n";
    assert_eq!(desk.read("upload.csv"), filled);
}

#[test]
fn a_student_in_two_sections_gets_both_cells_and_a_mark_above_the_maximum_a_warning() {
    let desk = course();
    let sheet = |mark: &str| {
        format!(
            "Student,ID,Section,Grid (1)\nPoints Possible,,,100\n\
             Two,102,A,{mark}\nOne,101,A,\nTwo,102,B,{mark}\n"
        )
    };
    desk.edit("course/grid/suite.yaml", "points: 100", "points: 80");
    desk.set_marking("adjustments: [{ student: 102, points: 20, reason: Style }]")
        .write("class/two_102_2_grid.rs", right())
        .write("export.csv", sheet(""));
    desk.grade("class --roster export.csv --out out").exits(0);
    fill(&desk, sheet(""), "")
        .exits(0)
        .says("125 is above the column's maximum, 100; their mark is 100 of 80")
        .says("adjustments are scaled too");
    assert_eq!(desk.read("upload.csv"), sheet("125"));
}

#[test]
fn what_is_ambiguous_is_named_and_nothing_is_written() {
    let desk = graded();
    let two_columns = "Student,ID,Grid A (1),Grid B (2)\nPoints Possible,,10,20\nTwo,102,,\n";
    for (gradebook, cause) in [
        (two_columns, "give --column with one of `Grid A (1)`, `Grid B (2)`"),
        ("Student,ID,Grid (1)\nPoints Possible,,1.000\nTwo,102,\n", "is out of `1.000`"),
        ("Student,ID,Grid (1)\nPoints Possible,,10\nOther,900,\n", "none of the graded students"),
        ("id,name\n102,Two\n", "it has no column headed like `Grid (123)`"),
        ("Student,ID,Grid (1)\nTwo,102,\n", "it has no row `Points Possible`"),
    ] {
        fill(&desk, gradebook, "").exits(2).says(cause);
        assert!(!desk.path("upload.csv").exists());
    }
    fill(&desk, two_columns, " --column 2").exits(0);
    assert!(desk.read("upload.csv").ends_with("Two,102,,20\n"));
    desk.run("report out --format moodle --gradebook export.csv").exits(2).says("not Moodle's");
    desk.run("report out --format canvas").exits(2).says("give --gradebook");
    desk.run("report out --gradebook export.csv").exits(2).says("needs --format canvas, moodle");
}

#[test]
fn a_grader_error_leaves_the_cell() {
    let desk = graded();
    let mut grade = desk.command(&["grade", "class", "--course=course", "--out=out"]);
    Ran::of(grade.env("RUSTC", desk.path("no-compiler"))).exits(3).says("attention (2)");
    let gradebook = "Student,ID,Grid (1)\nPoints Possible,,10\nTwo,102,4\n";
    fill(&desk, gradebook, "").exits(0).says("Left as it was: 102 (Two): grader error");
    assert_eq!(desk.read("upload.csv"), gradebook);
}
