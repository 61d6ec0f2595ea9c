//! What failing costs: `check` on each of grid's known faults, against a right solution.
//!
//! `cargo bench --bench check -- WORD` takes only the faults whose names hold the word.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{env, fs};

use pathgrade_harness::yaml::Document;
use serde::Deserialize;
use tempfile::TempDir;

const ROUNDS: usize = 5;
const GOAL: f64 = 2.0;

#[derive(Deserialize)]
struct Faults {
    base: String,
    faults: Vec<Fault>,
}

#[derive(Deserialize)]
struct Fault {
    name: String,
    edits: Vec<(String, String)>,
}

fn main() -> ExitCode {
    let reference = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../reference");
    let read = |name: &str| fs::read_to_string(reference.join(name)).expect("it is a checkout");
    let list = Document::parse(Path::new("grid.yaml"), read("faults/grid.yaml"));
    let Faults { base, mut faults } = list.and_then(|list| list.read(1)).expect("it is valid");
    let word = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    faults.retain(|fault| fault.name.contains(&word));
    assert!(!faults.is_empty(), "no fault's name holds `{word}`");

    let right = read(&base);
    let mut timer = Timer { folder: TempDir::new().expect("there is room"), runs: 0 };
    // The first run also builds the SDK.
    timer.check(&right, true);

    println!("{:36} {:>9} {:>9} {:>6}", "fault", "right", "failing", "ratio");
    let mut ratios = Vec::new();
    for Fault { name, edits } in &faults {
        let wrong = edits.iter().fold(right.clone(), |text, (from, to)| text.replace(from, to));
        // In pairs, so that a change in the machine's load falls on both.
        let pairs = [(); ROUNDS].map(|()| (timer.check(&right, true), timer.check(&wrong, false)));
        let [right_ms, wrong_ms, ratio] = [
            pairs.map(|(right, _)| right * 1000.0),
            pairs.map(|(_, wrong)| wrong * 1000.0),
            pairs.map(|(right, wrong)| wrong / right),
        ]
        .map(|mut values| median(&mut values));
        println!("{name:36} {right_ms:>6.0} ms {wrong_ms:>6.0} ms {ratio:>6.2}");
        ratios.push(ratio);
    }
    let over = ratios.iter().filter(|&&ratio| ratio > GOAL).count();
    let (middle, worst) = (median(&mut ratios), ratios[ratios.len() - 1]);
    println!("median {middle:.2}, worst {worst:.2}; {over} of {} over {GOAL}", ratios.len());
    if over == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

struct Timer {
    folder: TempDir,
    runs: usize,
}

impl Timer {
    /// Seconds for the whole command. No two sources are the same, so none is built from a cache.
    fn check(&mut self, source: &str, is_right: bool) -> f64 {
        self.runs += 1;
        let source = format!("{source}\npub const RUN: usize = {};\n", self.runs);
        fs::write(self.folder.path().join("grid.rs"), source).expect("there is room");
        let mut command = Command::new(env!("CARGO_BIN_EXE_pathgrade"));
        command.args(["check", "grid.rs"]).current_dir(&self.folder);
        command.env("PATHGRADE_CACHE", self.folder.path().join("cache"));

        let started = Instant::now();
        let output = command.output().expect("pathgrade starts");
        let seconds = started.elapsed().as_secs_f64();
        let text = String::from_utf8_lossy(&output.stdout);
        let was_shrunk = text.contains("--case shrunk/");
        assert_eq!((output.status.success(), was_shrunk), (is_right, !is_right), "{text}");
        seconds
    }
}

/// Leaves `values` sorted.
fn median(values: &mut [f64]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}
