//! What the playground adds to a student's own time: an obstacle is dragged across 80 x 40 cells.

#[path = "../tests/cli/play/client.rs"]
mod client;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use client::Playing;
use serde_json::json;
use tempfile::TempDir;

/// Every cell against every obstacle, as the handout describes it.
const NAIVE: &str = "../../reference/solutions/grid/three_tests.rs";
const CASE: &str = "scenes/maze";
/// The maze's star.
const DRAGGED: usize = 4;
const MOVES: usize = 1001;
const GOAL: f64 = 2.0;

fn main() -> ExitCode {
    let folder = TempDir::new().expect("there is room");
    let naive = Path::new(env!("CARGO_MANIFEST_DIR")).join(NAIVE);
    fs::copy(naive, folder.path().join("grid.rs")).expect("it is a checkout");
    let mut command = Command::new(env!("CARGO_BIN_EXE_pathgrade"));
    command.arg("play").current_dir(&folder).env("PATHGRADE_CACHE", folder.path().join(".cache"));
    let playing = Playing::start(&mut command);
    let mut page = playing.connect();
    let mut board = page.call("open", &json!({ "assignment": "grid", "id": CASE }))["board"].take();
    // This builds the submission.
    let mut last_picture = page.call("board", &board)["picture"].take();

    let (mut calls, mut answers, mut ratios) = (Vec::new(), Vec::new(), Vec::new());
    let mut changes = 0;
    for _ in 0..MOVES {
        // Always onwards, so that no answer can be a remembered one.
        for corner in board["scene"]["obstacles"][DRAGGED].as_array_mut().expect("it is there") {
            corner[0] = (corner[0].as_f64().expect("it is a point") - 0.01).into();
        }
        let started = Instant::now();
        let mut drawn = page.call("board", &board);
        let answer = started.elapsed().as_secs_f64();

        let (text, call) = (drawn.to_string(), drawn["seconds"].as_f64().expect("it is told"));
        assert!(text.contains("Your grid, 80 x 40") && text.contains(">passed<"), "{text}");
        changes += usize::from(drawn["picture"] != last_picture);
        last_picture = drawn["picture"].take();
        calls.push(call * 1000.0);
        answers.push(answer * 1000.0);
        ratios.push(answer / call);
    }
    assert!(changes > MOVES / 2, "the picture followed only {changes} of {MOVES} moves");

    println!("{:28} {:>8} {:>16}", format!("{MOVES} moves"), "median", "95th percentile");
    summarise("the submission's call, ms", calls);
    summarise("the whole answer, ms", answers);
    let ratio = summarise("ratio, move by move", ratios);
    println!("the goal is a median ratio under {GOAL}");
    if ratio < GOAL { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints a row, and returns the median.
fn summarise(name: &str, mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    let [median, high] = [50, 95].map(|percent| values[values.len() * percent / 100]);
    println!("{name:28} {median:>8.2} {high:>16.2}");
    median
}
