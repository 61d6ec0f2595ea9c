//! Every run that the handout allows passes, and the leeway is no wider than it says.

use pathgrade_harness::{Kind, Random};
use pathgrade_sdk::EnemyState;
use rstest::rstest;

use super::{read, run_machine, samples};
use crate::enemy::action::Action;
use crate::enemy::play;
use crate::enemy::round::{self, Round};
use crate::enemy::scene::Scene;
use crate::enemy::script::Scripted;

fn assert_right_runs_pass<K>(kind: &K, seeds: u32, length: fn(&Scene) -> usize)
where
    K: Kind<Input = Scene, Answer = Vec<Action>>,
{
    let mut random = Random::from_parts(&"strays");
    for scene in samples(kind, seeds) {
        let (facts, ticks) = (kind.facts(&scene), length(&scene));
        let strays = [1, 2, 4].map(|odds| run_machine(&scene, ticks, &mut || random.one_in(odds)));
        for run in strays.into_iter().chain([play::reference(&scene, ticks)]) {
            assert_eq!(kind.judge(&scene, &facts, run), Ok(()), "{scene:?}");
        }
    }
}

#[test]
fn every_right_enemy_passes_a_script() {
    assert_right_runs_pass(&Scripted, 150, Scene::ticks);
}

#[test]
fn every_right_enemy_passes_a_round_in_time() {
    assert_right_runs_pass(&Round, 150, round::length);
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
    let scene = read(Scripted, keys).unwrap();
    let waiting = Action { state: EnemyState::Wander, position: [0.0; 3] };
    let ghost = Action { state: EnemyState::GhostEntering, position: [0.15, 0.0, 0.0] };
    let run = (1..=90).map(|now| if now < tick { waiting } else { ghost }).collect();
    assert_eq!(Scripted.judge(&scene, &Scripted.facts(&scene), run).is_ok(), passes);
}

/// Three seconds, each of them a tick late, end three ticks after the snapshot's.
#[rstest]
#[case(3, true)]
#[case(4, false)]
fn lateness_adds_up_over_timers(#[case] late: usize, #[case] passes: bool) {
    let keys =
        "tick: 0.15, nodes: [[0, 0, 0]], player: [4, 0, 0], steps: [pump, pump, pump, wait: 6]";
    let scene = read(Scripted, keys).unwrap();
    let mut run = play::reference(&scene, scene.ticks());
    run.rotate_right(late);
    run[..late].iter_mut().for_each(|action| action.state = EnemyState::Inflated);
    assert_eq!(Scripted.judge(&scene, &Scripted.facts(&scene), run).is_ok(), passes);
}
