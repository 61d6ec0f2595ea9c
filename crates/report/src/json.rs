//! JSON that is safe to show on a terminal, laid out for people.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::text::is_unprintable;

/// With a line for every value.
pub fn json(value: &impl Serialize) -> String {
    text(value, usize::MAX)
}

/// With a line for each field, and for each item of a field. Those items have no spaces.
pub fn dense_json(value: &impl Serialize) -> String {
    text(value, 2)
}

fn text(value: &impl Serialize, spread: usize) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes, value, spread).expect("results are valid JSON");
    String::from_utf8(bytes).expect("JSON is text")
}

pub(crate) fn write(mut out: impl Write, value: &impl Serialize, spread: usize) -> io::Result<()> {
    let layout = Layout { spread, depth: 0, is_empty: true };
    value.serialize(&mut Serializer::with_formatter(&mut out, layout))?;
    out.write_all(b"\n")
}

struct Layout {
    /// How many levels are spread over lines.
    spread: usize,
    depth: usize,
    /// Whether nothing has come since the last opening bracket.
    is_empty: bool,
}

impl Layout {
    fn open(&mut self, out: &mut (impl Write + ?Sized), bracket: &[u8]) -> io::Result<()> {
        (self.depth, self.is_empty) = (self.depth + 1, true);
        out.write_all(bracket)
    }

    fn item(&mut self, out: &mut (impl Write + ?Sized), is_first: bool) -> io::Result<()> {
        self.is_empty = false;
        if !is_first {
            out.write_all(b",")?;
        }
        self.new_line(out, self.depth)
    }

    fn close(&mut self, out: &mut (impl Write + ?Sized), bracket: &[u8]) -> io::Result<()> {
        if !self.is_empty {
            self.new_line(out, self.depth - 1)?;
        }
        (self.depth, self.is_empty) = (self.depth - 1, false);
        out.write_all(bracket)
    }

    fn new_line(&self, out: &mut (impl Write + ?Sized), indent: usize) -> io::Result<()> {
        if self.depth > self.spread {
            return Ok(());
        }
        out.write_all(b"\n")?;
        (0..indent).try_for_each(|_| out.write_all(b"  "))
    }
}

impl Formatter for Layout {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.depth > self.spread { b":" } else { b": " })
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"}")
    }

    /// JSON escapes only the first 32 control characters, and a terminal obeys others too.
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        // Nearly all text is plain, and this test of it takes many bytes at a step.
        if text.is_ascii() && !text.as_bytes().contains(&0x7f) {
            return out.write_all(text.as_bytes());
        }
        let mut written = 0;
        for (at, character) in text.char_indices().filter(|&(_, it)| is_unprintable(it)) {
            write!(out, "{}\\u{:04x}", &text[written..at], u32::from(character))?;
            written = at + character.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn the_layouts_differ_only_in_their_spaces() {
        let value = json!({ "a": [], "b": [{ "c": [1, {}], "d": "é\n" }, []], "e": {} });
        assert_eq!(super::json(&value), format!("{value:#}\n"));
        let dense = r#"{
  "a": [],
  "b": [
    {"c":[1,{}],"d":"é\n"},
    []
  ],
  "e": {}
}
"#;
        assert_eq!(super::dense_json(&value), dense);
        assert_eq!(super::json(&"a\u{7f}"), "\"a\\u007f\"\n");
        assert_eq!(super::json(&"é\u{9b}é\u{202e}"), "\"é\\u009bé\\u202e\"\n");
    }
}
