//! Puts an enemy on the stage: a submission's, in the worker, or the reference.

use pathgrade_harness::{CallFailure, Host, Library, data};
use pathgrade_reference::enemy;
use pathgrade_sdk::{EnemySpawn, EnemyWorld, Senses, Species};
use serde::Serialize;

use super::action::{Action, SpeciesName};
use super::draws::PURPOSES;
use super::scene::Scene;
use super::stage::Stage;
use crate::terrain::Point;

pub(super) const FUNCTIONS: [&str; 2] = ["new_enemy", "tick"];

pub(super) fn reference(scene: &Scene, ticks: usize) -> Vec<Action> {
    let mut stage = Stage::new(scene);
    let mut enemy = enemy::new_enemy(stage.spawn, &stage);
    let tick = |_| {
        stage.advance();
        let action = enemy::tick(&mut enemy, stage.senses, &stage);
        stage.follow(action.position.to_array());
        Action { state: action.state, position: action.position.to_array() }
    };
    (0..ticks).map(tick).collect()
}

pub(super) fn submission(
    scene: &Scene,
    ticks: usize,
    library: &mut dyn Library,
) -> Result<Vec<Action>, CallFailure> {
    let mut stage = Stage::new(scene);
    library.call_with::<()>("new_enemy", (SentSpawn::of(stage.spawn),), &mut stage)?;
    let tick = |_| {
        stage.advance();
        let reply = library.call_with("tick", (SentSenses::of(stage.senses),), &mut stage);
        let action: Action =
            reply.map_err(|failure| failure.at(format!("At {} s", scene.seconds(stage.tick))))?;
        stage.follow(action.position);
        Ok(action)
    };
    (0..ticks).map(tick).collect()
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

impl Host for Stage<'_> {
    fn serve(&mut self, name: &str, arguments: &[u8]) -> Result<Vec<u8>, String> {
        let count = self.network.points.len();
        let node = |claimed: i64| {
            let node = usize::try_from(claimed).ok().filter(|&node| node < count);
            node.ok_or_else(|| format!("there is no node {claimed}; the last is {}", count - 1))
        };
        let only_node = || data::decode(arguments).and_then(|(claimed,)| node(claimed));
        Ok(match name {
            "position" => data::encode(&self.position(only_node()?).to_array()),
            "links" => data::encode(&self.links(only_node()?)),
            "nearest" => {
                let (point,): (Point,) = data::decode(arguments)?;
                data::encode(&self.nearest(point.into()))
            }
            "find_path" => {
                let (from, to) = data::decode(arguments)?;
                data::encode(&self.find_path(node(from)?, node(to)?))
            }
            "random" => {
                let (word,): (String,) = data::decode(arguments)?;
                let known = PURPOSES.into_iter().find(|&(_, name)| name == word);
                let (purpose, _) = known.ok_or_else(|| format!("there is no draw `{word}`"))?;
                data::encode(&self.random(purpose))
            }
            _ => return Err(format!("there is no callback `{name}` here")),
        })
    }
}
