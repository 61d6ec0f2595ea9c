//! Inputs for the tests of any kind: from a line of YAML, from the built-in suite, or from seeds.

use std::path::{Path, PathBuf};

use pathgrade_harness::yaml::Document;
use pathgrade_harness::{Folder, Kind, Suite, data, random_from};
use proptest::test_runner::{Config, RngSeed};

/// A case's keys, without the braces round them. The error is the cause of its refusal.
pub(crate) fn read<K: Kind>(kind: &K, keys: &str) -> Result<K::Input, String> {
    let document = Document::parse(Path::new("case"), format!("{{{keys}}}")).unwrap();
    normalise(kind, document.read(1).map_err(|error| error.cause)?)
}

pub(crate) fn normalise<K: Kind>(kind: &K, input: K::Input) -> Result<K::Input, String> {
    kind.normalise(input, &Folder::on_disk(env!("CARGO_MANIFEST_DIR"))).map_err(|flaw| flaw.cause)
}

#[track_caller]
pub(crate) fn assert_refused(kind: &impl Kind, keys: &str, cause: &str) {
    let found = read(kind, keys).err().expect("the case was accepted");
    assert!(found.contains(cause), "{found}");
}

/// The built-in suite of a kind's assignment, and its folder.
pub(crate) fn suite(kind: &impl Kind) -> (Suite, PathBuf) {
    let (registry, (id, _)) = (crate::registry(), kind.id().split_once('.').unwrap());
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cases").join(id);
    let suite = Suite::read(Folder::on_disk(&folder), registry.assignment(id).unwrap(), &registry);
    (suite.unwrap(), folder)
}

/// The suite's authored cases of a kind.
pub(crate) fn authored<K: Kind>(kind: &K) -> Vec<K::Input> {
    let (suite, _) = suite(kind);
    let cases = suite.authored_topics().flat_map(|topic| &topic.cases);
    let ours = cases.filter(|case| case.question.kind() == kind.id());
    ours.map(|case| data::decode(case.question.encoded()).unwrap()).collect()
}

/// Of so many inputs from each version of its generator, those that are not refused.
pub(crate) fn generated<K: Kind>(kind: &K, seeds: u32) -> impl Iterator<Item = K::Input> {
    (1..=kind.generators().len()).flat_map(move |version| generated_by(kind, version, seeds))
}

pub(crate) fn generated_by<K: Kind>(
    kind: &K,
    version: usize,
    seeds: u32,
) -> impl Iterator<Item = K::Input> {
    let generator = kind.generators().remove(version - 1);
    let drawn =
        (0..seeds).map(move |seed| generator.generate(&mut random_from(&("test", seed))).unwrap());
    drawn.filter_map(|input| normalise(kind, input).ok())
}

/// The authored inputs, and then the generated ones.
pub(crate) fn samples<K: Kind>(kind: &K, seeds: u32) -> Vec<K::Input> {
    authored(kind).into_iter().chain(generated(kind, seeds)).collect()
}

/// For a property test that tries the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A feature that a handout allows, and whether an input has it.
pub(crate) type Feature<'a, Input> = (&'a str, &'a dyn Fn(&Input) -> bool);

/// Tallies features over a fixed run of the newest generator. Each must turn up `least` times.
#[track_caller]
pub(crate) fn assert_reach<K: Kind>(
    kind: &K,
    seeds: u32,
    least: usize,
    features: &[Feature<'_, K::Input>],
) {
    let inputs = Vec::from_iter(generated_by(kind, kind.generators().len(), seeds));
    let tally = |(name, has): &Feature<'_, K::Input>| {
        (name.to_string(), inputs.iter().filter(|it| has(it)).count())
    };
    let rare = Vec::from_iter(features.iter().map(tally).filter(|(_, count)| *count < least));
    assert!(rare.is_empty(), "of {} inputs, too few have {rare:?}", inputs.len());
}
