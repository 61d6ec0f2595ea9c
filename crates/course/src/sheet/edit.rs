//! Changes cells of one column, and no other byte of the file.

use super::{Row, Sheet};

impl Sheet {
    /// The file, in its own encoding. `cells` are in the order of the rows, and hold no quote.
    pub(crate) fn with_cells(&self, column: usize, cells: &[(&Row, String)]) -> Vec<u8> {
        let (mut text, mut copied, separator) = (String::new(), 0, self.separator as char);
        for (row, value) in cells {
            let (mut start, mut lacking) = (row.start, 0);
            for _ in 0..column {
                start = self.end_of_cell(start);
                if self.file.text[start..].starts_with(separator) {
                    start += 1
                } else {
                    lacking += 1
                }
            }
            let is_quoted = self.file.text[start..].starts_with('"') || value.contains(separator);
            let quote = if is_quoted { "\"" } else { "" };
            text += &self.file.text[copied..start];
            text += &format!("{}{quote}{value}{quote}", separator.to_string().repeat(lacking));
            copied = self.end_of_cell(start);
        }
        text += &self.file.text[copied..];
        self.file.encode(&text).into_owned()
    }

    /// The header and its rows as UTF-8 with another separator, and with the same `cells` changed.
    pub(crate) fn rewritten(
        &self,
        separator: u8,
        column: usize,
        cells: &[(&Row, String)],
    ) -> Vec<u8> {
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder.delimiter(separator).flexible(true).from_writer(Vec::new());
        for row in [&self.header].into_iter().chain(&self.rows) {
            let mut record = row.cells.clone();
            record.resize(self.header.cells.len(), String::new());
            if let Some((_, value)) = cells.iter().find(|(changed, _)| changed.start == row.start) {
                record[column].clone_from(value);
            }
            // Writing to memory cannot fail.
            _ = writer.write_record(record);
        }
        writer.into_inner().unwrap_or_default()
    }

    /// As the `csv` crate sees it, which tells the place of a row but not of a cell.
    fn end_of_cell(&self, start: usize) -> usize {
        let (bytes, mut at) = (self.file.text.as_bytes(), start);
        // A doubled quote ends one quoted stretch, and begins the next.
        while bytes.get(at) == Some(&b'"') {
            let length = bytes[at + 1..].iter().position(|&byte| byte == b'"');
            at = length.map_or(bytes.len(), |length| at + length + 2);
        }
        let is_end = |byte: &u8| [self.separator, b'\r', b'\n'].contains(byte);
        bytes[at..].iter().position(is_end).map_or(bytes.len(), |length| at + length)
    }
}
