//! `verify --mutants` lists the slips of a reference that a suite lets through.

use crate::support::Desk;

const SIGNATURE: &str = "pub fn steps(mut left: u64) -> bool";
const BODY: &str = "
    // Never 1 + 1.
    while left > LIMIT { left %= LIMIT; }
    left < HALF
}
const LIMIT: u64 = 5000;
const HALF: u64 = 2500;
const _WORDS: [&str; 1] = [\"a < b\"];";

#[test]
fn survivors_are_listed_as_advice_until_a_case_catches_them() {
    let desk = Desk::new();
    let suite = "version: 1\nlimits: { cpu_seconds: 0.3 }\ntopics: [{ name: all, points: 1 }]";
    let cases = "kind: toy.steps\ncases:\n- { name: a, left: 7 }\n- { name: b, left: 9000 }\n";
    desk.write("course.yaml", "version: 1\ntitle: Toys")
        .write("toy/assignment.yaml", "version: 1\nfunctions:\n  steps:")
        .write("toy/suite.yaml", suite)
        .write("toy/all.yaml", cases)
        .write("toy/starter/toy.rs", format!("{SIGNATURE} {{ todo!() }}"))
        .write("toy/reference.rs", format!("{SIGNATURE} {{{BODY}"));
    desk.run("snapshot").exits(0);
    // One of those that are caught hangs, and no other length of the array builds.
    desk.run("verify --mutants")
        .exits(0)
        .says("reference.rs:3:16: `>` becomes `>=`\n    while left > LIMIT {")
        .says("reference.rs:4:10: `<` becomes `<=`\n    left < HALF\n    It keeps full marks.")
        .says("7 mutants of reference.rs tried, 5 built, 2 kept full marks");

    let more = "- { name: c, left: 2500 }\n- { name: d, left: 5000, weight: 0 }";
    desk.write("toy/all.yaml", format!("{cases}{more}")).run("snapshot").exits(0);
    let ran = desk.run("verify --mutants").exits(0).says("5 built, 1 kept full marks");
    ran.says("It fails all/d, which has no points.");
    desk.run("verify --mutants=1").exits(0).says("1 mutant of").says("There are more.");
}

#[test]
fn a_generator_gives_a_case_that_refutes_a_survivor() {
    let (desk, signature) = (Desk::new(), "pub fn is_low(number: u8) -> bool");
    let checker = "pub mod is_low { use pathgrade_sdk::checker::*;
        pub fn valid(_: u8) -> bool { true }
        pub fn generate(random: &mut Random) -> u8 { random.below(8) as u8 } }";
    desk.write("course.yaml", "version: 1\ntitle: Toys")
        .write("toy/assignment.yaml", "version: 1\nfunctions:\n  is_low:")
        .write("toy/suite.yaml", "version: 1\ntopics: [{ name: all, points: 1 }]")
        .write(
            "toy/all.yaml",
            "kind: toy.is_low\ncases: [{ name: a, number: 0 }, { name: b, number: 7 }]",
        )
        .write("toy/checker.rs", checker)
        .write("toy/starter/toy.rs", format!("{signature} {{ todo!() }}"))
        .write("toy/reference.rs", format!("{signature} {{ number < 3 }}"));
    desk.run("snapshot").exits(0);
    desk.run("verify --mutants").exits(0).says("fails the new case").says("number: 3");
}
