//! Spots copies of the solutions that ship with pathgrade, which anyone can read. New names,
//! comments and layout do not hide one; a rewrite does.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use pathgrade_harness::{Assignment, Language};
use pathgrade_runner::Submission;

use crate::Course;

/// Tokens in a phrase. Shorter ones recur in any code.
const PHRASE: usize = 12;
/// The share of a solution's phrases that makes a copy.
const THRESHOLD: f64 = 0.7;
const KEYWORDS: [&str; 22] = [
    "as", "break", "const", "continue", "else", "enum", "false", "fn", "for", "if", "impl", "in",
    "let", "loop", "match", "mut", "return", "self", "struct", "true", "use", "while",
];

/// The phrases of each solution, less those that every student is given.
pub(crate) struct Shipped(Vec<(String, HashSet<u64>)>);

impl Shipped {
    pub(crate) fn of(course: &Course, assignment: &Assignment) -> Self {
        let id = assignment.id;
        let bindings =
            Language::ALL.into_iter().filter_map(|language| assignment.binding(language));
        let starters = bindings.filter_map(|binding| {
            course.folder.read_text(format!("{id}/starter/{}", binding.file)).ok()
        });
        let given: HashSet<u64> = starters.flat_map(|text| phrases(&text)).collect();
        let mut solutions = vec![("the reference".to_owned(), HashSet::new())];
        for (path, text) in pathgrade_reference::files() {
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
                "Looks like a copy of {name}, which ships with pathgrade: {:.0}% of that is here.",
                share * 100.0
            )
        })
    }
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
