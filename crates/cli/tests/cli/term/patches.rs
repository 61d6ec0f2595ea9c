//! Copies of students' work that staff have mended.

use super::{BROKEN, course, worth};
use crate::support::{Desk, edit};

/// `ann` and her teammate `bo` have the `work`, and it has been graded into `alpha`.
fn patched(work: &str, mended: &str) -> Desk {
    let desk = course(1, "");
    desk.write("in/ann/alpha-1.rs", work).write("roster.csv", "id,team\nann,Owls\nbo,Owls\n");
    desk.mark("alpha", "in --roster roster.csv").exits(0);
    let of = desk.hash("alpha", "ann");
    desk.rule("alpha", &format!("patches: [{{ student: ann, of: '{of}', file: patches/mended.rs, points: -25, reason: One slip }}]"));
    desk.write("course/alpha/patches/mended.rs", mended);
    desk
}

const AGAIN: &str = "in --roster roster.csv --regrade alpha --out again";

#[test]
fn a_patch_gives_the_mended_copys_points_less_its_cost() {
    // As Notepad saves it.
    let mended = format!("\u{feff}{}", edit(BROKEN, "* 2", "* 2;").replace('\n', "\r\n"));
    let desk = patched(BROKEN, &mended);
    desk.mark("alpha", AGAIN)
        .exits(0)
        .says("The patch was none, and is `One slip`, for 25 points.");
    assert_eq!(desk.marks("again"), ["ann graded 75", "bo graded 75"]);
    assert_eq!(desk.hash("again", "ann"), desk.hash("alpha", "ann"));
    let page = desk.page("again", "bo");
    assert!(page.contains("The staff mended your code: One slip"), "{page}");
    assert!(
        page.contains("\n-    let twice = number * 2\n+    let twice = number * 2;\n     twice\n"),
        "{page}"
    );
    desk.run("replay in --course course --run again --student ann --case numbers/n1")
        .exits(0)
        .says("passed");

    desk.write("course/alpha/patches/mended.rs", worth(100));
    desk.run("report again --format csv").exits(2).says("the graders' sheet or a patch");
}

#[test]
fn a_patch_never_lowers_a_mark() {
    let desk = patched(&worth(80), &worth(100));
    desk.mark("alpha", AGAIN)
        .exits(0)
        .says("Their patch does not count: the mended copy scores 100, less 25.");
    assert_eq!(desk.marks("again"), ["ann graded 80", "bo graded 80"]);
    assert!(desk.page("again", "ann").contains("It would not raise your mark"));
}

#[test]
fn the_mark_is_held_if_other_work_is_handed_in() {
    let desk = patched(BROKEN, &worth(100));
    desk.write("in/ann/alpha-1.rs", worth(20))
        .mark("alpha", AGAIN)
        .exits(0)
        .says("patch does not name this version");
    assert_eq!(desk.marks("again"), ["ann held", "bo held"]);
    assert!(
        desk.cells("again", &["attention"])[0]
            .contains(&format!("of: {}", desk.hash("again", "ann")))
    );
}

#[test]
fn a_faulty_patch_is_refused() {
    let desk = patched(BROKEN, &worth(100));
    let rules = desk.read("course/alpha/marking.yaml");
    for (from, to, cause) in [
        ("-25", "25", "a patch's `points` are a deduction"),
        ("mended.rs", "gone.rs", "gone.rs: no such file"),
        ("of: '", "of: 'x", "is no hash"),
        ("One slip", "''", "give a reason"),
    ] {
        desk.write("course/alpha/marking.yaml", edit(&rules, from, to));
        desk.mark("alpha", AGAIN).exits(2).says("marking.yaml:2").says(cause);
    }
}
