//! The enemy assignment. HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.
//!
//! Replace each `todo!()`. Get wandering right first, then add one topic at a time. Keep the
//! functions' names and types; add whatever else you like.

// Delete this line when you are done: until then it hides the warnings about unused arguments.
#![allow(unused_variables)]

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "Your Name";

/// Yours to design. The grader only hands it back to `tick`.
pub struct Enemy {
    // You will want the spawn, a state, the last node reached, a route and some timers.
}

/// An enemy that has just begun to wander, standing on `spawn.node`.
pub fn new_enemy(spawn: EnemySpawn, world: &dyn EnemyWorld) -> Enemy {
    todo!()
}

/// Changes state at most once, and then moves as the new state does.
pub fn tick(enemy: &mut Enemy, senses: Senses, world: &dyn EnemyWorld) -> EnemyAction {
    // `senses.position.towards(target, speed * senses.dt)` is one tick's move.
    todo!()
}

/// The points for popping an enemy.
pub fn pop_score(species: Species, enemy: Vec3, player: Vec3) -> u32 {
    todo!()
}

// `cargo test` runs these, and the grader does not. Add your own.
#[cfg(test)]
mod tests {
    use pathgrade_sdk::testing::TestWorld;

    use super::*;

    #[test]
    fn a_pooka_sets_off_along_the_link_that_it_draws() {
        let points = [(0.0, 0.0, 0.0), (-4.0, 0.0, 0.0), (4.0, 0.0, 0.0)];
        let world = TestWorld::new(&points, &[(0, 1), (0, 2)]).with_draws(Draw::Link, &[0.75]);
        let (shaft_top, border) = (Vec3::new(0.0, 20.0, 0.0), Vec3::new(18.0, 20.0, 0.0));
        let spawn = EnemySpawn { species: Species::Pooka, node: 0, cave: 0, shaft_top, border };
        let mut enemy = new_enemy(spawn, &world);

        let senses = Senses { dt: 0.1, position: world.position(0), ..Senses::default() };
        let action = tick(&mut enemy, senses, &world);

        assert_eq!(action.state, EnemyState::Wander);
        assert!(action.position.distance(Vec3::new(0.3, 0.0, 0.0)) < 0.001, "{action:?}");
    }
}
