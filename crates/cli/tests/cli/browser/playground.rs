//! The playground, worked with a mouse and a keyboard.

use pathgrade_harness::Verdict;
use serde_json::{Value, json};

use super::{Chromium, DESKTOP, PHONE, look};
use crate::play::client::Playing;
use crate::play::play;
use crate::support::{Desk, edit, right_grid};
use crate::waiting::wait_for;

type Point = [f64; 2];

struct Page {
    browser: Chromium,
    playing: Playing,
}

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
    page.drag([4.0, 5.5], [4.5, 5.0]);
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
    page.comes_to_say("#caption", "A complete path, 0 long, at a cost of 0.");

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
    let selected = "document.querySelector('.selected').getAttribute('points')";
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
    assert_eq!(page.browser.evaluate("document.getElementById('cell').value"), "0.25");

    look(&mut page.browser, PHONE, "dark", "none");
    assert_eq!(page.browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), true);
    look(&mut page.browser, DESKTOP, "light", "none");
    for words in ["chunk wall", "the reference's enemy", "the leg"] {
        page.press("Tab");
        page.comes_to_say(".drawing li", words);
    }
    page.press(" ");
    assert_eq!(
        page.browser.evaluate("document.querySelector('svg[role]').animationsPaused()"),
        true
    );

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
    page.comes_to_say(".drawing li", "the leg");
    page.browser.visit(first.as_str().unwrap());
    page.browser.reload();
    page.comes_to_say("figcaption", "grid");
    assert_eq!(page.browser.evaluate("location.hash"), "#grid/size/wide");
    page.has_fetched_nothing_else();
}

impl Page {
    fn open(desk: &Desk, line: &str) -> Self {
        let mut page = Self { browser: Chromium::start(), playing: play(desk, line).0 };
        look(&mut page.browser, DESKTOP, "light", "none");
        page.browser.visit(&page.playing.address);
        page.comes_to_say("figcaption", "grid");
        page
    }

    #[track_caller]
    fn comes_to_say(&mut self, selector: &str, words: &str) {
        wait_for(&format!("`{words}` in `{selector}`"), || {
            let texts = self.browser.texts(selector);
            if texts.iter().any(|text| text.contains(words)) { Ok(()) } else { Err(texts) }
        });
    }

    fn press(&mut self, key: &str) {
        for event in ["keyDown", "keyUp"] {
            self.browser.call("Input.dispatchKeyEvent", json!({ "type": event, "key": key }));
        }
    }

    /// At a point of the scene.
    fn mouse(&mut self, event: &str, [x, y]: Point, button: &str) {
        let to_screen = "document.querySelector('.handles').getScreenCTM()";
        let at = format!("new DOMPoint({x}, {y}).matrixTransform({to_screen}).toJSON()");
        let at = self.browser.evaluate(&at);
        let event = json!({ "type": event, "x": at["x"], "y": at["y"], "button": button });
        self.browser.call("Input.dispatchMouseEvent", event);
    }

    fn click(&mut self, at: Point, button: &str) {
        self.mouse("mousePressed", at, button);
        self.mouse("mouseReleased", at, button);
    }

    fn drag(&mut self, from: Point, to: Point) {
        self.mouse("mousePressed", from, "left");
        self.mouse("mouseMoved", [0, 1].map(|axis| from[axis].midpoint(to[axis])), "left");
        self.mouse("mouseMoved", to, "left");
        self.mouse("mouseReleased", to, "left");
    }

    fn has_fetched_nothing_else(&self) {
        let ours = self.playing.address.split('#').next().unwrap();
        for request in self.browser.seen("Network.requestWillBeSent") {
            let url = request["params"]["request"]["url"].as_str().unwrap();
            assert!(url.starts_with(ours) || url == "data:,", "{url}");
        }
        assert_eq!(self.browser.seen("Runtime.exceptionThrown"), [] as [&Value; 0]);
    }
}
