//! A world for the `enemy` assignment.

use std::cell::RefCell;
use std::collections::HashMap;

use super::check_node;
use super::routes::Routes;
use crate::{Draw, EnemyWorld, Vec3};

/// An [`EnemyWorld`] of up to 500 nodes, whose random numbers you choose.
///
/// ```
/// use pathgrade_sdk::prelude::*;
/// use pathgrade_sdk::testing::TestWorld;
///
/// let points = [(0.0, 0.0, 0.0), (4.0, 0.0, 0.0), (4.0, 3.0, 0.0)];
/// let mut world = TestWorld::new(&points, &[(0, 1)]).with_draws(Draw::Link, &[0.75]);
/// assert_eq!(world.nearest(Vec3::new(5.0, 2.0, 0.0)), 2);
/// assert_eq!(world.find_path(0, 2), None);
///
/// world.link(2, 1);
/// assert_eq!(world.find_path(0, 2), Some(vec![0, 1, 2]));
/// assert_eq!([world.random(Draw::Link), world.random(Draw::Link)], [0.75, 0.0]);
/// assert_eq!(world.draws(), [Draw::Link, Draw::Link]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct TestWorld {
    points: Vec<Vec3>,
    /// Each link from both of its ends, sorted.
    links: Vec<(usize, usize)>,
    numbers: HashMap<Draw, Vec<f32>>,
    draws: RefCell<Vec<Draw>>,
}

impl TestWorld {
    /// Nodes at these `(x, y, z)`, numbered from 0, and the pairs of them that are linked.
    #[track_caller]
    pub fn new(points: &[(f32, f32, f32)], links: &[(usize, usize)]) -> Self {
        let points = points.iter().map(|&(x, y, z)| Vec3::new(x, y, z)).collect();
        let mut world = Self { points, ..Self::default() };
        for &(one, other) in links {
            world.link(one, other);
        }
        world
    }

    /// Sets the first random numbers of one purpose. Any number that you have not set is 0.
    #[track_caller]
    pub fn with_draws(mut self, purpose: Draw, numbers: &[f32]) -> Self {
        let are_fit = numbers.iter().all(|number| (0.0..1.0).contains(number));
        assert!(are_fit, "each of {numbers:?} must be at least 0, and under 1");
        self.numbers.insert(purpose, numbers.to_vec());
        self
    }

    /// Adds a node, as the player's digging does, and gives its number.
    pub fn add_node(&mut self, point: Vec3) -> usize {
        self.points.push(point);
        self.points.len() - 1
    }

    /// Links two nodes, both ways.
    #[track_caller]
    pub fn link(&mut self, one: usize, other: usize) {
        check_node(one.max(other), self.points.len());
        self.links.extend([(one, other), (other, one)]);
        self.links.sort_unstable();
        self.links.dedup();
    }

    /// The purpose of each random number that was drawn so far, in order.
    pub fn draws(&self) -> Vec<Draw> {
        self.draws.borrow().clone()
    }
}

impl EnemyWorld for TestWorld {
    fn position(&self, node: usize) -> Vec3 {
        check_node(node, self.points.len());
        self.points[node]
    }

    fn links(&self, node: usize) -> Vec<usize> {
        check_node(node, self.points.len());
        self.links.iter().filter(|&&(from, _)| from == node).map(|&(_, to)| to).collect()
    }

    fn nearest(&self, point: Vec3) -> usize {
        let distance = |&node: &usize| self.points[node].distance(point);
        let nearest = (0..self.points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.expect("a world needs at least one node")
    }

    fn find_path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        check_node(from.max(to), self.points.len());
        let edge = |&(a, b): &(usize, usize)| (a, b, self.points[a].distance(self.points[b]));
        Routes::new(self.points.len(), &Vec::from_iter(self.links.iter().map(edge))).path(from, to)
    }

    fn random(&self, purpose: Draw) -> f32 {
        let earlier = self.draws.borrow().iter().filter(|&&drawn| drawn == purpose).count();
        self.draws.borrow_mut().push(purpose);
        self.numbers.get(&purpose).and_then(|numbers| numbers.get(earlier)).map_or(0.0, |&it| it)
    }
}
