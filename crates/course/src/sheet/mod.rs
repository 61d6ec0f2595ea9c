//! CSV as Excel, LibreOffice and an LMS save it, read so that single cells can be changed.

mod edit;
mod number;

use std::path::{Path, PathBuf};
use std::{fs, iter};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
pub(crate) use number::{has_decimal_comma, number};
use pathgrade_harness::InputError;

const MAX_BYTES: u64 = 64 << 20;
const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How many rows of titles may stand above the header.
const LONGEST_PREAMBLE: usize = 30;

pub(crate) struct Sheet {
    pub path: PathBuf,
    /// The whole file, with its byte-order mark and its own line endings.
    text: String,
    encoding: &'static Encoding,
    pub separator: u8,
    pub header: Row,
    /// Those below the header that are not blank.
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub(crate) struct Row {
    pub line: usize,
    /// Where it starts in the text.
    start: usize,
    pub cells: Vec<String>,
}

impl Sheet {
    /// The header is the row with the most cells that `is_heading` knows, by their [`heading`].
    pub(crate) fn read(path: &Path, is_heading: fn(&str) -> bool) -> Result<Self, InputError> {
        let (text, encoding) = read_text(path)?;
        let candidates = SEPARATORS.iter().flat_map(|&separator| {
            let top = rows(&text, separator).take(LONGEST_PREAMBLE).enumerate();
            top.map(move |(index, row)| {
                let known = row.cells.iter().filter(|cell| is_heading(&heading(cell))).count();
                ((known, row.width(), std::cmp::Reverse(index)), separator)
            })
        });
        let best = candidates.reduce(|best, next| if next.0 > best.0 { next } else { best });
        let mut rows = best
            .into_iter()
            .flat_map(|((.., above), separator)| rows(&text, separator).skip(above.0));
        let (Some((_, separator)), Some(header)) = (best, rows.next()) else {
            return Err(InputError::new(path, "the file is empty"));
        };
        let rows = rows.filter(|row| row.cells != header.cells).collect();
        let sheet = Self { path: path.to_owned(), text, encoding, separator, header, rows };
        match sheet.rows.iter().find(|row| row.end() > sheet.header.cells.len()) {
            Some(_) if best.is_some_and(|((known, ..), _)| known == 0) => {
                let cause = format!("none of its first {LONGEST_PREAMBLE} rows is a header that is known");
                Err(InputError::new(path, cause))
            }
            Some(row) => Err(sheet.error(
                row,
                format!(
                    "the row has more cells than the header on line {}; put quotes around a cell that holds `{}`",
                    sheet.header.line, separator as char
                ),
            )),
            None => Ok(sheet),
        }
    }

    /// The columns whose [`heading`] is one of `names`, in the order of the names.
    pub(crate) fn columns(&self, names: &[&str]) -> Vec<usize> {
        let headings: Vec<String> = self.header.cells.iter().map(|cell| heading(cell)).collect();
        let places =
            |name| (0..headings.len()).filter(|&at| headings[at] == name).collect::<Vec<_>>();
        names.iter().copied().flat_map(places).collect()
    }

    /// The one column of that meaning. Two with one heading leave it open which is meant.
    pub(crate) fn column(&self, names: &[&str]) -> Result<Option<usize>, InputError> {
        match names.iter().map(|&name| self.columns(&[name])).find(|found| !found.is_empty()) {
            Some(found) if found.len() > 1 => {
                let cause = format!("two columns are headed `{}`", self.header.cell(found[0]));
                Err(self.error(&self.header, cause))
            }
            found => Ok(found.map(|found| found[0])),
        }
    }

    /// What the user should be told of how the file was read.
    pub(crate) fn note(&self) -> Option<String> {
        let path = self.path.display();
        (self.encoding == WINDOWS_1252)
            .then(|| format!("{path} is not UTF-8; it was read as Windows-1252."))
    }

    pub(crate) fn error(&self, row: &Row, cause: impl std::fmt::Display) -> InputError {
        InputError::new(&self.path, cause).on_line(row.line)
    }
}

impl Row {
    /// Trimmed, and empty past the row's end.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim_matches(is_blank))
    }

    fn width(&self) -> usize {
        (0..self.cells.len()).filter(|&column| !self.cell(column).is_empty()).count()
    }

    fn end(&self) -> usize {
        (1..=self.cells.len()).rfind(|&end| !self.cell(end - 1).is_empty()).unwrap_or(0)
    }
}

/// A heading without its letter case, spaces and punctuation.
pub(crate) fn heading(cell: &str) -> String {
    cell.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || ['\u{feff}', '\u{200b}', '\u{1a}'].contains(&character)
}

fn read_text(path: &Path) -> Result<(String, &'static Encoding), InputError> {
    if fs::metadata(path).is_ok_and(|file| file.len() > MAX_BYTES) {
        let cause = format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20);
        return Err(InputError::new(path, cause));
    }
    let bytes = fs::read(path).map_err(|error| InputError::io(path, error))?;
    let unmarked = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let encoding = Encoding::for_bom(&bytes).map_or(unmarked, |(marked, _)| marked);
    match encoding.decode_without_bom_handling_and_without_replacement(&bytes) {
        Some(text) if !text.contains('\0') => Ok((text.into_owned(), encoding)),
        _ => Err(InputError::new(path, "this is not CSV text; save the sheet as CSV UTF-8")),
    }
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let body = text.trim_start_matches('\u{feff}');
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut records = builder.from_reader(body.as_bytes()).into_records();
    let (mut line, mut counted) = (1, 0);
    // Reading text from memory cannot fail.
    iter::from_fn(move || records.next()?.ok())
        .map(move |record| {
            // The reader's position can lie before the line breaks that it skipped.
            let near = record.position().map_or(0, |position| position.byte() as usize);
            let start = text.len() - body[near..].trim_start_matches(['\r', '\n']).len();
            line += text[counted..start].replace("\r\n", "\n").matches(['\r', '\n']).count();
            counted = start;
            Row { line, start, cells: record.iter().map(str::to_owned).collect() }
        })
        .filter(|row| row.width() > 0)
}
