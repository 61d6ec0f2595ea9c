//! Nothing that is published says who a student is, what they wrote or when.

use std::collections::BTreeMap;
use std::fs;

use super::{PUBLISH, class_with_secrets, play};
use crate::support::{Desk, Ran};

/// Names, ids, source, lateness, other decisions and the hidden case, in lower case.
const TELLTALES: [&str; 12] = [
    "student one",
    "twostudent",
    "strangerstudent",
    "88000",
    "example.edu",
    "telltale",
    "grid.rs",
    "marked late",
    "excused",
    ": \"missing\"",
    "classified",
    "[735",
];
const GRADE: &str = "grade course/submissions/grid --course course --assignment grid \
                     --roster course/roster.csv";

fn telltales_in(text: &str) -> Vec<&'static str> {
    let text = text.to_lowercase();
    TELLTALES.into_iter().filter(|word| text.contains(word)).collect()
}

fn log(ran: Ran) -> String {
    ran.out + &ran.err
}

/// With the files' names.
fn everything_in(desk: &Desk, folder: &str) -> String {
    let file = |(name, bytes)| format!("{name:?}\n{}", String::from_utf8(bytes).unwrap());
    desk.files(folder).into_iter().map(file).collect()
}

fn pseudonyms(desk: &Desk, run: &str) -> BTreeMap<String, String> {
    desk.run(&format!("report {run} --format feedback --out {run}-pages")).exits(0);
    let told = |id: u32| {
        let page = desk.read(&format!("{run}-pages/{id}.html"));
        (id.to_string(), page.split_once("call you <code>").unwrap().1[..14].to_owned())
    };
    (880_001..=880_005).map(told).collect()
}

#[test]
fn an_instructors_workflow_publishes_only_points_under_the_pseudonyms_that_students_are_told() {
    let desk = class_with_secrets();
    // Staff see it all, which shows that there is something to hide.
    let staff_log = log(desk.run(&format!("{GRADE} --out marks")).exits(0));
    assert_eq!(telltales_in(&(staff_log + &everything_in(&desk, "marks"))), TELLTALES);
    let told = pseudonyms(&desk, "marks");

    let secret = desk.read("course/secret.txt");
    fs::remove_file(desk.path("course/secret.txt")).unwrap();
    let workflow = desk.path("course").join(PUBLISH);
    let grade = |shard, secret| {
        let set = [
            ("ASSIGNMENT", "grid"),
            ("SHARD", shard),
            ("ROSTER", "roster.csv"),
            ("PATHGRADE_SECRET", secret),
        ];
        play(&desk, &workflow, "Grade", "course", &set)
    };
    let report = || play(&desk, &workflow, "Report", "course", &[]);
    grade("1/2", "").exits(2).says("pseudonyms need the course's secret");
    let mut published = log(grade("1/2", &secret).exits(0));
    report().exits(2).says("missing or unfinished: shard 2/2");
    published += &log(grade("2/2", &secret).exits(0));
    published += &log(report().exits(0));
    published += &desk.read("summary.md");
    published += &everything_in(&desk, "course/shards");
    published += &everything_in(&desk, "course/reports");
    assert_eq!(telltales_in(&published), [""; 0]);

    // The scores are raw, so neither the penalty nor the adjustment shows.
    let (summary, page) = (desk.read("summary.md"), desk.read("course/reports/grid.html"));
    let cells =
        ["graded | 100 |", "graded | 60 |", "build failed | 0 |", "unmarked | |", "unmarked | |"];
    for (pseudonym, cells) in told.values().zip(cells) {
        assert!(summary.contains(&format!("| {pseudonym} | {cells}")), "{summary}");
        assert!(page.contains(pseudonym));
    }
    assert!(summary.contains("| full marks | 2 |") && summary.contains("| widths | 86% |"));
    assert!(page.contains("Students by score") && page.contains("Pass rate by topic"));

    // A run for staff can be cut afterwards, to the same.
    assert_eq!(desk.run("report marks --format summary").out, summary);
    for format in ["table", "markdown", "html", "csv", "json", "junit", "badge"] {
        let cut = desk.run(&format!("report marks --public --format {format}")).exits(0);
        assert_eq!(cut.out, desk.run(&format!("report course/shards/grid --format {format}")).out);
        assert_eq!(telltales_in(&log(cut)), [""; 0]);
    }
}

#[test]
fn names_come_only_when_asked_for_and_bring_nothing_else() {
    let desk = class_with_secrets();
    let log = log(desk.run(&format!("{GRADE} --names --out named")).exits(0));
    let published = log + &everything_in(&desk, "named");
    assert_eq!(telltales_in(&published), ["student one", "strangerstudent", "88000"]);
    assert_eq!(telltales_in(&desk.run("report named --format summary").out), [""; 0]);
    desk.run("report named --format summary --names").says("Student One");
}

#[test]
fn another_secret_gives_other_pseudonyms() {
    let desk = class_with_secrets();
    desk.run(&format!("{GRADE} --out first")).exits(0);
    desk.write("course/secret.txt", "another secret, and as long");
    desk.run(&format!("{GRADE} --out second")).exits(0);
    let [first, second] = ["first", "second"].map(|run| pseudonyms(&desk, run));
    assert!(first.values().all(|one| second.values().all(|other| one != other)));
}

#[test]
fn public_and_private_runs_are_never_mixed_up() {
    let desk = class_with_secrets();
    desk.run(&format!("{GRADE} --out site/marks")).exits(0);
    desk.run(&format!("{GRADE} --out site/marks --public")).exits(2).says("give another --out");
    desk.run("report site/marks --format site --out site").exits(2).says("would be published");
    desk.run(&format!("{GRADE} --out public --public")).exits(0);
    desk.run("report public --format feedback --out pages").exits(2).says("has no final marks");
    desk.run(&format!("{GRADE} --regrade public --out again")).exits(2).says("has no final marks");
}

#[test]
fn an_error_in_a_public_log_quotes_no_private_file() {
    let desk = class_with_secrets();
    desk.set_marking("excused: [{ student: Telltale Student }]");
    desk.run(&format!("{GRADE} --out marks")).exits(2).says("Telltale Student");
    let public = desk.run(&format!("{GRADE} --out marks --public")).exits(2).says("withheld");
    assert_eq!(telltales_in(&log(public)), [""; 0]);
}
