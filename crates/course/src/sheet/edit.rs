//! Changes cells of one column, and no other byte of the file.

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::{Row, Sheet};

impl Sheet {
    /// The file, in its own encoding. `cells` are in the order of the rows, and hold no quote.
    pub(crate) fn with_cells(&self, column: usize, cells: &[(&Row, String)]) -> Vec<u8> {
        let (mut text, mut copied, separator) = (String::new(), 0, self.separator as char);
        for (row, value) in cells {
            let (mut start, mut lacking) = (row.start, 0);
            for _ in 0..column {
                start = self.end_of_cell(start);
                if self.text[start..].starts_with(separator) { start += 1 } else { lacking += 1 }
            }
            let is_quoted = self.text[start..].starts_with('"') || value.contains(separator);
            let quote = if is_quoted { "\"" } else { "" };
            text += &self.text[copied..start];
            text += &format!("{}{quote}{value}{quote}", separator.to_string().repeat(lacking));
            copied = self.end_of_cell(start);
        }
        text += &self.text[copied..];
        match self.encoding {
            encoding if encoding == UTF_16LE => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            encoding if encoding == UTF_16BE => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            encoding => encoding.encode(&text).0.into_owned(),
        }
    }

    /// As the `csv` crate sees it, which tells the place of a row but not of a cell.
    fn end_of_cell(&self, start: usize) -> usize {
        let (bytes, mut at) = (self.text.as_bytes(), start);
        // A doubled quote ends one quoted stretch, and begins the next.
        while bytes.get(at) == Some(&b'"') {
            let length = bytes[at + 1..].iter().position(|&byte| byte == b'"');
            at = length.map_or(bytes.len(), |length| at + length + 2);
        }
        let is_end = |byte: &u8| [self.separator, b'\r', b'\n'].contains(byte);
        bytes[at..].iter().position(is_end).map_or(bytes.len(), |length| at + length)
    }
}
