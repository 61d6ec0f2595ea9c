//! C# as a list of words and symbols, without its comments and the text of its strings.

use std::iter::Peekable;
use std::str::CharIndices;

pub(super) struct Code<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
}

#[derive(Clone, Copy)]
struct Quoting {
    /// Three or more for a raw string.
    quotes: usize,
    is_verbatim: bool,
    is_interpolated: bool,
}

impl<'a> Code<'a> {
    /// A literal leaves only its opening quote, and the code between its braces.
    pub(super) fn new(text: &'a str) -> Self {
        let (mut tokens, mut rest) = (Vec::new(), text.char_indices().peekable());
        // For each open brace, the string that goes on after it closes.
        let mut braces: Vec<Option<Quoting>> = Vec::new();
        while let Some((start, symbol)) = rest.next() {
            let ahead = &text[start..];
            let mut push = |length: usize| tokens.push(Token { text: &ahead[..length], start });
            let mut quoting = None;
            let length = match symbol {
                _ if ahead.starts_with("//") || symbol == '#' => ahead.find('\n'),
                _ if ahead.starts_with("/*") => ahead[2..].find("*/").map(|end| end + 4),
                _ if symbol.is_whitespace() || "@$\u{feff}".contains(symbol) => Some(1),
                '\'' => {
                    push(1);
                    let skipped = if ahead.starts_with("'\\'") { 3 } else { 1 };
                    ahead[skipped..].find(['\'', '\n']).map(|end| skipped + end + 1)
                }
                '"' => {
                    push(1);
                    let opened = Quoting::at(text, start);
                    quoting = Some(opened);
                    Some(opened.quotes)
                }
                _ => {
                    let length = match symbol {
                        _ if is_of_a_word(symbol) => {
                            ahead.find(|c| !is_of_a_word(c)).unwrap_or(ahead.len())
                        }
                        _ if ahead.starts_with("=>") => 2,
                        _ => symbol.len_utf8(),
                    };
                    match symbol {
                        '{' => braces.push(None),
                        '}' => quoting = braces.pop().flatten(),
                        _ => {}
                    }
                    if quoting.is_none() {
                        push(length);
                    }
                    Some(length)
                }
            };
            let end = start + length.unwrap_or(ahead.len());
            while rest.next_if(|&(at, _)| at < end).is_some() {}
            if quoting.is_some_and(|quoting| quoting.skip_to_code(text, &mut rest)) {
                braces.push(quoting);
            }
        }
        Self { text, tokens }
    }

    /// Empty past the end.
    pub(super) fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub(super) fn before(&self, index: usize) -> &'a str {
        index.checked_sub(1).map_or("", |index| self.at(index))
    }

    /// Where these tokens stand in a row.
    pub(super) fn find(&self, row: &[&str]) -> Option<usize> {
        self.tokens.windows(row.len()).position(|it| it.iter().map(|it| &it.text).eq(row))
    }

    /// The token at a place that the compiler gives. It counts from 1, and columns in UTF-16.
    pub(super) fn index_at(&self, line: usize, column: usize) -> Option<usize> {
        let mut lines = self.text.split_inclusive(LINE_ENDS);
        let start: usize = lines.by_ref().take(line.checked_sub(1)?).map(str::len).sum();
        let mut units = 0;
        let (offset, _) = lines.next()?.char_indices().find(|(_, symbol)| {
            units += symbol.len_utf16();
            units >= column
        })?;
        Some(self.tokens.partition_point(|token| token.start < start + offset))
    }

    /// The index after the bracket that closes the one at `opening`.
    pub(super) fn after_group(&self, opening: usize) -> usize {
        let mut depth = 0;
        let closing = (opening..self.tokens.len()).find(|&index| {
            depth += nesting(self.at(index));
            depth <= 0
        });
        closing.map_or(self.tokens.len(), |index| index + 1)
    }

    /// The bracket that is open at `index`.
    pub(super) fn opening_around(&self, index: usize) -> Option<usize> {
        let mut depth = 0;
        (0..index).rev().find(|&index| {
            depth += nesting(self.at(index));
            depth > 0
        })
    }

    /// The name that ends at `index`, before any `<...>`.
    pub(super) fn name_ending_at(&self, index: usize) -> Option<usize> {
        let mut depth = 0;
        let start = (0..=index).rev().find(|&index| {
            depth += i32::from(self.at(index) == ">") - i32::from(self.at(index) == "<");
            depth <= 0 || self.at(index) == ";"
        })?;
        let name = if start == index { index } else { start.checked_sub(1)? };
        is_word(self.at(name)).then_some(name)
    }
}

/// The compiler ends a line at each of these.
pub(super) const LINE_ENDS: [char; 4] = ['\n', '\u{85}', '\u{2028}', '\u{2029}'];

pub(super) fn is_word(token: &str) -> bool {
    token.starts_with(is_of_a_word)
}

fn is_of_a_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

fn nesting(token: &str) -> i32 {
    i32::from(matches!(token, "(" | "[" | "{")) - i32::from(matches!(token, ")" | "]" | "}"))
}

impl Quoting {
    fn at(text: &str, start: usize) -> Self {
        let prefix = &text[text[..start].trim_end_matches(['@', '$']).len()..start];
        let quotes = text[start..].bytes().take_while(|&byte| byte == b'"').count();
        let is_verbatim = prefix.contains('@');
        let quotes = if quotes < 3 || is_verbatim { 1 } else { quotes };
        Self { quotes, is_verbatim, is_interpolated: prefix.contains('$') && quotes == 1 }
    }

    /// Whether the string is only interrupted, and not ended.
    fn skip_to_code(self, text: &str, rest: &mut Peekable<CharIndices<'_>>) -> bool {
        while let Some((at, symbol)) = rest.next() {
            let mut is_doubled = || rest.next_if(|&(_, next)| next == symbol).is_some();
            match symbol {
                '{' if self.is_interpolated && !is_doubled() => return true,
                '"' if self.is_verbatim && is_doubled() => {}
                '"' if text[at..].starts_with(&"\"".repeat(self.quotes)) => {
                    rest.take(self.quotes - 1).for_each(drop);
                    break;
                }
                '\\' if self.quotes == 1 && !self.is_verbatim => drop(rest.next()),
                _ => {}
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("a /* { */ => // }\n#region {\n@b;", "a => b ;")]
    #[case(r#"'{' '\'' '\\' "\"{" @"\" @"""{" x"#, r#"' ' ' " " " x"#)]
    #[case(r#"$"{{ {F("}", new[] { 1 })} é" x"#, r#"" F ( " , new [ ] { 1 } ) x"#)]
    #[case("\"\"\" \" { \"\"\" \"\" é /* open", "\" \" é")]
    fn only_code_is_kept(#[case] text: &str, #[case] kept: &str) {
        let tokens: Vec<&str> = super::Code::new(text).tokens.iter().map(|it| it.text).collect();
        assert_eq!(tokens.join(" "), kept);
    }
}
