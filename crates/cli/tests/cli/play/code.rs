//! The student's code answers, and the reference fills in for the rest.

use serde_json::json;

use super::{board, play, shown, shows};
use crate::support::{Desk, edit, grid_that_first, right_grid};
use crate::waiting::wait_for;

#[test]
fn each_mishap_is_shown_and_the_next_save_recovers() {
    let desk = Desk::with_course("limits: { cpu_seconds: 0.2 }");
    desk.write("work/grid.rs", right_grid());
    let (_playing, mut page) = play(&desk, "play work --course course");
    shows(&page.call("board", &board()), &["Your grid, 3 x 2", ">passed<"]);
    let mut save = |source: &str, words: &str| {
        desk.write("work/grid.rs", source);
        wait_for(&format!("`{words}` on the board"), || match page.call("board", &board()) {
            answer if shown(&answer).contains(words) => Ok(answer),
            answer => Err(answer["outcomes"].clone()),
        })
    };

    let unbuilt = save("compile_error!(\"<b>no</b>\");", "&lt;b&gt;no&lt;/b&gt;");
    shows(&unbuilt, &[">not built<", "The reference's grid", "The reference fills in."]);
    let (source, line) = grid_that_first("println!(\"<i>\"); Vec::<u8>::new().remove(3);");
    shows(&save(&source, ">crashed<"), &[&format!("grid.rs:{line}"), "&lt;i&gt;"]);
    save(&grid_that_first("while width > 0.0 {}").0, ">timed out<");
    let touching = save(&edit(&right_grid(), " + IVec2::new(1, 1)", ""), ">wrong<");
    shows(&touching, &["wrongly blocked", "Cell (2, 0) is blocked, and should be free."]);
    save(&right_grid(), ">passed<");
}

#[test]
fn a_file_that_tells_no_assignment_is_for_the_one_that_is_named() {
    let desk = Desk::new();
    let (_playing, mut page) =
        play(desk.write("work.rs", "oops"), "play work.rs --assignment grid");
    shows(&page.call("board", &board()), &[">not built<"]);
}

#[test]
fn each_assignment_is_found_in_its_own_folder_and_language() {
    let desk = Desk::new();
    desk.run("new grid first").exits(0);
    desk.copy("reference/solutions/search/plain_arrays.c", "second/search.c");
    let (_playing, mut page) = play(&desk, "play");
    let mut board = board();
    (board["goal"], board["adjacency"]) = (json!([2.5, 0.5]), json!(true));
    let drawn = page.call("board", &board);
    shows(&drawn, &["The reference's grid, 3 x 2, and your search", "your path", ">passed<"]);
    assert_eq!(shown(&drawn).matches(">not implemented<").count(), 2);

    let saved = page.call("save", &json!({ "name": "round", "part": "search", "board": board }));
    let command = saved["message"].as_str().unwrap().split('`').nth(3).unwrap();
    assert_eq!(command, "pathgrade check second --case my-cases.yaml/round");
    desk.run(command.strip_prefix("pathgrade ").unwrap()).exits(0).says("1 / 1");
}

#[test]
fn other_assignments_replay_the_students_own_answers() {
    let desk = Desk::new();
    desk.copy("reference/solutions/navtree/hashed_chunks.rs", "navtree.rs");
    let (playing, mut page) = play(&desk, "play");
    assert!(playing.address.ends_with("/#navtree"));
    let mut first_case = |assignment: &str| {
        let id = page.call("cases", &json!({ "assignment": assignment }))["first"].take();
        page.call("replay", &json!({ "assignment": assignment, "id": id }))
    };
    shows(&first_case("navtree"), &["Yours, as it grows", "your path", "<animate", ">passed<"]);
    let enemy = first_case("enemy");
    shows(&enemy, &["the reference's enemy", "<animate", "no code for <code>enemy</code>"]);
    assert!(!shown(&enemy).contains("your"));

    let unpictured = json!({ "assignment": "enemy", "id": "score/four-layers" });
    shows(&page.call("replay", &unpictured), &["Input", "species: pooka"]);
}
