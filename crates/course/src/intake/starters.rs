//! Tells an untouched starter from work, so that it is never graded in the work's place.

use pathgrade_harness::Assignment;
use pathgrade_runner::work::split;
use pathgrade_runner::{Binding, Language};

use super::names::{is_code, is_library, is_sealed};
use crate::{Course, starter};

/// Endings of the notes and settings that come with a starter in any language.
const NEVER_WORK: [&str; 5] = ["HANDOUT.md", "README.md", ".yaml", ".yml", ".json"];

/// What a course hands out for an assignment.
#[derive(Default)]
pub(crate) struct Starters {
    /// Of the starter in each language.
    codes: Vec<Vec<u8>>,
    /// The languages that it takes work in.
    taken: Vec<Language>,
}

impl Starters {
    pub(crate) fn of(course: &Course, assignment: &Assignment) -> Self {
        let codes = starter::texts(course, assignment).map(|text| code(&text)).collect();
        Self { codes, taken: course.languages(assignment) }
    }

    pub(super) fn is_in_a_taken_language(&self, file: &str) -> bool {
        Language::of_file(file).is_none_or(|language| self.taken.contains(&language))
    }

    /// An empty file holds no more work than a starter does.
    pub(super) fn has(&self, text: &str) -> bool {
        !self.codes.is_empty() && (text.trim().is_empty() || self.codes.contains(&code(text)))
    }
}

/// Whether a student could have put their work in this file.
pub(super) fn may_hold_work(file: &str) -> bool {
    let is_built = split(file).0.split('/').any(|folder| ["bin", "obj"].contains(&folder));
    !is_built && !Language::any_leaves(file) && !NEVER_WORK.iter().any(|it| file.ends_with(it))
}

/// Such as `grid.c.txt`, `My Grid.docx` or `work.rar`.
pub(super) fn is_named_like_work(file: &str, assignment: &Assignment) -> bool {
    let name = split(file).1.to_lowercase();
    let mut stems = Binding::all(assignment).map(|binding| binding.stem().to_lowercase());
    stems.any(|stem| name.contains(&stem))
        || name.rsplit_once('.').is_some_and(|(inner, _)| is_code(inner))
        || is_sealed(file)
        || is_library(file)
}

/// Without layout, comments, unit tests, the author's name, and the line that the starter says to delete.
/// It is sorted, since an earlier release's starter may have its functions in another order.
fn code(text: &str) -> Vec<u8> {
    let mut pieces = text.split("/*");
    let first = pieces.next().unwrap_or_default();
    let after_comments = pieces.map(|piece| piece.split_once("*/").map_or(piece, |(_, rest)| rest));
    let text: String = [first].into_iter().chain(after_comments).collect();
    let lines = text.split(['\r', '\n']).map(|line| {
        ["//", "# "].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or_default())
    });
    let is_code = |line: &&str| {
        let is_author = ["AUTHOR", "AuthorName"].iter().any(|name| line.contains(name))
            && line.trim_end().trim_end_matches(';').ends_with('"')
            && line.matches(';').count() <= 1;
        !is_author && line.trim() != "#![allow(unused_variables)]"
    };
    let words = lines.filter(is_code).flat_map(str::split_whitespace);
    let mut bytes = without_unit_tests(words.collect()).into_bytes();
    bytes.sort_unstable();
    bytes
}

/// Those are never graded, and an earlier release's starter has none. `code` has no spaces.
fn without_unit_tests(mut code: String) -> String {
    const OPENING: &str = "#[cfg(test)]modtests{";
    let Some(start) = code.find(OPENING) else { return code };
    let (inside, mut open) = (start + OPENING.len(), 1);
    let closing = code[inside..].find(|next| {
        open += i32::from(next == '{') - i32::from(next == '}');
        open == 0
    });
    if let Some(closing) = closing {
        code.replace_range(start..=inside + closing, "");
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_starter_is_known_until_its_code_changes() {
        let course = Course::built_in().unwrap();
        let all = course.registry().assignments().iter();
        let texts: Vec<String> = all.flat_map(|it| starter::texts(&course, it)).collect();
        assert!(texts.len() > 5);
        for text in texts {
            let starters = Starters { codes: vec![code(&text)], taken: Vec::new() };
            let saved = format!("// Mine\n{text}").replace("Your Name", "É. Une");
            assert!(starters.has(&saved.replace('\n', "\r\n").replace("    ", "\t")), "{text}");
            assert!(!starters.has(&format!("{text}\nint more;")), "{text}");
        }
    }

    #[test]
    fn a_starter_of_the_first_release_is_known_without_a_unit_test() {
        let course = Course::built_in().unwrap();
        let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/../cli/tests/stored/1-init/course");
        for id in ["search", "navtree", "leg", "enemy"] {
            let old = std::fs::read_to_string(format!("{stored}/{id}/starter/{id}.rs")).unwrap();
            let starters = Starters::of(&course, course.registry().assignment(id).unwrap());
            assert!(!old.contains("#[test]") && starters.has(&old), "{id}");
            assert!(!starters.has(&(old + "#[cfg(test)] mod tests { fn unclosed() {}")), "{id}");
        }
    }
}
