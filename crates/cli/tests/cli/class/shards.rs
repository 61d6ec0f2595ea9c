//! A class in parts.

use std::process::Stdio;

use rstest::rstest;

use crate::class::reruns::class_of;
use crate::support::Desk;

fn grade(desk: &Desk, shard: &str, out: &str) {
    desk.run(&format!("grade class --course course --shard {shard} --out {out}")).exits(0);
}

#[test]
fn shards_join_into_the_whole_table_and_a_missing_one_is_named() {
    let desk = class_of(3);
    let whole = desk.run("grade class --course course --out whole").exits(0).out;
    for number in 1..=4 {
        grade(&desk, &format!("{number}/4"), &number.to_string());
    }
    assert_eq!(desk.run("report 4 2 3 1").exits(0).out, whole);
    assert_eq!(desk.run("report 1 3").exits(2).says("unfinished: shard 2/4, shard 4/4;").out, "");
    desk.run("report 1 3 --partial").exits(0).says("shard 2/4").says("2 of 2 marked");

    desk.edit("2/run-2-of-4.json", "\"finished\": true", "\"finished\": false");
    desk.run("report 1 2 3 4").exits(2).says("unfinished: shard 2/4;");
    grade(&desk, "2/3", "2");
    desk.run("report 1 2").exits(2).says("shard 2/3 is of another split than shard 1/4 in 1");
    desk.edit("course/grid/suite.yaml", "name: size, points: 10", "name: size, points: 30");
    grade(&desk, "2/4", "2");
    desk.run("report 1 2").exits(2).says("was graded with another suite");
    desk.write("class/late.txt", "");
    grade(&desk, "3/4", "3");
    desk.run("report 2 3").exits(2).says("another list of students");
}

#[test]
fn shards_can_run_side_by_side_in_one_folder() {
    let desk = class_of(4);
    let start = |shard| {
        let mut command = desk.command(&["grade", "class", "--course=course", "--out=out", shard]);
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    for mut shard in ["--shard=1/3", "--shard=2/3", "--shard=3/3"].map(start) {
        assert!(shard.wait().unwrap().success());
    }
    let (joined, scores) = (desk.run("report out").exits(0).out, desk.read("out/scores.csv"));
    assert_eq!(desk.run("grade class --course course --out out").out, joined);
    assert_eq!(desk.read("out/scores.csv"), scores);
    assert_eq!(desk.run("report out").exits(0).out, joined);
}

#[rstest]
fn a_shard_that_does_not_exist_is_refused(#[values("0/2", "3/2", "1/0", "2", "a/b")] shard: &str) {
    Desk::new().run(&format!("grade . --shard {shard}")).exits(2).says("with I from 1 to N");
}
