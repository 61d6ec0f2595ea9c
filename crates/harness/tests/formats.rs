//! Holds the two encoders that are written here to the libraries that read their output.

use std::path::Path;

use pathgrade_harness::data;
use pathgrade_harness::yaml::{self, Document, Tree};
use pathgrade_sdk::data::Value;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn trees() -> impl Strategy<Value = Tree> {
    let awkward = vec!["", "null", "True", "1e3", "a: b", "# c", "#.\n.#\n", " x\n", "-", "\u{85}"];
    let leaf = prop_oneof![
        Just(Tree::Null),
        any::<bool>().prop_map(Tree::from),
        (any::<i64>(), 0..64).prop_map(|(number, shift)| Tree::from(number >> shift)),
        (-1000..1000).prop_map(|number| Tree::from(f64::from(number) + 0.3)),
        "(?s).{0,40}".prop_map(Tree::from),
        prop::sample::select(awkward).prop_map(Tree::from),
    ];
    leaf.prop_recursive(3, 60, 20, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..20).prop_map(Tree::from),
            prop::collection::vec(("[a-z ]{0,4}", inner), 0..20).prop_map(Tree::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_sdk_reads_and_writes_what_the_grader_does(tree in trees()) {
        let in_the_sdk = Value::decode(&data::encode(&tree)).unwrap();
        prop_assert_eq!(data::decode::<Tree>(&in_the_sdk.encode()).unwrap(), tree);
    }

    #[test]
    fn written_yaml_reads_back(tree in trees()) {
        let tree = Tree::from_iter([("value", tree)]);
        prop_assert_eq!(Document::parse(Path::new("t"), yaml::to_text(&tree)).unwrap().tree, tree);
    }
}

#[test]
fn long_values_cross_the_abi() {
    for length in [255, 256, 70_000] {
        let long = (
            serde_bytes::ByteBuf::from(vec![7; length]),
            "x".repeat(length),
            vec![0.1_f32; length],
        );
        let bytes = Value::decode(&data::encode(&long)).unwrap().encode();
        assert_eq!(data::decode(&bytes), Ok(long));
    }
}

#[test]
fn endless_nesting_from_a_worker_is_refused() {
    assert!(data::decode::<Tree>(&[0x91; 1_000_000]).is_err());
}
