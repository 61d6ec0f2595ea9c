//! What a machine remembers, in words, for a student to set beside their own enemy's fields.

use pathgrade_sdk::EnemyState::*;

use super::Machine;
use super::timer::Timer;
use super::walker::Stop;
use crate::enemy::world::World;
use crate::shared::joined;

impl Machine {
    pub(in crate::enemy) fn describe(&self, world: &World<'_>) -> Vec<String> {
        let mut lines = vec![format!("last node: {}", self.walker.last)];
        if self.state() != self.base {
            lines.push(format!("suspended: {:?}", self.base));
        }
        let node = |stop: &Stop| match stop {
            Stop::Node(node) => Some(*node),
            _ => None,
        };
        let route = joined(self.walker.route.iter().filter_map(node), " ");
        if !route.is_empty() {
            let name = if self.has_route() { "route" } else { "destination" };
            lines.push(format!("{name}: {route}"));
        }
        if matches!(self.base, Planning | Pursuing) {
            lines.push(format!("plans made: {}", self.plans));
        }
        if self.pumps > 0 {
            lines.push(format!("pumps held: {}", self.pumps));
        }
        let own = if self.base == Wander { "wander" } else { "pursuit" };
        let timers = [(own, self.timer), ("fire", self.fire_timer), ("pump", self.pump_timer)];
        for (name, timer) in timers {
            if let Some(Timer { elapsed, due, .. }) = timer {
                let [elapsed, due] = [elapsed, due].map(|n| world.scene.seconds(n as usize));
                lines.push(format!("{name} timer: {elapsed} s of {due}"));
            }
        }
        lines
    }
}
