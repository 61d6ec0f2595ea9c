//! How fast a class is graded, as ratios in one run. docs/contributors/performance.md has the method.
//!
//! Arguments pick parts: `floor`, `checker`, `csharp`, `watch`, `python`, `nextest`, `scale`. With none,
//! all are run. `CLASS_SIZE=10` makes the classes of `floor`, `csharp` and `python` that small, for a quick look.

mod checker;
mod csharp;
mod floor;
mod nextest;
mod python;
mod scale;
mod submissions;
mod watch;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

use pathgrade_harness::{Points, Status, SubmissionResult};

use crate::submissions::Mix;

const CLASS: usize = 200;

struct Graded {
    seconds: f64,
    seconds_in_calls: f64,
}

fn main() {
    let parts: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let desk = tempfile::tempdir().unwrap();
    let desk = desk.path();
    // The SDK is built once for a machine, and is no part of either side.
    submissions::write_class(&desk.join("first"), 1, Mix::AllRight);
    grade(desk, "first", Mix::AllRight);

    if is_wanted("floor") {
        floor::compare(desk);
    }
    if is_wanted("checker") {
        checker::compare(desk);
    }
    if is_wanted("csharp") {
        csharp::compare(desk);
    }
    if is_wanted("watch") {
        watch::compare(desk);
    }
    if is_wanted("python") {
        python::compare(desk);
    }
    if is_wanted("nextest") {
        nextest::compare(desk);
    }
    if is_wanted("scale") {
        scale::compare(desk);
    }
}

fn size(usual: usize) -> usize {
    env::var("CLASS_SIZE").map_or(usual, |size| size.parse().expect("CLASS_SIZE is a number"))
}

fn median_ms(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2] * 1000.0
}

fn cores() -> usize {
    thread::available_parallelism().unwrap().get()
}

fn pathgrade(desk: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pathgrade"));
    command.current_dir(desk).env("PATHGRADE_CACHE", desk.join("cache")).stderr(Stdio::null());
    command
}

fn grade(desk: &Path, class: &str, mix: Mix) -> Graded {
    let (out, started) = (desk.join(format!("{class}-marks")), Instant::now());
    let mut command = pathgrade(desk);
    command.args(["grade", class, "--assignment=grid", "--out"]).arg(&out).stdout(Stdio::null());
    assert!(command.status().unwrap().success());
    let seconds = started.elapsed().as_secs_f64();

    let mut seconds_in_calls = 0.0;
    for file in fs::read_dir(out.join("results")).unwrap() {
        let result: SubmissionResult =
            serde_json::from_slice(&fs::read(file.unwrap().path()).unwrap()).unwrap();
        let is_right =
            result.score == Points::from(100) && !result.cases.iter().any(|case| case.is_failure());
        assert_eq!(
            (result.status, is_right),
            (Status::Graded, !mix.is_faulty(result.student.parse().unwrap()))
        );
        seconds_in_calls += result.cases.iter().map(|case| case.outcome.seconds).sum::<f64>();
    }
    Graded { seconds, seconds_in_calls }
}
