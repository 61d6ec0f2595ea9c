//! A topic with `own_cases` marks the cases that students hand in.

use std::io::{Cursor, Write};

use pathgrade_harness::{PinnedFaults, Points, Status, SubmissionResult};

use super::checkers::{examples, other_ties};
use crate::support::{Desk, right_grid};

const GRADE: &str = "grade class --course course --assignment grid --out out";
const FAULTS: &str = "[no-edge-crossing-test, crash-on-no-grid, touching-blocks, size-rounded-up]";
const SLIVER: &str = "kind: grid.create
cases:
  - { name: sliver, origin: [0, 0], size: [3, 1], cell: 1, obstacles: [[[0.5, 0.4], [2.6, 0.4], [2.6, 0.6]]] }
";
const NO_GRID: &str = "  - { name: none, kind: grid.traverse, grid: null, from: [[7, 3]] }\n";

fn course(settings: &str) -> Desk {
    let topic = format!("  - {{ name: own-tests, points: 8, own_cases: {{ {settings} }} }}\n");
    let desk = Desk::with_course(&topic);
    desk.write("course/secret.txt", "0123456789abcdef");
    desk
}

fn pinned_course() -> Desk {
    let desk = course(&format!("at_most: 3, faults: {FAULTS}"));
    desk.run("snapshot --course course").exits(0).says("chose 4 faults");
    desk
}

fn earned(result: &SubmissionResult) -> f64 {
    result.topics.iter().find(|topic| topic.name == "own-tests").unwrap().score.into()
}

#[test]
fn points_go_by_the_share_of_faults_caught() {
    let desk = pinned_course();
    let pinned: PinnedFaults =
        serde_json::from_str(&desk.read(&format!("course/grid/{}", PinnedFaults::FILE))).unwrap();
    let fillers = (4..7).map(|size| {
        format!("  - {{ name: n{size}, origin: [0, 9], size: [{size}, 1], cell: 1 }}\n")
    });
    let late = SLIVER.replace("cases:\n", &format!("cases:\n{}", String::from_iter(fillers)));
    for (student, cases) in [
        ("all", pinned.proof),
        ("copy", desk.read("course/grid/slivers.yaml")),
        ("half", format!("{SLIVER}{NO_GRID}  - {{ name: bad, size: 3 }}\n")),
        ("large", SLIVER.replace("[3, 1]", "[900, 900]")),
        ("surplus", late),
        ("nudged", desk.read("course/grid/slivers.yaml").replace("[0, 0]", "[0.00001, 0]")),
        ("flood", format!("{SLIVER}{}", NO_GRID.repeat(200))),
    ] {
        desk.write(&format!("class/{student}/grid.rs"), right_grid());
        desk.write(&format!("class/{student}/my-cases.yaml"), cases);
    }
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("work/grid.rs", "no Rust"), ("work/cases/mine.yml", SLIVER)] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    desk.write("class/unbuilt.zip", zip.finish().unwrap().into_inner())
        .write("class/none.rs", right_grid());
    desk.run(GRADE).exits(0);

    for (student, points, remark) in [
        ("all", 8.0, ""),
        ("copy", 0.0, "a copy of a case that you were given"),
        ("half", 4.0, "my-cases.yaml:5: case `bad`"),
        ("large", 0.0, "larger than any"),
        ("surplus", 0.0, "sliver does not count: only the first 3 do"),
        ("unbuilt", 2.0, "earn 2 of their 8"),
        ("nudged", 0.0, "a copy"),
        ("flood", 0.0, "the limits are 200 cases"),
        ("none", 0.0, "No file of cases"),
    ] {
        let result = desk.result(student);
        assert_eq!((earned(&result), result.max_score), (points, Points::from(108)), "{student}");
        assert!(result.warnings.concat().contains(remark), "{student}: {:?}", result.warnings);
    }
    assert_eq!(desk.result("unbuilt").status, Status::BuildFailed);
    assert_eq!(desk.result("all").score, Points::from(108));

    // The cache must not hide a change of the cases alone.
    desk.write("class/copy/my-cases.yaml", SLIVER).run(GRADE).exits(0);
    assert_eq!(earned(&desk.result("copy")), 2.0);
}

#[test]
fn a_late_upload_of_cases_is_left_out_and_costs_no_penalty() {
    let desk = pinned_course();
    desk.write(
        "course/grid/marking.yaml",
        "version: 1\ndue: 2027-02-03 23:59 +01:00\nlate: { percent: 20 }",
    );
    desk.write("class/ab_116_9016_grid.rs", right_grid())
        .write("class/ab_116_9017_my-cases.yaml", SLIVER)
        .write("class/ab_LATE_116_9018_my-cases-1.yaml", format!("{SLIVER}{NO_GRID}"));
    desk.run(GRADE).exits(0).says("uploaded late are left out");
    assert_eq!(desk.result("116").score, Points::from(102));
}

#[test]
fn a_handout_names_the_faults_and_check_runs_those_that_are_public() {
    let desk = pinned_course();
    desk.run("course handout --course course --out handout").exits(0);
    let files = desk.files("handout");
    assert!(files.values().all(|bytes| !String::from_utf8_lossy(bytes).contains("edges_meet")));
    desk.write("work/grid.rs", right_grid())
        .write("work/my-cases.yaml", format!("{SLIVER}{NO_GRID}"));
    assert_eq!(earned(&desk.check("work --course handout")), 4.0);
    desk.run("check work --course handout")
        .exits(1)
        .says("Of 4 faulty solutions, 2 pass")
        .says("would be told");
}

#[test]
fn the_pin_holds_until_the_course_changes_its_settings() {
    let desk = course(&format!("at_most: 3, faults: {FAULTS}"));
    desk.write("class/ada/grid.rs", right_grid()).write("class/ada/my-cases.yaml", SLIVER);
    desk.run(GRADE).exits(2).says("not pinned").says("pathgrade snapshot");
    desk.run("snapshot --course course").exits(0);
    assert!(!desk.run("snapshot --course course").exits(0).out.contains("pinned"));

    // What is pinned counts, and not what this pathgrade has under the same name.
    let file = format!("course/grid/{}", PinnedFaults::FILE);
    desk.edit(
        &file,
        "\" || edges_meet()\",\n          \"\"",
        "\" || edges_meet()\", \" || edges_meet()\"",
    );
    desk.run(GRADE).exits(0);
    assert_eq!(earned(&desk.result("ada")), 0.0);

    desk.edit("course/grid/suite.yaml", "at_most: 3", "at_most: 1");
    desk.run(GRADE).exits(2).says("not pinned");
    desk.run("snapshot --course course").exits(2).says("no 1 cases were found that also catch");
    desk.edit("course/grid/suite.yaml", "touching-blocks", "touching-bloks");
    desk.run("snapshot --course course").exits(2).says("did you mean `touching-blocks`");
}

#[test]
fn a_private_assignment_is_proved_by_verify_and_only_validated_in_its_handout() {
    let desk = examples();
    let suite = "course/route/suite.yaml";
    desk.write(
        suite,
        desk.read(suite) + "  - { name: own-tests, points: 6, own_cases: { at_most: 3 } }\n",
    );
    desk.run("verify --course course --assignment route").exits(1).says("not pinned");
    desk.run("snapshot --course course --assignment route").exits(0);
    desk.run("verify --course course --assignment route")
        .exits(0)
        .says("catch 3 of the 3 pinned faults");

    // Only the reference can tell that the first three expect a route that is not the shortest.
    let cases = "kind: route.shortest_route
cases:
  - { name: wrong, roads: [[5, 4, 1], [4, 6, 2], [6, 5, 2]], from: 4, to: 5, expected: [4, 6, 5] }
  - { name: w2, roads: [[5, 4, 2], [4, 6, 2], [6, 5, 2]], from: 4, to: 5, expected: [4, 6, 5] }
  - { name: w3, roads: [[5, 4, 3], [4, 6, 2], [6, 5, 2]], from: 4, to: 5, expected: [4, 6, 5] }
  - { name: backwards, roads: [[5, 4, 1]], from: 4, to: 5, expected: [4, 5] }";
    desk.write("class/ada/route.rs", other_ties()).write("class/ada/my-cases.yaml", cases);
    desk.run("course handout --course course --assignment route --out handout").exits(0);
    let checked = desk.check("class/ada --course handout");
    assert!(
        checked.warnings.concat().contains("3 can count")
            && checked.topics.iter().all(|it| it.name != "own-tests")
    );
    desk.run("grade class --course course --assignment route --out out").exits(0);
    let marked = desk.result("ada");
    assert!(earned(&marked) >= 2.0 && marked.warnings.concat().contains("wrong does not count"));
    // A fault that her cases miss is not a case that can be run again.
    assert!(earned(&marked) < 6.0);
    desk.run("replay class --course course --run out --student ada").says("failed 0 cases");
}

#[test]
fn a_time_out_catches_nothing() {
    let desk = examples();
    let suite = "course/route/suite.yaml";
    desk.edit(suite, "topics:", "limits: { cpu_seconds: 0.2, budget_seconds: 0.2 }\ntopics:");
    desk.write(
        suite,
        desk.read(suite) + "  - { name: own-tests, points: 6, own_cases: { at_most: 3 } }\n",
    );
    let hangs = "version: 1\nbase: reference.rs\nfaults:
  - { name: hangs, edits: [['Some(route)', '{ while route.len() == 2 { std::hint::spin_loop() } (route.len() < 3).then_some(route) }']] }";
    desk.write("course/route/faults.yaml", hangs)
        .run("snapshot --course course --assignment route")
        .exits(0);
    desk.write("class/ada/route.rs", other_ties());
    desk.write(
        "class/ada/a.yaml",
        "kind: route.shortest_route\ncases: [{ name: a, roads: [[5, 4, 1]], from: 4, to: 5 }]",
    );
    desk.run("grade class --course course --assignment route --out out").exits(0);
    assert_eq!(earned(&desk.result("ada")), 0.0);
}
