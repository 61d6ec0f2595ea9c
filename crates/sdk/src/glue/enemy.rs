//! Adapters for the `enemy` assignment.

use super::{Function, Host};
use crate::data::{FromValue, IntoValue, Value};
use crate::{Draw, EnemyAction, EnemySpawn, EnemyState, EnemyWorld, Senses, Species, Vec3};

type New<T> = fn(EnemySpawn, &dyn EnemyWorld) -> T;
type Tick<T> = fn(&mut T, Senses, &dyn EnemyWorld) -> EnemyAction;

pub fn new_enemy<T: 'static>(student: New<T>) -> Function {
    Function::new(move |(spawn,), call| {
        // The last case's enemy goes first, so that it does not count against this one's memory.
        call.state.set(());
        call.state.set(student(spawn, &HostWorld(call.host)));
        Value::Nil
    })
}

/// The student's constructor settles the type of the enemy.
pub fn tick<T: 'static>(_: New<T>, student: Tick<T>) -> Function {
    Function::new(move |(senses,), call| {
        let enemy = call.state.get().expect("every case calls `new_enemy` first");
        student(enemy, senses, &HostWorld(call.host))
    })
}

pub fn pop_score(student: fn(Species, Vec3, Vec3) -> u32) -> Function {
    Function::new(move |(species, enemy, player), _| student(species, enemy, player))
}

struct HostWorld<'a>(Host<'a>);

impl EnemyWorld for HostWorld<'_> {
    fn position(&self, node: usize) -> Vec3 {
        self.0.ask("position", (node,))
    }

    fn links(&self, node: usize) -> Vec<usize> {
        self.0.ask("links", (node,))
    }

    fn nearest(&self, point: Vec3) -> usize {
        self.0.ask("nearest", (point,))
    }

    fn find_path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.0.ask("find_path", (from, to))
    }

    fn random(&self, purpose: Draw) -> f32 {
        let word = match purpose {
            Draw::Link => "link",
            Draw::Wander => "wander",
            Draw::Pursuit => "pursuit",
            Draw::Fire => "fire",
        };
        self.0.ask("random", (word.to_owned(),))
    }
}

impl FromValue for Species {
    fn from_value(value: Value) -> Option<Self> {
        match String::from_value(value)?.as_str() {
            "pooka" => Some(Self::Pooka),
            "fygar" => Some(Self::Fygar),
            _ => None,
        }
    }
}

impl FromValue for EnemySpawn {
    fn from_value(mut value: Value) -> Option<Self> {
        Some(Self {
            species: value.take("species")?,
            node: value.take("node")?,
            cave: value.take("cave")?,
            shaft_top: value.take("shaft_top")?,
            border: value.take("border")?,
        })
    }
}

impl FromValue for Senses {
    fn from_value(mut value: Value) -> Option<Self> {
        Some(Self {
            dt: value.take("dt")?,
            position: value.take("position")?,
            in_soil: value.take("in_soil")?,
            player: value.take("player")?,
            pumped: value.take("pumped")?,
            hit_by_rock: value.take("hit_by_rock")?,
            is_last: value.take("is_last")?,
        })
    }
}

impl IntoValue for EnemyAction {
    fn into_value(self) -> Value {
        let state = match self.state {
            EnemyState::Wander => "wander",
            EnemyState::GhostEntering => "ghost_entering",
            EnemyState::GhostExiting => "ghost_exiting",
            EnemyState::Planning => "planning",
            EnemyState::Pursuing => "pursuing",
            EnemyState::EscapeWalking => "escape_walking",
            EnemyState::EscapeGhosting => "escape_ghosting",
            EnemyState::Climbing => "climbing",
            EnemyState::Running => "running",
            EnemyState::Escaped => "escaped",
            EnemyState::Flashing => "flashing",
            EnemyState::Breathing => "breathing",
            EnemyState::Inflated => "inflated",
            EnemyState::Popped => "popped",
            EnemyState::Squashed => "squashed",
        };
        let position = self.position.into_value();
        Value::map([("state", Value::Text(state.to_owned())), ("position", position)])
    }
}
