//! A checker judges, generates, shrinks and draws, for staff and in a handout.

use pathgrade_harness::{Points, Role, SubmissionResult, Visibility};

use crate::support::{Desk, edit, failed, repository_text};

const REFERENCE: &str = "course/route/reference.rs";

pub(super) fn examples() -> Desk {
    let desk = Desk::new();
    desk.copy("docs/examples", "course").write("course/secret.txt", "0123456789abcdef");
    // These tests need only Rust.
    for other in ["route/solutions/FromTheEnd.cs", "queue/solutions/largest_first.cpp"] {
        std::fs::remove_file(desk.path(&format!("course/{other}"))).unwrap();
    }
    desk
}

pub(super) fn other_ties() -> String {
    repository_text("docs/examples/route/solutions/bellman_ford.rs")
}

fn greedy(desk: &Desk) -> String {
    edit(&desk.read(REFERENCE), "distance + length", "distance * 0 + length")
}

fn scores(result: &SubmissionResult) -> Vec<(&str, Points)> {
    let visible = result.cases.iter().filter(|case| case.info.visibility == Visibility::Visible);
    visible.map(|case| (&*case.info.id, case.score)).collect()
}

#[test]
fn other_ties_get_full_marks_only_through_the_judge() {
    let desk = examples();
    desk.write("class/ada.rs", other_ties());
    let grade = || desk.run("grade class --course course --assignment route --out out").exits(0);
    grade();
    assert_eq!(desk.result("ada").score, Points::from(100));
    assert!(desk.result("ada").cases.iter().any(|case| case.info.id == "random/secret-20"));

    // Neither the cache nor `report` may miss that the checker has changed.
    desk.edit("course/route/checker.rs", "pub fn judge", "fn unused");
    desk.run("report out --format csv").exits(2).says("changed since these marks were given");
    grade();
    assert!(desk.result("ada").score < Points::from(100));
}

#[test]
fn a_failure_is_shrunk_by_its_types_and_drawn() {
    let desk = examples();
    desk.write("route.rs", greedy(&desk));
    let result = desk.check("route.rs --course course");
    let outcome =
        failed(&result).into_iter().map(|it| &it.outcome).find(|it| it.shrunk.is_some()).unwrap();
    let (shrunk, case) = (outcome.shrunk.as_ref().unwrap(), outcome.minimal.as_ref().unwrap());
    assert_eq!(shrunk.failure.rule.as_deref(), Some("The route is a shortest one."));
    // The least that can mislead it is one long road against three short ones, or two against two.
    assert!(["11 values", "14 values"].contains(&&*shrunk.size), "{case}");
    let has = |figure: usize, role| {
        shrunk.failure.figures[figure].layers.iter().any(|it| it.role == role)
    };
    assert!(has(0, Role::Best) && has(1, Role::Theirs));
    assert!(shrunk.failure.panels[1].lines.concat().contains('*'));
    desk.run("check route.rs --course course --case shrunk/*").exits(1).says("Your route is");
}

#[test]
fn a_judge_names_its_own_rules() {
    let desk = examples();
    desk.write("route.rs", edit(&desk.read(REFERENCE), "Some(route)", "Some(vec![from, to])"));
    desk.run("check route.rs --course course").exits(1).says("Each step follows a road.");
}

#[test]
fn a_handout_marks_the_visible_cases_as_the_course_does_without_the_reference() {
    let desk = examples();
    let ran = desk.run("course handout --course course --assignment route --out handout").exits(0);
    assert!(!ran.err.contains("shares code"), "{}", ran.err);
    let files = desk.files("handout");
    assert!(files.keys().any(|path| path.ends_with("route/checker.rs")));
    assert!(files.values().all(|bytes| !String::from_utf8_lossy(bytes).contains("BinaryHeap")));
    assert!(files.keys().all(|path| !path.to_string_lossy().contains("secret")));

    desk.write("route.rs", greedy(&desk));
    let [staffs, students] =
        ["course", "handout"].map(|it| desk.check(&format!("route.rs --course {it}")));
    assert_eq!((scores(&students), scores(&students).len()), (scores(&staffs), 24));
    assert!(failed(&students).iter().all(|case| case.outcome.shrunk.is_none()));
    desk.run("check route.rs --course handout --explore")
        .exits(2)
        .says("right answers are private");
    desk.write("route.rs", other_ties());
    desk.copy("docs/examples/route/starter/my-cases.yaml", "my-cases.yaml");
    desk.run("check route.rs --course handout").exits(0);

    desk.run("course handout --course course --out handout").exits(2).says("has this already");
    desk.run("course handout --course course --assignment queue --out handout").exits(0);
    desk.run("check course/queue/reference.rs --course handout").exits(0);
    desk.run("check route.rs --course handout").exits(0);
    desk.run("course handout --assignment grid --out handout").exits(2).says("no handout of this");
}

#[test]
fn a_wrong_expected_is_refused_in_a_starter_and_in_a_students_case() {
    let desk = examples();
    let case = "kind: route.shortest_route
cases: [{ name: a, roads: [[0, 1, 1], [1, 2, 1]], from: 0, to: 2, expected: [0, 2] }]";
    desk.write("course/route/starter/my-cases.yaml", case);
    let ran = desk.run("course handout --course course --assignment route --out handout").exits(0);
    ran.says("faulty case file").says("the judge rejects");

    desk.write("route.rs", other_ties()).write("my-cases.yaml", case);
    let check = || desk.run("check route.rs --course handout");
    check().exits(2).says("my-cases.yaml:2").says("`expected` is not a right answer");
    desk.edit("my-cases.yaml", "[0, 2]", "[0, 1, 2]");
    check().exits(0);
}

#[test]
fn a_published_reference_lets_students_solve_shrink_and_explore() {
    let desk = examples();
    desk.edit("course/route/assignment.yaml", "functions:", "publish_reference: true\nfunctions:");
    desk.run("course handout --course course --assignment route --out handout").exits(0);
    desk.write(
        "mine.yaml",
        "kind: route.shortest_route\ncases: [{ name: a, roads: [[4, 9, 1]], from: 9, to: 4 }]",
    );
    desk.run("solve mine.yaml --course handout").exits(0).says("[9, 4]");
    desk.write("route.rs", greedy(&desk));
    let result = desk.check("route.rs --course handout --case mine.yaml/a --explore=5 --seed 1");
    assert!(failed(&result)[0].outcome.shrunk.is_some());

    desk.write("class/ada.rs", desk.read(REFERENCE));
    desk.run("grade class --course course --assignment route --out out")
        .says("copy of the reference");
}

#[test]
fn a_judge_may_take_facts_in_place_of_the_references_answer() {
    let desk = examples();
    let least = "pub fn least(roads: &[(usize, usize, u32)], from: usize, to: usize) -> Option<u64> {
        let step = |it: &[usize]| roads.iter().filter(|r| it == [r.0, r.1] || it == [r.1, r.0]).map(|r| r.2).min();
        shortest_route(roads, from, to)?.windows(2).map(|it| step(it).map(u64::from)).sum() }";
    desk.write(REFERENCE, desk.read(REFERENCE) + least)
        .write("course/route/basics.yaml", "kind: route.shortest_route\ncases: [{ name: a, roads: [[0, 1, 7]], from: 0, to: 1, expected: 7 }]");
    desk.edit("course/route/assignment.yaml", "    rule:", "    facts: least\n    rule:");
    desk.edit("course/route/checker.rs", "expected: Option<Vec<usize>>", "expected: Option<u64>");
    desk.edit(
        "course/route/checker.rs",
        "length(roads, &expected.unwrap_or_default())?",
        "expected.unwrap_or(0)",
    );
    desk.run("snapshot --course course --assignment route").exits(0);
    // The example that students are given still has an answer where the facts now go.
    desk.run("verify --course course --assignment route").exits(0).says("my-cases.yaml:4");
    desk.run("course handout --course course --assignment route --out handout").exits(0);
    assert!(desk.read("handout/route/snapshots/basics/a.snap").ends_with("  facts: 7\n"));
    assert!(!desk.read("handout/route/snapshots/random/1.snap").contains("answer"));
    desk.write("route.rs", greedy(&desk))
        .run("check route.rs --course handout")
        .exits(1)
        .says("the shortest is");
}

#[test]
fn a_checker_that_holds_the_solution_is_warned_of() {
    let desk = examples();
    let solution = format!("mod solved {{ {} }}", desk.read(REFERENCE));
    desk.write("course/route/checker.rs", desk.read("course/route/checker.rs") + &solution);
    desk.run("course handout --course course --out handout")
        .exits(0)
        .says("route/checker.rs shares code");
}

#[test]
fn a_new_assignment_works_as_it_is_written() {
    let desk = Desk::new();
    desk.run("course add sums").exits(2).says("course init DIR --empty");
    desk.run("course init course --empty").exits(0);
    desk.run("course add Sums --course course").exits(2).says("cannot name an assignment");
    desk.run("course add two-sums --course course").exits(0);
    desk.run("course add two-sums --course course").exits(2).says("already exists");
    let verified = desk.run("verify --course course").exits(0).says("odd answers").out;
    assert!(!verified.contains("warning"), "{verified}");
    let result = desk.check("course/two-sums/reference.rs");
    assert_eq!((result.score, result.cases.len()), (Points::from(100), 34));

    desk.edit("course/two-sums/basics.yaml", "cases:", "visibility: hidden\ncases:");
    desk.edit("course/two-sums/basics.yaml", "total: 5", "total: 5\n    visibility: visible");
    desk.run("course handout --course course --out handout").exits(0).says("16 cases");
    desk.run("new two-sums handout/work --course handout").exits(0);
    desk.write("handout/work/two-sums.rs", desk.read("course/two-sums/reference.rs"));
    desk.run("check handout/work").exits(0);
}

#[test]
fn points_polygons_and_grids_are_drawn_without_a_checker() {
    let desk = Desk::new();
    let function = "use pathgrade_sdk::prelude::*;
        pub fn tour(stops: &[Vec2], wall: Polygon, filled: Vec<Vec<bool>>) -> Vec<usize>";
    desk.write("course.yaml", "version: 1\ntitle: Tours")
        .write("tour/assignment.yaml", "version: 1\nfunctions: { tour: {} }")
        .write("tour/suite.yaml", "version: 1\ntopics: [{ name: all, points: 1 }]")
        .write("tour/all.yaml", "kind: tour.tour\ncases: [{ name: a, stops: [[0, 3], [8, 3], [4, 6]], wall: [[5, 0], [8, 0], [8, 2]], filled: [[true, false]] }]")
        .write("tour/starter/tour.rs", format!("{function} {{ todo!() }}"))
        .write("tour/reference.rs", format!("{function} {{ vec![0, 1, 2] }}"))
        .write("work/tour.rs", format!("{function} {{ vec![0, 2, 1] }}"));
    desk.run("snapshot").exits(0);
    let result = desk.check("work");
    let failure = failed(&result)[0].outcome.failure.as_ref().unwrap();
    let layers = &failure.figures[1].layers;
    let shapes = |role| {
        layers
            .iter()
            .filter(|it| it.role == role)
            .map(|it| it.path.matches('M').count())
            .sum::<usize>()
    };
    assert_eq!(
        [shapes(Role::Obstacle), shapes(Role::Theirs), failure.figures[1].labels.len()],
        [2, 1, 3]
    );
    assert_ne!(failure.panels[0].lines[..5], failure.panels[1].lines[..5]);
}
