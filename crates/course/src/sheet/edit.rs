//! Changes some cells, and no other byte of the file.

use super::{Row, Sheet};

pub(crate) struct Change<'a> {
    pub row: &'a Row,
    pub column: usize,
    pub value: String,
}

impl Sheet {
    /// The file, in its own encoding. `changes` are in the order of the rows, and then of the columns.
    pub(crate) fn with_cells(&self, changes: &[Change<'_>]) -> Vec<u8> {
        let (mut text, mut copied, separator) = (String::new(), 0, self.separator as char);
        for of_one_row in changes.chunk_by(|a, b| a.row.start == b.row.start) {
            let (mut start, mut reached) = (of_one_row[0].row.start, 0);
            for Change { column, value, .. } in of_one_row {
                let mut lacking = String::new();
                for _ in reached..*column {
                    start = self.end_of_cell(start);
                    match self.file.text[start..].starts_with(separator) {
                        true => start += 1,
                        false => lacking.push(separator),
                    }
                }
                let is_quoted = self.file.text[start..].starts_with('"')
                    || value.contains([separator, '"', '\r', '\n']);
                let quote = if is_quoted { "\"" } else { "" };
                text += &self.file.text[copied..start];
                text += &format!("{lacking}{quote}{}{quote}", value.replace('"', "\"\""));
                (copied, reached) = (self.end_of_cell(start), *column);
            }
        }
        text += &self.file.text[copied..];
        self.file.encode(&text).into_owned()
    }

    /// The header and its rows as UTF-8 with another separator, and with the same `changes`.
    pub(crate) fn rewritten(&self, separator: u8, changes: &[Change<'_>]) -> Vec<u8> {
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder.delimiter(separator).flexible(true).from_writer(Vec::new());
        for row in [&self.header].into_iter().chain(&self.rows) {
            let mut record = row.cells.clone();
            record.resize(self.header.cells.len(), String::new());
            for change in changes.iter().filter(|change| change.row.start == row.start) {
                record[change.column].clone_from(&change.value);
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
