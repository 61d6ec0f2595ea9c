//! Fuzzes every judge and picture with the reference's own answers, mangled.
//!
//! `FUZZ_ROUNDS` sets how many times each case's answer is. This program is its own worker.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::ExitCode;

use fastrand::Rng;
use libtest_mimic::{Arguments, Failed, Trial};
use pathgrade_assignments::registry;
use pathgrade_course::Course;
use pathgrade_engine::{CaseRunner, Program, public_reference};
use pathgrade_harness::live::ViewSettings;
use pathgrade_harness::{AnswerKey, Objection};
use pathgrade_runner::{Builder, serve_if_worker};
use pathgrade_sdk::data::Value;

const USUAL_ROUNDS: usize = 6;
/// The few larger answers would take most of the time.
const LARGEST_ANSWER: usize = 100_000;
const WHOLE: [i64; 8] = [0, 1, -1, 1000, 1 << 31, u32::MAX as i64, i64::MAX, i64::MIN];
const REAL: [f64; 8] = [0.0, -1.0, 1e-40, 1e9, 3e38, -1e300, f64::INFINITY, f64::NAN];

fn main() -> ExitCode {
    serve_if_worker(pathgrade_assignments::kinds);
    let trial =
        |id: String| Trial::test(format!("no_reply_to_{id}_panics_the_grader"), move || fuzz(&id));
    let trials = registry().assignments().iter().map(|it| trial(it.id.clone())).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn fuzz(id: &str) -> Result<(), Failed> {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(Ok(USUAL_ROUNDS), |text| text.parse())?;
    let course = Course::built_in()?;
    let assignment = course.registry().assignment(id)?;
    let (suite, reference) = (course.suite(assignment)?, public_reference(assignment).unwrap());
    let builder = Builder::with_cache(Path::new(env!("CARGO_TARGET_TMPDIR")).join("replies"));
    let program = Program::build(&builder, assignment, &suite, reference).unwrap();
    let mut runner = CaseRunner::start(&program, None).unwrap();
    let (mut random, mut tried, mut rejected) = (Rng::with_seed(1), 0, 0);
    for case in course.cases(assignment, &suite)? {
        let right = runner.ask(&*case.key).answer.ok_or("the reference gave no answer")?;
        for _ in (0..rounds).filter(|_| right.len() <= LARGEST_ANSWER) {
            let answer = mangled(&right, &mut random);
            let verdict =
                panic::catch_unwind(AssertUnwindSafe(|| is_rejected(&*case.key, &answer)));
            let failure = |_| format!("{}: {:.2000}", case.info.id, shown(&answer));
            (tried, rejected) = (tried + 1, rejected + usize::from(verdict.map_err(failure)?));
        }
    }
    assert!(rejected > tried / 3, "only {rejected} of {tried} were rejected");
    Ok(())
}

fn is_rejected(key: &dyn AnswerKey, answer: &[u8]) -> bool {
    for figure in key.draw(Some(answer)) {
        pathgrade_report::figure::html(&figure);
    }
    for figure in key.live_view(Some(answer), &ViewSettings::default()).figures {
        pathgrade_report::figure::live_html(&figure);
    }
    let judged = key.judge(answer);
    assert!(!matches!(judged, Err(Objection::Fault(_))), "{judged:?}");
    judged.is_err()
}

fn shown(answer: &[u8]) -> String {
    Value::decode(answer).map_or_else(|| format!("{answer:x?}"), |value| format!("{value:?}"))
}

fn mangled(answer: &[u8], random: &mut Rng) -> Vec<u8> {
    let Some(mut value) = Value::decode(answer).filter(|_| random.u8(..8) > 0) else {
        let mut bytes = answer.to_vec();
        bytes[random.usize(..answer.len())] = random.u8(..);
        return bytes;
    };
    (0..random.u8(1..4)).for_each(|_| mangle(&mut value, random));
    value.encode()
}

/// Keeps the type, so that the answer gets past decoding.
fn mangle(value: &mut Value, random: &mut Rng) {
    let is_slight = random.bool();
    match value {
        Value::Nil | Value::Text(_) => *value = Value::Nil,
        Value::Bool(flag) => *flag = !*flag,
        Value::Int(number) if is_slight => *number = number.wrapping_add(random.i64(-2..3)),
        Value::Int(number) => *number = random.choice(WHOLE).unwrap(),
        Value::Float(number) if is_slight => *number += random.f64() - 0.5,
        Value::Float(number) => *number = random.choice(REAL).unwrap(),
        Value::Bytes(bytes) => bytes.resize(random.usize(..bytes.len() + 3), random.u8(..)),
        Value::Map(fields) => {
            if let Some((_, field)) = random.choice(fields) {
                mangle(field, random);
            }
        }
        Value::List(items) if items.is_empty() => items.push(Value::Int(0)),
        Value::List(items) => {
            let [at, other] = [(); 2].map(|()| random.usize(..items.len()));
            match random.u8(..12) {
                0 => items.truncate(at),
                1 => drop(items.remove(at)),
                2 => items.insert(at, items[other].clone()),
                3 => items.swap(at, other),
                _ => mangle(&mut items[at], random),
            }
        }
    }
}
