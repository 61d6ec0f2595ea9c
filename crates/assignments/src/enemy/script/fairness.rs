//! Refuses a script in which rounding, or a tick's leeway, could decide which states follow.

use pathgrade_harness::Flaw;
use pathgrade_sdk::EnemyState;

use crate::enemy::action::{GHOST_REACH, place};
use crate::enemy::machine::{Mind, without_repeats};
use crate::enemy::scene::Scene;
use crate::enemy::stage::Stage;
use crate::enemy::validate::in_step;

/// Bounds the judge's work, since it follows every right enemy at once.
const MOST_MINDS: usize = 3000;

pub(super) fn check(scene: &Scene) -> Result<(), Flaw> {
    let mut stage = Stage::new(scene);
    // Each mind has its place in the one sequence that all must share.
    let (mut minds, mut sequence) = (vec![(Mind::new(&stage), 0)], vec![EnemyState::Wander]);
    for _ in 0..scene.ticks() {
        stage.advance();
        let refuse = |cause: String| in_step(stage.step, &cause);
        check_position(&stage).map_err(refuse)?;
        let mut next = Vec::new();
        for (mind, place) in &minds {
            for (mind, step) in mind.successors(&stage) {
                let place = place + usize::from(step.is_change);
                if place == sequence.len() {
                    sequence.push(step.state);
                } else if sequence[place] != step.state {
                    return Err(refuse(format!(
                        "near {} s, a tick's leeway decides whether {:?} or {:?} comes next; \
                         change a wait or a draw",
                        scene.seconds(stage.tick),
                        sequence[place],
                        step.state
                    )));
                }
                next.push((mind, place));
            }
        }
        minds = without_repeats(next, minds.len());
        if minds.len() > MOST_MINDS {
            return Err(refuse("so many timers have run that their leeway is too wide".to_owned()));
        }
    }
    Ok(())
}

fn check_position(stage: &Stage<'_>) -> Result<(), String> {
    let here = stage.senses.position;
    let exit = [stage.spawn.shaft_top, stage.spawn.border];
    let is_doubtful =
        |distance: f32| (0.001..0.05).contains(&distance) || (distance - GHOST_REACH).abs() < 0.005;
    let mut stops = stage.network.points.iter().chain(&exit);
    stops.find(|stop| is_doubtful(stop.distance(here))).map_or(Ok(()), |&stop| {
        Err(format!(
            "rounding could decide whether {} is near enough to {}; put it right there, or over \
             0.05 m off, and not at {GHOST_REACH} m",
            place(here),
            place(stop)
        ))
    })
}
