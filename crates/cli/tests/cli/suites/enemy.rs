//! The enemy suite, as a student meets it. `pathgrade verify` grades the known faults.

use pathgrade_harness::{Points, Verdict};
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Desk, failed};

const RIGHT: &str = "enemy/one_match";

#[test]
fn the_starter_is_unwritten_and_its_own_case_is_solved() {
    let desk = Desk::new();
    desk.run("new enemy").exits(0);
    let verdicts: Vec<_> =
        desk.check("enemy").cases.iter().map(|case| case.outcome.verdict).collect();
    assert_eq!(verdicts, [Verdict::NotImplemented; 239]);
    let solved: Value = desk.run("solve enemy/my-cases.yaml --format json").exits(0).json();
    assert_eq!(solved[0]["states"][1], json!({ "state": "ghost_entering", "tick": 100 }));
}

#[test]
fn standing_still_earns_nothing() {
    let source = "use pathgrade_sdk::prelude::*;
        pub fn new_enemy(_: EnemySpawn, _: &dyn EnemyWorld) {}
        pub fn tick(_: &mut (), senses: Senses, _: &dyn EnemyWorld) -> EnemyAction {
            EnemyAction { state: EnemyState::Wander, position: senses.position }
        }
        pub fn pop_score(_: Species, _: Vec3, _: Vec3) -> u32 { 300 }";
    let result = Desk::new().write("enemy.rs", source).check("enemy.rs");
    assert_eq!(result.score, Points::ZERO);
    assert!(result.cases.iter().all(|case| case.outcome.verdict == Verdict::Wrong));
}

#[test]
fn a_failed_round_is_shrunk_and_replayed() {
    let desk =
        Desk::with_edited(RIGHT, "Running => self.spawn.border", "Running => senses.position");
    let result = desk.check("enemy.rs --case rounds/last-in-mid-flight --html page.html");
    let outcome = &failed(&result)[0].outcome;
    assert!(outcome.shrunk.as_ref().unwrap().tiny);
    let page = desk.read("page.html");
    for part in ["States over time", "From above", "From the side", "<animate"] {
        assert!(page.contains(part), "the page lacks {part}");
    }
    desk.write("my-cases.yaml", outcome.minimal.as_ref().unwrap());
    assert_eq!(failed(&desk.check("enemy.rs --case rounds-last-in-mid-flight")).len(), 1);
}

#[test]
fn asking_about_a_missing_node_is_a_crash_at_the_students_line() {
    let desk = Desk::with_edited(RIGHT, "world.links(self.last)", "world.links(self.last + 7)");
    let ran = desk.run("check enemy.rs --case wander/a-pooka-sets-off").exits(1);
    ran.says("there is no node 7").says("enemy.rs:");
}

#[rstest]
#[case::pursuit("self.plans + 1);", "Pursuit", "chase/a-pursuit-runs-out")]
#[case::wander("vec![self.last]);", "Wander", "chase/no-path")]
#[case::fire(
    "self.spawn.species == Species::Fygar { 2.5 } else { 3.0 };",
    "Fire",
    "fire/a-new-draw-each-time"
)]
#[case::link("world.links(self.last);", "Link", "wander/the-draw-picks-the-link")]
fn an_extra_draw_is_named_as_the_cause(#[case] line: &str, #[case] draw: &str, #[case] id: &str) {
    let desk = Desk::with_edited(RIGHT, line, &format!("{line} world.random(Draw::{draw});"));
    let result = desk.check(&format!("enemy.rs --case {id}"));
    let message = &failed(&result)[0].outcome.failure.as_ref().unwrap().message;
    assert!(message.contains(&format!("Its latest `Draw::{draw}` was call number")), "{message}");
}

#[test]
fn a_wrong_timer_is_not_put_down_to_its_draws() {
    let desk = Desk::with_edited(RIGHT, "7.0 * (0.5", "7.0 * (1.0");
    let ran = desk.run("check enemy.rs --case chase/a-pursuit-runs-out").exits(1);
    assert!(!ran.says("A pursuit ends with its path").out.contains("call number"));
}

#[test]
fn a_race_between_a_timer_and_a_step_gets_its_file_line_and_cause() {
    let text = "kind: enemy.script\ncases:\n- name: a\n  nodes: [[0, 0, 0]]\n  player: [1, 1, 1]\n  \
                steps:\n  - wait: 12\n  - rock";
    let desk = Desk::new();
    let ran = desk.write("mine.yaml", text).run("solve mine.yaml").exits(2);
    ran.says("mine.yaml:8").says("a tick's leeway decides");
}
