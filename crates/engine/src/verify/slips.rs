//! The one-token changes that can be made to a Rust file.

use std::ops::Range;

use pathgrade_harness::{Slip, random_from};
use proc_macro2::{Delimiter, Literal, Span, TokenStream, TokenTree};
use syn::Lit;

/// What each operator may become. It comes before any that it begins with, and one that becomes
/// nothing is listed so that it is not taken for its parts.
const OPERATORS: [(&str, &[&str]); 25] = [
    ("..=", &[".."]),
    ("..", &["..="]),
    ("<<=", &[]),
    (">>=", &[]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("->", &[]),
    ("=>", &[]),
    ("<=", &["<", ">="]),
    (">=", &[">", "<="]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+=", &["-=", "="]),
    ("-=", &["+="]),
    ("*=", &["/="]),
    ("/=", &["*="]),
    ("<", &["<=", ">"]),
    (">", &[">=", "<"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["/"]),
    ("/", &["*"]),
    ("%", &["/"]),
];
/// Each may become the other.
const KEYWORDS: [[&str; 2]; 2] = [["true", "false"], ["break", "continue"]];
/// The same, but only after `.` or `::`, where they declare nothing.
const MEMBERS: [[&str; 2]; 13] = [
    ["min", "max"],
    ["min_by", "max_by"],
    ["min_by_key", "max_by_key"],
    ["MIN", "MAX"],
    ["INFINITY", "NEG_INFINITY"],
    ["any", "all"],
    ["first", "last"],
    ["floor", "ceil"],
    ["sin", "cos"],
    ["is_some", "is_none"],
    ["pop_front", "pop_back"],
    ["push_front", "push_back"],
    ["x", "y"],
];
/// Those after which `!` and `-` begin an expression.
const OPENING_KEYWORDS: [&str; 5] = ["if", "while", "return", "match", "in"];
const LARGEST_CONSTANT: u32 = 1000;

pub(super) struct Edit {
    bytes: Range<usize>,
    pub slip: Slip,
}

impl Edit {
    pub(super) fn apply(&self, text: &str) -> String {
        [&text[..self.bytes.start], &self.slip.to, &text[self.bytes.end..]].concat()
    }
}

/// Those that leave `text` valid in syntax, in its order, and whether there are more than `most`.
/// If so, these are a sample, which is always the same.
pub(super) fn edits(text: &str, most: usize) -> (Vec<Edit>, bool) {
    let mut finder = Finder { text, edits: Vec::new() };
    finder.walk(text.parse().unwrap_or_default());
    let (mut all, mut random) = (finder.edits, random_from(&"slips"));
    all.sort_by_cached_key(|_| random.below(1 << 30));
    let mut valid = all.into_iter().filter(|edit| syn::parse_file(&edit.apply(text)).is_ok());
    let mut chosen: Vec<Edit> = valid.by_ref().take(most).collect();
    chosen.sort_by_key(|edit| (edit.bytes.start, edit.slip.to.clone()));
    (chosen, valid.next().is_some())
}

struct Finder<'a> {
    text: &'a str,
    edits: Vec<Edit>,
}

impl Finder<'_> {
    fn walk(&mut self, stream: TokenStream) {
        let tokens = Vec::from_iter(stream);
        let mut at = 0;
        while at < tokens.len() {
            let (before, rest) = (tokens[..at].last(), &tokens[at..]);
            at += length_to_leave(rest).unwrap_or_else(|| self.visit(&rest[0], before));
        }
    }

    /// Returns how many tokens it took: an operator has one for each character.
    fn visit(&mut self, token: &TokenTree, before: Option<&TokenTree>) -> usize {
        let span = token.span();
        let rest = &self.text[span.byte_range().start..];
        match token {
            TokenTree::Group(group) => self.walk(group.stream()),
            TokenTree::Literal(literal) => {
                other_numbers(literal).iter().for_each(|to| self.add(span, &token.to_string(), to));
            }
            TokenTree::Ident(name) => {
                let is_member = before.is_some_and(|it| is_mark(it, '.') || is_mark(it, ':'));
                let pairs = KEYWORDS.iter().chain(MEMBERS.iter().filter(|_| is_member));
                let swaps = pairs.flat_map(|&[a, b]| [(a, b), (b, a)]);
                swaps
                    .filter(|(from, _)| name == from)
                    .for_each(|(from, to)| self.add(span, from, to));
            }
            TokenTree::Punct(_) if rest.starts_with(['!', '-']) && begins_expression(before) => {
                self.add(span, &rest[..1], "");
            }
            TokenTree::Punct(_) => {
                if let Some((from, others)) = OPERATORS.iter().find(|it| rest.starts_with(it.0)) {
                    others.iter().for_each(|to| self.add(span, from, to));
                    return from.len();
                }
            }
        }
        1
    }

    fn add(&mut self, span: Span, from: &str, to: &str) {
        let (place, start) = (span.start(), span.byte_range().start);
        let code = self.text.lines().nth(place.line - 1).unwrap_or_default().to_owned();
        let (line, column) = (place.line, place.column + 1);
        let slip = Slip { line, column, code, from: from.to_owned(), to: to.to_owned() };
        self.edits.push(Edit { bytes: start..start + from.len(), slip });
    }
}

/// How many of these tokens are an attribute, a doc comment, a test or an assertion, if they begin
/// with one. None of those is part of an answer.
fn length_to_leave(tokens: &[TokenTree]) -> Option<usize> {
    use TokenTree::{Group, Ident};
    match tokens {
        [hash, Group(attribute), ..] if is_mark(hash, '#') => {
            let words = attribute.stream().to_string().replace(' ', "");
            let is_test =
                ["test", "cfg(test)"].contains(&&*words) || words.starts_with("cfg(all(test,");
            let ends_item = |token: &TokenTree| match token {
                Group(group) => group.delimiter() == Delimiter::Brace,
                _ => is_mark(token, ';'),
            };
            Some(if is_test { tokens.iter().position(ends_item)? + 1 } else { 2 })
        }
        [hash, bang, Group(_), ..] if is_mark(hash, '#') && is_mark(bang, '!') => Some(3),
        [Ident(name), bang, Group(_), ..] if is_mark(bang, '!') => {
            name.to_string().contains("assert").then_some(3)
        }
        _ => None,
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn begins_expression(before: Option<&TokenTree>) -> bool {
    match before {
        None => true,
        Some(TokenTree::Punct(punct)) => punct.as_char() != '?',
        Some(TokenTree::Ident(word)) => OPENING_KEYWORDS.iter().any(|keyword| word == keyword),
        Some(TokenTree::Group(_) | TokenTree::Literal(_)) => false,
    }
}

fn other_numbers(literal: &Literal) -> Vec<String> {
    match Lit::new(literal.clone()) {
        Lit::Int(whole) => {
            let small =
                whole.base10_parse::<u32>().into_iter().filter(|&it| it <= LARGEST_CONSTANT);
            let near = small.flat_map(|it| [it.checked_sub(1), Some(it + 1)]).flatten();
            near.map(|other| format!("{other}{}", whole.suffix())).collect()
        }
        Lit::Float(real) => {
            let other = real.base10_parse().map(|it: f64| if it == 0.0 { 1.0 } else { it * 2.0 });
            other.iter().map(|other| format!("{other:?}{}", real.suffix())).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::edits;

    fn mutants(body: &str) -> Vec<String> {
        let text = format!("fn é(a: Vec<Vec<u8>>) -> Option<u8> {{{body}}}");
        let inside = |text: String| text.split_once('{').unwrap().1.trim_end_matches('}').into();
        edits(&text, usize::MAX).0.iter().map(|edit| inside(edit.apply(&text))).collect()
    }

    #[test]
    fn each_slip_changes_one_token() {
        assert_eq!(mutants("a<=b"), ["a<b", "a>=b"]);
        assert_eq!(mutants("!a && -b"), ["a && -b", "!a || -b", "!a && b"]);
        assert_eq!(mutants("0..n"), ["1..n", "0..=n"]);
        assert_eq!(mutants("min.min(2u8)"), ["min.max(2u8)", "min.min(1u8)", "min.min(3u8)"]);
        assert_eq!(mutants("*a * 0.5"), ["*a / 0.5", "*a * 1.0"]);
        assert_eq!(mutants("vec![true]"), ["vec![false]"]);
    }

    #[test]
    fn comments_strings_assertions_and_tests_are_left_alone() {
        let body = "/** 1 < 2 */ #[repr(align(8))] struct A; // a + b
            assert!(a < 1); f(\"1 + 2\", '1');
            #[test] fn t() { 1 + 1; } #[cfg(test)] mod tests { const A: u8 = 1; }";
        assert_eq!(mutants(body), [""; 0]);
        assert_eq!(mutants(&format!("{body} true")).len(), 1);
    }
}
