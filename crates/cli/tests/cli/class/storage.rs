//! The forms in which results are stored.

use std::fs;
use std::io::Read;

use flate2::read::GzDecoder;
use pathgrade_class::read_runs;
use pathgrade_harness::SubmissionResult;
use serde_json::Value;

use crate::class::reruns::class_of;
use crate::support::{Desk, edit};

const GRADE: &str = "grade class --course course --out out";

/// `s0` is right, and `s1` has many failures with figures. No other test shares their cached outcomes.
fn class() -> Desk {
    let desk = class_of(1);
    desk.write("class/s1.rs", edit(&desk.read("class/s0.rs"), " || edges_meet()", ""));
    desk
}

fn names(desk: &Desk, folder: &str) -> Vec<String> {
    desk.files(folder).keys().map(|path| path.display().to_string()).collect()
}

fn remove_figures(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| !key.ends_with("figures"));
            fields.values_mut().for_each(remove_figures);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_figures),
        _ => {}
    }
}

#[test]
fn both_forms_hold_the_whole_result_in_half_the_room_or_less() {
    let desk = class();
    let opened = || read_runs(&[desk.path("out")]).unwrap().result("s1").unwrap();
    desk.run(GRADE).exits(0);
    let (plain, from_plain) = (desk.read("out/results/s1.json"), opened());

    desk.run(&format!("{GRADE} --compress")).exits(0);
    assert_eq!(names(&desk, "out/results"), ["s0.json.gz", "s1.json.gz"]);
    let (gzipped, mut text) =
        (fs::read(desk.path("out/results/s1.json.gz")).unwrap(), String::new());
    GzDecoder::new(&gzipped[..]).read_to_string(&mut text).unwrap();
    let whole: SubmissionResult = serde_json::from_str(&text).unwrap();
    let shrunk = whole.cases.iter().find_map(|case| case.outcome.shrunk.as_ref());
    assert!(!shrunk.unwrap().failure.figures.is_empty());
    assert!(from_plain == whole && opened() == whole);

    // A program that reads the plain form finds every other field where it was.
    let [mut found, mut expected] = [&plain, &text].map(|json| json.parse::<Value>().unwrap());
    remove_figures(&mut found);
    remove_figures(&mut expected);
    assert!(found == expected && found["version"] == 1);
    let printed = pathgrade_report::json(&whole).len();
    assert!(
        plain.len() < printed / 2 && gzipped.len() < printed / 5,
        "{} of {printed}",
        plain.len()
    );
}

#[test]
fn a_compressed_run_is_merged_regraded_and_replaced_like_any_other() {
    let desk = class();
    desk.run("grade class --course course --out whole").exits(0);
    desk.run(&format!("{GRADE} --shard 1/2")).exits(0);
    desk.run(&format!("{GRADE} --shard 2/2 --compress")).exits(0);
    for file in ["scores.csv", "index.html"] {
        assert_eq!(desk.read(&format!("out/{file}")), desk.read(&format!("whole/{file}")));
    }
    desk.run("report out --format json --out scores.json").exits(0);
    assert_eq!(desk.read("scores.json"), desk.run("report whole --format json").exits(0).out);
    desk.run("grade class --course course --regrade out --out again").exits(0);
    desk.run("replay class --course course --run out --student s1 --case size/wide").exits(0);

    fs::rename(desk.path("class/s1.rs"), desk.path("class/s2.rs")).unwrap();
    desk.run(&format!("{GRADE} --compress")).exits(0);
    desk.run(GRADE).exits(0);
    assert_eq!(names(&desk, "out/results"), ["s0.json", "s2.json"]);
    assert_eq!(names(&desk, "out/superseded"), ["s1.json.gz"]);
}

#[test]
fn damage_to_either_form_is_named() {
    let desk = Desk::new();
    desk.copy("crates/cli/tests/stored/2", ".");
    desk.write(
        "compressed/results/ada.json.gz",
        &desk.files("compressed/results").pop_first().unwrap().1[..200],
    );
    desk.run("report compressed").exits(2).says("ada.json.gz: the file is damaged");
    desk.edit("plain/results/ada.json", "\"packed_figures\": \"H4sI", "\"packed_figures\": \"");
    desk.run("report plain").exits(2).says("ada.json: the file is damaged");
    desk.edit("plain/run.json", "\"version\": 2", "\"version\": 3");
    desk.run("report plain").exits(2).says("run.json: format version 3 needs a newer pathgrade");
}

#[test]
fn a_run_that_is_copied_over_one_of_the_other_form_gives_no_old_mark() {
    let desk = Desk::new();
    desk.copy("crates/cli/tests/stored/2/plain", "out");
    desk.copy("crates/cli/tests/stored/2/compressed", "out");
    desk.run("report out").exits(2).says("ada.json: there is also a compressed result");
}
