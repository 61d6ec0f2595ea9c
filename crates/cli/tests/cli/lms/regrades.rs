//! After the marks are out: voids, regrades and replays.

use std::fs;

use super::{HIDDEN, course, right, wrong_at, zip};
use crate::support::Desk;

fn released() -> Desk {
    let desk = course();
    desk.write("class/a.rs", right())
        .write("class/b/hw.zip", zip(&[("grid.rs", wrong_at(&[HIDDEN]))]))
        .write("class/c.rs", "fn create_grid(");
    desk.grade("class --out marks").exits(0);
    desk
}

#[test]
fn a_void_case_credits_everyone_and_moves_no_other_weight() {
    let desk = released();
    desk.set_marking("void: [{ case: widths/classified, reason: Unfair }]");
    desk.grade("class --out out").exits(0).says("3 of 3 needed no new run");
    assert_eq!(desk.marks("out"), ["a graded 100", "b graded 100", "c build_failed 20"]);
    assert!(desk.result("b").cases.iter().all(|case| case.info.max_score == 20.into()));
    desk.write("grid.rs", wrong_at(&[HIDDEN]));
    desk.run("check grid.rs --course course").exits(0).says("points of widths/hidden-1: Unfair");
}

#[test]
fn a_regrade_can_keep_the_higher_mark_and_keeps_it_next_time_too() {
    let desk = released();
    desk.write("class/a.rs", wrong_at(&[2, 3])).write("class/d.rs", right());
    fs::remove_file(desk.path("class/c.rs")).unwrap();
    desk.grade("class --regrade marks")
        .exits(0)
        .says("a: was 100, now 60. Other work was graded: a.rs. Now failed: widths/2, widths/3.")
        .says("d: was no mark, now 100. Not in the released run.")
        .says("c has a released mark, and is not in this run.")
        .says("class-grid-regrade");

    desk.grade("class --regrade marks --keep-higher --out kept").says("kept, in place of 60.");
    desk.grade("class --regrade kept --keep-higher --out again").exits(0);
    for run in ["kept", "again"] {
        assert_eq!(desk.cells(run, &["raw_score", "score"]), ["a 60 100", "b 80 80", "d 100 100"]);
    }
    desk.run("report again --format feedback --out pages").exits(0);
    assert!(desk.read("pages/a.html").contains("Your earlier mark was higher"));
}

#[test]
fn a_released_mark_outlasts_a_regrade_that_gives_none() {
    let desk = released();
    desk.write("class/b/grid.rs", right());
    desk.grade("class --regrade marks --keep-higher --out between").exits(0);
    assert_eq!(desk.marks("between")[1], "b ambiguous");
    fs::remove_file(desk.path("class/b/hw.zip")).unwrap();
    desk.write("class/b/grid.rs", wrong_at(&[2, 3]));
    desk.grade("class --regrade between --keep-higher --out last").exits(0);
    assert_eq!(desk.cells("last", &["raw_score", "score"])[1], "b 60 80");
}

#[test]
fn the_id_that_a_student_sees_leads_to_the_case_to_void() {
    let desk = released();
    desk.set_marking("void: [{ case: widths/hidden-1, reason: Unfair }]");
    desk.grade("class --out out").exits(2).says("what students see for `widths/classified`");
}

#[test]
fn feedback_pages_never_share_a_folder_with_the_site() {
    let desk = released();
    let write = |format, out| desk.run(&format!("report marks --format {format} --out {out}"));
    for _ in 0..2 {
        write("feedback", "pages").exits(0);
        write("site", "site").exits(0);
    }
    write("site", "pages").exits(2).says("it holds a.html");
    write("feedback", "site").exits(2).says("it holds grid.html");
}

#[test]
fn a_regrade_never_writes_into_the_released_run() {
    let desk = released();
    let before = desk.files("marks");
    for out in ["marks", "./marks/inside", "new/../marks"] {
        desk.grade(&format!("class --regrade marks --out {out}")).exits(2).says("another --out");
    }
    desk.grade("class --regrade marks --out out").exits(0).says("Changed by the regrade (0)");
    assert!(desk.files("marks") == before);
    desk.grade("class --regrade class").exits(2).says("not a folder that `grade` wrote");
}

#[test]
fn staff_replay_a_hidden_case_on_the_very_work_that_was_graded() {
    let desk = released();
    let replay = |flags| desk.run(&format!("replay class --course course --run marks {flags}"));
    let before = desk.files("marks");
    let shown = replay("--student b --case widths/hidden-1 --html page.html")
        .exits(0)
        .says("widths/classified of b")
        .says("size: [735, 1]")
        .says("When it was graded: wrong. Now: wrong.");
    assert!(!shown.err.contains("warning"), "{}", shown.err);
    assert!(desk.read("page.html").contains("classified hint"));
    replay("--student a --case widths/classified").exits(0).says("Now: passed.").says("[735, 1]");
    replay("--student c --case widths/1").exits(0).says("unclosed delimiter");
    replay("--student b").exits(0).says("widths/classified: wrong, hidden\n");
    replay("--student a").exits(0).says("a failed 0 cases.");
    assert!(desk.files("marks") == before);

    replay("--student z --case widths/1").exits(2).says("there is no student `z`");
    replay("--student b --case widths/clasified").exits(2).says("mean `widths/classified`?");
    replay("--student b --case any").exits(2).says("that they failed are widths/classified");
    desk.edit("course/grid/widths.yaml", "[735, 1]", "[734, 1]");
    desk.run("snapshot --course course --assignment grid").exits(0);
    replay("--student b --case widths/classified").says("wrong. Now: passed.").says("has changed");
    desk.write("class/b/hw.zip", zip(&[("grid.rs", right())]));
    replay("--student b --case widths/1").exits(2).says("hw.zip/grid.rs of b as it was graded");
}
