//! Keeps an enemy on the links: where it last stood, and where it goes next.

use std::collections::VecDeque;

use pathgrade_sdk::prelude::*;

/// In metres.
pub(super) const REACHED: f32 = 0.01;

#[derive(Clone, Debug)]
pub(super) struct Walker {
    last: usize,
    route: VecDeque<usize>,
}

impl Walker {
    /// A walker whose route leads to `node`, and no further.
    pub(super) fn to(node: usize) -> Self {
        Self { last: node, route: VecDeque::from([node]) }
    }

    pub(super) fn last(&self) -> usize {
        self.last
    }

    pub(super) fn next(&self) -> Option<usize> {
        self.route.front().copied()
    }

    pub(super) fn note_arrival(&mut self, position: Vec3, world: &dyn EnemyWorld) {
        if let Some(node) = self.next()
            && position.distance(world.position(node)) <= REACHED
        {
            self.last = node;
            self.route.pop_front();
        }
    }

    /// Whether there is a path. It starts at the last node, as the nearest may be behind a wall.
    pub(super) fn plan(&mut self, goal: usize, world: &dyn EnemyWorld) -> bool {
        let Some(path) = world.find_path(self.last, goal) else { return false };
        let is_on_first_link = self.next().is_some_and(|next| path.get(1) == Some(&next));
        self.route = path.into_iter().skip(is_on_first_link.into()).collect();
        true
    }

    /// Takes a random link, if the route has run out and there is one.
    pub(super) fn roam(&mut self, world: &dyn EnemyWorld) {
        if self.route.is_empty()
            && let links = world.links(self.last)
            && !links.is_empty()
        {
            self.route.push_back(links[(world.random(Draw::Link) * links.len() as f32) as usize]);
        }
    }
}
