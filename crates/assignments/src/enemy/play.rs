//! Puts an enemy in its world: a submission's, in the worker, or the reference.

use pathgrade_harness::{CallFailure, Host, Library};
use pathgrade_reference::enemy;
use pathgrade_sdk::{EnemySpawn, EnemyWorld, Senses, Species};
use serde::Serialize;

use super::action::{Action, SpeciesName};
use super::draws::PURPOSES;
use super::run::Run;
use super::scene::Scene;
use super::world::World;
use crate::shared::{callbacks, index_among, serve};
use crate::terrain::Point;

pub(super) fn reference(scene: &Scene, ticks: usize) -> Vec<Action> {
    let mut world = World::new(scene);
    let mut enemy = enemy::new_enemy(world.spawn, &world);
    let tick = |_| {
        world.advance();
        let action = enemy::tick(&mut enemy, world.senses, &world);
        world.follow(action.position.to_array());
        Action { state: action.state, position: action.position.to_array() }
    };
    (0..ticks).map(tick).collect()
}

pub(super) fn submission(
    scene: &Scene,
    ticks: usize,
    library: &mut dyn Library,
) -> Result<Run, CallFailure> {
    let mut world = World::new(scene);
    library.call_with::<()>("new_enemy", (SentSpawn::of(world.spawn),), &mut world)?;
    let mut run = Run::default();
    run.note_draws(0, world.drawn());
    for _ in 0..ticks {
        world.advance();
        let reply = library.call_with("tick", (SentSenses::of(world.senses),), &mut world);
        let action: Action =
            reply.map_err(|failure| failure.at(format!("At {} s", scene.seconds(world.tick))))?;
        world.follow(action.position);
        run.actions.push(action);
        run.note_draws(world.tick, world.drawn());
    }
    Ok(run)
}

#[derive(Serialize)]
struct SentSpawn {
    #[serde(with = "SpeciesName")]
    species: Species,
    node: usize,
    cave: usize,
    shaft_top: Point,
    border: Point,
}

impl SentSpawn {
    fn of(EnemySpawn { species, node, cave, shaft_top, border }: EnemySpawn) -> Self {
        Self { species, node, cave, shaft_top: shaft_top.to_array(), border: border.to_array() }
    }
}

#[derive(Serialize)]
struct SentSenses {
    dt: f32,
    position: Point,
    in_soil: bool,
    player: Point,
    pumped: bool,
    hit_by_rock: bool,
    is_last: bool,
}

impl SentSenses {
    fn of(Senses { dt, position, in_soil, player, pumped, hit_by_rock, is_last }: Senses) -> Self {
        let (position, player) = (position.to_array(), player.to_array());
        Self { dt, position, in_soil, player, pumped, hit_by_rock, is_last }
    }
}

impl Host for World<'_> {
    fn serve(&mut self, name: &str, arguments: &[u8]) -> Result<Vec<u8>, String> {
        let count = self.network.points.len();
        let node = |claimed: i64| {
            index_among(claimed, count)
                .ok_or_else(|| format!("there is no node {claimed}; the last is {}", count - 1))
        };
        match name {
            "position" => serve(arguments, |(at,)| Ok(self.position(node(at)?).to_array())),
            "links" => serve(arguments, |(at,)| Ok(self.links(node(at)?))),
            "nearest" => serve(arguments, |(point,): (Point,)| Ok(self.nearest(point.into()))),
            "find_path" => serve(arguments, |(a, b)| Ok(self.find_path(node(a)?, node(b)?))),
            "random" => serve(arguments, |(word,): (String,)| {
                let known = PURPOSES.into_iter().find(|&(_, name)| name == word);
                let (purpose, _) = known.ok_or_else(|| format!("there is no draw `{word}`"))?;
                Ok(self.random(purpose))
            }),
            _ => callbacks::unknown(name),
        }
    }
}
