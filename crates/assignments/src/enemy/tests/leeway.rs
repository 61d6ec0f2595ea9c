//! Every run that the handout allows passes, and the leeway is no wider than it says.

use pathgrade_harness::{Kind, random_from};
use pathgrade_sdk::EnemyState;
use rstest::rstest;

use super::run_machine;
use crate::enemy::action::Action;
use crate::enemy::play;
use crate::enemy::round::{self, ROUND};
use crate::enemy::run::Run;
use crate::enemy::scene::Scene;
use crate::enemy::script::SCRIPTED;
use crate::tests::{read, samples};

fn assert_right_runs_pass<K>(kind: &K, seeds: u32, length: fn(&Scene) -> usize)
where
    K: Kind<Input = Scene, Answer = Run>,
{
    let mut random = random_from(&"strays");
    for scene in samples(kind, seeds) {
        let (facts, ticks) = (kind.facts(&scene).into().ok().unwrap(), length(&scene));
        let runs = [1, 2, 4].map(|odds| run_machine(&scene, ticks, &mut || random.one_in(odds)));
        for run in runs.into_iter().chain([play::reference(&scene, ticks)]) {
            assert_eq!(
                kind.judge(&scene, &facts, run.into()).map_err(Into::into),
                Ok(()),
                "{scene:?}"
            );
        }
    }
}

#[test]
fn every_right_enemy_passes_a_script() {
    assert_right_runs_pass(&SCRIPTED, 150, Scene::ticks);
}

#[test]
fn every_right_enemy_passes_a_round_in_time() {
    assert_right_runs_pass(&ROUND, 150, round::length);
}

/// The timer is of 8.25 s, so its tick is the 83rd.
#[rstest]
#[case(81, false)]
#[case(82, true)]
#[case(84, true)]
#[case(85, false)]
fn a_timer_may_be_one_tick_off(#[case] tick: usize, #[case] passes: bool) {
    let keys = "nodes: [[0, 0, 0], [4, 0, 0]], player: [4, 0, 0], draws: {wander: [0.03125]}, \
                steps: [wait: 9]";
    let scene = read(&SCRIPTED, keys).unwrap();
    let waiting = Action { state: EnemyState::Wander, position: [0.0; 3] };
    let ghost = Action { state: EnemyState::GhostEntering, position: [0.15, 0.0, 0.0] };
    let run = Vec::from_iter((1..=90).map(|now| if now < tick { waiting } else { ghost }));
    assert_eq!(SCRIPTED.judge(&scene, &SCRIPTED.facts(&scene), run.into()).is_ok(), passes);
}

/// Three seconds, each of them a tick late, end three ticks after the snapshot's.
#[rstest]
#[case(3, true)]
#[case(4, false)]
fn lateness_adds_up_over_timers(#[case] late: usize, #[case] passes: bool) {
    let keys =
        "tick: 0.15, nodes: [[0, 0, 0]], player: [4, 0, 0], steps: [pump, pump, pump, wait: 6]";
    let scene = read(&SCRIPTED, keys).unwrap();
    let mut run = play::reference(&scene, scene.ticks());
    run.rotate_right(late);
    run[..late].iter_mut().for_each(|action| action.state = EnemyState::Inflated);
    assert_eq!(SCRIPTED.judge(&scene, &SCRIPTED.facts(&scene), run.into()).is_ok(), passes);
}

/// The enemy is put near its node, and node 1 lies along z.
#[rstest]
#[case::goes_on(0.0085, [0.0085, 0.0, 0.3], true)]
#[case::steps_onto_it(0.0085, [0.0; 3], true)]
#[case::stands_on_it(0.0085, [0.0085, 0.0, 0.0], true)]
#[case::goes_on_too_soon(0.0115, [0.0115, 0.0, 0.3], false)]
#[case::steps_up_to_it(0.0115, [0.0; 3], true)]
#[case::stands_short_of_it(0.0115, [0.0115, 0.0, 0.0], false)]
fn a_node_is_reached_within_a_centimetre(
    #[case] gap: f32,
    #[case] position: [f32; 3],
    #[case] passes: bool,
) {
    let keys = format!(
        "nodes: [[0, 0, 0], [0, 0, 9]], links: [[0, 1]], player: [4, 0, 0], \
         steps: [at: [{gap}, 0, 0], wait: 0.1]"
    );
    let scene = read(&SCRIPTED, &keys).unwrap();
    let run = vec![Action { state: EnemyState::Wander, position }];
    assert_eq!(SCRIPTED.judge(&scene, &SCRIPTED.facts(&scene), run.into()).is_ok(), passes);
}
