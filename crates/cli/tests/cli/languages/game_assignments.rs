//! `navtree`, `enemy` and `leg` in C#, and `leg` in C++: those that give students types of the SDK's.

use pathgrade_harness::{Failure, Points, Status, SubmissionResult, Verdict};
use rstest::rstest;

use super::assert_has;
use crate::support::{Desk, edit, failed, repository_text};

/// A right solution, and a small case that calls the function that it is mostly about.
struct Sample {
    assignment: &'static str,
    language: &'static str,
    solution: &'static str,
    /// What a student's is called.
    file: &'static str,
    case: &'static str,
}

const NAVTREE: Sample = Sample {
    assignment: "navtree",
    language: "csharp",
    solution: "ChunkDictionary.cs",
    file: "NavtreeAssignment.cs",
    case: "soil/two-caves-and-a-tunnel",
};
const ENEMY: Sample = Sample {
    assignment: "enemy",
    language: "csharp",
    solution: "OneSwitch.cs",
    file: "EnemyAssignment.cs",
    case: "wander/a-pooka-sets-off",
};
const LEG: Sample = Sample {
    assignment: "leg",
    language: "csharp",
    solution: "CosineLaw.cs",
    file: "LegAssignment.cs",
    case: "routes/along-a-row",
};
const LEG_CPP: Sample =
    Sample { language: "cpp", solution: "complex_numbers.cpp", file: "leg.cpp", ..LEG };

impl Sample {
    /// With the starter in `work`.
    fn started(&self) -> Desk {
        let desk = Desk::new();
        desk.run(&format!("new {} work --lang {}", self.assignment, self.language)).exits(0);
        desk
    }

    fn text(&self) -> String {
        repository_text(&format!("reference/solutions/{}/{}", self.assignment, self.solution))
    }

    /// The assignment is told from the file.
    fn check(&self, text: &str) -> SubmissionResult {
        Desk::new().write(self.file, text).check(&format!("{} --case {}", self.file, self.case))
    }

    fn failure(&self, from: &str, to: &str) -> (Verdict, Failure) {
        let result = self.check(&edit(&self.text(), from, to));
        let outcome = &failed(&result)[0].outcome;
        (outcome.verdict, outcome.failure.clone().unwrap_or_else(|| panic!("{result:?}")))
    }

    fn place_of(&self, code: &str) -> Option<String> {
        let line = self.text().lines().position(|line| line.contains(code)).unwrap();
        Some(format!("{}:{}", self.file, line + 1))
    }
}

#[rstest]
#[ignore = "group toolchains"]
fn a_starter_builds_and_scores_0(#[values(NAVTREE, ENEMY, LEG, LEG_CPP)] sample: Sample) {
    let result = sample.started().check("work");
    assert_eq!((result.status, result.score), (Status::Graded, Points::from(0)));
    assert!(result.cases.iter().all(|case| case.outcome.verdict == Verdict::NotImplemented));
}

#[rstest]
fn no_rust_is_left_for_the_student(#[values(NAVTREE, ENEMY, LEG, LEG_CPP)] sample: Sample) {
    let desk = sample.started();
    let text = desk.read("work/HANDOUT.md") + &desk.read(&format!("work/{}", sample.file));
    let rust = "Rust rust\n .rs` pathgrade_sdk f32 f64 usize `None` Vec3 Vec< Option< &dyn &moves \
                Draw:: SQRT_2 .towards( panic";
    for word in rust.split(' ') {
        assert!(!text.contains(word), "`{word}` in:\n{text}");
    }
}

/// These sections are repeated for a few names in them, and their rules must not drift.
#[rstest]
#[case(NAVTREE, "Cases of your own")]
#[case(ENEMY, "Cases of your own")]
#[case(LEG, "The step")]
#[case(LEG_CPP, "The step")]
fn a_repeated_section_has_the_same_rules(#[case] sample: Sample, #[case] heading: &str) {
    let shared = repository_text(&format!("cases/{}/HANDOUT.md", sample.assignment));
    let section = shared.split("\n## ").find(|it| it.starts_with(heading)).unwrap();
    let prose = |text: &str| String::from_iter(text.split('`').step_by(2));
    let own = prose(&sample.started().read("work/HANDOUT.md"));
    let is_of_rust = |line: &&str| line.contains("closures") || line.contains("panics");
    for line in prose(section).lines().filter(|line| !is_of_rust(line)) {
        assert_has(&own, line);
    }
}

#[rstest]
#[case("csharp", ".pathgrade/sdk/stand-ins/Assignment/Types.cs", "struct LegCell(int row, int")]
#[case("cpp", "pathgrade.h", "struct LegCell {")]
fn only_an_assignments_own_project_has_its_types(
    #[case] language: &str,
    #[case] file: &str,
    #[case] declaration: &str,
) {
    let desk = Desk::new();
    for id in ["leg", "grid"] {
        desk.run(&format!("new {id} --lang {language}")).exits(0);
    }
    assert_has(&desk.read(&format!("leg/{file}")), declaration);
    assert!(desk.files("grid").values().all(|it| !String::from_utf8_lossy(it).contains("LegCell")));
}

#[rstest]
#[case::in_a_method(NAVTREE, "index = nodes.Count", "index = nodes[9].index", "ArgumentOutOfRange")]
#[case::in_a_constructor(ENEMY, "lastNode = spawn.node", "route.Clear()", "`new Enemy` threw Null")]
#[case::in_a_nested_callback(LEG, "Mathf.Abs(row - from.row)", "1 / (row - row)", "DivideByZero")]
#[case::in_a_lambda(LEG_CPP, "found.reserve(8)", "(void)found.at(99)", "99")]
#[case::refused(ENEMY, "world.Links(lastNode)", "world.Links(-1)", "there is no node -1")]
#[ignore = "group toolchains"]
fn an_exception_has_the_students_line(
    #[case] sample: Sample,
    #[case] from: &str,
    #[case] to: &str,
    #[case] words: &str,
) {
    let (verdict, failure) = sample.failure(from, to);
    assert_eq!(verdict, Verdict::Crashed);
    assert_has(&failure.message, words);
    assert_eq!(failure.place, sample.place_of(from));
}

#[rstest]
#[case(LEG, "? Diagonal : 1", "? Diagonal : -1", "a cost is -1")]
#[case(LEG, "(new LegCell(row, column), axes", "(new LegCell(-1, column), axes", "(row -1, ")]
#[case(LEG, "goal, Moves, Estimate", "goal, Moves, _ => float.NaN", "is NaN")]
#[case(LEG, "goal, Moves, Estimate", "goal, _ => null, Estimate", "`moves` gave null")]
#[case(LEG_CPP, "? DIAGONAL : 1.0f", "? DIAGONAL : -1.0f", "a cost is -1")]
#[case(LEG_CPP, "emplace_back(to,", "emplace_back(LegCell{SIZE_MAX, column},", "(row -1, ")]
#[ignore = "group toolchains"]
fn a_refused_search_has_the_line_of_its_call(
    #[case] sample: Sample,
    #[case] from: &str,
    #[case] to: &str,
    #[case] words: &str,
) {
    let (verdict, failure) = sample.failure(from, to);
    assert_eq!(verdict, Verdict::Crashed);
    assert_has(&failure.message, words);
    assert_eq!(failure.place, sample.place_of("(waypoints[index - 1], goal"));
}

#[rstest]
#[case(
    NAVTREE,
    "bool> canSweep)",
    "bool> canSweep, int more)",
    "public bool AddNode(Vector3 point"
)]
#[case(ENEMY, "Tick(Senses", "Tick(int more, Senses", "Tick(Senses senses, IEnemyWorld world)")]
#[case(LEG, "ICellSearch search)", "ICellSearch search, int more)", "StepResult PlanStep(Leg leg")]
#[case(LEG_CPP, "&search)", "&search, int more)", "const CellSearch &search)")]
#[ignore = "group toolchains"]
fn a_wrong_signature_is_explained(
    #[case] sample: Sample,
    #[case] from: &str,
    #[case] to: &str,
    #[case] signature: &str,
) {
    let (_, failure) = sample.failure(from, to);
    assert_has(&failure.message, "does not fit its signature");
    assert_has(&failure.message, signature);
}

#[rstest]
#[case(ENEMY, "new EnemyAction(state, Vector3", "new EnemyAction((EnemyState)99, Vector3")]
#[case(LEG, "cells.AddRange(path.Skip(1))", "return null")]
#[case(LEG, "cells.AddRange(path.Skip(1))", "return new StepResult.Planned(null)")]
#[case(LEG, "cells.AddRange(path.Skip(1))", "return new StepResult.Unreachable(-1)")]
#[case(LEG, "path.Skip(1)", "Enumerable.Repeat(goal, 100_000)")]
#[case(LEG_CPP, "return StepResultPlanned", "step.resize(5000000); return StepResultPlanned")]
#[ignore = "group toolchains"]
fn an_answer_that_rust_could_not_give_is_wrong(
    #[case] sample: Sample,
    #[case] from: &str,
    #[case] to: &str,
) {
    let (verdict, failure) = sample.failure(from, to);
    assert_eq!(verdict, Verdict::Wrong, "{failure:?}");
}

#[test]
#[ignore = "group toolchains"]
fn a_misspelt_field_is_the_students_mistake() {
    let result = ENEMY.check(&edit(&ENEMY.text(), "senses.hitByRock", "senses.HitByRock"));
    assert_eq!(result.status, Status::BuildFailed);
}

#[test]
#[ignore = "group toolchains"]
fn a_students_own_type_may_have_the_name_of_a_given_one() {
    let own = "public record LegWindow(float width, float height, int rows, int columns);";
    let result = LEG.check(&(LEG.text() + own));
    assert_eq!(result.cases[0].outcome.verdict, Verdict::Passed, "{result:?}");
}

#[test]
#[ignore = "group toolchains"]
fn a_course_may_add_to_a_given_type() {
    let desk = Desk::new();
    desk.copy("cases/leg", "course/leg").write("course/course.yaml", "version: 1\ntitle: Legs\n");
    let more = "public partial struct Leg { public float Reach => thigh + calf; }";
    desk.write("course/leg/stand-ins/More.cs", more);
    desk.write(LEG.file, edit(&LEG.text(), "distance > a + b", "distance > leg.Reach"));
    desk.run(&format!("check {} --course course --case {}", LEG.file, LEG.case)).exits(0);
}

#[test]
#[ignore = "group toolchains"]
fn a_games_own_enemy_is_not_taken_for_the_work() {
    let desk = Desk::new();
    desk.write("work/Mine.cs", ENEMY.text()).write("work/Enemy.cs", "public class Enemy {}");
    desk.run(&format!("check work --assignment enemy --case {}", ENEMY.case)).exits(0);
}

#[rstest]
#[case("csharp", "throw new NotImplementedException();", "return leg.Of;")]
#[case("cpp", "TODO();", "return leg.of;")]
#[ignore = "group toolchains"]
fn a_courses_own_assignment_may_use_the_same_names(
    #[case] language: &str,
    #[case] unwritten: &str,
    #[case] body: &str,
) {
    let starter = "pub enum Species { Cat, Dog }\npub struct Leg { pub of: Species }\n\
                   pub fn owner(leg: Leg) -> Species { todo!() }";
    let desk = Desk::new();
    desk.write("course.yaml", "version: 1\ntitle: Pets")
        .write("pets/assignment.yaml", "version: 1\nfunctions: { owner: {} }")
        .write("pets/suite.yaml", "version: 1\ntopics: [{ name: all, points: 1 }]")
        .write("pets/all.yaml", "kind: pets.owner\ncases: [{ name: a, leg: { of: Dog } }]")
        .write("pets/starter/pets.rs", starter)
        .write("pets/reference.rs", starter.replace("todo!()", "leg.of"));
    desk.run("snapshot").exits(0);
    desk.run(&format!("new pets work --lang {language}")).exits(0);
    let file = if language == "cpp" { "work/pets.cpp" } else { "work/PetsAssignment.cs" };
    desk.edit(file, &format!("  {unwritten}"), body);
    assert_eq!(desk.check(file).score, Points::from(1));
}
