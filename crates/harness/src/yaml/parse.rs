//! Text to tree, within limits. No NaN, infinity or repeated key gets past here.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Number};

use super::Tree;
use super::key::KeyUnless;
use super::limits::{self, MAX_VALUES, Refusal, TEXT_BYTES_A_VALUE, TOO_DEEP};

pub(super) fn tree(text: &str) -> Result<Tree, Refusal> {
    limits::check(text)?;
    let budget = Cell::new(MAX_VALUES);
    Builder(&budget).deserialize(serde_yaml::Deserializer::from_str(text)).map_err(|error| {
        let message = error.to_string();
        if let Some(cause) = parsers_limit(&message) {
            return (error.location().map(|at| at.line()), cause.to_owned());
        }
        let Some(at) = error.location() else { return (None, message) };
        let plainly = stray_character(text, at.line()).or_else(|| common_slip(&message, at.line()));
        if let Some((line, cause)) = plainly {
            return (Some(line), cause.to_owned());
        }
        let location = format!(" at line {} column {}", at.line(), at.column());
        (Some(at.line()), message.replacen(&location, "", 1))
    })
}

fn parsers_limit(message: &str) -> Option<&'static str> {
    match message.split_once(" limit exceeded")?.0 {
        "recursion" => Some(TOO_DEEP),
        "repetition" => Some("its aliases repeat each other, to over 100 times the file's size"),
        _ => None,
    }
}

/// The parser says what it expected next, which is seldom what the writer left out.
fn common_slip(message: &str, failed_line: usize) -> Option<(usize, &'static str)> {
    const MISALIGNED: &str = "the line does not fit here. Check the spaces at its start, and that \
                              each `[` and `{` before it is closed once";
    // The message ends with where the unfinished thing began.
    let began = || message.rsplit_once(" at line ")?.1.split(' ').next()?.parse().ok();
    let is = |start| message.starts_with(start);
    Some(if is("could not find expected ':'") {
        (began()?, "a key needs `:` and then a space after it")
    } else if is("did not find expected ',' or ']'") {
        (began()?, "a `[` here is not closed, or its list lacks a comma")
    } else if is("did not find expected ',' or '}'") {
        (began()?, "a `{` here is not closed, or its keys lack a comma")
    } else if is("did not find expected '-'") || is("did not find expected key") {
        (failed_line, MISALIGNED)
    } else if is("mapping values are not allowed") {
        (
            failed_line,
            "a `:` is out of place. Check the spaces at the line's start, and put quotes round any text that has `: ` in it",
        )
    } else {
        return None;
    })
}

/// What pasting leaves behind, which the parser's own words do not name.
fn stray_character(text: &str, failed_line: usize) -> Option<(usize, &'static str)> {
    let lines: Vec<&str> = text.lines().take(failed_line).collect();
    let last = lines.last()?.trim_start_matches(' ');
    if last.starts_with('\t') {
        return Some((lines.len(), "the line is indented with a tab; YAML takes only spaces"));
    }
    if last.starts_with("```") {
        return Some((lines.len(), "the line is a Markdown fence, and no YAML; remove it"));
    }
    if last.split([' ', ',']).any(|word| {
        word.contains("[]") && word.trim_start_matches('[').starts_with(char::is_alphabetic)
    }) {
        return Some((lines.len(), "a word with `[]` in it needs quotes round it"));
    }
    // Such a line reads as plain text, so the parser may stumble only further down.
    let index = lines.iter().position(|line| {
        let line = line.trim_start_matches([' ', '-']);
        let after_key = line.split_once(':').map_or("", |(_, rest)| rest);
        !line.starts_with('#') && [line, after_key].iter().any(|part| part.starts_with('\u{a0}'))
    })?;
    Some((index + 1, "the line has a no-break space where YAML needs a plain one; retype it"))
}

/// It counts the values again, since serde_yaml may expand an anchor that is named twice otherwise.
#[derive(Clone, Copy)]
struct Builder<'a>(&'a Cell<usize>);

impl Builder<'_> {
    fn spend<E: de::Error>(self, values: usize) -> Result<(), E> {
        let left = self.0.get().checked_sub(values);
        let too_many = || E::custom(limits::too_many_values());
        left.map(|left| self.0.set(left)).ok_or_else(too_many)
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Tree, D::Error> {
        self.spend(1)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Tree;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a plain value, with no `!` tag and no more than 64 bits")
    }

    fn visit_unit<E>(self) -> Result<Tree, E> {
        Ok(Tree::Null)
    }

    fn visit_none<E>(self) -> Result<Tree, E> {
        Ok(Tree::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Tree, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Tree, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Tree, E> {
        Ok(number.into())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Tree, E> {
        let finite = Number::from_f64(number).map(Tree::Number);
        finite.ok_or_else(|| E::custom(format!("{number} is not a finite number")))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Tree, E> {
        self.spend(text.len() / TEXT_BYTES_A_VALUE)?;
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Tree, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut mapping: A) -> Result<Tree, A::Error> {
        let mut fields = Map::new();
        while let Some(key) =
            mapping.next_key_seed(KeyUnless(|key: &str| repetition(key, &fields)))?
        {
            self.spend(key.len() / TEXT_BYTES_A_VALUE)?;
            fields.insert(key, mapping.next_value_seed(self)?);
        }
        // `<<: *anchor` lends the keys that the mapping lacks.
        let lenders = match fields.shift_remove("<<") {
            Some(Tree::Array(several)) => several,
            one => one.into_iter().collect(),
        };
        for lender in lenders {
            let Tree::Object(lent) = lender else {
                return Err(de::Error::custom("`<<` can merge only mappings"));
            };
            for (key, value) in lent {
                fields.entry(key).or_insert(value);
            }
        }
        Ok(fields.into())
    }
}

fn repetition(key: &str, earlier: &Map<String, Tree>) -> Option<String> {
    earlier.contains_key(key).then(|| format!("the key `{key}` is given twice"))
}

#[cfg(test)]
mod tests {
    use super::tree;

    #[test]
    fn a_slip_of_syntax_is_told_plainly_at_its_own_line() {
        for (text, line, words) in [
            ("a: [1]\nb:1\nc: 2\n", 2, "then a space"),
            ("a: 1\nb: [1, 2\nc: 2\n", 2, "`[` here is not closed"),
            ("a: 1\nb: { x: 1\nc: 2\n", 2, "`{` here is not closed"),
            ("a:\n  - b: [1]\n   c: 2\n", 3, "spaces at its start"),
            ("a: 1\nb: Ill: has a note\n", 2, "put quotes"),
        ] {
            let (at, cause) = tree(text).unwrap_err();
            assert!(at == Some(line) && cause.contains(words), "{text}: {at:?} {cause}");
        }
    }
}
