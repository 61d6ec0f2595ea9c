//! The tabs of an Excel or OpenDocument workbook, each as the CSV that it would be saved as.

use std::io::Cursor;

use calamine::{Data, Range, Reader, SheetType, SheetVisible, open_workbook_auto_from_rs};
use jiff::SignedDuration;

use super::limits;

/// Of a zip, and of Excel's older format. Blackboard gives plain text the name `.xls`.
const SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
const MIDNIGHT: &str = " 00:00:00";

pub(super) struct Tab {
    pub name: String,
    pub csv: Vec<u8>,
    /// Where each row starts in `csv`, with the number that the spreadsheet shows for it.
    pub starts: Vec<(usize, usize)>,
}

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| bytes.starts_with(signature))
}

/// Those that are neither hidden nor charts.
pub(super) fn tabs(bytes: &[u8]) -> Result<Vec<Tab>, String> {
    let mut workbook = open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(
        |_| "this is no workbook that can be read; save it as .xlsx, .ods or CSV, without a password",
    )?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    let read = |name: String| {
        let range = workbook.worksheet_range(&name);
        tab(&range.map_err(|error| format!("the tab `{name}` cannot be read: {error}"))?, name)
    };
    listed.into_iter().map(|it| it.name).map(read).collect()
}

fn tab(range: &Range<Data>, name: String) -> Result<Tab, String> {
    let first = range.start().map_or(0, |(row, _)| row as usize) + 1;
    let is_used = |(cells, _): &(&[Data], usize)| cells.iter().any(|cell| *cell != Data::Empty);
    let count = range.rows().zip(first..).filter(is_used).count();
    limits::check(count, count * range.width())?;
    let as_text =
        |(cells, number): (&[Data], usize)| (Vec::from_iter(cells.iter().map(text)), number);
    let mut rows = Vec::from_iter(range.rows().zip(first..).filter(is_used).map(as_text));
    // A date alone is stored as its midnight, which must not pass for a time of day.
    for column in 0..range.width() {
        let has_time = |cell: &String| cell.contains(':') && !cell.ends_with(MIDNIGHT);
        if !rows.iter().any(|(cells, _)| has_time(&cells[column])) {
            for cell in rows.iter_mut().map(|(cells, _)| &mut cells[column]) {
                cell.truncate(cell.trim_end_matches(MIDNIGHT).len());
            }
        }
    }
    let (mut writer, mut starts) = (csv::Writer::from_writer(Vec::new()), Vec::new());
    for (cells, number) in rows {
        starts.push((writer.get_ref().len(), number));
        // Writing to memory cannot fail.
        _ = writer.write_record(cells);
        _ = writer.flush();
    }
    Ok(Tab { name, csv: writer.into_inner().unwrap_or_default(), starts })
}

fn text(cell: &Data) -> String {
    let time_of_day = |seconds: f64| {
        let seconds = seconds.round() as u64;
        format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    };
    match cell {
        // As text, `1.125` could be over a thousand.
        Data::Float(number) => match number.to_string() {
            text if text.split_once('.').is_some_and(|(_, tail)| tail.len() == 3) => text + "0",
            text => text,
        },
        Data::DateTime(moment) if moment.as_f64() < 1.0 => time_of_day(moment.as_f64() * 86_400.0),
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        Data::DateTimeIso(text) => text.replacen('T', " ", 1),
        Data::DurationIso(text) => {
            text.parse().map_or(text.clone(), |it: SignedDuration| time_of_day(it.as_secs_f64()))
        }
        other => other.to_string(),
    }
}
