use std::path::Path;

use pathgrade_harness::yaml::Document;
use pathgrade_harness::{Assignment, Folder, Replies, data};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

use super::pairing::pair_off;

const TYPES: &str = "struct Route { nodes: Vec<u8>, cost: f32 } enum Turn { Left, Right } \
                     type Edge = (u8, u8); struct Tree { children: Vec<Tree> } \
                     enum Found { Nothing, Path(Route), At(u8, f32), Near { gap: f32 } }";

fn read(function: &str, settings: &str) -> Result<Assignment, String> {
    let files = [
        ("starter/toy.rs", format!("{TYPES}\nfn {function} {{ todo!() }}")),
        ("assignment.yaml", format!("version: 1\nfunctions:\n  f: {{{settings}}}")),
    ];
    let files = files.map(|(name, text)| (Path::new(name), text.leak().as_bytes()));
    super::read_custom(&Folder::embedded("toy", files.into_iter()), "toy", &|_| {
        unreachable!("there is no code to run")
    })
    .map_err(|it| it.to_string())
}

fn tree(text: &str) -> pathgrade_harness::yaml::Tree {
    Document::parse(Path::new(""), text.to_owned()).unwrap().tree
}

/// The judge's message, which is empty for a pass.
fn judge(answer: &str, settings: &str, expected: &str, actual: &str) -> String {
    let kind = read(&format!("f() -> {answer}"), settings).unwrap().kinds.remove(0);
    let case = tree(&format!("expected: {expected}"));
    let key = kind.read(&case, &Folder::on_disk("")).unwrap().key_from_reference().unwrap();
    let objection = key
        .judge(&data::encode(&Replies { answers: vec![tree(actual)], ..Replies::default() }))
        .err();
    objection
        .and_then(|it| pathgrade_harness::Outcome::from(it).failure)
        .unwrap_or_default()
        .message
}

const EDGES: &str = "unordered: [answer, 'answer[]']";

#[rstest]
#[case("Vec<Edge>", EDGES, "[[0, 1], [2, 3]]", "[[3, 2], [0, 1]]")]
#[case("f64", "tolerance: 0.1", "1", "1.1")]
#[case("f32", "", "1000", "1000.005")]
#[case("f32", "tolerance: 0", "0.1", "0.10000000149011612")]
#[case("f64", "tolerance: 0", "0", "-0.0")]
#[case("f64", "relative_tolerance: 0.01", "-200", "-201.5")]
#[case("Vec<f32>", "", "[inf, NaN]", "[inf, NaN]")]
#[case("u64", "", "18446744073709551615", "'18446744073709551615'")]
#[case::wrapped_by_the_glue("u64", "", "18446744073709551615", "-1")]
#[case("Vec<Found>", "", "[Nothing, {At: [1, 2]}]", "[Nothing, {At: [1, 2.000001]}]")]
#[case::first_come_would_fail("Vec<f64>", "tolerance: 1, unordered: [answer]", "[2, 1]", "[2, 3]")]
#[case(
    "Option<Route>",
    "unordered: [answer.nodes]",
    "{nodes: [1, 2], cost: 1}",
    "{cost: 1, nodes: [2, 1]}"
)]
fn a_right_answer_passes(
    #[case] answer: &str,
    #[case] settings: &str,
    #[case] expected: &str,
    #[case] actual: &str,
) {
    assert_eq!(judge(answer, settings, expected, actual), "");
}

#[rstest]
#[case(
    "Vec<Edge>",
    "",
    "[[0, 1], [2, 3]]",
    "[[0, 1], [2, 4]]",
    "`answer[1].1` is 4, and should be 3."
)]
#[case("Vec<u8>", "", "[1, 2]", "[1]", "`answer` ends before 2. Its length is 1, and should be 2.")]
#[case("Vec<u8>", "", "[1]", "[1, 7]", "`answer` goes on with 7.")]
#[case(
    "Vec<Edge>",
    EDGES,
    "[[0, 1], [2, 3]]",
    "[[3, 4], [1, 0]]",
    "lacks [2, 3]. `answer[0]`, [3, 4], should not"
)]
#[case(
    "Vec<Edge>",
    EDGES,
    "[[0, 1]]",
    "[[0, 1], [1, 0]]",
    "`answer[1]`, [1, 0], is there once too often"
)]
#[case("Vec<u8>", "unordered: [answer]", "[1, 1, 2]", "[1, 2, 2]", "`answer` lacks 1.")]
#[case("Vec<Edge>", "unordered: [answer]", "[[0, 1]]", "[[1, 0]]", "lacks [0, 1]")]
#[case(
    "Vec<Route>",
    "tolerance: 0.1",
    "[{nodes: [], cost: 1}]",
    "[{nodes: [], cost: 1.11}]",
    "`answer[0].cost` is 1.11, and should be 1.0, give or take 0.1."
)]
#[case("f32", "tolerance: 0.001", "1000", "1000.005", "give or take 0.001")]
#[case("[Vec2; 1]", "", "[[1, 2]]", "[[1, NaN]]", "`answer[0].y` is NaN")]
#[case("f64", "relative_tolerance: 1", "inf", "5", "should be inf")]
#[case("u64", "tolerance: 5", "9007199254740993", "9007199254740992", "should be 9007199254740993")]
#[case("Option<Vec<u8>>", "", "[]", "null", "`answer` is null, and should be [].")]
#[case("Turn", "", "Left", "Right", r#"is "Right", and should be "Left""#)]
#[case("Found", "", "{Near: {gap: 1}}", "Near: {gap: 2}", "`answer.Near.gap` is 2")]
#[case("Found", "", "{At: [1, 2]}", "Nothing", "should be {At: [1, 2.0]}")]
#[case("Route", "", "{nodes: [], cost: 1}", "[1]", "cannot be read")]
fn a_wrong_answer_is_told_its_place(
    #[case] answer: &str,
    #[case] settings: &str,
    #[case] expected: &str,
    #[case] actual: &str,
    #[case] words: &str,
) {
    let message = judge(answer, settings, expected, actual);
    assert!(message.contains(words), "{message}");
}

#[rstest]
#[case("g() -> u8", "", "assignment.yaml:3: toy/starter/toy.rs has no function `f`")]
#[case("f(a: u8", "", "toy.rs:2: it is not valid Rust")]
#[case("f()", "", "toy.rs:2: `fn f()` returns nothing")]
#[case("f(a: &mut Vec<u8>) -> u8", "", "toy.rs:2: `&mut Vec<u8>` is not plain data")]
#[case("f(a: &mut Route) -> u8", "", "toy.rs:2: `a` is not plain data")]
#[case("f() -> HashSet<u8>", "", "`HashSet<u8>` is not plain data")]
#[case("f() -> Tree", "", "or holds itself")]
#[case("f() -> Vec<Polygon>", "", "use `Vec<Vec2>`")]
#[case("f(weight: f32) -> u8", "", "`weight` is a key that every case has")]
#[case("f() -> Route", "unordered: [answer.node]", "did you mean `nodes`?")]
#[case("f() -> Vec<Vec2>", "unordered: ['answer[]']", "keep their order")]
#[case("f() -> (u8, f32)", "unordered: [answer]", "not all alike")]
#[case("f() -> f32", "tolerance: -1", "assignment.yaml:3: `tolerance` cannot be negative")]
#[case("f() -> f32", "tolerence: 1", "did you mean `tolerance`?")]
fn a_faulty_assignment_is_refused(
    #[case] function: &str,
    #[case] settings: &str,
    #[case] words: &str,
) {
    let error = read(function, settings).err().unwrap();
    assert!(error.contains(words), "{error}");
}

#[rstest]
#[case("u8", "a: 256", "`a`: expected a whole number that fits in `u8`, but found 256")]
#[case("f32", "a: 1e99", "expected a number")]
#[case("Vec2", "a: [1]", "expected a list of 2, but found [1]")]
#[case("Route", "a: {nodes: []}", "`a`: the key `cost` is missing")]
#[case("Turn", "a: Up", "one of `Left`, `Right`")]
#[case("u64", "a: -1", "fits in `u64`")]
#[case("Found", "a: Path", "one of `Nothing`, `{Path: ...}`")]
#[case("Polygon", "a: [[0, 0], [1, 1]]", "needs at least 3")]
#[case("u8", "{a: 1, expectd: 1}", "did you mean `expected`?")]
fn a_faulty_case_is_refused(#[case] parameter: &str, #[case] case: &str, #[case] words: &str) {
    let kind = read(&format!("f(_a: {parameter}) -> u8"), "").unwrap().kinds.remove(0);
    let cause = kind.read(&tree(case), &Folder::on_disk("")).err().unwrap().cause;
    assert!(cause.contains(words), "{cause}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    /// On a line, two lists can be paired within a distance just if they can be in sorted order.
    #[test]
    fn pairing_agrees_with_sorting(pairs in prop::collection::vec((0..8_u8, 0..8_u8), 0..8)) {
        let (mut expected, mut actual): (Vec<u8>, Vec<u8>) = pairs.into_iter().unzip();
        let keys = |list: &[u8]| list.iter().map(u8::to_string).collect::<Vec<_>>();
        let is_close = |a: usize, b: usize| expected[a].abs_diff(actual[b]) <= 2;
        let is_paired = pair_off(&keys(&expected), &keys(&actual), Some(&is_close)).is_none();
        expected.sort();
        actual.sort();
        prop_assert_eq!(is_paired, expected.iter().zip(&actual).all(|(a, b)| a.abs_diff(*b) <= 2));
    }
}
