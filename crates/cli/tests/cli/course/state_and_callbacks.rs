//! An instructor's own type with operations, and a parameter that the student's code calls.

use pathgrade_harness::Failure;

use super::checkers::examples;
use crate::support::{Desk, edit, failed, repository_text};

fn course(name: &str, [starter, reference, cases]: [&str; 3]) -> Desk {
    let desk = Desk::new();
    desk.write("course.yaml", "version: 1\ntitle: Toys")
        .write("toy/assignment.yaml", format!("version: 1\nfunctions:\n  {name}"))
        .write("toy/suite.yaml", "version: 1\ntopics: [{ name: all, points: 1 }]")
        .write("toy/all.yaml", cases)
        .write("toy/starter/toy.rs", starter)
        .write("toy/reference.rs", reference);
    desk
}

fn first_failure(desk: &Desk, work: &str) -> Failure {
    let result = desk.write("work/toy.rs", work).check("work");
    failed(&result)[0].outcome.failure.clone().unwrap()
}

#[test]
fn the_examples_verify() {
    let verified = examples().run("verify --course course").exits(0).says("queue: 9 of 9").out;
    assert!(!verified.contains("warning"), "{verified}");
}

#[test]
fn a_failure_shows_the_operations_up_to_the_wrong_one() {
    let desk = examples();
    let right = repository_text("docs/examples/queue/solutions/newest_first.rs");
    desk.write("queue.rs", edit(&right, "let place", "let priority = priority.max(0); let place"));
    let result = desk.check("queue.rs --course course");
    let outcome = &failed(&result)[0].outcome;
    let lines = &outcome.failure.as_ref().unwrap().panels[0].lines;
    assert!(lines.len() < 40 && lines.last().unwrap().ends_with("<- wrong"), "{lines:?}");
    assert_eq!(
        outcome.shrunk.as_ref().unwrap().failure.panels[0].lines.len(),
        3,
        "{:?}",
        outcome.minimal
    );
}

const SETS: &str = "pub struct Sets { of: Vec<usize> }
impl Sets {
    pub fn new(count: usize) -> Self { Self { of: (0..count).collect() } }
    pub fn join(&mut self, a: usize, b: usize) {
        let (old, new) = (self.of[a], self.of[b]);
        self.of.iter_mut().filter(|it| **it == old).for_each(|it| *it = new);
    }
    pub fn members(&self, a: usize) -> Vec<usize> { (0..self.of.len()).filter(|&b| self.of[b] == self.of[a]).collect() }
}";

#[test]
fn a_type_with_a_constructor_needs_no_checker() {
    let cases = "kind: toy.Sets\ncases:\n  - { name: a, count: 4, operations: [join: [0, 1], join: [1, 2], members: 0, members: 3] }";
    let desk = course("Sets: { unordered: ['answer[].members'] }", [SETS, SETS, cases]);
    desk.run("snapshot").exits(0);
    desk.write("work/toy.rs", edit(SETS, "len()).filter", "len()).rev().filter"))
        .run("check work")
        .exits(0);

    let failure = first_failure(&desk, &edit(SETS, "**it == old", "**it == old && old == 0"));
    assert!(
        failure.message.starts_with("In operation 3, `members`: `answer` lacks 2."),
        "{failure:?}"
    );
    assert_eq!(
        failure.panels[0].lines,
        ["  1  join(0, 1)", "  2  join(1, 2)", "  3  members(0) gave [0, 1]  <- wrong"]
    );
    let failure = first_failure(&desk, &edit(SETS, "self.of[b]);", "self.of[b * 2]);"));
    assert!(failure.message.starts_with("In operation 2, `join` panicked"), "{failure:?}");
    let failure = first_failure(&desk, &edit(SETS, "fn members", "fn all"));
    assert!(
        failure.message.contains("in `impl Sets`")
            || failure.message.contains("no function `members`"),
        "{failure:?}"
    );
}

const FIND: &str =
    "pub fn find(count: usize, wanted: i32, at: &dyn Fn(usize) -> i32) -> Option<usize>";
const HALVING: &str = "{ let (mut low, mut high) = (0, count);
    while low < high {
        let middle = (low + high) / 2;
        match at(middle) { it if it == wanted => return Some(middle), it if it < wanted => low = middle + 1, _ => high = middle }
    }
    None }";
const COUNTING: &str = "pub mod find {
    pub fn judge(count: usize, _: i32, _: &[i32], expected: Option<usize>, answer: Option<usize>, at_calls: &[usize]) -> Result<(), String> {
        if at_calls.len() > count.ilog2() as usize + 1 { return Err(format!(\"It looked at {at_calls:?}.\")); }
        if answer == expected { Ok(()) } else { Err(\"Not there.\".into()) }
    }
}";

#[test]
fn a_judge_counts_the_calls_of_a_callback() {
    let cases = "kind: toy.find\ncases: [{ name: a, count: 6, wanted: 9, at: [1, 2, 3, 5, 9, 11], expected: 4 }]";
    let desk =
        course("find:", [&format!("{FIND} {{ todo!() }}"), &format!("{FIND} {HALVING}"), cases]);
    desk.write("toy/checker.rs", COUNTING).run("snapshot").exits(0);
    desk.run("verify").exits(0);
    let failure =
        first_failure(&desk, &format!("{FIND} {{ (0..count).find(|&it| at(it) == wanted) }}"));
    assert_eq!(failure.message, "It looked at [0, 1, 2, 3, 4].");
    let failure = first_failure(&desk, &format!("{FIND} {{\nat(count); None }}"));
    assert!(failure.message.ends_with("`at(6)` has no answer in this case"), "{failure:?}");
}

#[test]
fn a_judge_that_demands_a_call_accepts_a_right_expected() {
    let looked = "if answer.is_some_and(|it| !at_calls.contains(&it)) { return Err(\"You guessed.\".into()); }
        if answer.is_some() == expected.is_some()";
    // The reference finds the other 9.
    let cases =
        "kind: toy.find\ncases: [{ name: a, count: 3, wanted: 9, at: [1, 9, 9], expected: 2 }]";
    let right = format!("{FIND} {HALVING}");
    let desk = course("find:", [&format!("{FIND} {{ todo!() }}"), &right, cases]);
    desk.write("toy/checker.rs", edit(COUNTING, "if answer == expected", looked));
    desk.run("snapshot").exits(0);
    desk.run("course handout --assignment toy --out handout").exits(0);
    desk.write("work/toy.rs", &right).write("work/mine.yaml", cases);
    desk.run("check work --course handout").exits(0);

    desk.edit("toy/all.yaml", "expected: 2", "expected: null");
    desk.run("snapshot").exits(2).says("the judge rejects the reference's answer: Not there.");
}

#[test]
fn a_callback_of_other_arguments_is_a_list_of_rows() {
    let function = "pub fn cheaper(price: &dyn Fn(String, bool) -> u32) -> bool";
    let right =
        format!("{function} {{ price(\"tea\".into(), true) < price(\"tea\".into(), false) }}");
    let cases = "kind: toy.cheaper\ncases: [{ name: a, price: [[tea, false, 3], [tea, true, 2]], expected: true }]";
    let desk = course("cheaper:", [&format!("{function} {{ todo!() }}"), &right, cases]);
    desk.run("snapshot").exits(0);
    assert_eq!(
        first_failure(&desk, &edit(&right, "<", ">")).message,
        "`answer` is false, and should be true."
    );
    desk.edit("toy/starter/toy.rs", "bool) -> u32", "f32) -> u32");
    desk.run("snapshot").exits(2).says("none may be a real number");
}
