//! `course init`, and what `course handout` gives students.

use std::collections::BTreeSet;
use std::fs;

use pathgrade_harness::{Points, SubmissionResult, Visibility};

use crate::lms::wrong_at;
use crate::support::{Desk, Ran, right_grid};

/// The hidden case defines an anchor, which a visible one uses.
const MORE_CASES: &str = "
  # classified comment
  - name: classified-name
    visibility: hidden
    about: classified-about
    hint: classified-hint
    origin: [-735.25, 0]
    size: &size [3, 3]
    cell: 1
  - { name: after-it, origin: [0, 0], size: *size, cell: 1 }
";

fn course_with_secrets() -> Desk {
    let desk = Desk::new();
    desk.run("course init course").exits(0);
    let add = |path: &str, text: &str| desk.write(path, desk.read(path) + text);
    add("course/grid/size.yaml", MORE_CASES);
    add("course/grid/suite.yaml", "  - { name: classified-topic, points: 5 }\n");
    let topic = "kind: grid.create
cases: [{ name: a, visibility: hidden, origin: [-735.25, 1], size: [1, 1], cell: 1 }]";
    desk.write("course/grid/classified-topic.yaml", topic)
        .write("course/grid/solution.rs", right_grid())
        .write("course/grid/notes.md", "classified")
        .write("course/grid/marking.yaml", "version: 1\nexcused: [{ student: classified }]");
    desk.run("snapshot --course course --assignment grid").exits(0);
    desk
}

fn explanations(catalogue: &str) -> String {
    let catalogue: serde_yaml::Value = serde_yaml::from_str(catalogue).unwrap();
    let faults = catalogue["faults"].as_sequence().unwrap();
    faults.iter().filter_map(|fault| fault["explanation"].as_str()).collect()
}

#[test]
fn a_handout_holds_no_hidden_case_secret_solution_or_fault() {
    let desk = course_with_secrets();
    desk.run("course handout --course course --out handout").exits(0).says("12.54 more points");
    let files = desk.files("handout");
    let text: String = files
        .iter()
        .map(|(path, bytes)| format!("{}\n{}\n", path.display(), String::from_utf8_lossy(bytes)))
        .collect();
    assert!(text.contains("after-it") && text.contains("fn create_grid"));
    assert!(files.keys().any(|path| path.ends_with("search/maps/keep.map")));
    for telltale in ["classified", "735.25", "secret-", desk.read("course/secret.txt").trim()] {
        assert!(!text.contains(telltale), "the handout holds `{telltale}`");
    }

    // Code is only in the starters, the instructions and what a checker needs, all the course's own.
    let course = desk.files("course");
    for (path, bytes) in &files {
        let is_given = path.ends_with("HANDOUT.md") || path.iter().any(|part| part == "starter");
        let is_published =
            ["checker", "checker.rs", "reference.rs", "reference.hash", "Unity.cs", "stand-ins"];
        if is_given || path.iter().any(|part| is_published.iter().any(|it| part == *it)) {
            assert!(course[path] == *bytes, "{path:?}");
        } else {
            let extension = path.extension().unwrap().to_str().unwrap();
            assert!(["yaml", "snap", "map", "json"].contains(&extension), "{path:?}");
            assert!(!String::from_utf8_lossy(bytes).contains("edits:"), "{path:?}");
        }
    }
    for (path, shipped) in pathgrade_reference::files() {
        // A fault's explanation is meant for students. Its edits are not.
        let explanations =
            if path.starts_with("faults/") { explanations(shipped) } else { String::new() };
        let is_secret = |line: &&str| line.len() > 40 && !explanations.contains(*line);
        let long: BTreeSet<&str> = shipped.lines().map(str::trim).filter(is_secret).collect();
        let is_signature =
            |line: &&&str| ["pub fn", "def ", "//"].iter().any(|it| line.starts_with(it));
        let given = long.iter().filter(|line| !is_signature(line) && text.contains(*line)).count();
        assert!(given * 5 <= long.len(), "{given} of the {} long lines of {path}", long.len());
    }
}

#[test]
fn a_handout_checks_the_visible_cases_at_their_weights_and_says_what_is_left() {
    let desk = course_with_secrets();
    desk.run("course handout --course course --assignment grid --out handout").exits(0);
    desk.write("handout/work/grid.rs", wrong_at(&[3]));
    desk.run("check handout/work")
        .exits(1)
        .says("Using the handout in")
        .says("12.54 of the assignment's 105 points are for hidden cases");

    let [part, whole] =
        ["", " --course course"].map(|flag| desk.check(&format!("handout/work{flag}")));
    let visible = |result: &SubmissionResult| -> Vec<_> {
        let cases = result.cases.iter().filter(|it| it.info.visibility == Visibility::Visible);
        // Sharing a topic's points out again can move a millionth.
        cases.map(|it| (it.info.id.clone(), it.outcome.verdict, it.score.to_string())).collect()
    };
    assert_eq!(visible(&part), visible(&whole));
    assert_eq!(visible(&part).len(), part.cases.len());
    let total: Points = [part.max_score, part.unchecked_points.unwrap()].into_iter().sum();
    assert_eq!(total, whole.max_score);

    desk.run("grade handout/work --course handout").exits(0).says("This is a handout");
    desk.run("course handout --course course --out handout").exits(2).says("has this already");
}

#[test]
fn each_course_gets_a_secret_of_its_own_which_git_ignores() {
    let desk = Desk::new();
    desk.write("one/.gitignore", "*.bak").write("grid.rs", wrong_at(&[]));
    desk.run("course init one").exits(0);
    desk.run("course init two").exits(0);
    let secret = desk.read("one/secret.txt");
    assert_ne!(secret, desk.read("two/secret.txt"));
    let ignored = desk.read("one/.gitignore");
    assert!(["*.bak", "secret.txt"].iter().all(|name| ignored.lines().any(|line| line == *name)));
    desk.run("course init one").exits(2).says("already exists, so nothing was written");
    assert_eq!(desk.read("one/secret.txt"), secret);

    let suite = |course: &str, variable: &str| {
        let mut check = desk.command(&["check", "grid.rs", "--format=json", "--course", course]);
        let result: SubmissionResult = Ran::of(check.env("PATHGRADE_SECRET", variable)).json();
        result.provenance.unwrap().suite
    };
    assert_ne!(suite("one", ""), suite("two", ""));
    fs::remove_file(desk.path("two/secret.txt")).unwrap();
    assert_eq!(suite("one", ""), suite("two", &secret));
}
