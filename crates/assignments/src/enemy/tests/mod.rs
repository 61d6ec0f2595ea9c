mod agreement;
mod breaches;
mod inputs;
mod leeway;

use std::path::Path;

use pathgrade_harness::yaml::Document;
use pathgrade_harness::{Folder, Kind, Random, Suite, data};

use super::action::Action;
use super::machine::{Mind, Stray};
use super::scene::Scene;
use super::stage::Stage;

fn folder() -> Folder {
    Folder::on_disk(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cases/enemy"))
}

/// A case's keys, without the braces round them.
fn read<K: Kind>(kind: K, keys: &str) -> Result<K::Input, String> {
    let text = format!("{{{keys}}}");
    let input = Document::parse(Path::new("case"), text).unwrap().read(1);
    kind.normalise(input.map_err(|error| error.cause)?, &folder()).map_err(|flaw| flaw.cause)
}

/// The suite's authored cases of a kind.
fn authored<K: Kind>(kind: &K) -> Vec<K::Input> {
    let suite = Suite::read(folder(), &super::assignment(), &crate::registry());
    let suite = suite.unwrap();
    let questions =
        suite.authored_topics().flat_map(|topic| &topic.cases).map(|case| &case.question);
    let ours = questions.filter(|question| question.kind() == kind.id());
    ours.map(|question| data::decode(question.encoded()).unwrap()).collect()
}

/// The authored cases, and those of so many generated ones that are not refused.
fn samples<K: Kind>(kind: &K, seeds: u32) -> Vec<K::Input> {
    let drawn = (0..seeds).map(|seed| kind.generate(&mut Random::from_parts(&("test", seed))));
    let valid = drawn.filter_map(|input| kind.normalise(input, &folder()).ok());
    authored(kind).into_iter().chain(valid).collect()
}

/// What the judge's machine does, with `stray` making its choices.
fn run_machine(scene: &Scene, ticks: usize, stray: Stray<'_>) -> Vec<Action> {
    let mut stage = Stage::new(scene);
    let mut mind = Mind::new(&stage);
    let tick = |_| {
        stage.advance();
        let step = mind.tick(&stage, stray);
        stage.follow(step.end.to_array());
        Action { state: step.state, position: step.end.to_array() }
    };
    (0..ticks).map(tick).collect()
}
