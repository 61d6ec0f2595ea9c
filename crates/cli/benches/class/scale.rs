//! How time and memory grow from a class of 2,000 to one of 20,000, each graded in shards.
//!
//! Both repeat the same submissions, which are graded once beforehand. So the cache answers for every
//! student, and no compiler's time hides the work that could grow faster than the class.

use std::io::BufReader;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use flate2::read::GzDecoder;
use serde::Deserialize;
use serde_json::Value;
use walkdir::WalkDir;

use crate::submissions::{self, Mix};
use crate::{grade, pathgrade};

const SMALL: usize = 2_000;
const LARGE: usize = 20_000;
/// Enough for every known fault to be among them.
const DISTINCT: usize = 100;
const SHARDS: usize = 4;
const STAGES: [&str; 3] = ["grade, in shards", "merge, as CSV", "merge, as JSON"];

#[derive(Clone, Copy, Default)]
struct Cost {
    seconds: f64,
    /// Of the largest single process. Zero where there is no `/proc`.
    peak_megabytes: f64,
}

#[derive(Deserialize)]
struct Scores {
    students: Vec<Score>,
}

#[derive(Deserialize)]
struct Score {
    student: String,
    score: f64,
}

pub(crate) fn compare(desk: &Path) {
    let sources = submissions::write_class(&desk.join("distinct"), DISTINCT, Mix::HalfFaulty);
    grade(desk, "distinct", Mix::HalfFaulty);
    run(desk, "report distinct-marks --format=json --out=distinct.json");
    let marks = marks_in(&desk.join("distinct.json"));
    run(desk, "grade distinct --assignment=grid --out=compressed --compress");
    let [plain, compressed] = ["distinct-marks", "compressed"].map(|run| bytes_in(&desk.join(run)));
    let printed = |student| {
        let file = fs::File::open(desk.join(format!("compressed/results/{student}.json.gz")));
        let result: Value =
            serde_json::from_reader(BufReader::new(GzDecoder::new(file.unwrap()))).unwrap();
        format!("{result:#}").len()
    };
    let printed: usize = (0..DISTINCT).map(printed).sum();
    println!(
        "{DISTINCT} mixed are {} bytes a student as `check` prints them, and store {}, or {} with --compress",
        printed / DISTINCT,
        plain / DISTINCT,
        compressed / DISTINCT
    );

    // A small class on either side, in case the machine's speed drifts.
    let [before, large, after] =
        [SMALL, LARGE, SMALL].map(|size| class(desk, size, &sources, &marks));
    for (stage, name) in STAGES.iter().enumerate() {
        let (before, large, after) = (before[stage], large[stage], after[stage]);
        let seconds = before.seconds.midpoint(after.seconds);
        let megabytes = before.peak_megabytes.midpoint(after.peak_megabytes);
        println!(
            "{name}, {SMALL} to {LARGE}: {seconds:.1} s to {:.1} s, {:.1} times; {megabytes:.0} MB to {:.0} MB, {:.1} times",
            large.seconds,
            large.seconds / seconds,
            large.peak_megabytes,
            large.peak_megabytes / megabytes,
        );
    }
}

/// The cost of each of `STAGES`. Each shard has a folder of its own, as on a machine of its own.
fn class(desk: &Path, size: usize, sources: &[String], marks: &[f64]) -> [Cost; 3] {
    let folder = desk.join("scale");
    for (student, source) in sources.iter().cycle().take(size).enumerate() {
        // A file's name is part of what the cache goes by.
        let own = folder.join(format!("class/{student}"));
        fs::create_dir_all(&own).unwrap();
        fs::write(own.join(format!("{}.rs", student % sources.len())), source).unwrap();
    }
    let (mut grading, mut shards) = (Cost::default(), String::new());
    for shard in 1..=SHARDS {
        let out = format!("scale/marks/{shard}");
        let line =
            format!("grade scale/class --assignment=grid --shard={shard}/{SHARDS} --out={out}");
        let cost = run(desk, &line);
        grading.seconds += cost.seconds;
        grading.peak_megabytes = grading.peak_megabytes.max(cost.peak_megabytes);
        shards += &format!(" {out}");
    }
    let [csv, json] = ["csv", "json"].map(|format| {
        run(desk, &format!("report{shards} --format={format} --out=scale/all.{format}"))
    });

    assert!(marks_in(&folder.join("all.json")).iter().eq(marks.iter().cycle().take(size)));
    assert_eq!(csv::Reader::from_path(folder.join("all.csv")).unwrap().records().count(), size);
    println!("{size} store {} bytes a student", bytes_in(&folder.join("marks")) / size);
    fs::remove_dir_all(folder).unwrap();
    [grading, csv, json]
}

/// `line` is split at spaces.
fn run(desk: &Path, line: &str) -> Cost {
    let (started, mut peak_megabytes) = (Instant::now(), 0.0);
    let mut process = pathgrade(desk).args(line.split(' ')).stdout(Stdio::null()).spawn().unwrap();
    while process.try_wait().unwrap().is_none() {
        peak_megabytes = peak_megabytes_of(process.id()).unwrap_or(peak_megabytes);
        thread::sleep(Duration::from_millis(5));
    }
    assert!(process.wait().unwrap().success(), "{line}");
    Cost { seconds: started.elapsed().as_secs_f64(), peak_megabytes }
}

fn peak_megabytes_of(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

/// In the order of the students' numbers.
fn marks_in(report: &Path) -> Vec<f64> {
    let Scores { mut students } = serde_json::from_slice(&fs::read(report).unwrap()).unwrap();
    students.sort_by_key(|it| it.student.parse::<usize>().unwrap());
    students.iter().map(|it| it.score).collect()
}

fn bytes_in(folder: &Path) -> usize {
    let entries = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().metadata().unwrap());
    entries.filter(fs::Metadata::is_file).map(|file| file.len() as usize).sum()
}
