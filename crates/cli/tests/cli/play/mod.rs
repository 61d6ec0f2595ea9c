//! `pathgrade play`, without a browser. `browser::playground` tests its page.

mod cases;
pub(crate) mod client;
mod code;
mod guards;

use client::{Connection, Playing};
use serde_json::{Value, json};

use crate::support::Desk;

/// `line` is split at spaces.
pub(crate) fn play(desk: &Desk, line: &str) -> (Playing, Connection) {
    let playing = Playing::start(&mut desk.command(&line.split(' ').collect::<Vec<_>>()));
    let connection = playing.connect();
    (playing, connection)
}

/// 3 x 2, with an obstacle on the edges of the bottom row's middle cell.
fn board() -> Value {
    let obstacle = [[1, 0], [2, 0], [2, 1], [1, 1]];
    json!({ "scene": { "origin": [0, 0], "size": [3, 2], "cell": 1, "obstacles": [obstacle] } })
}

/// The HTML that the page would show of an answer.
fn shown(answer: &Value) -> String {
    ["picture", "outcomes"].map(|part| answer[part].as_str().unwrap()).concat()
}

#[track_caller]
fn shows(answer: &Value, all: &[&str]) {
    let shown = shown(answer);
    all.iter().for_each(|words| assert!(shown.contains(words), "no `{words}` in:\n{shown}"));
}
