//! Bad cases are refused with their cause.

use pathgrade_harness::Kind;
use rstest::rstest;

use crate::enemy::round::{Goal, ROUND};
use crate::enemy::score;
use crate::enemy::script::SCRIPTED;
use crate::tests::{assert_refused, read};

const CAVE: &str = "{cave: {at: [0, 0, 0], radius: 2}}";

#[rstest]
#[case("tick: 0, steps: [pump]", "`tick` must be from 0.02 to 0.2")]
#[case("species: dragon, steps: [pump]", "`pooka`")]
#[case("links: [[0, 2]], steps: [pump]", "has no node 2")]
#[case("draws: {fire: [2]}, steps: [pump]", "a draw must be from 0 to 1")]
#[case("steps: []", "the number of steps")]
#[case("steps: [soil: true]", "no time passes")]
#[case("steps: [pump, last]", "step 2: the last enemy needs an `exit`")]
#[case("steps: [link: [1, 1]]", "cannot be linked to itself")]
#[case("steps: [wait: -1]", "`wait` must be from")]
#[case("steps: [wait: 600, pump]", "step 2: the case passes the limit of 6000 ticks")]
#[case("steps: [at: [0, 99, 0]]", "(0, 99, 0) is not between")]
#[case("steps: [dig: [0, 1, 0]]", "for the kind `enemy.round`")]
#[case("steps: [at: [0.4009, 0, 0], pump]", "whether (0.401, 0, 0) is within 0.4 m of (0, 0, 0)")]
#[case("steps: [at: [0.0091, 0, 0], pump]", "whether (0.009, 0, 0) is within 0.01 m of (0, 0, 0)")]
#[case("steps: [wait: 12, pump]", "step 2: near 12.1 s, a tick's leeway decides whether")]
fn a_bad_script_is_refused(#[case] keys: &str, #[case] cause: &str) {
    let keys = format!("nodes: [[0, 0, 0], [4, 0, 0]], player: [4, 0, 0], {keys}");
    assert_refused(&SCRIPTED, &keys, cause);
}

#[rstest]
#[case("[]", "the number of `nodes`")]
#[case("[[0, 0, 0], [0.5, 0, 0]]", "nodes 0 and 1 are under 1 m apart")]
fn bad_nodes_are_refused(#[case] nodes: &str, #[case] cause: &str) {
    let keys = format!("nodes: {nodes}, player: [4, 0, 0], steps: [pump]");
    assert_refused(&SCRIPTED, &keys, cause);
}

#[rstest]
#[case("steps: [wait: 1]", "a round begins with")]
#[case("steps: [{cave: {at: [0, 0, 0], radius: 0.5}}]", "`radius` must be from 1.1")]
#[case("steps: [burrow: [[0, 0, 0]]]", "a burrow's points")]
#[case(&format!("steps: [{CAVE}, soil: true]"), "for the kind `enemy.script`")]
#[case(&format!("nodes: [[0, 0, 0]], steps: [{CAVE}]"), "a round has no `nodes`")]
fn a_bad_round_is_refused(#[case] keys: &str, #[case] cause: &str) {
    assert_refused(&ROUND, &format!("player: [4, 0, 0], {keys}"), cause);
}

/// A ghost could come out in a cave that leads nowhere, or not live to arrive.
#[rstest]
#[case("{cave: {at: [5, 0, 0], radius: 1.5}}, {cave: {at: [10, 0, 0], radius: 1.5}}")]
#[case("wait: 30, rock")]
#[case("rock_and_pump")]
#[case("pump, pump, pump, pump")]
fn a_round_demands_nothing_that_a_right_enemy_could_miss(#[case] steps: &str) {
    let scene = read(&ROUND, &format!("player: [10, 0, 0], steps: [{CAVE}, {steps}]")).unwrap();
    assert_eq!(ROUND.facts(&scene), Goal::Behave);
}

#[rstest]
#[case(11.4, 0.0)]
#[case(0.4, 3.0)]
#[case(5.1, 5.85)]
fn a_pop_that_rounding_could_decide_is_refused(#[case] enemy: f32, #[case] player: f32) {
    let keys =
        format!("pops: [{{species: fygar, enemy: [0, {enemy}, 0], player: [0, {player}, 0]}}]");
    assert_refused(&score::kind(), &keys, "rounding could decide");
}
