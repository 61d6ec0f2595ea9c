//! The handout's table of states: how each is left, and where each heads.

use pathgrade_sdk::Draw;
use pathgrade_sdk::EnemyState::{self, *};

use super::timer::Timer;
use super::walker::{Stop, Walker};
use super::{Mind, Stray, runs_out};
use crate::enemy::action::{GHOST_REACH, is_ghost};
use crate::enemy::stage::Stage;

const PLANS_A_CHASE: usize = 15;

impl Mind {
    /// A ghost's destination is kept as its route, but is never reached as a walker's stop is.
    pub(super) fn has_route(&self) -> bool {
        !matches!(self.base, GhostEntering | GhostExiting)
    }

    pub(in crate::enemy) fn next_stop(&self) -> Option<Stop> {
        self.walker.route.first().copied()
    }

    pub(super) fn decide(&mut self, stage: &Stage<'_>, stray: Stray<'_>) {
        // A link may be drawn on arrival, and be wasted if wandering ends in the same tick.
        if self.needs_link(stage) && stray() {
            self.take_link(stage);
        }
        let Some(state) = self.way_out(stage, stray) else { return };
        if is_ghost(state) && !is_ghost(self.base) {
            self.fire_timer.iter_mut().for_each(Timer::suspend);
        }
        (self.base, self.timer) = (state, None);
        match state {
            Wander => {
                self.walker = Walker::to(self.walker.last);
                self.timer = self.draw_timer(Draw::Wander, stage);
            }
            GhostEntering => {
                self.walker.head_for(Stop::Node(stage.network.nearest(stage.senses.player)));
            }
            Pursuing => {
                self.plans += 1;
                self.timer = self.draw_timer(Draw::Pursuit, stage);
            }
            EscapeGhosting => self.walker.head_for(Stop::Node(stage.spawn.cave)),
            Climbing => self.walker.head_for(Stop::ShaftTop),
            Running => self.walker.head_for(Stop::Border),
            _ => {}
        }
    }

    fn way_out(&mut self, stage: &Stage<'_>, stray: Stray<'_>) -> Option<EnemyState> {
        let (senses, next) = (&stage.senses, self.next_stop());
        let is_near = |stop: Stop| stop.point(stage).distance(senses.position) <= GHOST_REACH;
        match self.base {
            Wander | Planning | Pursuing if senses.is_last => {
                let can_walk = self.walker.plan(stage.spawn.cave, stage);
                Some(if can_walk { EscapeWalking } else { EscapeGhosting })
            }
            Wander => runs_out(&mut self.timer, stray).then_some(GhostEntering),
            GhostEntering => (senses.in_soil || next.is_some_and(is_near)).then_some(GhostExiting),
            GhostExiting if !senses.in_soil => {
                let will_do = |node| node != self.walker.last || next == Some(Stop::Node(node));
                let mut nodes = 0..stage.network.points.len();
                let node = nodes.find(|&node| will_do(node) && is_near(Stop::Node(node)))?;
                (self.walker, self.plans) = (Walker::to(node), 0);
                Some(Planning)
            }
            Planning => {
                let goal = stage.network.nearest(senses.player);
                let pursues = self.plans < PLANS_A_CHASE && self.walker.plan(goal, stage);
                Some(if pursues { Pursuing } else { Wander })
            }
            Pursuing => (next.is_none() || runs_out(&mut self.timer, stray)).then_some(Planning),
            EscapeWalking | EscapeGhosting if next.is_none() => Some(Climbing),
            Climbing if next.is_none() => Some(Running),
            Running if next.is_none() => Some(Escaped),
            _ => None,
        }
    }

    /// Where this tick's move heads.
    pub(super) fn aim(
        &mut self,
        stage: &Stage<'_>,
        is_change: bool,
        stray: Stray<'_>,
    ) -> Option<Stop> {
        if self.has_route() {
            self.walker.look_down(is_change, stage, stray);
        }
        if self.needs_link(stage) {
            self.take_link(stage);
        }
        self.next_stop()
    }

    fn needs_link(&self, stage: &Stage<'_>) -> bool {
        let has_links = !stage.network.links[self.walker.last].is_empty();
        self.base == Wander && self.walker.route.is_empty() && has_links
    }

    fn take_link(&mut self, stage: &Stage<'_>) {
        let links = &stage.network.links[self.walker.last];
        let number = stage.scene.draws.next(Draw::Link, &mut self.drawn);
        self.walker.head_for(Stop::Node(links[(number * links.len() as f32) as usize]));
    }
}
