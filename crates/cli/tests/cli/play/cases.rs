//! Which cases the playground offers, and how they open.

use std::collections::HashMap;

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

/// Each written case, and a generated one of each topic, goes to the page and comes back as an edit.
#[rstest]
fn any_case_can_be_edited_and_a_legend_always_has_one_colour(
    #[values("grid", "search", "navtree", "enemy", "leg", "network", "navmesh")] assignment: &str,
) {
    let desk = Desk::new();
    let (_playing, mut page) = play(&desk, "play");
    let cases = page.call("cases", &json!({ "assignment": assignment }))["cases"].take();
    let mut cases = cases.as_array().unwrap().clone();
    cases.dedup_by_key(|it| {
        it["id"].as_str().unwrap().trim_end_matches(char::is_numeric).to_owned()
    });
    let (mut roles, mut edited) = (HashMap::new(), 0);
    for case in cases {
        let mut asked = json!({ "assignment": assignment, "id": case["id"] });
        let opened = page.call("open", &asked)["case"].take();
        if opened.is_null() {
            continue;
        }
        let keys = opened["keys"].as_object().unwrap();
        assert!(keys.keys().all(|key| opened["schema"]["properties"][key].is_object()), "{opened}");
        asked["edited"] = json!({ "kind": opened["kind"], "keys": keys });
        let drawn = page.call("case", &asked);
        let (kind, picture) = (case["kind"].as_str().unwrap(), drawn["picture"].as_str().unwrap());
        let is_placed = !["grid", "search"].contains(&assignment) && kind != "enemy.score";
        let has_handles = drawn["editor"]["handles"] != json!([]) && picture.contains("<svg");
        assert!(has_handles || !is_placed, "{case}");
        if ["enemy.script", "enemy.round", "navtree.script"].contains(&kind) {
            assert!(
                drawn["replay"]["moments"][0].is_object() && picture.contains("timed"),
                "{case}"
            );
        }
        for entry in picture.split("<li>").skip(1) {
            let role = entry.split("class=\"").nth(1).unwrap().split(['"', ' ']).nth(1).unwrap();
            let legend = entry.split("</svg>").nth(1).unwrap().split("</li>").next().unwrap();
            assert_eq!(
                *roles.entry(legend.to_owned()).or_insert(role.to_owned()),
                role,
                "{legend}"
            );
        }
        edited += 1;
    }
    assert!(edited > 0);
}

#[test]
fn an_own_assignments_types_say_what_can_be_dragged_and_painted() {
    let desk = Desk::new();
    let function = "use pathgrade_sdk::prelude::*;
        pub enum Order { Wait, Go { to: IVec2 } }
        pub fn tour(stops: &[Vec2], wall: Option<Polygon>, filled: Vec<Vec<bool>>, orders: &[Order], seed: i64) -> i64";
    let case = "{ name: a, stops: [[0, 3]], filled: [[true, false]], orders: [Wait, Go: { to: [1, 1] }], seed: 9007199254740993 }";
    desk.write("course.yaml", "version: 1\ntitle: Tours")
        .write(
            "tour/assignment.yaml",
            "version: 1\nfunctions: { tour: {} }\nunits: { stops: m, tour: s }",
        )
        .write("tour/suite.yaml", "version: 1\ntopics: [{ name: all, points: 1 }]")
        .write("tour/all.yaml", format!("kind: tour.tour\ncases: [{case}]"))
        .write("tour/starter/tour.rs", format!("{function} {{ todo!() }}"))
        .write("tour/reference.rs", format!("{function} {{ seed }}"))
        .write("work/tour.rs", format!("{function} {{ seed.min(9007199254740993) }}"));
    desk.run("snapshot").exits(0);
    let (_playing, mut page) = play(&desk, "play work");
    let mut asked = json!({ "assignment": "tour", "id": "all/a" });
    asked["edited"] = page.call("open", &asked)["case"].take();
    // JavaScript could not hold it as a number.
    assert_eq!(asked["edited"]["keys"]["seed"], "9007199254740993");
    assert!(asked["edited"]["schema"]["properties"]["expected"].is_null());
    assert_eq!(asked["edited"]["schema"]["properties"]["stops"]["unit"], "m");
    let drawn = page.call("case", &asked);
    shows(&drawn, &[">passed<", "Yours, as text, in s"]);
    let all = |of: &str, key: &str| {
        Vec::from_iter(drawn["editor"][of].as_array().unwrap().iter().map(|it| it[key].clone()))
    };
    assert_eq!(all("handles", "place"), ["stops/*", "wall", "orders/*/Go/to"]);
    assert_eq!(all("tools", "name"), ["add to stops", "paint filled"]);
    asked["edited"]["keys"]["seed"] = json!("9007199254740994");
    shows(&page.call("case", &asked), &[">wrong<", "A right answer, as text"]);
    desk.edit("tour/assignment.yaml", "stops: m", "stop: m");
    desk.run("snapshot").exits(2).says("assignment.yaml:3").says("`stop` is neither");
}

#[test]
fn every_script_of_the_enemy_plays() {
    let desk = Desk::new();
    let (_playing, mut page) = play(&desk, "play");
    let mut cases = page.call("cases", &json!({ "assignment": "enemy" }))["cases"].take();
    let cases = cases.as_array_mut().unwrap();
    cases.retain(|case| case["kind"] != "enemy.score");
    assert!(cases.len() > 100);
    for case in cases {
        let drawn = page.call("case", &json!({ "assignment": "enemy", "id": case["id"] }));
        assert!(drawn["replay"]["moments"][1].is_object(), "{case}");
    }
}

#[test]
fn a_hidden_case_is_neither_listed_nor_opened() {
    let desk = Desk::with_course("");
    desk.edit("course/grid/size.yaml", "name: wide\n", "name: wide\n    visibility: hidden\n");
    let (_playing, mut page) = play(&desk, "play --course course");
    let listed = page.call("cases", &json!({ "assignment": "grid" })).to_string();
    assert!(listed.contains("\"size/tall\"") && !listed.contains("\"size/wide\""));
    for call in ["open", "case"] {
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
