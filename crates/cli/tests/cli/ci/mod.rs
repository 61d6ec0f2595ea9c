//! What CI runs and publishes.

mod formats;
mod privacy;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use pathgrade_harness::yaml::Document;

use crate::lms::{HIDDEN, course, right, wrong_at};
use crate::support::{Desk, Ran, repository};

const PUBLISH: &str = ".github/workflows/publish-scores.yml";

/// Runs one step of a workflow in `folder`, as GitHub's `bash` would.
fn play(desk: &Desk, workflow: &Path, step: &str, folder: &str, set: &[(&str, &str)]) -> Ran {
    let tree = Document::parse(workflow, fs::read_to_string(workflow).unwrap()).unwrap().tree;
    let jobs = tree["jobs"].as_object().unwrap().values();
    let mut steps = jobs.flat_map(|job| job["steps"].as_array().unwrap());
    let script = steps.find(|it| it["name"] == step).unwrap()["run"].as_str().unwrap();

    let ours = desk.command(&[]);
    let installed = Path::new(ours.get_program()).parent().unwrap();
    let mut bash = Command::new("bash");
    bash.args(["-e", "-o", "pipefail", "-c", script]).current_dir(desk.path(folder));
    bash.envs(ours.get_envs().map(|(name, value)| (name, value.unwrap())));
    bash.env("PATH", format!("{}:{}", installed.display(), env::var("PATH").unwrap()));
    bash.env("GITHUB_STEP_SUMMARY", desk.path("summary.md")).env("RUNNER_TEMP", desk.path("temp"));
    Ran::of(bash.envs(set.iter().copied()))
}

/// A course whose class, in `course/submissions/grid`, has something private of every kind.
fn class_with_secrets() -> Desk {
    let desk = course();
    let in_class = |name: &str| format!("course/submissions/grid/{name}_91_grid.rs");
    let printing = String::from_utf8(wrong_at(&[1, HIDDEN])).unwrap();
    let printing = printing.replace("    let spans =", "println!(\"telltale\"); let spans =");
    desk.write(&in_class("onestudent_880001"), right())
        .write(&in_class("twostudent_LATE_880002"), printing)
        .write(&in_class("threestudent_880003"), "compile_error!(\"telltale\");")
        .write(&in_class("fourstudent_880004"), right())
        .write(&in_class("strangerstudent_880009"), right());
    let row = |(number, name)| format!("88000{number},Student {name},s{number}@example.edu\n");
    let rows: String = (1..).zip(["One", "Two", "Three", "Four", "Five"]).map(row).collect();
    desk.write("course/roster.csv", format!("canvas id,name,email\n{rows}")).set_marking(
        "due: 2027-01-31 23:59
late: { percent: 13 }
adjustments: [{ student: '880001', points: -7, reason: telltale }]
excused: [{ student: '880004', reason: telltale }]",
    );
    desk
}

#[test]
fn this_repositorys_workflow_publishes_the_sample_class() {
    let desk = Desk::new();
    desk.write("cases/grid/suite.yaml", "").write("reference/class/student-01/grid.rs", right());
    play(&desk, &repository(PUBLISH), "Grade the sample class", "", &[]).exits(0);
    assert!(desk.read("summary.md").contains("| student-01 | graded | 100 |"));
    assert!(desk.read("reports/index.html").contains("href=\"grid.html\""));
    assert!(desk.read("reports/grid.html").contains("student-01"));
    assert!(desk.read("reports/grid.svg").contains("100 / 100"));
}

#[test]
fn a_students_workflow_fails_on_the_starter_and_passes_on_a_solution() {
    let desk = Desk::new();
    desk.run("new grid").exits(0);
    let workflow = desk.path("grid/.github/workflows/check.yml");
    play(&desk, &workflow, "Check", "grid", &[]).exits(1);
    assert!(desk.read("summary.md").starts_with("## grid: 0 / 100\n"));
    assert!(desk.read("grid/report/score.svg").contains(">0 / 100<"));

    play(desk.write("grid/grid.rs", right()), &workflow, "Check", "grid", &[]).exits(0);
    assert!(desk.read("summary.md").contains("## grid: 100 / 100\n"));
    assert!(desk.read("grid/report/index.html").contains("No case failed"));
}

#[test]
fn a_students_workflow_saves_pathgrade_before_a_check_can_fail() {
    let text =
        fs::read_to_string(repository("crates/course/templates/workflows/check.yml")).unwrap();
    let places = ["name: Install pathgrade", "actions/cache/save@", "pathgrade check"];
    assert!(places.map(|words| text.find(words).expect(words)).is_sorted());
}

#[test]
fn every_action_runs_on_node_24() {
    let first_major = |action: &str| match action {
        "upload-artifact" => 6,
        "download-artifact" => 7,
        _ => 5,
    };
    for folder in [".github/workflows", "crates/course/templates/workflows"] {
        for file in fs::read_dir(repository(folder)).unwrap() {
            let text = fs::read_to_string(file.unwrap().path()).unwrap();
            for used in text.split("uses: actions/").skip(1) {
                let (action, major) = used.lines().next().unwrap().split_once("@v").unwrap();
                assert!(
                    major.parse::<u32>().unwrap() >= first_major(action),
                    "{action} in {folder}"
                );
            }
        }
    }
}
