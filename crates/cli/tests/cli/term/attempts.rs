//! Students who hand in more than once.

use super::{LATE, course, worth};

#[test]
fn the_last_attempt_counts_or_the_best_after_its_penalty() {
    let desk = course(1, "");
    let mut times = "id,submitted_at,file\n".to_owned();
    for (id, attempts) in [
        ("better", [(60, 0), (100, 1)]),
        ("too-late", [(80, 0), (100, 3)]),
        ("worse", [(100, 0), (40, 1)]),
    ] {
        for ((points, days), folder) in attempts.into_iter().zip(["v1", "final"]) {
            desk.write(&format!("in/{id}/{folder}/alpha.rs"), worth(points));
            times += &format!("{id},2027-02-0{} 10:00,{folder}\n", 1 + days);
        }
    }
    desk.write("times.csv", times);
    let marks = |rule: &str| {
        desk.rule("alpha", &format!("{LATE}{rule}")).mark("alpha", "in --times times.csv").exits(0);
        desk.cells("alpha", &["score"])
    };
    assert_eq!(marks(""), ["better", "too-late", "worse"]);
    assert!(desk.cells("alpha", &["attention"])[0].contains("set `attempts`"));
    assert_eq!(marks("attempts: last"), ["better 90", "too-late 70", "worse 30"]);
    // A pin outranks the rule, and has its own attempt's time.
    assert_eq!(marks("attempts: last\npins: [{ student: worse, file: v1 }]")[2], "worse 100");
    assert_eq!(marks("attempts: best"), ["better 90", "too-late 80", "worse 100"]);
    assert!(
        desk.page("alpha", "too-late")
            .contains("Attempt 1 of 2 counts, as the best after its late penalty.")
    );
    desk.rule("alpha", &format!("{LATE}attempts: last"))
        .mark("alpha", "in --times times.csv --regrade alpha --out again")
        .exits(0)
        .says("The attempt that counts was number 1, and is number 2.");
}

#[test]
fn of_two_times_for_one_piece_of_work_the_latest_counts() {
    let desk = course(1, "");
    desk.rule("alpha", LATE).hand_in("alpha", &[("ann", 100, 2), ("ann", 100, 0)]);
    desk.mark("alpha", "in-alpha --times alpha.csv")
        .exits(0)
        .says("--times has 2 times for them, and the latest counts");
    assert_eq!(desk.marks("alpha"), ["ann graded 80"]);
}

#[test]
fn an_attempt_that_cannot_be_read_matters_only_if_it_would_count() {
    let desk = course(1, "");
    let torn = || b"PK\x03\x04 torn".to_vec();
    for (name, day, bytes) in [
        ("first", 1, ("work.zip", torn())),
        ("first", 2, ("alpha.rs", worth(80).into())),
        ("last", 1, ("alpha.rs", worth(80).into())),
        ("last", 2, ("work.zip", torn())),
        ("report", 1, ("alpha.rs", worth(80).into())),
        ("report", 2, ("report.pdf", b"%PDF".to_vec())),
    ] {
        desk.write(&format!("in/HW_{name}_attempt_2027-01-0{day}-10-00-00_{}", bytes.0), bytes.1);
    }
    desk.rule("alpha", "attempts: last")
        .mark("alpha", "in")
        .exits(0)
        .says("report_attempt_2027-01-02-10-00-00 is left out");
    assert_eq!(desk.marks("alpha"), ["first graded 80", "last no_submission", "report graded 80"]);
    desk.rule("alpha", "attempts: best")
        .mark("alpha", "in")
        .exits(0)
        .says("last_attempt_2027-01-02-10-00-00 is left out");
    assert_eq!(desk.cells("alpha", &["score"]), ["first 80", "last 80", "report 80"]);
}

#[test]
fn an_earlier_row_never_makes_late_work_punctual() {
    let desk = course(1, "");
    desk.write("in/replaced/alpha.rs", worth(100))
        .write("in/split/alpha.rs", "mod helper;\npub use helper::double;\n")
        .write("in/split/helper.rs", worth(100));
    let rows = [
        ("replaced", 1, "alpha.rs"),
        ("replaced", 4, "alpha.rs"),
        ("split", 1, "alpha.rs"),
        ("split", 4, "helper.rs"),
    ];
    let rows = rows.map(|(id, day, file)| format!("{id},2027-02-0{day} 10:00,{file}\n"));
    desk.write("times.csv", format!("id,submitted_at,file\n{}", rows.concat()));
    for rule in ["", "attempts: last", "attempts: best"] {
        desk.rule("alpha", &format!("{LATE}{rule}")).mark("alpha", "in --times times.csv").exits(0);
        assert_eq!(desk.cells("alpha", &["score"]), ["replaced 70", "split 70"], "{rule}");
    }
    desk.write("kept/HW_ann_attempt_2027-02-01-10-00-00_alpha.rs", worth(20))
        .write("kept/HW_ann_attempt_2027-02-04-10-00-00_alpha.rs", worth(100))
        .write("times.csv", "id,submitted_at\nann,2027-02-01 10:00\n");
    desk.mark("alpha", "kept --times times.csv").exits(0);
    assert_eq!(desk.marks("alpha"), ["ann graded 70"]);
}
