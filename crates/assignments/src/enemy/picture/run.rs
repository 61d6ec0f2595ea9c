//! All that the pictures of one run are drawn from.

use crate::enemy::action::Action;
use crate::enemy::rules::Moment;
use crate::enemy::scene::Scene;
use crate::enemy::timeline::Phase;
use crate::enemy::world::World;

pub(in crate::enemy) struct Picture<'a> {
    pub(super) scene: &'a Scene,
    pub(super) expected: &'a [Phase],
    /// Empty after a crash.
    pub(super) actions: &'a [Action],
    pub(super) moment: &'a Moment,
    /// The moment's tick, counted from 1.
    pub(super) end: usize,
}

impl<'a> Picture<'a> {
    pub(in crate::enemy) fn new(
        scene: &'a Scene,
        expected: &'a [Phase],
        actions: &'a [Action],
        moment: &'a Moment,
    ) -> Self {
        Self { scene, expected, actions, moment, end: moment.tick.max(1) }
    }

    /// In a round, many runs are right.
    pub(super) fn expected_title(&self) -> &'static str {
        if self.scene.is_round() { "one right run" } else { "expected" }
    }

    /// Shows `watch` the start of each tick, and leaves the world at the start of the last.
    pub(super) fn run(&self, mut watch: impl FnMut(&World<'_>)) -> World<'a> {
        let mut world = World::new(self.scene);
        for index in 0..self.end {
            world.advance();
            watch(&world);
            if let Some(action) = self.actions.get(index).filter(|_| world.tick < self.end) {
                world.follow(action.position);
            }
        }
        world
    }
}
