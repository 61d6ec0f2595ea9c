//! Judges and cases speak of Rust's names. This puts a result in the submission's own.

use pathgrade_harness::{Binding, Language, Outcome, SubmissionResult};

pub(crate) fn translate(result: &mut SubmissionResult, binding: &Binding) {
    for case in &mut result.cases {
        translate_outcome(&mut case.outcome, binding);
        reword(case.info.about.iter_mut().chain(&mut case.info.hint), binding);
    }
}

pub(crate) fn translate_outcome(outcome: &mut Outcome, binding: &Binding) {
    let shrunk = outcome.shrunk.iter_mut().map(|shrunk| &mut shrunk.failure);
    for failure in outcome.failure.iter_mut().chain(shrunk) {
        reword(failure.rule.iter_mut().chain([&mut failure.message]), binding);
    }
}

fn reword<'a>(texts: impl Iterator<Item = &'a mut String>, binding: &Binding) {
    let verb = match binding.language {
        Language::Rust => return,
        Language::C | Language::Cpp => "` failed: ",
        Language::CSharp => "` threw ",
    };
    for text in texts {
        *text = binding.reword(text).replacen("` panicked: ", verb, 1);
    }
}
