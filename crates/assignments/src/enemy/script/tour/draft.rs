//! A script that grows a turn at a time, and takes only turns that are fair.

use pathgrade_sdk::Vec3;

use crate::enemy::action::REACHED;
use crate::enemy::machine::Machine;
use crate::enemy::scene::{Scene, Step};
use crate::enemy::script::fairness::RightEnemies;
use crate::enemy::validate::check_points;
use crate::enemy::world::World;
use crate::shared::to_fraction;

/// In seconds. No timer is longer.
const LONGEST_WAIT: f32 = 17.0;
/// In metres. No tick takes an enemy so far.
const LONGEST_MOVE: f32 = 0.65;
/// A tick costs about as much as following so many right enemies through one.
const WORK_A_TICK: usize = 12;
const MOST_MACHINES: usize = 100;
/// Every right enemy notices a point underfoot in so many ticks.
const TICKS_TO_NOTICE: usize = 3;

/// Some steps, and the time that passes after them.
pub(super) struct Turn {
    pub steps: Vec<Step>,
    pub wait: Wait,
}

/// Either goes on until all right enemies are in the same state.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wait {
    Ticks(usize),
    ForAChange,
}

pub(super) struct Draft<'a> {
    pub world: World<'a>,
    pub steps: Vec<Step>,
    /// The cost of the turns so far, taken or not. It stands in for time.
    pub work: usize,
    enemies: RightEnemies,
}

impl<'a> Draft<'a> {
    pub(super) fn new(layout: &'a Scene) -> Self {
        let world = World::new(layout);
        Self { enemies: RightEnemies::new(&world), world, steps: Vec::new(), work: 0 }
    }

    /// The right enemy that takes no leeway.
    pub(super) fn enemy(&self) -> &Machine {
        &self.enemies.machines[0].0
    }

    pub(super) fn wait(&self, ticks: usize) -> Step {
        Step::Wait(to_fraction(ticks as f32 * self.world.scene.tick, 1000.0))
    }

    /// Whether the turn was fair, and so was taken.
    pub(super) fn take(&mut self, turn: Turn) -> bool {
        let before = (self.world.clone(), self.enemies.clone());
        let Some(ticks) = self.play(&turn) else {
            (self.world, self.enemies) = before;
            return false;
        };
        for step in turn.steps.into_iter().chain((ticks > 0).then_some(self.wait(ticks))) {
            match (self.steps.last_mut(), step) {
                (Some(Step::Wait(first)), Step::Wait(second)) => {
                    *first = to_fraction(*first + second, 1000.0);
                }
                (_, step) => self.steps.push(step),
            }
        }
        true
    }

    /// Gives the ticks to wait after the turn's steps.
    fn play(&mut self, turn: &Turn) -> Option<usize> {
        for step in &turn.steps {
            if matches!(*step, Step::At(point) if !self.may_put_at(point.into())) {
                return None;
            }
            (0..self.world.append(step)).try_for_each(|_| self.tick())?;
        }
        let states = self.enemies.sequence.len();
        for ticks in 0..(LONGEST_WAIT / self.world.scene.tick) as usize {
            let is_over = match turn.wait {
                Wait::Ticks(least) => ticks >= least,
                Wait::ForAChange => self.enemies.sequence.len() > states,
            };
            if is_over && self.is_settled(ticks < TICKS_TO_NOTICE) {
                return Some(ticks);
            }
            self.tick()?;
        }
        None
    }

    /// While only some right enemies have counted a stop as reached, the enemy may be put nowhere
    /// but on that stop. Anywhere else, what follows would turn on how the leeway is read.
    fn may_put_at(&self, point: Vec3) -> bool {
        let stops = self.enemies.machines.iter().filter_map(|(machine, _)| machine.next_stop());
        let is_on_a_stop =
            stops.map(|stop| stop.point(&self.world)).any(|at| at.distance(point) <= REACHED);
        let is_near = point.distance(self.world.senses.position) < LONGEST_MOVE;
        check_points(&[point.to_array()]).is_ok()
            && (self.is_settled(true) || is_on_a_stop && is_near)
    }

    fn tick(&mut self) -> Option<()> {
        self.world.advance();
        self.work += WORK_A_TICK + self.enemies.machines.len();
        self.enemies
            .tick(&self.world)
            .ok()
            .filter(|()| self.enemies.machines.len() <= MOST_MACHINES)
    }

    fn is_settled(&self, must_head_alike: bool) -> bool {
        let (first, first_place) = &self.enemies.machines[0];
        self.enemies.machines.iter().all(|(machine, place)| {
            let heads_alike = !must_head_alike || machine.next_stop() == first.next_stop();
            place == first_place && machine.pumps() == first.pumps() && heads_alike
        })
    }
}
