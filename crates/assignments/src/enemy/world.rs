//! The world around an enemy, tick by tick. The worker, the judges and the pictures each run one.

use std::cell::Cell;
use std::collections::VecDeque;

use pathgrade_reference::navtree::{self, NavTree};
use pathgrade_sdk::{Draw, EnemySpawn, EnemyWorld, Senses, Vec3};

use super::draws::DrawCounts;
use super::network::Network;
use super::scene::{Event, Scene, Step, TUNNEL_RADIUS};
use crate::navtree::Map;
use crate::terrain::{Point, Shape, Terrain};

/// The width of an enemy, in metres.
const BODY: f32 = 1.0;

#[derive(Clone)]
pub(super) struct World<'a> {
    pub scene: &'a Scene,
    pub spawn: EnemySpawn,
    pub network: Network,
    pub senses: Senses,
    /// Counted from 1. The enemy is made at 0.
    pub tick: usize,
    /// The step that this tick belongs to, counted from 1.
    pub step: usize,
    /// The last tick before which the player moved or dug; 0 if that has not happened.
    pub changed: usize,
    /// The ends and the radius of all that has been dug.
    pub dug: Vec<([Point; 2], f32)>,
    /// A script has none.
    ground: Option<(Terrain, NavTree)>,
    events: VecDeque<(usize, Event)>,
    drawn: Cell<DrawCounts>,
}

impl<'a> World<'a> {
    pub(super) fn new(scene: &'a Scene) -> Self {
        let (map, nowhere) = (Map::default(), Vec3::default());
        let ground = || (map.solid_terrain(), navtree::new_nav_tree(map.layout()));
        let species = scene.species;
        let mut world = Self {
            scene,
            spawn: EnemySpawn { species, node: 0, cave: 0, shaft_top: nowhere, border: nowhere },
            network: Network::default(),
            senses: Senses { dt: scene.tick, player: scene.player.into(), ..Senses::default() },
            tick: 0,
            step: 0,
            changed: 0,
            dug: Vec::new(),
            ground: scene.is_round().then(ground),
            events: scene.events().collect(),
            drawn: Cell::default(),
        };
        scene.nodes.iter().for_each(|&point| world.network.add(point.into()));
        scene.links.iter().for_each(|&ends| world.network.link(ends));
        while let Some(&(_, Event::Stroke(ends, radius))) = world.events.front() {
            world.stroke(ends, radius);
            world.events.pop_front();
        }
        world.place_spawn();
        world
    }

    /// Once all the steps have been taken, with an enemy that stands still.
    pub(super) fn at_end(scene: &'a Scene) -> Self {
        let mut world = Self::new(scene);
        (0..=scene.ticks()).for_each(|_| world.advance());
        world
    }

    /// Adds a step to a script whose steps have all been taken. Gives the ticks that it takes.
    pub(super) fn append(&mut self, step: &Step) -> usize {
        let events = step.events(&mut self.senses.player.to_array(), self.scene.tick);
        self.events.extend(events.iter().map(|&event| (self.step, event)));
        events.into_iter().filter(|&event| event == Event::Tick).count()
    }

    /// The enemy's calls of `random` so far.
    pub(super) fn drawn(&self) -> DrawCounts {
        self.drawn.get()
    }

    /// Goes on to the next tick. After the last step, time passes and nothing else happens.
    pub(super) fn advance(&mut self) {
        self.tick += 1;
        (self.senses.pumped, self.senses.hit_by_rock) = (false, false);
        while let Some((step, event)) = self.events.pop_front() {
            self.step = step;
            match event {
                Event::Tick => break,
                Event::Pump => self.senses.pumped = true,
                Event::Rock => self.senses.hit_by_rock = true,
                Event::Last => self.senses.is_last = true,
                Event::Player(at) => (self.senses.player, self.changed) = (at.into(), self.tick),
                Event::At(point) => self.senses.position = point.into(),
                Event::Soil(overlaps) => self.senses.in_soil = overlaps,
                Event::Link(ends) => self.network.link(ends),
                Event::Stroke(ends, radius) => self.stroke(ends, radius),
            }
        }
        if self.ground.is_some() {
            self.senses.in_soil = !self.is_clear([self.senses.position; 2], BODY);
        }
    }

    /// In a round the enemy goes where it asks to. A script alone decides where it is.
    pub(super) fn follow(&mut self, position: Point) {
        if self.ground.is_some() {
            self.senses.position = position.into();
        }
    }

    /// Whether a cube so wide can go from one point to the other without overlapping soil.
    pub(super) fn is_clear(&self, ends: [Vec3; 2], width: f32) -> bool {
        let [from, to] = ends.map(Vec3::to_array);
        self.ground.as_ref().is_none_or(|(terrain, _)| terrain.can_sweep(from, to, width))
    }

    fn place_spawn(&mut self) {
        let node = self.scene.start.map_or(0, |start| self.network.nearest(start.into()));
        let here = self.network.points[node];
        self.senses.position = here;
        self.spawn = EnemySpawn { node, cave: node, shaft_top: here, border: here, ..self.spawn };
        if let Some(exit) = self.scene.exit {
            self.spawn.cave = self.network.nearest(exit.cave.into());
            (self.spawn.shaft_top, self.spawn.border) = (exit.shaft_top.into(), exit.border.into());
            let foot = self.network.points[self.spawn.cave].to_array();
            self.dig([foot, exit.shaft_top], TUNNEL_RADIUS);
            self.dig([exit.shaft_top, exit.border], TUNNEL_RADIUS);
        }
    }

    fn dig(&mut self, ends: [Point; 2], radius: f32) {
        if let Some((terrain, _)) = &mut self.ground {
            terrain.dig(&Shape::Tunnel { ends, radius });
            self.dug.push((ends, radius));
        }
    }

    fn stroke(&mut self, ends: [Point; 2], radius: f32) {
        self.dig(ends, radius);
        self.changed = self.tick;
        let Some((terrain, tree)) = &mut self.ground else { return };
        let can_sweep = |a: Vec3, b: Vec3| terrain.can_sweep(a.to_array(), b.to_array(), BODY);
        if navtree::add_node(tree, ends[1].into(), &can_sweep) {
            self.network.add(ends[1].into());
            for (node, others) in self.network.links.iter_mut().enumerate() {
                *others = navtree::links(tree, node).iter().map(|link| link.to).collect();
                others.sort_unstable();
            }
        }
    }
}

impl EnemyWorld for World<'_> {
    fn position(&self, node: usize) -> Vec3 {
        self.network.points[node]
    }

    fn links(&self, node: usize) -> Vec<usize> {
        self.network.links[node].clone()
    }

    fn nearest(&self, point: Vec3) -> usize {
        self.network.nearest(point)
    }

    fn find_path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.network.path(from, to)
    }

    fn random(&self, purpose: Draw) -> f32 {
        let mut drawn = self.drawn.get();
        let number = self.scene.draws.next(purpose, &mut drawn);
        self.drawn.set(drawn);
        number
    }
}
