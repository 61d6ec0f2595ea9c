//! A route, and the leeway in noticing that its next stop is reached.

use pathgrade_sdk::Vec3;

use super::leeway::UseLeeway;
use crate::enemy::action::{NOISE, REACHED, place};
use crate::enemy::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::enemy) enum Stop {
    Node(usize),
    ShaftTop,
    Border,
}

impl Stop {
    pub(in crate::enemy) fn point(self, world: &World<'_>) -> Vec3 {
        match self {
            Self::Node(node) => world.network.points[node],
            Self::ShaftTop => world.spawn.shaft_top,
            Self::Border => world.spawn.border,
        }
    }

    pub(in crate::enemy) fn words(self, world: &World<'_>) -> String {
        let name = match self {
            Self::Node(node) => format!("node {node}"),
            Self::ShaftTop => "the top of the shaft".to_owned(),
            Self::Border => "the border".to_owned(),
        };
        format!("{name} at {}", place(self.point(world)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Walker {
    pub last: usize,
    /// The next stop first.
    pub route: Vec<Stop>,
    /// Whether it has spent its one tick on the next stop without noticing.
    has_lingered: bool,
}

impl Walker {
    pub(super) fn to(node: usize) -> Self {
        Self { last: node, route: vec![Stop::Node(node)], has_lingered: false }
    }

    pub(super) fn head_for(&mut self, stop: Stop) {
        (self.route, self.has_lingered) = (vec![stop], false);
    }

    /// Whether there is a path.
    pub(super) fn plan(&mut self, goal: usize, world: &World<'_>) -> bool {
        let Some(path) = world.network.path(self.last, goal) else { return false };
        let mut route: Vec<Stop> = path.into_iter().map(Stop::Node).collect();
        if route.len() > 1 && self.route.first() == route.get(1) {
            route.remove(0);
        }
        (self.route, self.has_lingered) = (route, false);
        true
    }

    /// Notices a stop underfoot. That can wait for a tick, and for more if `is_excused`.
    pub(super) fn notice_stop(
        &mut self,
        is_excused: bool,
        world: &World<'_>,
        use_leeway: UseLeeway<'_>,
    ) {
        let may_wait = is_excused || !self.has_lingered;
        if self.is_at_stop(world.senses.position, REACHED, world) && !(may_wait && use_leeway()) {
            self.arrive();
        }
    }

    /// A move that ends on the stop may count as reaching it.
    pub(super) fn end_move(
        &mut self,
        end: Vec3,
        is_excused: bool,
        world: &World<'_>,
        use_leeway: UseLeeway<'_>,
    ) {
        self.has_lingered = !is_excused && self.is_at_stop(world.senses.position, REACHED, world);
        if self.is_at_stop(end, REACHED + NOISE, world) && use_leeway() {
            self.arrive();
        }
    }

    fn is_at_stop(&self, point: Vec3, reach: f32, world: &World<'_>) -> bool {
        self.route.first().is_some_and(|stop| stop.point(world).distance(point) <= reach)
    }

    fn arrive(&mut self) {
        if let Stop::Node(node) = self.route.remove(0) {
            self.last = node;
        }
        self.has_lingered = false;
    }
}
