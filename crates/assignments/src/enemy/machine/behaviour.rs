//! The handout's table of states: how each is left, and where each heads.

use pathgrade_sdk::Draw;
use pathgrade_sdk::EnemyState::{self, *};

use super::timer::Timer;
use super::walker::{Stop, Walker};
use super::{Machine, UseLeeway, runs_out};
use crate::enemy::action::{GHOST_REACH, is_ghost};
use crate::enemy::world::World;

const PLANS_A_CHASE: usize = 15;

impl Machine {
    /// A ghost's destination is kept as its route, but is never reached as a walker's stop is.
    pub(super) fn has_route(&self) -> bool {
        !matches!(self.base, GhostEntering | GhostExiting)
    }

    pub(in crate::enemy) fn next_stop(&self) -> Option<Stop> {
        self.walker.route.first().copied()
    }

    pub(super) fn decide(&mut self, world: &World<'_>, use_leeway: UseLeeway<'_>) {
        // A link may be drawn on arrival, and be wasted if wandering ends in the same tick.
        if self.needs_link(world) && use_leeway() {
            self.take_link(world);
        }
        let Some(state) = self.way_out(world, use_leeway) else { return };
        if is_ghost(state) && !is_ghost(self.base) {
            self.fire_timer.iter_mut().for_each(Timer::suspend);
        }
        (self.base, self.timer) = (state, None);
        match state {
            Wander => {
                self.walker = Walker::to(self.walker.last);
                self.timer = self.draw_timer(Draw::Wander, world);
            }
            GhostEntering => {
                self.walker.head_for(Stop::Node(world.network.nearest(world.senses.player)));
            }
            Pursuing => {
                self.plans += 1;
                self.timer = self.draw_timer(Draw::Pursuit, world);
            }
            EscapeGhosting => self.walker.head_for(Stop::Node(world.spawn.cave)),
            Climbing => self.walker.head_for(Stop::ShaftTop),
            Running => self.walker.head_for(Stop::Border),
            _ => {}
        }
    }

    fn way_out(&mut self, world: &World<'_>, use_leeway: UseLeeway<'_>) -> Option<EnemyState> {
        let (senses, next) = (&world.senses, self.next_stop());
        let is_near = |stop: Stop| stop.point(world).distance(senses.position) <= GHOST_REACH;
        match self.base {
            Wander | Planning | Pursuing if senses.is_last => {
                let can_walk = self.walker.plan(world.spawn.cave, world);
                Some(if can_walk { EscapeWalking } else { EscapeGhosting })
            }
            Wander => runs_out(&mut self.timer, use_leeway).then_some(GhostEntering),
            GhostEntering => (senses.in_soil || next.is_some_and(is_near)).then_some(GhostExiting),
            GhostExiting if !senses.in_soil => {
                let will_do = |node| node != self.walker.last || next == Some(Stop::Node(node));
                let mut nodes = 0..world.network.points.len();
                let node = nodes.find(|&node| will_do(node) && is_near(Stop::Node(node)))?;
                (self.walker, self.plans) = (Walker::to(node), 0);
                Some(Planning)
            }
            Planning => {
                let goal = world.network.nearest(senses.player);
                let pursues = self.plans < PLANS_A_CHASE && self.walker.plan(goal, world);
                Some(if pursues { Pursuing } else { Wander })
            }
            Pursuing => {
                (next.is_none() || runs_out(&mut self.timer, use_leeway)).then_some(Planning)
            }
            EscapeWalking | EscapeGhosting if next.is_none() => Some(Climbing),
            Climbing if next.is_none() => Some(Running),
            Running if next.is_none() => Some(Escaped),
            _ => None,
        }
    }

    /// Where this tick's move heads.
    pub(super) fn aim(
        &mut self,
        world: &World<'_>,
        is_change: bool,
        use_leeway: UseLeeway<'_>,
    ) -> Option<Stop> {
        if self.has_route() {
            self.walker.notice_stop(is_change, world, use_leeway);
        }
        if self.needs_link(world) {
            self.take_link(world);
        }
        self.next_stop()
    }

    fn needs_link(&self, world: &World<'_>) -> bool {
        let has_links = !world.network.links[self.walker.last].is_empty();
        self.base == Wander && self.walker.route.is_empty() && has_links
    }

    fn take_link(&mut self, world: &World<'_>) {
        let links = &world.network.links[self.walker.last];
        let number = self.draw(Draw::Link, world);
        self.walker.head_for(Stop::Node(links[(number * links.len() as f32) as usize]));
    }
}
