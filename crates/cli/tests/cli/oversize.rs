//! Input past a limit is refused, with the file and the limit.

use rstest::rstest;

use crate::support::Desk;

fn aliases_that_multiply() -> String {
    let level =
        |n: usize| format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 10].join(", "));
    "a0: &a0 x\n".to_owned() + &(1..12).map(level).collect::<String>()
}

#[rstest]
#[case::aliases(aliases_that_multiply(), "its aliases repeat each other")]
#[case::own_alias("a: &a [*a]".into(), "an alias holds itself")]
#[case::blocks("- ".repeat(129) + "x", "nested over 128 deep")]
#[case::brackets("[".repeat(100_000), "over 500 brackets")]
#[case::bytes("#".repeat(17 << 20), "the limit of 16 MiB")]
#[case::a_word(format!("{{ kind: {}, cases: [] }}", "k".repeat(100_000)), "unknown kind `kkk")]
fn a_case_file(#[case] text: String, #[case] words: &str) {
    let desk = Desk::new();
    let ran =
        desk.write("big.yaml", text).run("solve big.yaml").exits(2).says("big.yaml").says(words);
    assert!(ran.err.len() < 1000);
}

#[test]
fn a_roster_with_its_header_too_far_down() {
    let desk = Desk::new();
    desk.write("class/ada/grid.rs", "")
        .write("roster.csv", "title\n".repeat(30) + "id,name\n1,A\n");
    desk.run("grade class --roster roster.csv")
        .exits(2)
        .says("roster.csv: none of its first 30 rows");
}
