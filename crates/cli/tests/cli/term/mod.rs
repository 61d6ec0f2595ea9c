//! A term of several assignments, with all that staff decide in it.

mod attempts;
mod by_hand;
mod late_days;
mod other_systems;
mod patches;
mod similarity;
mod whole_term;
mod workbooks;

use std::collections::HashMap;

use crate::support::{Desk, Ran};

const ASSIGNMENTS: [&str; 3] = ["alpha", "beta", "gamma"];
/// With it, each day costs a tenth of the maximum.
const LATE: &str = "due: 2027-02-01 23:59\nlate: { percent_per_day: 10 }\n";
const BROKEN: &str =
    "pub fn double(number: i32) -> i32 {\n    let twice = number * 2\n    twice\n}\n";

/// A course in `course`, in New York, with the first `count` of [`ASSIGNMENTS`]. Each has five cases of 20 points.
fn course(count: usize, settings: &str) -> Desk {
    let desk = Desk::new();
    let head = "version: 1\ntitle: Term\ntime_zone: America/New_York\nlanguages: [rust]\n";
    desk.write("course/course.yaml", format!("{head}{settings}\n"));
    for id in &ASSIGNMENTS[..count] {
        let cases: String =
            (1..=5).map(|n| format!("  - {{ name: n{n}, number: {n} }}\n")).collect();
        for (name, text) in [
            (
                "assignment.yaml",
                "version: 1\nfunctions: { double: { rule: It is twice the number. } }\n",
            ),
            ("suite.yaml", "version: 1\ntopics: [{ name: numbers, points: 100 }]\n"),
            ("numbers.yaml", &format!("kind: {id}.double\ncases:\n{cases}")),
            ("reference.rs", "pub fn double(number: i32) -> i32 { number + number }\n"),
            (&format!("starter/{id}.rs"), "pub fn double(number: i32) -> i32 { todo!() }\n"),
        ] {
            desk.write(&format!("course/{id}/{name}"), text);
        }
    }
    desk.run("snapshot --course course").exits(0);
    desk
}

/// A solution that earns `points`, which are a multiple of 20.
fn worth(points: u32) -> String {
    let last = points / 20;
    format!(
        "pub fn double(number: i32) -> i32 {{\n    if number <= {last} {{ number * 2 }} else {{ 0 }}\n}}\n"
    )
}

/// Each row of a CSV, by its headings.
fn records(text: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

impl Desk {
    fn rule(&self, assignment: &str, settings: &str) -> &Self {
        self.write(
            &format!("course/{assignment}/marking.yaml"),
            format!("version: 1\n{settings}\n"),
        )
    }

    /// Into a folder that is named for the assignment, unless `flags` have an `--out`.
    fn mark(&self, assignment: &str, flags: &str) -> Ran {
        let out =
            if flags.contains("--out") { String::new() } else { format!(" --out {assignment}") };
        self.run(&format!("grade {flags} --course course --assignment {assignment}{out}"))
    }

    /// Puts each student's work in `in-<assignment>`, and in `<assignment>.csv` a time that is so many days late.
    fn hand_in(&self, assignment: &str, class: &[(&str, u32, u32)]) -> String {
        let mut times = "id,submitted_at\n".to_owned();
        for (id, points, days) in class {
            self.write(&format!("in-{assignment}/{id}/{assignment}.rs"), worth(*points));
            times += &format!("{id},2027-02-0{} 10:00\n", 1 + days);
        }
        self.write(&format!("{assignment}.csv"), times);
        format!("in-{assignment} --times {assignment}.csv")
    }

    /// The hash that a patch names a student's work by.
    fn hash(&self, run: &str, student: &str) -> String {
        let result: serde_json::Value =
            serde_json::from_str(&self.read(&format!("{run}/results/{student}.json"))).unwrap();
        result["provenance"]["source"].as_str().unwrap().to_owned()
    }

    fn page(&self, run: &str, student: &str) -> String {
        self.run(&format!("report {run} --format feedback --out pages-{run}")).exits(0);
        self.read(&format!("pages-{run}/{student}.html"))
    }
}
