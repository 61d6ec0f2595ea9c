//! Due dates, times and extensions.

use super::{course, right};

const PER_DAY: &str = "due: 2027-01-31 23:59\nlate: { percent_per_day: 10 }";

#[test]
fn the_listed_time_counts_an_extension_wins_and_no_time_is_no_mark() {
    let desk = course();
    for student in ["a", "b", "c", "d", "e", "f"] {
        desk.write(&format!("class/{student}.rs"), right());
    }
    desk.set_marking(PER_DAY)
        .add_marking("extensions: [{ student: c, due: 2027-02-02 12:00 }, { student: d }]")
        .write(
            "times.csv",
            "id,submitted_at
a,2027-02-01T04:59:59Z
b,2027-02-01 00:00
c,2027-02-02 12:01
d,2028-01-01 00:00
e,2027-03-01 00:00
z,2027-01-01 00:00
",
        );
    desk.grade("class --times times.csv --out out")
        .exits(0)
        .says("c: Late by 1 min, with an extension.")
        .says("f: The late policy needs the time of this submission.")
        .says("times.csv:7: z matches no student");
    assert_eq!(
        desk.cells("out", &["raw_score", "penalty", "score"]),
        ["a 100 0 100", "b 100 10 90", "c 100 10 90", "d 100 0 100", "e 100 100 0", "f"]
    );
}

#[test]
fn an_extension_with_no_time_is_not_said_to_be_met() {
    let desk = course();
    desk.write("class/a.rs", right()).write("class/b.rs", right());
    desk.set_marking(PER_DAY)
        .add_marking("extensions: [{ student: b, due: 2027-02-02 12:00 }]")
        .write("times.csv", "id,submitted_at\na,2027-01-31 10:00\n");
    desk.grade("class --times times.csv --out out")
        .exits(0)
        .says("b: It has an extension, and its time is not known.")
        .says("No time shows whether the extension was met");
    assert_eq!(desk.marks("out"), ["a graded 100", "b graded 100"]);
}

#[test]
fn times_go_by_any_id_unless_it_fits_two() {
    let desk = course();
    let roster =
        "Student,ID,SIS User ID,Section\nOne,101,0001,A\nTwo,102,0002,A\nThree,103,900,A\n";
    desk.write("class/one_101_1_grid.rs", right())
        .write("class/two_102_2_grid.rs", right())
        .write("times.csv", "id,submitted_at\n101,2027-02-01 10:00\n0002,2027-02-02 10:00\n")
        .write("roster.csv", roster)
        .set_marking(PER_DAY);
    let grade = || desk.grade("class --roster roster.csv --times times.csv --out out");
    grade().exits(0);
    assert_eq!(desk.marks("out"), ["101 graded 90", "102 graded 80", "103 missing"]);
    desk.edit("roster.csv", "900", "101");
    grade().exits(2).says("times.csv:2: 101 could be 101 (One) or 103 (Three)");
}

#[test]
fn a_time_that_could_mean_two_things_is_refused() {
    let desk = course();
    desk.write("class/a.txt", "").set_marking(PER_DAY);
    for (times, cause) in [
        ("id,submitted_at\nz,2027-01-31 10:00", "times.csv: no row has both a time and"),
        ("id,when\na,2027-01-31 10:00", "times.csv:1: no column holds the times"),
        (
            "id,submitted_at\na,01/02/2027 10:00",
            "times.csv:2: `01/02/2027 10:00` could have the day",
        ),
    ] {
        desk.write("times.csv", times).grade("class --times times.csv").exits(2).says(cause);
    }
}

#[test]
fn a_year_of_two_digits_does_not_put_the_month_first() {
    let desk = course();
    desk.write("class/a.rs", right()).set_marking("due: 2027-02-03 23:59\nlate: { percent: 50 }");
    let grade = |time: &str| {
        desk.write("times.csv", format!("id,submitted_at\na,{time}\n"));
        desk.grade("class --times times.csv --out out")
    };
    grade("03/02/27 10:00").exits(2).says("could have the day or the month first");
    grade("03.02.27 10:00")
        .exits(0)
        .says("times.csv:2: `03.02.27 10:00` is read with the day first");
    assert_eq!(desk.marks("out"), ["a graded 100"]);
}

#[test]
fn names_that_only_look_like_canvass_are_not_on_time() {
    for (files, roster) in [
        (["ab_90311_1_grid.rs", "cd_90312_1_grid.rs"], ""),
        (["ab_90311_7_grid.rs", "cd_90312_8_grid.rs"], " --roster roster.csv"),
    ] {
        let desk = course();
        files.iter().for_each(|file| _ = desk.write(&format!("class/{file}"), right()));
        desk.write("roster.csv", "canvas id,name\n101,Ab\n102,Cd\n");
        desk.set_marking("due: 2027-01-31\nlate: { percent: 50 }");
        desk.grade(&format!("class{roster}")).exits(2).says("give --times");
        if !roster.is_empty() {
            desk.grade("class --out out").exits(0).says("No file is marked LATE");
        }
    }
}

#[test]
fn faulty_settings_get_their_line_and_cause() {
    let desk = course();
    desk.write("class/a.txt", "");
    for (settings, cause) in [
        ("late: { percent: 10 }", "marking.yaml:2: a late policy needs `due`"),
        ("due: 2027-01-31\nlate: { percent: 110 }", "marking.yaml:3: 110 is not between"),
        ("due: next week", "marking.yaml:2: `next week` is not a date"),
        ("extentions: []", "did you mean `extensions`?"),
        ("adjustments: [{ student: a, points: 1 }]", "`reason`"),
        ("adjustments: [{ student: a, points: .nan, reason: b }]", "marking.yaml:2:"),
        ("void: [{ case: widths/clasified, reason: b }]", "did you mean `widths/classified`?"),
        ("pins: [{ student: a, file: ../b.rs }]", "among the student's own files"),
    ] {
        desk.set_marking(settings).grade("class").exits(2).says(cause);
    }
    desk.write(super::MARKING, "version: 2").grade("class").exits(2).says("a newer pathgrade");
    desk.set_marking("due: 2027-01-31").edit("course/course.yaml", "\ntime_zone", "\n# time_zone");
    desk.grade("class").exits(2).says("set `time_zone` in course.yaml");
}
