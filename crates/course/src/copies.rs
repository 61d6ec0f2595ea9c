//! Spots copies of the solutions that anyone can read: those of pathgrade, and a published reference.
//! New names,
//! comments and layout do not hide one; a rewrite does.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use pathgrade_assignments::{built_in_course, checker_files};
use pathgrade_harness::{Assignment, Reference};
use pathgrade_runner::{Language, Submission};

use crate::Course;

/// Tokens in a phrase. Shorter ones recur in any code.
const PHRASE: usize = 12;
/// The share of a solution's phrases that makes a copy.
const THRESHOLD: f64 = 0.7;
/// So many phrases in common are about four lines, or a small helper.
const SHARED_PHRASES: usize = 40;
const KEYWORDS: [&str; 22] = [
    "as", "break", "const", "continue", "else", "enum", "false", "fn", "for", "if", "impl", "in",
    "let", "loop", "match", "mut", "return", "self", "struct", "true", "use", "while",
];

/// The phrases of each solution, less those that every student is given.
pub(crate) struct Shipped(Vec<(String, HashSet<u64>)>);

impl Shipped {
    pub(crate) fn of(course: &Course, assignment: &Assignment) -> Self {
        let id = &assignment.id;
        let starters = crate::starter::texts(course, assignment);
        let given: HashSet<u64> = starters.flat_map(|text| phrases(&text)).collect();
        let mut solutions = vec![("the reference".to_owned(), HashSet::new())];
        if assignment.reference == Reference::Published {
            solutions[0].1 = &phrases_in(course, assignment, Reference::FILE) - &given;
        }
        // Whatever is in the built-in course is public, even for a course that hands none of it out.
        let public = built_in_course().join(id);
        for name in public.names_under("solutions") {
            let own = phrases(&public.read_text(&name).unwrap_or_default());
            solutions.push((format!("{id}/{name}"), &own - &given));
        }
        let is_built_in = |_: &_| assignment.reference == Reference::BuiltIn;
        for (path, text) in pathgrade_reference::files().into_iter().filter(is_built_in) {
            let code = text.split("#[cfg(test)]").next().unwrap_or(text);
            if path.starts_with(&format!("solutions/{id}/")) && Language::of_file(&path).is_some() {
                solutions.push((path, &phrases(code) - &given));
            } else if path == format!("src/{id}.rs")
                || (path.starts_with(&format!("src/{id}/")) && !path.ends_with("tests.rs"))
            {
                solutions[0].1.extend(&phrases(code) - &given);
            }
        }
        solutions.retain(|(_, phrases)| !phrases.is_empty());
        Self(solutions)
    }

    /// A sentence for staff, if it looks like a copy.
    pub(crate) fn resemblance(&self, submission: &Submission) -> Option<String> {
        let Submission::Source(source) = submission else { return None };
        let own: HashSet<u64> = source.files.values().flat_map(|text| phrases(text)).collect();
        let shares = self.0.iter().map(|(name, phrases)| {
            (phrases.intersection(&own).count() as f64 / phrases.len() as f64, name)
        });
        let (share, name) = shares.max_by(|a, b| a.0.total_cmp(&b.0))?;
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
    let hash = |phrase: &[&str]| {
        let mut hasher = DefaultHasher::new();
        phrase.hash(&mut hasher);
        hasher.finish()
    };
    tokens(code).windows(PHRASE).map(hash).collect()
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
