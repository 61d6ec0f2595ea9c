//! Judges and cases speak of Rust's names. This puts a result in the submission's own.

use pathgrade_harness::{Binding, Language, SubmissionResult};

pub(crate) fn translate(result: &mut SubmissionResult, binding: &Binding) {
    let verb = match binding.language {
        Language::Rust => return,
        Language::C | Language::Cpp => "` failed: ",
        Language::CSharp => "` threw ",
    };
    for case in &mut result.cases {
        let shrunk = case.outcome.shrunk.iter_mut().map(|shrunk| &mut shrunk.failure);
        let failures = case.outcome.failure.iter_mut().chain(shrunk);
        let of_failures =
            failures.flat_map(|failure| failure.rule.iter_mut().chain([&mut failure.message]));
        for text in of_failures.chain(&mut case.info.about).chain(&mut case.info.hint) {
            *text = binding.reword(text).replacen("` panicked: ", verb, 1);
        }
    }
}
