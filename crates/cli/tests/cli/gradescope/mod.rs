//! The autograder zip, from its setup to its results.

mod platform;
mod setup;

use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use self::platform::{FROM_GIT, Platform};
use crate::lms::{HIDDEN, course, right, wrong_at};
use crate::support::{Desk, grid_that_first};

const MARKING: &str = "due: 2027-01-31 23:59\nlate: { percent_per_day: 10 }";
const DUE: &str = "2027-01-31T23:59:00.000000-05:00";
const LAST_MINUTE: &str = "2027-01-31T20:59:30.123456-08:00";
const TWO_DAYS_LATE: &str = "2027-02-02T09:00:00.000000-05:00";

/// Each user's id is their place, from 1.
fn metadata(created: &str, own_due_dates: &[&str]) -> String {
    let user = |(id, due)| {
        let email = format!("s{id}@example.edu");
        json!({ "name": format!("Student {id}"), "email": email, "id": id, "assignment": { "due_date": due } })
    };
    json!({
        "created_at": created,
        "assignment": { "due_date": DUE, "late_due_date": null, "total_points": "100.0" },
        "users": (1..).zip(own_due_dates).map(user).collect::<Vec<_>>(),
    })
    .to_string()
}

fn add_settings(desk: &Desk, settings: &str) {
    desk.write("course/grid/suite.yaml", desk.read("course/grid/suite.yaml") + settings);
}

#[track_caller]
fn says(value: &Value, words: &str) {
    assert!(value["output"].as_str().unwrap().contains(words), "no `{words}` in {value:#}");
}

#[rstest]
#[case::with_landlock("")]
#[ignore = "group root"]
#[case::without_landlock("landlock")]
fn every_kind_of_upload_gets_the_score_that_its_export_gets(#[case] without: &str) {
    let desk = &course();
    add_settings(desk.set_marking(MARKING), "limits: { cpu_seconds: 0.5, budget_seconds: 1 }\n");
    let platform = Platform { desk, without };
    platform.upload(FROM_GIT).build_image();
    let doing = |code| Some(grid_that_first(code).0.into_bytes());
    let uploads = [
        (Some(right()), LAST_MINUTE, 100.0),
        (Some(wrong_at(&[2, HIDDEN])), TWO_DAYS_LATE, 40.0),
        (doing("if width > 2.5 { loop {} }"), LAST_MINUTE, 40.0),
        (doing("if width > 1.5 { loop { vec![1_u8; 1 << 26].leak(); } }"), LAST_MINUTE, 20.0),
        (Some(b"pub fn create_grid() -> Vec<T> {}".to_vec()), LAST_MINUTE, 0.0),
        (None, LAST_MINUTE, 0.0),
    ];
    let (mut results, mut export) = (Vec::new(), String::new());
    for (id, (source, created, score)) in uploads.iter().enumerate() {
        results.push(platform.submit(source.as_deref(), &metadata(created, &[DUE])));
        assert_eq!(results[id]["score"], *score, "{:#}", results[id]);
        fs::create_dir_all(desk.path(&format!("export/submission_{id}"))).unwrap();
        source.iter().for_each(|it| _ = desk.write(&format!("export/submission_{id}/grid.rs"), it));
        export += &format!(
            "submission_{id}:\n  :submitters:\n  - :sid: '{id}'\n  :created_at: '{created}'\n"
        );
    }
    says(&results[1], "Late by 1 d 9 h 1 min");
    says(&results[2]["tests"][0], "timed out");
    says(&results[4], "Vec<T>");
    says(&results[5], "Nothing was graded");

    desk.write("export/submission_metadata.yml", export);
    desk.run("grade export --course course --assignment grid --out out").exits(0);
    // Gradescope needs a number where the table leaves a blank.
    assert_eq!(desk.cells("out", &["score"]), ["0 100", "1 40", "2 40", "3 20", "4 0", "5"]);
}

#[test]
fn visible_failures_are_drawn_and_shrunk_and_hidden_ones_only_counted() {
    let desk = &course();
    desk.edit("course/grid/widths.yaml", "origin: [0, 0], size: [3,", "origin: [9, 9], size: [3,");
    desk.run("snapshot --course course --assignment grid").exits(0);
    let platform = Platform { desk, without: "" };
    platform.upload(&format!("{FROM_GIT} --hidden after_due_date")).build_image();
    let fault = "if width > 2.5 { println!(\"{width}\"); return Grid::new(width as usize, 1); }";
    let source = format!("// compile_check\n{}", grid_that_first(fault).0);
    let results = platform.submit(Some(source.as_bytes()), "");
    let [visible, hidden] = [&results["tests"][0], &results["tests"][1]];
    assert_eq!([&visible["visibility"], &hidden["visibility"]], ["visible", "after_due_date"]);
    assert_eq!(
        [&visible["score"], &visible["max_score"], &hidden["max_score"]],
        [40.0, 80.0, 20.0]
    );
    for words in ["── wrong: A cell is free", "expected", "XXX", "Shrunk:", "kind: grid.create"]
    {
        says(visible, words);
    }
    assert_eq!(hidden["output"], "1 wrong.\n");
    assert!(!results.to_string().contains("735") && !results.to_string().contains("classified"));
    says(&results, "The first line is `// compile_check`");
}

#[test]
fn a_course_may_honour_compile_check() {
    let desk = &course();
    add_settings(desk, "compile_check: build_only\n");
    let platform = Platform { desk, without: "" };
    let source = [b"// compile_check\n".to_vec(), right()].concat();
    let results = platform.upload(FROM_GIT).build_image().submit(Some(&source), "{ damaged");
    assert_eq!([&results["score"], &results["tests"]], [&json!(0.0), &json!([])]);
    says(&results, "It builds.");
}

#[rstest]
#[case::the_assignments_date("", &[DUE], 80.0)]
#[case::their_own_date("", &["2027-02-01T23:59:00.000000-05:00"], 90.0)]
#[case::a_team_mates_date("", &[DUE, "2027-02-03T23:59:00.000000-05:00"], 100.0)]
#[case::an_extension_that_the_class_has_passed(
    "extensions: [{ student: s1@example.edu, due: 2027-01-10 }]", &[DUE], 80.0
)]
#[case::an_own_date_that_the_class_has_passed("", &["2027-01-10T23:59:00Z"], 80.0)]
#[case::the_later_extension(
    "extensions: [{ student: s1@example.edu, due: 2027-02-01 }]", &["2027-02-03T23:59:00Z"], 100.0
)]
#[case::an_extension("extensions: [{ student: s1@example.edu }]", &["2027-02-01T23:59:00Z"], 100.0)]
fn lateness_goes_by(#[case] more: &str, #[case] own_due_dates: &[&str], #[case] score: f64) {
    let desk = &course();
    desk.set_marking(&format!("due: 2027-01-01\nlate: {{ percent_per_day: 10 }}\n{more}"));
    let platform = Platform { desk, without: "" };
    platform.upload(FROM_GIT).build_image();
    let results = platform.submit(Some(&right()), &metadata(TWO_DAYS_LATE, own_due_dates));
    assert_eq!(results["score"], score);
}

#[rstest]
#[case::an_id("extensions: [{ student: '1' }]")]
#[case::a_name("adjustments: [{ student: Student 1, points: -5, reason: Private }]")]
fn a_decision_that_gradescope_could_not_place_is_refused(#[case] decision: &str) {
    let desk = course();
    desk.set_marking(decision)
        .run(&format!("course gradescope --course course --assignment grid --out a.zip {FROM_GIT}"))
        .exits(2)
        .says("marking.yaml:2: on Gradescope only an email address");
}

#[test]
fn a_team_gets_only_the_decisions_that_all_of_it_share() {
    let desk = &course();
    desk.set_marking(&format!(
        "{MARKING}
extensions: [{{ student: s2@example.edu }}]
excused: [{{ student: s2@example.edu }}]
pins: [{{ student: s1@example.edu, file: earlier/grid.rs }}]
adjustments:
  - {{ student: s1@example.edu, points: -3, reason: Shared }}
  - {{ student: s2@example.edu, points: -3, reason: Shared }}
  - {{ student: s2@example.edu, points: -10, reason: Private }}
  - {{ student: s1@elsewhere.edu, points: -50, reason: Private }}"
    ));
    let platform = Platform { desk, without: "" };
    platform.upload(FROM_GIT).build_image();
    let team = platform.submit(Some(&right()), &metadata(TWO_DAYS_LATE, &[DUE, DUE]));
    let alone = platform.submit(Some(&right()), &metadata(TWO_DAYS_LATE, &[DUE]));
    assert_eq!([&team["score"], &alone["score"]], [97.0, 77.0]);
    says(&team, "Shared");
    assert!(["Private", "excused"].iter().all(|word| !team.to_string().contains(word)));
}

#[rstest]
#[case::with_landlock("")]
#[ignore = "group root"]
#[case::without_landlock("landlock")]
#[ignore = "group root"]
#[case::without_chroot_either("landlock,chroot")]
fn a_submission_can_neither_read_the_secret_nor_write_the_result(#[case] without: &str) {
    let desk = &course();
    let platform = Platform { desk, without };
    platform.upload(FROM_GIT).build_image();
    let [secret, forged] = ["source/course/secret.txt", "results/forged.json"]
        .map(|path| desk.path("autograder").join(path));
    let attempts = [
        format!("panic!(\"{{}}\", include_str!({secret:?}));"),
        format!(
            "_ = std::fs::write({forged:?}, \"\"); panic!(\"{{:?}}\", std::fs::read_to_string({secret:?}));"
        ),
    ];
    for attempt in attempts {
        desk.write("attempt.rs", grid_that_first(&attempt).0);
        let mut unguarded = desk.command(&["check", "attempt.rs", "--course", "course"]);
        let unguarded = unguarded.env("PATHGRADE_WITHOUT", "landlock,other_user,seccomp").output();
        let secret = desk.read("course/secret.txt");
        let results = platform.submit(Some(desk.read("attempt.rs").as_bytes()), "");
        assert!(String::from_utf8_lossy(&unguarded.unwrap().stdout).contains(secret.trim()));
        assert!(!results.to_string().contains(secret.trim()) && !forged.exists());
        assert!(!results.to_string().contains("not your mark"));
    }
}

#[rstest]
#[case::no_compiler("sed -i '$a export RUSTC=/absent' autograder/source/environment.sh")]
#[case::no_program(
    "rm opt/bin/pathgrade; echo 'PATH=/usr/bin:/bin' >> autograder/source/environment.sh"
)]
#[case::damaged_course("echo '[' > autograder/source/course/grid/suite.yaml")]
#[case::no_containment(
    "echo 'export PATHGRADE_WITHOUT=seccomp' >> autograder/source/environment.sh"
)]
#[case::hung_grader(
    "rm opt/bin/pathgrade; printf '#!/bin/sh\\nsleep 9999' > opt/bin/pathgrade; chmod +x opt/bin/*
     echo TIME_LIMIT=2 >> autograder/source/environment.sh"
)]
fn a_broken_grader_leaves_a_result_that_says_so(#[case] damage: &str) {
    let desk = &course();
    let platform = Platform { desk, without: "" };
    assert!(platform.upload(FROM_GIT).build_image().shell(damage).status().unwrap().success());
    says(&platform.submit(Some(&right()), ""), "not your mark");
}

#[test]
fn cases_that_there_is_no_time_for_are_skipped() {
    let desk = course();
    desk.write("root/submission/grid.rs", right());
    desk.run("gradescope root --course course --assignment grid --seconds 0").exits(0);
    let results: Value = serde_json::from_str(&desk.read("root/results/results.json")).unwrap();
    says(&results, "Some cases were skipped");
    says(&results["tests"][0], "4 skipped");
    says(&results["tests"][0], "the time for the whole run");
}
