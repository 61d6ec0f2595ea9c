//! Free late days, which are carried from one assignment's run to the next.

use super::{LATE, course, records, worth};
use crate::support::Desk;

const DAYS: &str = "late_days: { days: 2, assignments: [alpha, beta] }";

fn term() -> Desk {
    let desk = course(2, DAYS);
    desk.rule("alpha", LATE).rule("beta", LATE);
    desk
}

#[test]
fn days_are_spent_only_where_they_raise_the_mark() {
    let desk = term();
    desk.rule("alpha", "due: 2027-02-01 23:59\nlate: { percent: 30 }");
    let alpha =
        desk.hand_in("alpha", &[("saved", 100, 2), ("too-late", 100, 3), ("worthless", 0, 1)]);
    desk.mark("alpha", &alpha).exits(0);
    let columns = ["score", "late_days", "days_left"];
    assert_eq!(
        desk.cells("alpha", &columns),
        ["saved 100 2 0", "too-late 70 0 2", "worthless 0 0 2"]
    );
    assert!(desk.page("alpha", "saved").contains("Free late days: 2 spent here, and 0 of 2 left."));

    let beta = desk.hand_in(
        "beta",
        &[("new", 100, 1), ("punctual", 100, 0), ("saved", 100, 1), ("too-late", 100, 3)],
    );
    desk.mark("beta", &format!("{beta} --earlier alpha")).exits(0);
    assert_eq!(
        desk.cells("beta", &columns),
        ["new 100 1 1", "punctual 100 0 2", "saved 90 0 0", "too-late 90 2 0"]
    );
    desk.mark("beta", &beta).exits(0).says("Give --earlier with the run of `alpha`.");
    assert_eq!(
        desk.marks("beta"),
        ["new held", "punctual graded 100", "saved held", "too-late held"]
    );
    desk.mark("alpha", &format!("{alpha} --earlier beta"))
        .exits(2)
        .says("does not list that before `alpha`");
}

#[test]
fn a_balance_that_is_in_doubt_holds_late_work() {
    let desk = term();
    desk.write("in-alpha/twice/alpha-1.rs", worth(20));
    desk.mark("alpha", &desk.hand_in("alpha", &[("007", 100, 2), ("twice", 100, 1)])).exits(0);
    let beta = desk.hand_in("beta", &[("7", 100, 1), ("twice", 100, 1)]);
    desk.mark("beta", &format!("{beta} --earlier alpha"))
        .exits(0)
        .says("They cannot be told from someone who was late in `alpha`")
        .says("They may yet spend late days on `alpha`");
    assert_eq!(desk.marks("beta"), ["7 held", "twice held"]);
}

#[test]
fn moodles_numbers_are_not_carried_from_one_assignment_to_the_next() {
    let desk = term();
    for (id, people) in
        [("alpha", [("Ann Abel", 3), ("Bo Bell", 1)]), ("beta", [("Bo Bell", 2), ("Ann Abel", 2)])]
    {
        let mut times = "name,submitted_at\n".to_owned();
        for ((name, day), number) in people.into_iter().zip(1..) {
            desk.write(
                &format!("in-{id}/{name}_{number}_assignsubmission_file/{id}.rs"),
                worth(100),
            );
            times += &format!("{name},2027-02-0{day} 10:00\n");
        }
        desk.write(&format!("{id}.csv"), times);
    }
    desk.mark("alpha", "in-alpha --times alpha.csv").exits(0);
    desk.mark("beta", "in-beta --times beta.csv --earlier alpha").exits(0);
    assert_eq!(desk.cells("beta", &["name", "score"]), ["1 Bo Bell 100", "2 Ann Abel 90"]);
    let rows = records(&desk.run("report alpha beta --format term").exits(0).out);
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| [&*row["name"], &*row["total"]])),
        [["Ann Abel", "95"], ["Bo Bell", "100"]]
    );
}

#[test]
fn a_regrade_says_whose_later_marks_it_moves() {
    let desk = term();
    let alpha = desk.hand_in("alpha", &[("ann", 100, 2), ("bo", 100, 2)]);
    let beta = desk.hand_in("beta", &[("ann", 100, 1), ("bo", 100, 0)]);
    desk.mark("alpha", &alpha).exits(0);
    desk.mark("beta", &format!("{beta} --earlier alpha")).exits(0);
    desk.rule("alpha", &format!("{LATE}extensions: [{{ student: ann }}, {{ student: bo }}]"));
    let regrade = format!("{alpha} --regrade alpha --out again");
    desk.mark("alpha", &regrade)
        .exits(0)
        .says("That may move their mark in `beta`; --later tells.");
    desk.mark("alpha", &format!("{regrade} --later beta")).exits(0);
    let causes = desk.cells("again", &["cause"]);
    assert_eq!(
        causes[0],
        "ann Late days spent were 2, and are 0. That moves their mark in `beta` from 90 to 100: grade it again."
    );
    assert_eq!(
        causes[1],
        "bo Late days spent were 2, and are 0. That moves no later mark of theirs."
    );

    let term = desk
        .run("report again beta --format term --as-graded")
        .exits(0)
        .says("`beta` was graded with another balance");
    assert_eq!(
        Vec::from_iter(records(&term.out).iter().map(|row| row["total"].clone())),
        ["", "100"]
    );
    desk.run("report beta --format csv").exits(2).says("the marking.yaml of an --earlier run");
    desk.mark("alpha", &alpha).exits(0);
    desk.run("report beta --format csv").exits(2).says("the late days that were spent earlier");
}

#[test]
fn gradescope_says_what_its_score_leaves_out() {
    let desk = term();
    desk.rule(
        "alpha",
        &format!("{LATE}manual: {{ file: manual.csv, parts: [{{ name: style, points: 20 }}] }}"),
    );
    let metadata =
        r#"{"created_at": "2027-02-02T10:00:00-05:00", "users": [{"email": "ann@example.edu"}]}"#;
    desk.write("root/submission/alpha.rs", worth(100))
        .write("root/submission_metadata.json", metadata);
    desk.run("gradescope root --course course --assignment alpha --uncontained").exits(0);
    let results: serde_json::Value =
        serde_json::from_str(&desk.read("root/results/results.json")).unwrap();
    let output = results["output"].as_str().unwrap();
    assert_eq!(results["score"], 90.0);
    assert!(
        output.contains("The late penalty is provisional.")
            && output.contains("marked by hand: style."),
        "{output}"
    );
}

#[test]
fn faulty_settings_of_the_term_are_refused() {
    let desk = term();
    let (flags, settings) =
        (desk.hand_in("alpha", &[("ann", 100, 0)]), desk.read("course/course.yaml"));
    for (faulty, cause) in [
        ("late_days: { days: 2, assignments: [alpha, betta] }", "did you mean `beta`?"),
        ("late_days: { days: 2, assignments: [alpha, alpha] }", "`alpha` is listed twice"),
        ("weights: { alpha: -1 }", "the weight -1"),
    ] {
        desk.write("course/course.yaml", settings.replace(DAYS, faulty));
        desk.mark("alpha", &flags).exits(2).says("course.yaml:5").says(cause);
    }
    desk.write("course/course.yaml", settings)
        .rule("alpha", "due: 2027-02-01\nlate: { free_days: 2 }");
    let error =
        desk.mark("alpha", &flags).exits(2).says("unknown key `free_days`; expected one of").err;
    assert!(!error.contains("did you mean"), "{error}");
}

#[test]
fn runs_that_go_by_different_ids_do_not_refill_the_balance() {
    let desk = term();
    desk.mark("alpha", &desk.hand_in("alpha", &[("101", 100, 2)])).exits(0);
    desk.mark("beta", &(desk.hand_in("beta", &[("ann", 100, 2)]) + " --earlier alpha")).exits(0);
    assert_eq!(desk.marks("beta"), ["ann held"]);
}

#[test]
fn a_patch_does_not_displace_an_attempt_that_late_days_make_better() {
    let desk = term();
    desk.write("in/HW_ann_attempt_2027-02-01-10-00-00_alpha.rs", worth(0))
        .mark("alpha", "in")
        .exits(0);
    let patch = format!(
        "{{ student: ann, of: '{}', file: mended.rs, points: -15, reason: One slip }}",
        desk.hash("alpha", "ann")
    );
    desk.write("in/HW_ann_attempt_2027-02-03-10-00-00_alpha.rs", worth(100))
        .write("course/alpha/mended.rs", worth(100));
    desk.rule("alpha", &format!("{LATE}attempts: best\npatches: [{patch}]"))
        .mark("alpha", "in")
        .exits(0);
    assert_eq!(desk.cells("alpha", &["score", "late_days"]), ["ann 100 2"]);
}

#[test]
fn a_mark_that_is_kept_spends_no_day_and_earns_no_points_by_hand() {
    let desk = term();
    let flags = desk.hand_in("alpha", &[("ann", 100, 2)]);
    desk.rule("alpha", "").mark("alpha", &flags).exits(0);
    desk.rule(
        "alpha",
        &format!("{LATE}manual: {{ file: manual.csv, parts: [{{ name: style, points: 20 }}] }}"),
    );
    desk.write("course/alpha/manual.csv", "id,style\nann,5\n");
    desk.mark("alpha", &format!("{flags} --regrade alpha --keep-higher --out again")).exits(0);
    assert_eq!(desk.cells("again", &["score", "late_days", "days_left"]), ["ann 105 0 2"]);
}
