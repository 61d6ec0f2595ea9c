//! Finds out what works on this machine, by building and running a starter in each language.

use pathgrade_harness::{Checkup, Facility, InputError, Presence, Status};
use pathgrade_runner::{Binding, Language, Source, Submission, facilities};

use crate::Grader;

/// Only the first of the grader's cases is run.
pub fn examine(grader: &Grader<'_>) -> Result<Checkup, InputError> {
    let grader = Grader { cases: &grader.cases[..1], ..*grader };
    let Grader { assignment, suite, builder, .. } = grader;
    let (mut items, mut languages) = (Vec::new(), Vec::new());
    for binding in Binding::all(assignment) {
        let starter =
            Source::of_one_file(&binding.file, binding.starter(assignment, &suite.folder)?);
        let result = grader.grade("", &Ok(Submission::Source(starter)));
        let state = match (result.status, builder.compiler(binding.language)) {
            (Status::Graded, Ok(version)) => {
                languages.push(binding.language);
                Presence::Present(version)
            }
            _ => Presence::Missing(result.message.unwrap_or_default()),
        };
        items.push(Facility { name: binding.language.to_string(), state });
    }
    items.extend(facilities(builder, &languages));
    let languages = Some(Language::any_of(&languages)).filter(|names| !names.is_empty());
    Ok(Checkup { items, languages, is_contained: builder.guard(&[]).is_ok() })
}
