//! The student's code answers, and the reference fills in for the rest.

use pathgrade_harness::Visibility;
use rstest::rstest;
use serde_json::{Value, json};

use super::{board, play, shown, shows};
use crate::support::{Desk, edit, failed, grid_that_first, right_grid};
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
fn a_panic_is_shown_with_the_students_calls() {
    let desk = Desk::new();
    let (source, _) = grid_that_first("fn inner() { Vec::<u8>::new().remove(3); } inner();");
    let (_playing, mut page) = play(desk.write("grid.rs", source), "play");
    shows(
        &page.call("board", &board()),
        &["Your calls", "in create_grid::inner\n", "in create_grid\n"],
    );
}

#[test]
fn a_save_beside_two_solutions_gives_a_command_that_runs() {
    let desk = Desk::new();
    desk.write("one/grid.rs", right_grid()).write("two/grid.rs", grid_that_first("").0);
    let (_playing, mut page) = play(&desk, "play");
    let saved = page.call("save", &json!({ "name": "a", "part": "grid", "board": board() }));
    let message = saved["message"].as_str().unwrap();
    assert!(message.contains("move that file beside the code that you mean"), "{message}");
    desk.run(message.split('`').nth(3).unwrap().strip_prefix("pathgrade ").unwrap()).exits(0);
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
    assert_eq!(command, "pathgrade check second --assignment search --case my-cases.yaml/round");
    desk.run(command.strip_prefix("pathgrade ").unwrap()).exits(0).says("1 / 1");
}

#[rstest]
#[case::no_code_for_it(&["grid/grid.rs"], "grid", "solve grid/my-cases.yaml")]
#[case::in_the_next_folder(&["grid/grid.rs", "search/search.rs"], "grid", "check search --assignment search")]
#[case::in_the_same_folder(&["grid.rs", "search.rs"], ".", "check --assignment search")]
#[case::in_a_folder_like_a_flag(&["-a/search.rs"], "./-a", "check ./-a --assignment search")]
fn the_command_that_follows_a_save_runs(
    #[case] files: &[&str],
    #[case] path: &str,
    #[case] start: &str,
) {
    let desk = Desk::new();
    for file in files {
        let solution =
            if file.ends_with("grid.rs") { "grid/three_tests" } else { "search/lazy_heap" };
        desk.copy(&format!("reference/solutions/{solution}.rs"), file);
    }
    let (_playing, mut page) = play(&desk, &format!("play {path}"));
    let mut board = board();
    board["goal"] = json!([2.5, 0.5]);
    let has_search = start.starts_with("check");
    assert_eq!(shown(&page.call("board", &board)).contains("and your search"), has_search);
    let saved = page.call("save", &json!({ "name": "round", "part": "search", "board": board }));
    let command = saved["message"].as_str().unwrap().split('`').nth(3).unwrap();
    let command = command.strip_prefix("pathgrade ").unwrap();
    assert!(command.starts_with(start), "{command}");
    desk.run(command).exits(0).says(if has_search { "1 / 1" } else { "complete, cost" });
    if files[0].ends_with("grid.rs") {
        let of_grid = desk.run(&format!("check {path} --assignment grid")).exits(0).out;
        assert_eq!(
            of_grid.contains("Some of your own cases are for `search`"),
            !has_search,
            "{of_grid}"
        );
    }
}

#[test]
fn a_save_in_the_next_folder_is_followed() {
    let desk = Desk::new();
    desk.write("grid/grid.rs", right_grid()).write("search/search.rs", "oops");
    let (_playing, mut page) = play(&desk, "play grid");
    let mut board = board();
    board["goal"] = json!([2.5, 0.5]);
    shows(&page.call("board", &board), &[">not built<"]);
    desk.copy("reference/solutions/search/lazy_heap.rs", "search/search.rs");
    wait_for("the student's search", || match shown(&page.call("board", &board)) {
        shown if shown.contains("and your search") => Ok(()),
        shown => Err(shown),
    });
}

#[test]
fn other_assignments_show_the_students_own_answers_and_the_failing_cases() {
    let desk = Desk::new();
    desk.write_faulty("navtree", ["reference", "faults/navtree.yaml"], "lower-faces-outside");
    let (playing, mut page) = play(&desk, "play");
    assert!(playing.address.ends_with("/#navtree"));
    let mut first_case = |assignment: &str| {
        let id = page.call("cases", &json!({ "assignment": assignment }))["first"].take();
        page.call("case", &json!({ "assignment": assignment, "id": id }))
    };
    shows(&first_case("navtree"), &["The whole map", "your path", ">passed<"]);
    let enemy = first_case("enemy");
    shows(&enemy, &["the reference's enemy", "no code for <code>enemy</code>"]);
    assert!(!shown(&enemy).contains("your") && !shown(&enemy).contains("theirs"));

    let listed = page.call("failures", &json!({ "assignment": "navtree" }));
    let checked = desk.check(".");
    let visible =
        failed(&checked).into_iter().filter(|it| it.info.visibility == Visibility::Visible);
    let wanted: Value = visible.map(|case| (&case.info.id, "wrong")).collect();
    assert!(listed == wanted && wanted != json!({}), "{listed}");
}

#[test]
fn an_adjacency_that_crashes_far_into_the_grid_is_saved_as_a_case_that_crashes() {
    let desk =
        Desk::with_edited("grid/three_tests", "(0..grid.rows() as i32).contains(&y)", "y >= 0");
    let (_playing, mut page) = play(&desk, "play");
    let scene = json!({ "origin": [0, 0], "size": [30, 20], "cell": 1 });
    let save = json!({ "name": "top", "part": "adjacency", "board": { "scene": scene } });
    page.call("save", &save);
    desk.run("check --case top").exits(1).says("crashed");
}
