//! A command that cannot write for lack of room exits 3, and loses nothing.

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use rstest::rstest;

use crate::lms::{course, right};
use crate::support::{Desk, Ran};

/// No file can grow past `blocks` of 512 bytes, as on a disk that is nearly full.
fn run_with_room(desk: &Desk, blocks: u32, line: &str) -> Ran {
    let setup = format!("trap '' XFSZ; ulimit -f {blocks}");
    Ran::of(&mut desk.command_after(&setup, line))
}

#[rstest]
#[case("new grid made")]
#[case("course init made")]
#[case("course handout --course course --out made")]
fn a_new_folder_is_not_left_half_written(#[case] line: &str) {
    let desk = course();
    run_with_room(&desk, 1, line).exits(3).says("cannot write it");
    assert_eq!(fs::read_dir(desk.path("made")).into_iter().flatten().count(), 0);
    desk.run(line).exits(0);
}

#[test]
fn what_was_there_stays() {
    let desk = course();
    desk.write("class/ada/grid.rs", right()).write("old.txt", "x".repeat(500));
    desk.run("grade class --course course --out out").exits(0);
    let before = desk.files("");
    for (blocks, line) in [
        (0, "report out --format csv --out old.txt"),
        (1, "report out --format summary --names --out old.txt"),
        (1, "report out --format site --names --out site"),
        (1, "report out --format feedback --out pages"),
        (1, "course gradescope --course course --assignment grid --git u --rev r --out old.txt"),
    ] {
        run_with_room(&desk, blocks, line).exits(3).says("cannot write it");
        assert!(desk.files("") == before, "{line}");
    }

    // A device is written to, and not replaced.
    symlink("/dev/full", desk.path("full")).unwrap();
    desk.run("report out --out full").exits(3).says("No space left");
    // A badge does not end a line, so it is still in a buffer when the command is done.
    let mut badge = desk.command(&["report", "out", "--format", "badge"]);
    Ran::of(badge.stdout(File::create("/dev/full").unwrap())).exits(3).says("No space left");
}
