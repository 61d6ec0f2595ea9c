//! What `doctor` prints.

use pathgrade_harness::{Checkup, Facility, Presence};
use tabled::builder::Builder;
use tabled::settings::Style;

use crate::text::printable;

pub fn checkup_text(checkup: &Checkup) -> String {
    let row = |Facility { name, state }: &Facility| {
        let (word, detail) = match state {
            Presence::Present(detail) => ("ok", detail),
            Presence::Missing(advice) => ("MISSING", advice),
            Presence::NotNeeded(reason) => ("not needed", reason),
        };
        // A path or an address is of no use once it is broken.
        let lines = textwrap::Options::new(72).break_words(false);
        let lines = lines.word_splitter(textwrap::WordSplitter::NoHyphenation);
        [name.clone(), word.to_owned(), textwrap::fill(&printable(detail), lines)]
    };
    let mut table = Builder::from_iter(checkup.items.iter().map(row)).build();
    table.with(Style::rounded().remove_horizontals());
    let students = match &checkup.languages {
        None => "No submission can be built here.".to_owned(),
        Some(languages) => format!("`check` and `play` work here, in {languages}."),
    };
    let staff = match checkup.is_contained {
        true => "For instructors: `grade` can keep students' code away from your files.",
        false => {
            "For instructors: `grade` cannot keep students' code away from your files, and so needs --uncontained."
        }
    };
    format!("{table}\n{students}\n{staff}\n")
}
