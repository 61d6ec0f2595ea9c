//! The playground's page in a browser, and what a user does there.

use serde_json::{Value, json};

use super::{Chromium, DESKTOP, look};
use crate::play::client::Playing;
use crate::play::play;
use crate::support::{Desk, Ran};
use crate::waiting::wait_for;

type Point = [f64; 2];

pub(super) struct Page {
    pub browser: Chromium,
    playing: Playing,
}

impl Page {
    pub(super) fn open(desk: &Desk, line: &str) -> Self {
        let mut page = Self { browser: Chromium::start(), playing: play(desk, line).0 };
        look(&mut page.browser, DESKTOP, "light", "none");
        page.browser.visit(&page.playing.address);
        page.comes_to_say(".outcome", "Your");
        page.browser.evaluate("document.querySelector('details:has(#yaml)').open = true");
        page
    }

    #[track_caller]
    pub(super) fn comes_to_say(&mut self, selector: &str, words: &str) {
        wait_for(&format!("`{words}` in `{selector}`"), || {
            let texts = self.browser.texts(selector);
            if texts.iter().any(|text| text.contains(words)) { Ok(()) } else { Err(texts) }
        });
    }

    #[track_caller]
    pub(super) fn comes_to_lack(&mut self, selector: &str) {
        wait_for(&format!("no `{selector}`"), || match self.browser.texts(selector) {
            texts if texts.is_empty() => Ok(()),
            texts => Err(texts),
        });
    }

    /// Until the answer to the last edit is shown.
    pub(super) fn comes_to_rest(&mut self) {
        self.comes_to_lack("[aria-busy=true]");
    }

    pub(super) fn choose_tool(&mut self, name: &str) {
        self.browser.click(&format!("#tool [value='{name}']"));
    }

    /// Over what is in a field of the form, a character at a time.
    pub(super) fn type_in(&mut self, place: &str, text: &str) {
        let field = format!("document.querySelector('#form [name={place:?}]')");
        self.browser.evaluate(&format!("{field}.focus(), {field}.select()"));
        for character in text.chars() {
            self.browser.call("Input.insertText", json!({ "text": character }));
        }
        self.press("Escape");
    }

    /// Saves the draft, and runs the command that the page then gives.
    pub(super) fn save_and_check(&mut self, desk: &Desk) -> Ran {
        self.browser.click("#save .main");
        self.comes_to_say("#saved", "Saved in");
        let command = self.browser.texts("#saved code").remove(1);
        desk.run(command.strip_prefix("pathgrade ").unwrap())
    }

    pub(super) fn press(&mut self, key: &str) {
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

    pub(super) fn click(&mut self, at: Point, button: &str) {
        self.mouse("mousePressed", at, button);
        self.mouse("mouseReleased", at, button);
    }

    pub(super) fn drag(&mut self, from: Point, to: Point) {
        self.mouse("mousePressed", from, "left");
        self.mouse("mouseMoved", [0, 1].map(|axis| from[axis].midpoint(to[axis])), "left");
        self.mouse("mouseMoved", to, "left");
        self.mouse("mouseReleased", to, "left");
    }

    pub(super) fn has_fetched_nothing_else(&self) {
        let ours = self.playing.address.split('#').next().unwrap();
        for request in self.browser.seen("Network.requestWillBeSent") {
            let url = request["params"]["request"]["url"].as_str().unwrap();
            assert!(url.starts_with(ours) || url == "data:,", "{url}");
        }
        assert_eq!(self.browser.seen("Runtime.exceptionThrown"), [] as [&Value; 0]);
    }
}
