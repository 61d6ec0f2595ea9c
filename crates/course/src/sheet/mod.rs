//! Sheets as Excel, LibreOffice and an LMS save them, read so that single cells can be changed.

mod edit;
mod limits;
mod number;
mod workbook;

use std::iter;
use std::path::{Path, PathBuf};

pub(crate) use edit::Change;
pub(crate) use number::{has_decimal_comma, number};
use pathgrade_harness::text::{self, Decoded, Writer};
use pathgrade_harness::{InputError, files};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How many rows of titles may stand above the header.
const LONGEST_PREAMBLE: usize = 30;
/// In bytes.
const LONGEST_HEADING: usize = 1000;

pub(crate) struct Sheet {
    pub path: PathBuf,
    file: Decoded<'static>,
    /// How many of the header's headings are known.
    known: usize,
    /// Its name, if it is a tab of a workbook.
    pub tab: Option<String>,
    /// Whether another tab has known headings too.
    has_rivals: bool,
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
    pub(crate) fn read(path: &Path, is_heading: impl Fn(&str) -> bool) -> Result<Self, InputError> {
        let bytes = files::read_within(path, limits::MAX_BYTES)?;
        match workbook::is_workbook(&bytes) {
            true => Self::of_workbook(path, &bytes, &is_heading),
            false => Self::of_text(path, limits::text(path, &bytes)?, &SEPARATORS, &is_heading),
        }
    }

    /// The one tab that has the most known headings.
    fn of_workbook(
        path: &Path,
        bytes: &[u8],
        is_heading: &dyn Fn(&str) -> bool,
    ) -> Result<Self, InputError> {
        let mut sheets = Vec::new();
        let tabs = workbook::tabs(bytes).map_err(|cause| InputError::new(path, cause))?;
        for tab in tabs.into_iter().filter(|tab| !tab.csv.is_empty()) {
            let file = text::decode(&tab.csv, Writer::Program).into_owned();
            let Ok(mut sheet) = Self::of_text(path, file, b",", is_heading) else { continue };
            for row in iter::once(&mut sheet.header).chain(&mut sheet.rows) {
                let after = tab.starts.partition_point(|&(start, _)| start <= row.start);
                row.line = tab.starts[after - 1].1;
            }
            sheets.push(Self { tab: Some(tab.name), ..sheet });
        }
        let most = sheets.iter().map(|sheet| sheet.known).max();
        let has_rivals = sheets.iter().filter(|sheet| sheet.known > 0).count() > 1;
        sheets.retain(|sheet| Some(sheet.known) == most);
        if sheets.len() > 1 {
            let names = Vec::from_iter(sheets.into_iter().filter_map(|it| it.tab)).join("`, `");
            let cause = format!(
                "the tabs `{names}` could each be meant; put all rows in one, and hide or delete the others"
            );
            return Err(InputError::new(path, cause));
        }
        sheets
            .pop()
            .map(|sheet| Self { has_rivals, ..sheet })
            .ok_or_else(|| InputError::new(path, "no tab has a header in its first rows"))
    }

    fn of_text(
        path: &Path,
        file: Decoded<'static>,
        separators: &[u8],
        is_heading: &dyn Fn(&str) -> bool,
    ) -> Result<Self, InputError> {
        let known = |row: &Row| {
            let short = row.cells.iter().filter(|cell| cell.len() <= LONGEST_HEADING);
            short.filter(|cell| is_heading(&heading(cell))).count()
        };
        let mut best = None;
        for &separator in separators {
            for (index, row) in rows(&file.text, separator).take(LONGEST_PREAMBLE).enumerate() {
                let row = row.map_err(|cause| InputError::new(path, cause))?;
                let rank = (known(&row), row.width(), std::cmp::Reverse(index));
                if best.is_none_or(|(best, _)| rank > best) {
                    best = Some((rank, separator));
                }
            }
        }
        let Some(((most_known, _, above), separator)) = best else {
            return Err(InputError::new(path, "the file is empty"));
        };
        let too_far =
            format!("none of its first {LONGEST_PREAMBLE} rows is a header that is known");
        // A title may have one word that is also a heading, and would then pass for the header.
        let below = |separator| rows(&file.text, separator).flatten().skip(LONGEST_PREAMBLE);
        if most_known == 1
            && let Some(row) = separators.iter().copied().flat_map(below).find(|row| known(row) > 1)
        {
            return Err(InputError::new(path, too_far).on_line(row.line));
        }
        let rows = rows(&file.text, separator).skip(above.0).collect::<Result<Vec<_>, _>>();
        let mut rows = rows.map_err(|cause| InputError::new(path, cause))?;
        let header = rows.remove(0);
        rows.retain(|row| row.cells != header.cells);
        let sheet = Self {
            path: path.to_owned(),
            file,
            known: most_known,
            tab: None,
            has_rivals: false,
            separator,
            header,
            rows,
        };
        match sheet.rows.iter().find(|row| row.end() > sheet.header.cells.len()) {
            Some(_) if most_known == 0 => Err(InputError::new(path, too_far)),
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
        let tab = self
            .tab
            .as_ref()
            .filter(|_| self.has_rivals)
            .map(|tab| format!("Of {path}, only the tab `{tab}` is read."));
        tab.or(self
            .file
            .code_page()
            .map(|name| format!("{path} is not UTF-8; it was read as {name}.")))
    }

    pub(crate) fn error(&self, row: &Row, cause: impl std::fmt::Display) -> InputError {
        let cause = if row.line == self.header.line && self.known == 0 {
            format!("{cause} (the header must be in the first {LONGEST_PREAMBLE} rows)")
        } else {
            cause.to_string()
        };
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

/// Those that are not blank. It ends with an error if they pass a limit.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, String>> {
    let body = text.trim_start_matches('\u{feff}');
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let (mut reader, mut record) = (builder.from_reader(body.as_bytes()), csv::StringRecord::new());
    let (mut line, mut counted, mut rows, mut cells) = (1, 0, 0, 0);
    iter::from_fn(move || {
        limits::check(rows, cells).ok()?;
        // Reading text from memory cannot fail.
        while reader.read_record(&mut record).ok()? {
            if record.as_slice().chars().all(is_blank) {
                continue;
            }
            // The reader's position can lie before the line breaks that it skipped.
            let near = record.position().map_or(0, |position| position.byte() as usize);
            let start = text.len() - body[near..].trim_start_matches(['\r', '\n']).len();
            let passed = &text[counted..start];
            line += passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
            (counted, rows, cells) = (start, rows + 1, cells + record.len());
            let row = |()| Row { line, start, cells: record.iter().map(str::to_owned).collect() };
            return Some(limits::check(rows, cells).map(row));
        }
        None
    })
}
