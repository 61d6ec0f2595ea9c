//! Which cases the playground offers, and how they open.

use rstest::rstest;
use serde_json::json;

use super::{play, shows};
use crate::support::{Desk, edit, right_grid};

#[test]
fn every_scene_and_every_case_of_the_board_can_be_drawn() {
    let desk = Desk::new();
    let (_playing, mut page) = play(&desk, "play");
    let scenes = page.call("outline", &json!({}))["scenes"].take();
    assert_eq!(scenes.as_array().unwrap().len(), 10);
    for preset in scenes.as_array().unwrap() {
        shows(&page.call("board", &json!({ "scene": preset["scene"] })), &["<svg"]);
    }
    for assignment in ["grid", "search"] {
        let cases = page.call("cases", &json!({ "assignment": assignment }))["cases"].take();
        let mut boards = 0;
        for case in cases.as_array().unwrap() {
            let opened = page.call("open", &json!({ "assignment": assignment, "id": case["id"] }));
            if !opened["board"].is_null() {
                shows(&page.call("board", &opened["board"]), &["<svg"]);
                boards += 1;
            }
        }
        assert!(boards > 100, "{assignment}: {boards}");
    }
}

#[test]
fn a_hidden_case_is_neither_listed_nor_opened() {
    let desk = Desk::with_course("");
    desk.edit("course/grid/size.yaml", "name: wide\n", "name: wide\n    visibility: hidden\n");
    let (_playing, mut page) = play(&desk, "play --course course");
    let listed = page.call("cases", &json!({ "assignment": "grid" })).to_string();
    assert!(listed.contains("\"size/tall\"") && !listed.contains("\"size/wide\""));
    for call in ["open", "replay"] {
        let statuses = ["size/tall", "size/wide"]
            .map(|id| page.post(call, &json!({ "assignment": "grid", "id": id })).0);
        assert_eq!(statuses, [200, 422]);
    }
    desk.run("play --course course --case size/wide").exits(2).says("there is no case");
}

#[rstest]
fn the_command_that_check_gives_opens_its_shrunk_failure(#[values("work", ".")] path: &str) {
    let desk = Desk::new();
    desk.write("work/grid.rs", edit(&right_grid(), " + IVec2::new(1, 1)", ""));
    let out = desk.run(&format!("check {path} --case touching/corridor")).exits(1).out;
    let line = out.lines().find_map(|line| line.strip_prefix("Play:    pathgrade ")).unwrap();
    let (playing, mut page) = play(&desk, line);
    let id = playing.address.split_once("#grid/").unwrap().1;
    assert_eq!(id, "shrunk/touching-corridor");
    let opened = page.call("open", &json!({ "assignment": "grid", "id": id }));
    shows(&page.call("board", &opened["board"]), &["wrongly blocked", ">wrong<"]);
}

#[test]
fn a_broken_case_file_is_named_and_costs_only_the_students_own_cases() {
    let desk = Desk::new();
    desk.write("mine.yaml", "knid: grid.create\ncases: []");
    let (_playing, mut page) = play(&desk, "play");
    let listed = page.call("cases", &json!({ "assignment": "grid" }));
    assert!(listed["problems"][0].as_str().unwrap().starts_with("mine.yaml:1: unknown key `knid`"));
    assert!(listed["cases"].to_string().contains("size/wide"));
}
