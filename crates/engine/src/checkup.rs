//! Finds out what works on this machine, by building and running a starter in each language.

use pathgrade_course::{Course, starter_files};
use pathgrade_harness::{Checkup, Facility, InputError, Language, Presence, Status};
use pathgrade_runner::{Builder, Source, Submission, facilities};

use crate::{Grader, Options};

pub fn examine(course: &Course, builder: &Builder) -> Result<Checkup, InputError> {
    let assignment = course.assignments()?[0];
    let suite = &course.suite(assignment)?;
    let cases = &course.cases(assignment, suite)?[..1];
    let options = Options::default();
    let grader = Grader { course: course.name(), assignment, suite, cases, options, builder };

    let (mut items, mut languages) = (Vec::new(), Vec::new());
    for binding in Language::ALL.into_iter().filter_map(|language| assignment.binding(language)) {
        let mut files = starter_files(course, assignment, &binding)?;
        files.retain(|file| file.path == binding.file);
        let starter = Source::of_one_file(&binding.file, files.remove(0).text);
        let result = grader.grade("", &Ok(Submission::Source(starter)));
        let state = match (result.status, builder.compiler(binding.language)) {
            (Status::Graded, Ok(version)) => {
                languages.push(binding.language);
                Presence::Present(version.to_owned())
            }
            _ => Presence::Missing(result.message.unwrap_or_default()),
        };
        items.push(Facility { name: binding.language.to_string(), state });
    }
    items.extend(facilities(builder, languages.contains(&Language::Rust)));
    Ok(Checkup { items, languages, is_contained: matches!(builder.guard(&[]), Ok(Ok(_))) })
}
