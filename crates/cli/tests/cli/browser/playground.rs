//! The playground's board, worked with a mouse and a keyboard.

use pathgrade_harness::Verdict;
use serde_json::json;

use super::playground_page::Page;
use super::{DESKTOP, PHONE, look};
use crate::play::play;
use crate::support::{Desk, edit, right_grid};
use crate::waiting::wait_for;

#[test]
#[ignore = "group browser"]
fn a_student_drags_an_obstacle_steps_a_search_and_saves_cases_that_check_runs() {
    let desk = Desk::new();
    desk.run("new grid .").exits(0);
    // It is wrong only where an obstacle touches a cell from the left or from below.
    desk.write("grid.rs", edit(&right_grid(), " + IVec2::new(1, 1)", ""));
    desk.copy("reference/solutions/search/lazy_heap.rs", "search.rs");
    let mut page = Page::open(&desk, "play");
    page.press("0");
    page.comes_to_say("figcaption", "Your grid, 12 x 7");
    page.press("a");
    page.comes_to_say(".drawing li", "wrongly blocked");

    // From the cell edges, on which it was added, to between them; and back on to others.
    page.drag([6.0, 4.5], [4.5, 5.0]);
    page.comes_to_say(".tag", "passed");
    page.press("s");
    page.drag([4.5, 5.0], [7.1, 2.6]);
    page.comes_to_say(".problem", "Cell (8, 1) is blocked");
    page.browser.keep_screenshot("playground-wrong");

    desk.write("grid.rs", right_grid());
    page.comes_to_say(".tag", "passed");
    page.click([10.5, 1.5], "right");
    page.comes_to_say("#caption", "A complete path");
    for step in 1..=3 {
        page.press("n");
        page.comes_to_say("#caption", &format!("Step {step} of"));
        let expanded = "document.querySelector('svg[role] > .area.noted').getAttribute('d')";
        assert_eq!(page.browser.evaluate(expanded).as_str().unwrap().matches('z').count(), step);
    }
    page.press(" ");
    page.press(".");
    // The agent is there already.
    page.click([1.5, 1.5], "left");
    page.comes_to_say("#caption", "A complete path, 0 cells long, at a cost of 0.");

    for (part, name) in [("grid", "drawn-1"), ("search", "drawn-2")] {
        page.browser.evaluate(&format!("document.getElementById('part').value = '{part}'"));
        page.browser.click("#save .main");
        page.comes_to_say("#saved", name);
        let result = desk.check(&format!(". --assignment {part} --case {name}"));
        let verdicts: Vec<Verdict> = result.cases.iter().map(|it| it.outcome.verdict).collect();
        assert_eq!(verdicts, [Verdict::Passed]);
    }
    let saved = desk.read("my-cases.yaml");
    for words in ["my-first-steps", "- [[6, 1], [8, 1], [8, 3], [6, 3]]", "moves: 4", "h: null"] {
        assert!(saved.contains(words), "no `{words}` in:\n{saved}");
    }
    page.has_fetched_nothing_else();
}

#[test]
#[ignore = "group browser"]
fn keys_edit_the_scene_and_tab_plays_the_other_assignments() {
    let desk = Desk::new();
    let markup = "<img src=x onerror=alert(1)> `<b>`";
    let case =
        json!({ "name": markup, "about": markup, "origin": [0, 0], "size": [2, 2], "cell": 1 });
    desk.write("mine.yaml", json!({ "kind": "grid.create", "cases": [case] }).to_string());
    let mut page = Page::open(&desk, "play");
    let obstacles = |page: &mut Page, count: usize| {
        let drawn = "document.querySelectorAll('svg[role] > .obstacle').length";
        wait_for(&format!("{count} obstacles"), || match page.browser.evaluate(drawn) {
            found if found == count => Ok(()),
            found => Err(found),
        });
    };
    obstacles(&mut page, 4);
    let selected = "document.querySelector('.handles .selected').getAttribute('points')";
    page.press("o");
    let unturned = page.browser.evaluate(selected);
    page.press("q");
    assert_ne!(page.browser.evaluate(selected), unturned);
    for (key, count) in [("Delete", 3), ("u", 4), ("t", 0), ("t", 4)] {
        page.press(key);
        obstacles(&mut page, count);
    }
    page.press("v");
    page.comes_to_say(".drawing li", "step");
    page.press("-");
    page.comes_to_say("figcaption", "80 x 40");
    page.press("-");
    page.comes_to_say("#refusal", "over the playground's limit");
    ["-", "-", "+", "+", "+"].into_iter().for_each(|key| page.press(key));
    assert_eq!(
        page.browser.evaluate("document.querySelector('[name=\"scene/cell\"]').value"),
        "0.25"
    );

    look(&mut page.browser, PHONE, "dark", "none");
    assert_eq!(page.browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), true);
    look(&mut page.browser, DESKTOP, "light", "none");
    for words in ["chunk wall", "the reference's enemy", "crank and rod"] {
        page.press("Tab");
        page.comes_to_say(".drawing li", words);
    }
    page.comes_to_say("#play", "Pause");
    page.press(" ");
    page.comes_to_say("#play", "Play");

    page.browser.evaluate(&format!("location.hash = {:?}", format!("grid/mine.yaml/{markup}")));
    page.comes_to_say("#about", "<img src=x onerror=alert(1)> <b>");
    page.has_fetched_nothing_else();
}

#[test]
#[ignore = "group browser"]
fn the_address_outlasts_a_reload_and_a_second_playground() {
    let desk = Desk::new();
    let mut page = Page::open(&desk, "play --assignment grid --case size/wide");
    let (second, _) = play(&desk, "play --assignment leg");
    let first = page.browser.evaluate("location.href");
    page.browser.visit(&second.address);
    page.comes_to_say(".drawing li", "crank and rod");
    page.browser.visit(first.as_str().unwrap());
    page.browser.reload();
    page.comes_to_say("figcaption", "grid");
    assert_eq!(page.browser.evaluate("location.hash"), "#grid/size/wide");
    page.has_fetched_nothing_else();
}

#[test]
#[ignore = "group browser"]
fn a_wrong_adjacency_is_what_is_saved() {
    let desk = Desk::new();
    desk.write_faulty("grid", ["reference", "faults/grid.yaml"], "corners-never-cut");
    let mut page = Page::open(&desk, "play");
    // The page opens on a failing case by itself.
    page.comes_to_say(".tag", "wrong");
    page.comes_to_say("#failure-count", "failing");
    page.press("8");
    page.comes_to_say(".tag", "passed");
    page.press("v");
    page.comes_to_say(".tag", "wrong");
    page.save_and_check(&desk).exits(1).says("is_traversable");
    page.press("7");
    page.comes_to_lack("#saved");
}

#[test]
#[ignore = "group browser"]
fn a_case_is_the_same_case_once_every_method_has_been_tried() {
    let desk = Desk::new();
    desk.write_faulty("search", ["reference", "faults/search.yaml"], "restart-keeps-the-records");
    let mut page = Page::open(&desk, "play --case restarts/the-same-again");
    page.comes_to_say(".tag", "wrong");
    page.comes_to_say("#hint", "Hint: ");
    page.press(" ");
    page.comes_to_say("#yaml", "h: null");
    page.comes_to_say("#edited", "edited");
    page.press(" ");
    page.press(" ");
    page.comes_to_lack("#edited");
    page.comes_to_rest();
    page.comes_to_say("#yaml", "earlier:");
    page.comes_to_say(".tag", "wrong");
}

#[test]
#[ignore = "group browser"]
fn a_refused_scene_keeps_its_own_picture_and_an_unknown_address_is_named() {
    let desk = Desk::new();
    let mut page = Page::open(&desk, "play");
    page.press("0");
    page.comes_to_say("figcaption", "12 x 7");
    page.press("a");
    page.comes_to_say(".drawing li", "obstacle");
    page.drag([5.0, 3.0], [8.0, 4.0]);
    page.comes_to_say("#refusal", "crosses itself");
    page.press("4");
    page.comes_to_say("figcaption", "48 x 24");
    page.press("0");
    for _ in 0..2 {
        page.comes_to_say("#refusal", "crosses itself");
        page.comes_to_say("figcaption", "12 x 7");
        page.browser.reload();
    }
    page.comes_to_say("figcaption", "12 x 7");
    page.browser.evaluate("location.hash = 'grid/size/nope'");
    page.comes_to_say("#notice", "There is no case grid/size/nope");
    page.has_fetched_nothing_else();
}
