//! What the playground adds to a student's own time, while something is dragged across a case.

#[path = "../tests/cli/play/client.rs"]
mod client;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use client::Playing;
use serde_json::{Value, json};
use tempfile::TempDir;

const MOVES: usize = 301;
/// An answer may take twice the submission's own call, or this many milliseconds.
const ENOUGH_MILLISECONDS: f64 = 10.0;

struct Drag {
    assignment: &'static str,
    /// A plain right solution, as the handout describes it.
    solution: &'static str,
    case: &'static str,
    /// A JSON pointer to a point or a polygon among the case's keys, or on its board.
    dragged: &'static str,
    /// How far it goes along x in each move. Always onwards, so that no answer is a remembered one.
    pace: f64,
}

const fn drag(
    assignment: &'static str,
    solution: &'static str,
    case: &'static str,
    dragged: &'static str,
    pace: f64,
) -> Drag {
    Drag { assignment, solution, case, dragged, pace }
}

const DRAGS: [Drag; 6] = [
    drag(
        "grid",
        "reference/solutions/grid/three_tests.rs",
        "scenes/maze",
        "/scene/obstacles/4",
        -0.03,
    ),
    drag(
        "leg",
        "reference/solutions/leg/cosine_law.rs",
        "reach/a-stride-on-a-fine-grid",
        "/leg/hip",
        0.1,
    ),
    drag(
        "navtree",
        "reference/solutions/navtree/flat_chunks.rs",
        "shortest/crossing-burrows",
        "/steps/0/burrow/through/1",
        -0.01,
    ),
    drag(
        "enemy",
        "reference/solutions/enemy/one_match.rs",
        "chase/follows-the-path",
        "/player",
        0.01,
    ),
    drag(
        "network",
        "cases/network/solutions/every_side.rs",
        "scenes/rooms-and-doors",
        "/nodes/0",
        0.005,
    ),
    drag(
        "navmesh",
        "cases/navmesh/solutions/every_triple.rs",
        "graph/a-plaza",
        "/obstacles/0",
        0.001,
    ),
];

fn main() -> ExitCode {
    println!(
        "{:10} {:>6} {:>10} {:>12} {:>18}",
        "medians", "moves", "call, ms", "answer, ms", "share of allowed"
    );
    let shares = DRAGS.map(|drag| measure(&drag));
    println!("an answer is allowed twice the call, or {ENOUGH_MILLISECONDS} ms");
    if shares.iter().all(|&share| share <= 1.0) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints a row, and returns the median share of its allowance that an answer took.
fn measure(drag: &Drag) -> f64 {
    let folder = TempDir::new().expect("there is room");
    let solution = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(drag.solution);
    fs::copy(solution, folder.path().join(drag.assignment).with_extension("rs"))
        .expect("it is a checkout");
    let mut command = Command::new(env!("CARGO_BIN_EXE_pathgrade"));
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    let playing =
        Playing::start(command.arg("play").current_dir(&folder).env("PATHGRADE_CACHE", cache));
    let mut page = playing.connect();
    let name = json!({ "assignment": drag.assignment, "id": drag.case });
    let mut opened = page.call("open", &name);
    let (call, mut request, pointer) = if opened["board"].is_null() {
        let mut request = name;
        request["edited"] =
            json!({ "kind": opened["case"]["kind"], "keys": opened["case"]["keys"] });
        ("case", request, format!("/edited/keys{}", drag.dragged))
    } else {
        ("board", opened["board"].take(), drag.dragged.to_owned())
    };
    // This builds the submission.
    page.call(call, &request);

    let (mut calls, mut answers, mut shares) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..MOVES {
        shift(request.pointer_mut(&pointer).expect("it is there"), drag.pace);
        let started = Instant::now();
        let (status, body) = page.post(call, &request);
        let answer = started.elapsed().as_secs_f64() * 1000.0;
        // A few places are refused as unfair, and those answers would be quick.
        if status == 200 {
            let drawn: Value = serde_json::from_str(&body).expect("it is JSON");
            assert!(body.contains("<svg") && body.contains(">passed<"), "{body}");
            let call = drawn["seconds"].as_f64().expect("it is told") * 1000.0;
            calls.push(call);
            answers.push(answer);
            shares.push(answer / ENOUGH_MILLISECONDS.max(2.0 * call));
        }
    }
    let count = shares.len();
    assert!(count > MOVES / 2, "only {count} moves of {} were answered", drag.assignment);
    let [call, answer, share] = [calls, answers, shares].map(|mut values| {
        values.sort_by(f64::total_cmp);
        values[count / 2]
    });
    println!("{:10} {count:>6} {call:>10.2} {answer:>12.2} {share:>18.2}", drag.assignment);
    share
}

fn shift(shape: &mut Value, by: f64) {
    match shape[0].as_f64() {
        Some(x) => shape[0] = (x + by).into(),
        None => {
            shape.as_array_mut().expect("it is a polygon").iter_mut().for_each(|it| shift(it, by))
        }
    }
}
