//! Spots copies of the solutions that anyone can read: those of pathgrade, its sample class, and a
//! published reference. New names, comments and layout do not hide one; a rewrite does.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use pathgrade_assignments::{built_in_course, checker_files};
use pathgrade_harness::{Assignment, Reference};
use pathgrade_runner::{Language, Submission, TextFile};

use crate::Course;

/// Tokens in a phrase. Shorter ones recur in any code.
const PHRASE: usize = 12;
/// The share of a solution's phrases that makes a copy.
const THRESHOLD: f64 = 0.7;
/// So many phrases in common are about four lines, or a small helper.
const SHARED_PHRASES: usize = 40;
const FEWEST_OF_A_SAMPLE: usize = 3 * SHARED_PHRASES;
const REFERENCE: &str = "the reference";
const SAMPLE: &str = "the sample class's ";
const KEYWORDS: [&str; 22] = [
    "as", "break", "const", "continue", "else", "enum", "false", "fn", "for", "if", "impl", "in",
    "let", "loop", "match", "mut", "return", "self", "struct", "true", "use", "while",
];

/// A solution that every student can read.
pub(crate) struct Public {
    pub name: String,
    /// The texts, by their paths.
    pub files: Vec<TextFile>,
    /// Less those that every student is given.
    phrases: HashSet<u64>,
}

pub(crate) struct Shipped {
    pub solutions: Vec<Public>,
    given: HashSet<u64>,
}

impl Shipped {
    pub(crate) fn of(course: &Course, assignment: &Assignment) -> Self {
        let id = &assignment.id;
        let starters = crate::starter::texts(course, assignment);
        let mut shipped = Self {
            solutions: Vec::new(),
            given: starters.flat_map(|text| phrases(&text)).collect(),
        };
        let mut texts = BTreeMap::<String, Vec<TextFile>>::new();
        let mut add = |name: &str, path: &str, text: &str| {
            texts.entry(name.to_owned()).or_default().push((path.to_owned(), text.to_owned()));
        };
        if assignment.reference == Reference::Published {
            let text = course.folder.join(id).read_text(Reference::FILE).unwrap_or_default();
            add(REFERENCE, Reference::FILE, &text);
        }
        // Whatever is in the built-in course is public, even for a course that hands none of it out.
        let public = built_in_course().join(id);
        for name in public.names_under("solutions") {
            add(&format!("{id}/{name}"), &name, &public.read_text(&name).unwrap_or_default());
        }
        let is_built_in = assignment.reference == Reference::BuiltIn;
        for (path, text) in pathgrade_reference::files() {
            let code = text.split("#[cfg(test)]").next().unwrap_or(text);
            let is_reference = path == format!("src/{id}.rs")
                || (path.starts_with(&format!("src/{id}/")) && !path.ends_with("tests.rs"));
            if let Some(sample) =
                path.strip_prefix("class/").filter(|_| path.ends_with(&format!("/{id}.rs")))
            {
                add(
                    &format!("{SAMPLE}{}", sample.split('/').next().unwrap_or(sample)),
                    &path,
                    code,
                );
            } else if is_built_in
                && path.starts_with(&format!("solutions/{id}/"))
                && Language::of_file(&path).is_some()
            {
                add(&path, &path, code);
            } else if is_built_in && is_reference {
                add(REFERENCE, &path, code);
            }
        }
        for (name, files) in texts {
            let phrases = shipped.own_phrases(files.iter().map(|(_, text)| text));
            // Some samples are little more than the starter, and anyone might write those.
            if phrases.len() >= if name.starts_with(SAMPLE) { FEWEST_OF_A_SAMPLE } else { 1 } {
                shipped.solutions.push(Public { name, files, phrases });
            }
        }
        shipped
    }

    /// Those that are not the starter's.
    pub(crate) fn own_phrases<'a>(&self, texts: impl Iterator<Item = &'a String>) -> HashSet<u64> {
        texts.flat_map(|text| phrases(text)).filter(|it| !self.given.contains(it)).collect()
    }

    /// A sentence for staff, if the work that was handed in under this `label` looks like a copy.
    pub(crate) fn resemblance(&self, submission: &Submission, label: &str) -> Option<String> {
        let Submission::Source(source) = submission else { return None };
        let own = self.own_phrases(source.files.values());
        let shares = self.solutions.iter().map(|it| {
            (it.phrases.intersection(&own).count() as f64 / it.phrases.len() as f64, &it.name)
        });
        // The sample class is no copy of itself.
        let others = shares.filter(|(_, name)| name.strip_prefix(SAMPLE) != Some(label));
        let (share, name) = others.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (share >= THRESHOLD).then(|| {
            format!(
                "Looks like a copy of {name}, which every student can read: {:.0}% of that is here.",
                share * 100.0
            )
        })
    }
}

/// Whether a checker, which students get, has code of a reference that they do not.
pub(crate) fn checker_shares_code(course: &Course, assignment: &Assignment) -> bool {
    let starter = format!("starter/{}.rs", assignment.id);
    let phrases = |file: &str| phrases_in(course, assignment, file);
    let [reference, given] = [Reference::FILE, &starter].map(phrases);
    let files = checker_files(&course.folder.join(&assignment.id));
    let checker = files.iter().flat_map(|file| phrases(file)).collect();
    let private = &reference - &given;
    let shared = private.intersection(&checker).count();
    let is_most = shared > 0 && shared as f64 >= THRESHOLD * private.len() as f64;
    assignment.reference == Reference::InCourse && (is_most || shared >= SHARED_PHRASES)
}

/// Of a file in an assignment's folder, if it is there.
fn phrases_in(course: &Course, assignment: &Assignment, file: &str) -> HashSet<u64> {
    phrases(&course.folder.join(&assignment.id).read_text(file).unwrap_or_default())
}

fn phrases(code: &str) -> HashSet<u64> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let tokens = Vec::from_iter(tokens(code).into_iter().map(|token| hasher.hash_one(token)));
    tokens.windows(PHRASE).map(|phrase| hasher.hash_one(phrase)).collect()
}

/// Without comments, texts, commas and `pub`, and with every name that its author could choose alike.
fn tokens(mut code: &str) -> Vec<&str> {
    fn after<'a>(text: &'a str, end: &str) -> &'a str {
        text.split_once(end).map_or("", |(_, rest)| rest)
    }
    let is_of_a_word = |c: char| c == '_' || c.is_alphanumeric();
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        let skipped = [("//", "\n"), ("/*", "*/"), ("'\"", "'"), ("\"", "\"")]
            .iter()
            .find_map(|(start, end)| code.strip_prefix(start).map(|rest| after(rest, end)));
        if let Some(rest) = skipped {
            code = rest;
            continue;
        }
        let length = code.find(|c| !is_of_a_word(c)).unwrap_or(code.len()).max(first.len_utf8());
        let (token, rest) = code.split_at(length);
        let is_method = tokens.last() == Some(&".") && rest.starts_with('(');
        let is_chosen = is_of_a_word(first)
            && !first.is_ascii_digit()
            && !is_method
            && !KEYWORDS.contains(&token);
        if !first.is_whitespace() && ![",", "pub"].contains(&token) {
            tokens.push(if is_chosen { "name" } else { token });
        }
        code = rest;
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::tokens;

    #[test]
    fn names_comments_and_layout_make_no_difference() {
        let plain = tokens("fn f(a: i32) -> i32 { a.max(1) }");
        assert_eq!(
            tokens("// mine\npub fn é(\n  count: i32, /* n */\n) -> i32 {count.max(1)}"),
            plain
        );
        assert_ne!(tokens("fn f(a: i32) -> i32 { a.min(1) }"), plain);
    }
}
