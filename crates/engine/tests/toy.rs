//! A whole assignment defined outside the grader, with a callback and with state between calls.
//!
//! The student finds a number by halving a range, and may ask one question in each call.

use std::path::Path;
use std::sync::Arc;
use std::{fs, process};

use libtest_mimic::{Arguments, Trial};
use pathgrade_engine::{Answers, Grader, Options, SnapshotChange, snapshot_changes};
use pathgrade_harness::{
    Assignment, CallFailure, Figure, Flaw, Folder, Function, Host, Kind, Library, Mistake,
    Optimisation, Points, Random, Reference, Registry, Size, Solution, SubmissionResult, Suite,
    Verdict, data, files,
};
use pathgrade_runner::{Builder, Source, Submission, serve_if_worker};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

struct Guess;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    below: i32,
    number: i32,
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
        input.number
    }

    fn solution(&self, input: &Input) -> Solution {
        Solution { text: input.number.to_string(), fields: Default::default() }
    }

    fn ask(&self, input: &Input, library: &mut dyn Library) -> Result<Option<i32>, CallFailure> {
        library.call::<bool>("begin", (input.below,))?;
        let step =
            |_| library.call_with("step", [(); 0], &mut Oracle { input, questions: 0 }).transpose();
        (0..12).find_map(step).transpose()
    }

    fn judge(&self, _: &Input, number: &i32, answer: Option<i32>) -> Result<(), Mistake> {
        let wrong = Mistake::new("Find the number in twelve calls.", format!("Got {answer:?}."));
        if answer == Some(*number) { Ok(()) } else { Err(wrong) }
    }

    fn draw(&self, _: &Input, _: &i32, _: Option<Option<i32>>) -> Vec<Figure> {
        Vec::new()
    }

    fn generate(&self, random: &mut Random) -> Input {
        Input { below: 1000, number: random.within(0..=999) }
    }

    fn simpler<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = Input> + 'a {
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

fn registry() -> Registry {
    let begin = Function {
        name: "begin",
        rust_signature: "pub fn begin(below: i32) -> State",
        rust_adapter: "glue::Function::new(|(below,), call| { call.state.set(student::begin(below)); true })",
    };
    let step = Function {
        name: "step",
        rust_signature: "pub fn step(state: &mut State, is_below: &dyn Fn(i32) -> bool) -> Option<i32>",
        rust_adapter: "glue::Function::new(|_: ::pathgrade_sdk::data::Value, call| { let host = call.host; \
                       student::step(call.state.get().unwrap(), &|n: i32| -> bool { host.ask(\"is_below\", (n,)) }) })",
    };
    let kinds = vec![Arc::new(Guess) as _];
    Registry::new(vec![Assignment {
        id: "toy",
        kinds,
        functions: vec![begin, step],
        bindings: Vec::new(),
        optimisation: Optimisation::None,
        reference: Reference::BuiltIn,
    }])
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
pub fn step(range: &mut Range, is_below: &dyn Fn(i32) -> bool) -> Option<i32> {
    if range.1 - range.0 == 1 { return Some(range.0); }
    let middle = (range.0 + range.1) / 2;
    if is_below(middle) { range.1 = middle } else { range.0 = middle }
    None
}";

fn grade(source: &str) -> SubmissionResult {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("suite.yaml"), "version: 1\ntopics: [{ name: all, points: 100 }]")
        .unwrap();
    fs::write(folder.path().join("all.yaml"), CASES).unwrap();
    let registry = registry();
    let assignment = &registry.assignments()[0];
    let suite = Suite::read(Folder::on_disk(folder.path()), assignment, &registry).unwrap();
    let builder = &Builder::with_cache(Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    for change in snapshot_changes(&Answers { assignment, suite: &suite, builder }).unwrap() {
        let SnapshotChange::Create { path, text } = change else { panic!("{change:?}") };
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

fn main() -> process::ExitCode {
    serve_if_worker(registry);
    let tests: [(&str, fn()); 3] = [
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
