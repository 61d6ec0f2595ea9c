//! A save of C# under `check --watch`, against a `check` that starts from nothing.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use crate::pathgrade;

const SAVES: usize = 7;
const FULL_MARKS: &str = "Score: 100 / 100";

pub(crate) fn compare(desk: &Path) {
    let right = pathgrade_reference::files()["solutions/grid/ThreeTests.cs"];
    // No two are alike, so that no build is cached.
    let save = |folder: &str, number: usize| {
        fs::create_dir_all(desk.join(folder)).unwrap();
        let text = right.replace("Sample solution", &format!("{folder} {number}"));
        fs::write(desk.join(folder).join("CreateGrid.cs"), text).unwrap();
    };
    save("watched", 0);
    let mut watch = pathgrade(desk);
    let mut watch =
        watch.args(["check", "watched", "--watch"]).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut scores = lines.filter(|line| line.starts_with("Score:"));
    assert_eq!(scores.next().unwrap(), FULL_MARKS);

    // In turns, in case the machine's speed drifts.
    let time_both = |number| {
        let started = Instant::now();
        save("watched", number);
        assert_eq!(scores.next().unwrap(), FULL_MARKS);
        let warm = started.elapsed().as_secs_f64();
        save("cold", number);
        let started = Instant::now();
        let output = pathgrade(desk).args(["check", "cold"]).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(FULL_MARKS));
        (warm, started.elapsed().as_secs_f64())
    };
    let (warm, cold): (Vec<f64>, Vec<f64>) = (1..=SAVES).map(time_both).unzip();
    watch.kill().and_then(|()| watch.wait()).unwrap();
    let [warm, cold] = [warm, cold].map(crate::median_ms);
    println!(
        "A save of C#: {warm:.0} ms, {:.2} times the {cold:.0} ms of a cold check",
        warm / cold
    );
}
