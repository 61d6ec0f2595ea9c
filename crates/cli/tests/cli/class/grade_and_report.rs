//! `grade` and `report`.

use std::{env, fs};

use crate::support::{Desk, repository, repository_text, right_grid};

/// Set `UPDATE_REPORTS=1` to rewrite the tables.
#[test]
fn the_published_tables_are_current() {
    let desk = Desk::new();
    desk.copy("reference/class", "class");
    let course = pathgrade_course::Course::built_in().unwrap();
    for assignment in course.registry().assignments().iter().map(|assignment| &*assignment.id) {
        let graded =
            desk.run(&format!("grade class --assignment {assignment} --out {assignment}")).exits(0);
        let report =
            |format| desk.run(&format!("report {assignment} --format {format}")).exits(0).out;
        assert_eq!(report("table"), graded.out);
        assert_eq!(report("csv"), desk.read(&format!("{assignment}/scores.csv")));
        assert_eq!(report("html"), desk.read(&format!("{assignment}/index.html")));
        for (extension, format) in [("md", "markdown"), ("csv", "csv")] {
            let path = format!("reports/{assignment}.{extension}");
            if env::var_os("UPDATE_REPORTS").is_some() {
                fs::write(repository(&path), report(format)).unwrap();
            }
            assert_eq!(
                repository_text(&path),
                report(format),
                "{path} is stale; run this test with UPDATE_REPORTS=1"
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn names_stay_text_in_every_format() {
    let name = "=1+1,<b>|*a*\x1b[0m";
    let desk = Desk::new();
    desk.write(&format!("class/{name}.rs"), "compile_error!(\"<script>\");");
    let graded = desk.run("grade class --assignment grid --out out").exits(0);
    assert!(!graded.out.contains('\x1b') && !graded.err.contains('\x1b'));

    let csv = desk.read("out/scores.csv");
    let record = csv::Reader::from_reader(csv.as_bytes()).records().next().unwrap().unwrap();
    assert_eq!(&record[0], "'=1+1,<b>|*a*\\u{1b}[0m");
    desk.run("report out --format markdown")
        .says("=1+1,&lt;b&gt;\\|\\*a\\*")
        .says("&lt;script&gt;");
    let html = desk.read("out/index.html");
    assert!(html.contains("=1+1,&lt;b&gt;") && !html.contains("<script>"));
    assert_eq!(
        desk.run("report out --format json").json::<serde_json::Value>()["students"][0]["student"],
        name
    );
}

#[test]
fn a_second_run_loses_no_mark_and_lists_no_one_who_has_gone() {
    let desk = Desk::new();
    desk.write("class/ada.rs", right_grid()).write("class/bo.txt", "");
    desk.run("grade class --out out").exits(0);
    fs::remove_file(desk.path("class/ada.rs")).unwrap();
    desk.run("grade class --assignment grid --out out").exits(0);
    assert!(!desk.run("report out").out.contains("ada"));
    assert!(desk.read("out/superseded/ada.json").contains("\"score\": 100"));
}

#[test]
fn report_joins_runs_and_refuses_what_it_cannot_trust() {
    let desk = Desk::new();
    for student in ["ada", "bo"] {
        desk.write(&format!("{student}/{student}.txt"), "")
            .run(&format!("grade {student} --assignment grid"))
            .exits(0);
    }
    desk.run("report reports/ada-grid reports/bo-grid").exits(0).says("0 of 2 marked");
    desk.run("report reports/ada-grid reports/ada-grid").exits(2).says("`ada` also has a result");
    desk.run("report ada").exits(2).says("ada: not a folder that `grade` wrote");
    desk.edit("reports/bo-grid/results/bo.json", "\"version\": 1", "\"version\": 7");
    desk.run("report reports/bo-grid")
        .exits(2)
        .says("bo.json: format version 7 needs a newer pathgrade");
    desk.write("reports/bo-grid/results/bo.json", "{")
        .run("report reports/bo-grid")
        .exits(2)
        .says("bo.json: the file is damaged");
}
