//! A whole assignment defined outside the grader, with a callback and with state between calls.
//!
//! The student finds a number by halving a range, and may ask one question in each call.

#![allow(refining_impl_trait, reason = "a judge names the type that it fails with")]

use std::path::Path;
use std::sync::Arc;
use std::{fs, process};

use libtest_mimic::{Arguments, Trial};
use pathgrade_assignments::{Declaration, SdkTypes};
use pathgrade_engine::{Answers, Edit, Grader, Options, SnapshotChange, snapshot_changes};
use pathgrade_harness::{
    AnyKind, Assignment, CallFailure, Figure, Flaw, Folder, Generator, Host, Kind, Library,
    Mistake, Points, Random, Registry, Size, Solution, SubmissionResult, Suite, Verdict, data,
    files,
};
use pathgrade_runner::{Builder, Source, Submission, serve_if_worker};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The part of it that is named panics.
struct Guess(&'static str);

impl Guess {
    fn enter(&self, part: &str) {
        assert!(self.0 != part, "a bug in `{part}`");
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    below: i32,
    number: i32,
}

#[derive(Deserialize)]
enum Step {
    Unsure,
    Found(i32),
}

struct Oracle<'a> {
    input: &'a Input,
    questions: usize,
}

impl Host for Oracle<'_> {
    fn serve(&mut self, _: &str, arguments: &[u8]) -> Result<Vec<u8>, String> {
        let (guess,): (i32,) = data::decode(arguments)?;
        self.questions += 1;
        match self.questions {
            1 => Ok(data::encode(&(self.input.number < guess))),
            _ => Err("only one question a call".to_owned()),
        }
    }
}

impl Kind for Guess {
    type Input = Input;
    type Facts = i32;
    type Answer = Option<i32>;

    fn id(&self) -> &'static str {
        "toy.guess"
    }

    fn normalise(&self, input: Input, _: &Folder) -> Result<Input, Flaw> {
        Ok(input)
    }

    fn functions(&self, _: &Input) -> Vec<&'static str> {
        vec!["begin", "step"]
    }

    fn facts(&self, input: &Input) -> i32 {
        if input.number > 3 && input.number < 999 {
            self.enter("facts");
        }
        input.number
    }

    fn solution(&self, input: &Input) -> Solution {
        Solution { text: input.number.to_string(), fields: Default::default() }
    }

    fn ask(&self, input: &Input, library: &mut dyn Library) -> Result<Option<i32>, CallFailure> {
        library.call::<()>("begin", (input.below,))?;
        for _ in 0..12 {
            let oracle = &mut Oracle { input, questions: 0 };
            if let Step::Found(number) = library.call_with("step", [(); 0], oracle)? {
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    fn judge(&self, _: &Input, number: &i32, answer: Option<i32>) -> Result<(), Mistake> {
        if *number == 3 {
            self.enter("judge");
        }
        let wrong = Mistake::new("Find the number in twelve calls.", format!("Got {answer:?}."));
        if answer == Some(*number) { Ok(()) } else { Err(wrong) }
    }

    fn draw(&self, _: &Input, _: &i32, _: Option<Option<i32>>) -> Vec<Figure> {
        self.enter("draw");
        Vec::new()
    }

    fn generators(&self) -> Vec<Generator<'_, Input>> {
        vec![Box::new(|random: &mut Random| {
            self.enter("generate");
            Input { below: 1000, number: random.within(500..=900) }
        })]
    }

    fn simpler<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = Input> + 'a {
        self.enter("simpler");
        let below = (input.below + 1) / 2;
        std::iter::once(Input { below, number: input.number.min(below - 1) })
    }

    fn size(&self, input: &Input) -> Size {
        Size::of(input.below as usize, "number", 4)
    }

    fn junk(&self, _: &Input) -> Vec<Option<i32>> {
        vec![Some(-1)]
    }
}

const STARTER: &str = "
pub struct Range {}
pub fn begin(below: i32) -> Range { todo!() }
pub fn step(range: &mut Range, is_below: &dyn Fn(i32) -> bool) -> Step { todo!() }
pub enum Step { Unsure, Found(i32) }";

fn kinds(buggy_part: &'static str) -> Vec<Arc<dyn AnyKind>> {
    vec![Arc::new(Guess(buggy_part))]
}

fn registry(folder: &Folder, buggy_part: &'static str) -> Registry {
    let sdk = SdkTypes::default();
    let declaration = Declaration::read(folder, "toy", &sdk).unwrap();
    let interface = declaration.interface(&declaration.names()).unwrap();
    Registry::new(vec![Assignment::new("toy", folder, interface, kinds(buggy_part))])
}

const CASES: &str = "
kind: toy.guess
cases:
  - { name: only, below: 1, number: 0 }
  - { name: low, below: 1000, number: 3 }
  - { name: high, below: 1000, number: 999, weight: 2 }
";

const RIGHT: &str = "
pub struct Range(i32, i32);
pub fn begin(below: i32) -> Range { Range(0, below) }
pub fn step(range: &mut Range, is_below: &dyn Fn(i32) -> bool) -> Step {
    if range.1 - range.0 == 1 { return Step::Found(range.0); }
    let middle = (range.0 + range.1) / 2;
    if is_below(middle) { range.1 = middle } else { range.0 = middle }
    Step::Unsure
}
pub enum Step { Unsure, Found(i32) }";

fn grade(source: &str) -> SubmissionResult {
    grade_with(source, "", "")
}

fn grade_with(source: &str, buggy_part: &'static str, more_topics: &str) -> SubmissionResult {
    let folder = tempfile::tempdir().unwrap();
    let suite = format!("version: 1\ntopics: [{{ name: all, points: 100 }}, {more_topics}]");
    fs::write(folder.path().join("suite.yaml"), suite).unwrap();
    fs::write(folder.path().join("all.yaml"), CASES).unwrap();
    files::write_atomically(&folder.path().join("starter/toy.rs"), STARTER.as_bytes()).unwrap();
    let registry = registry(&Folder::on_disk(folder.path()), buggy_part);
    let assignment = &registry.assignments()[0];
    let suite = Suite::read(Folder::on_disk(folder.path()), assignment, &registry).unwrap();
    let builder = &Builder::with_cache(Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    for change in snapshot_changes(&Answers { assignment, suite: &suite, builder }).unwrap() {
        let SnapshotChange { path, edit: Edit::Create(text) } = change else {
            panic!("{change:?}")
        };
        files::write_atomically(&path, text.as_bytes()).unwrap();
    }
    let grader = Grader {
        course: "toy",
        assignment,
        suite: &suite,
        cases: &suite.cases("").unwrap(),
        options: Options::default(),
        builder,
    };
    grader.grade("toy", &Ok(Submission::Source(Source::of_one_file("toy.rs", source.to_owned()))))
}

fn verdicts(result: &SubmissionResult) -> Vec<Verdict> {
    result.cases.iter().map(|case| case.outcome.verdict).collect()
}

fn a_right_solution_gets_full_marks() {
    let result = grade(RIGHT);
    assert_eq!(result.score, Points::from(100), "{result:#?}");
}

fn forgetting_the_state_fails_the_cases_that_need_it() {
    let result = grade(&RIGHT.replace("range.0 = middle", "()"));
    assert_eq!(verdicts(&result), [Verdict::Passed, Verdict::Wrong, Verdict::Wrong]);
    assert_eq!(result.score, Points::from(25));
    assert!(
        result.cases[1].outcome.minimal.as_ref().unwrap().ends_with("below: 2\n    number: 1\n")
    );
}

fn a_refused_callback_panics_at_the_students_line() {
    let result =
        grade(&RIGHT.replace("if is_below(middle)", "if is_below(middle) & is_below(middle)"));
    assert_eq!(verdicts(&result), [Verdict::Passed, Verdict::Crashed, Verdict::Crashed]);
    let failure = result.cases[1].outcome.failure.as_ref().unwrap();
    assert_eq!(failure.message, "`step` panicked: only one question a call");
    assert_eq!(failure.place.as_deref(), Some("toy.rs:7"));
}

fn a_panic_of_the_kind_costs_only_what_it_was_making() {
    use Verdict::{GraderError, Passed, Wrong};
    let random = "{ name: random, points: 1, generate: { kind: toy.guess, visible: 1 } }";
    let wrong = &*RIGHT.replace("range.0 = middle", "()");
    for (part, source, expected) in [
        ("judge", RIGHT, [Passed, GraderError, Passed, Passed]),
        ("generate", RIGHT, [Passed, Passed, Passed, GraderError]),
        ("facts", RIGHT, [Passed, Passed, Passed, GraderError]),
        ("draw", wrong, [Passed, Wrong, Wrong, Wrong]),
        ("simpler", wrong, [Passed, Wrong, Wrong, Wrong]),
    ] {
        let result = grade_with(source, part, random);
        assert_eq!(verdicts(&result), expected, "{part}");
        assert_eq!(result.mark(), (source == wrong).then_some(Points::from(25)), "{part}");
        assert!(result.message.is_none_or(|it| it.contains(&format!("a bug in `{part}`"))));
    }
}

fn main() -> process::ExitCode {
    serve_if_worker(|| kinds(""));
    let tests: [(&str, fn()); 4] = [
        (
            "a_panic_of_the_kind_costs_only_what_it_was_making",
            a_panic_of_the_kind_costs_only_what_it_was_making,
        ),
        ("a_right_solution_gets_full_marks", a_right_solution_gets_full_marks),
        (
            "forgetting_the_state_fails_the_cases_that_need_it",
            forgetting_the_state_fails_the_cases_that_need_it,
        ),
        (
            "a_refused_callback_panics_at_the_students_line",
            a_refused_callback_panics_at_the_students_line,
        ),
    ];
    let trial = |(name, test): (&str, fn())| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    };
    libtest_mimic::run(&Arguments::from_args(), tests.map(trial).into()).exit_code()
}
