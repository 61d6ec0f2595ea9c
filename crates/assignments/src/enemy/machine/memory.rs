//! A mind in words, for a student to set beside their own enemy's fields.

use pathgrade_sdk::EnemyState::*;

use super::Mind;
use super::timer::Timer;
use super::walker::Stop;
use crate::enemy::stage::Stage;

impl Mind {
    pub(in crate::enemy) fn memory(&self, stage: &Stage<'_>) -> Vec<String> {
        let mut lines = vec![format!("last node: {}", self.walker.last)];
        if self.state() != self.base {
            lines.push(format!("suspended: {:?}", self.base));
        }
        let node = |stop: &Stop| match stop {
            Stop::Node(node) => Some(node.to_string()),
            _ => None,
        };
        let route: Vec<String> = self.walker.route.iter().filter_map(node).collect();
        if !route.is_empty() {
            let name = if self.has_route() { "route" } else { "destination" };
            lines.push(format!("{name}: {}", route.join(" ")));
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
                let [elapsed, due] = [elapsed, due].map(|n| stage.scene.seconds(n as usize));
                lines.push(format!("{name} timer: {elapsed} s of {due}"));
            }
        }
        lines
    }
}
