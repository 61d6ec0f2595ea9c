//! What the judges say of a right run with one thing spoilt.

use pathgrade_harness::{Kind, Mistake};
use pathgrade_sdk::EnemyState::{self, *};
use pathgrade_sdk::Vec3;
use rstest::rstest;

use crate::enemy::action::Action;
use crate::enemy::play;
use crate::enemy::round::{self, ROUND};
use crate::enemy::run::Run;
use crate::enemy::script::SCRIPTED;
use crate::terrain::Point;
use crate::tests::read;

const SCRIPT: &str = "nodes: [[0, 0, 0], [4, 0, 0]], links: [[0, 1]], player: [4, 0, 0], \
                      steps: [wait: 1, pump, wait: 0.5]";
const SEALED_IN: &str = "player: [6, 0, 0], steps: [{cave: {at: [0, 0, 0], radius: 1.5}}, \
                         {cave: {at: [6, 0, 0], radius: 1.5}}]";
const THE_LAST: &str = "player: [6, 0, 0], steps: [{burrow: [[0, 0, 0], [6, 0, 0]]}, last], \
                        exit: {cave: [6, 0, 0], shaft_top: [6, 9, 0], border: [15, 9, 0]}";

#[rstest]
#[case(5, Wander, [0.25, 0.0, 0.0], "should move 0.3 m, but moved 0.25 m")]
#[case(5, Wander, [0.0, 0.3, 0.0], "should head for node 1 at (4, 0, 0), but moved to (0, 0.3, 0)")]
#[case(5, Wander, [0.0; 3], "but stood still")]
#[case(5, Pursuing, [0.3, 0.0, 0.0], "should still be Wander, but became Pursuing")]
#[case(11, Wander, [0.3, 0.0, 0.0], "At 1.1 s, in step 2, the enemy should have become Inflated")]
#[case(11, Popped, [0.0; 3], "from Wander to Inflated, but became Popped")]
#[case(11, Inflated, [0.3, 0.0, 0.0], "should stand still")]
fn a_script_names_the_tick_and_the_mistake(
    #[case] tick: usize,
    #[case] state: EnemyState,
    #[case] position: Point,
    #[case] words: &str,
) {
    let scene = read(&SCRIPTED, SCRIPT).unwrap();
    let mut run = play::reference(&scene, scene.ticks());
    run[tick - 1] = Action { state, position };
    let Mistake { message, .. } =
        SCRIPTED.judge(&scene, &SCRIPTED.facts(&scene), run.into()).unwrap_err();
    assert!(message.contains(words), "{message}");
}

#[test]
fn a_script_is_held_to_its_snapshot() {
    let scene = read(&SCRIPTED, SCRIPT).unwrap();
    let mut facts = SCRIPTED.facts(&scene);
    let run = Run::from(play::reference(&scene, scene.ticks()));
    facts[1].state = Flashing;
    assert_eq!(SCRIPTED.draw(&scene, &facts, Some(run.clone())).len(), 2);
    let message = SCRIPTED.judge(&scene, &facts, run).unwrap_err().message;
    assert!(message.contains("Inflated, but Flashing comes next"), "{message}");
}

/// The enemy claims one state throughout, and heads along x.
#[rstest]
#[case(SEALED_IN, Wander, 0.0, "should have pursued to the player's node at (6, 0, 0)")]
#[case(SEALED_IN, Pursuing, 0.3, "went through soil")]
#[case(SEALED_IN, Wander, 0.31, "moved 0.31 m in a tick, where 0.3 is the most")]
#[case(SEALED_IN, Planning, 0.1, "where 0 is the most")]
#[case(SEALED_IN, GhostEntering, 0.15, "went from Wander to GhostEntering")]
#[case(SEALED_IN, GhostExiting, 0.15, "went from Wander to GhostExiting")]
#[case(SEALED_IN, EscapeGhosting, 0.15, "went from Wander to EscapeGhosting")]
#[case(THE_LAST, EscapeGhosting, 0.15, "went from Wander to EscapeGhosting")]
#[case(THE_LAST, Escaped, 0.0, "went from Wander to Escaped, at (0, 0, 0)")]
#[case(THE_LAST, EscapeWalking, 0.3, "should have escaped by now")]
fn a_round_allows_no_short_cut(
    #[case] keys: &str,
    #[case] state: EnemyState,
    #[case] step: f32,
    #[case] words: &str,
) {
    let scene = read(&ROUND, keys).unwrap();
    let at = |tick| Vec3::default().towards(scene.player.into(), step * tick as f32).to_array();
    let run = (1..=round::length(&scene)).map(|tick| Action { state, position: at(tick) });
    let run = Run::from(Vec::from_iter(run));
    let message = ROUND.judge(&scene, &ROUND.facts(&scene), run).unwrap_err().message;
    assert!(message.contains(words), "{message}");
}

#[test]
fn a_round_is_replayed_from_two_sides_even_after_a_crash() {
    let scene = read(&ROUND, SEALED_IN).unwrap();
    let figures = ROUND.draw(&scene, &ROUND.facts(&scene), None);
    let motions: Vec<usize> = figures.iter().map(|figure| figure.motions.len()).collect();
    assert_eq!(motions, [0, 2, 2]);
}
