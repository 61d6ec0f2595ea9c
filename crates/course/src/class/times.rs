//! A sheet of when each submission came in, for downloads that do not say.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use jiff::Timestamp;
use pathgrade_harness::{Identity, InputError, data};

use super::{Class, directory};
use crate::download::Timing;
use crate::intake::clean_path;
use crate::people::{self, Worksheet, described, listed};
use crate::sheet::{Row, Sheet};
use crate::time::Clock;

const TIMES: [&str; 8] = [
    "submittedat",
    "submitted",
    "submissiontime",
    "submissiondate",
    "lastmodifiedsubmission",
    "createdat",
    "timestamp",
    "datetime",
];

/// In seconds.
const HALF_A_YEAR: i64 = 183 * 86_400;

/// A time, with the file or folder that came in then, if the sheet names it.
type Listed = (Timestamp, Option<String>);

impl Class<'_> {
    pub(super) fn read_times(&mut self, path: &Path, clock: &Clock) -> Result<(), InputError> {
        let sheet = read_sheet(path)?;
        self.notes.extend(sheet.note());
        let rows = timed_rows(&sheet, self.download.authors())?;
        let clock =
            clock.for_column(rows.iter().map(|(.., text)| text.as_str()), self.rules.due.as_ref());
        if let Some((row, _, text)) = rows.iter().find(|(.., text)| clock.rests_on_dots(text)) {
            let note = format!("`{text}` is read with the day first, as dates with dots are");
            self.notes.push(format!("{}.", sheet.error(row, note)));
        }

        let directory = directory(&self.students);
        let mut times = BTreeMap::<usize, BTreeSet<Listed>>::new();
        let status = Worksheet::of(&sheet).and_then(|_| sheet.columns(&["status"]).pop());
        let mut statuses = Vec::new();
        for (row, person, text) in &rows {
            let time = clock.instant(text).map_err(|cause| sheet.error(row, cause))?;
            let places =
                self.whose_row(&directory, person).map_err(|cause| sheet.error(row, cause))?;
            if places.is_empty() {
                let note = format!("{} matches no student", described(person));
                self.notes.push(format!("{}.", sheet.error(row, note)));
            }
            for place in places {
                statuses.extend(status.map(|column| (place, row.cell(column))));
                times.entry(place).or_default().insert((time, file_of(&sheet, row)));
            }
        }

        if times.is_empty() {
            let cause = "no row has both a time and one of the students; use the ids of the roster or the download";
            return Err(InputError::new(path, cause));
        }

        for (place, status) in statuses {
            let student = &mut self.students[place];
            student.remarks.extend(status_remark(status, !student.extensions.is_empty()));
        }

        self.give_times(times);
        Ok(())
    }

    /// Work has the time of whoever handed it in, or else of a teammate who handed in nothing.
    fn give_times(&mut self, times: BTreeMap<usize, BTreeSet<Listed>>) {
        let mut by_handin = BTreeMap::<usize, (bool, Timestamp)>::new();
        let due = self.rules.due.as_ref().map(|due| due.timestamp());
        for (place, listed) in times {
            let (student, handins) = (&mut self.students[place], &mut self.download.handins);
            let theirs = if student.own.is_empty() { &student.handins } else { &student.own };
            let moments = BTreeSet::from_iter(listed.iter().map(|&(time, _)| time));
            let mut claim = |handin: usize, time| {
                let claim = (student.own.contains(&handin), time);
                by_handin
                    .entry(handin)
                    .and_modify(|best| *best = claim.max(*best))
                    .or_insert(claim);
            };
            // Where the download keeps each attempt, a row is about the one that is nearest in time.
            if theirs.iter().all(|&at| handins[at].written_time.is_some()) {
                for &time in &moments {
                    let gap = |at: &&usize| {
                        handins[**at].moment().map(|it| it.as_second().abs_diff(time.as_second()))
                    };
                    theirs
                        .iter()
                        .min_by_key(gap)
                        .into_iter()
                        .for_each(|&nearest| claim(nearest, time));
                }
                continue;
            }
            let Some(&latest) = moments.last() else { continue };
            // A file that is listed twice was replaced, and so has the later time.
            let by_file: Option<BTreeMap<_, _>> =
                listed.into_iter().map(|(time, file)| Some((file?, time))).collect();
            for &handin in theirs {
                claim(handin, latest);
                let attempts = &mut handins[handin].listed_attempts;
                attempts.extend(by_file.iter().flatten().map(|(file, &time)| (time, file.clone())));
                attempts.sort();
                attempts.dedup();
            }
            if moments.len() > 1 && by_file.is_none() && due.is_some_and(|due| latest > due) {
                student.remarks.push(format!(
                    "--times has {} times for them, and the latest counts. If the work here came earlier, delete the later rows.",
                    moments.len()
                ));
            }
        }
        let latest = by_handin.values().map(|&(_, time)| time).max();
        if latest
            .zip(due)
            .is_some_and(|(latest, due)| due.as_second() - latest.as_second() > HALF_A_YEAR)
        {
            self.notes.push(
                "Every listed time is over half a year before the due date. Is the year right?"
                    .to_owned(),
            );
        }
        for (place, (_, time)) in by_handin {
            let handin = &mut self.download.handins[place];
            let is_late = due.map(|due| time > due);
            if handin.timing.time().is_some_and(|own| due.map(|due| own > due) != is_late) {
                let label = &handin.label;
                handin.remarks.push(format!(
                    "The download and --times disagree on whether {label} is late; --times counts."
                ));
            }
            if let (Timing::MarkedLate, Some(false)) | (Timing::MarkedOnTime, Some(true)) =
                (handin.timing, is_late)
                && !handin.is_partly_late()
            {
                handin.remarks.push(
                    "Canvas's late mark and the listed time disagree; the time counts.".to_owned(),
                );
            }
            handin.timing = Timing::At(time);
        }
    }
}

pub(super) fn fingerprint(path: &Path) -> Result<String, InputError> {
    let sheet = read_sheet(path)?;
    let rows = timed_rows(&sheet, std::iter::empty())?.into_iter();
    Ok(data::fingerprint(&BTreeSet::from_iter(
        rows.map(|(row, person, time)| (person, time, file_of(&sheet, row))),
    )))
}

fn file_of(sheet: &Sheet, row: &Row) -> Option<String> {
    let cell = row.cell(*sheet.columns(&["file", "filename", "path"]).first()?);
    clean_path(&cell.replace('\\', "/")).filter(|path| !path.is_empty())
}

fn read_sheet(path: &Path) -> Result<Sheet, InputError> {
    Sheet::read(path, |heading| people::is_heading(heading) || TIMES.contains(&heading))
}

/// Each row that has a time, with who it is about and that time as it is written.
fn timed_rows<'s, 'a>(
    sheet: &'s Sheet,
    authors: impl Iterator<Item = &'a Identity>,
) -> Result<Vec<(&'s Row, Identity, String)>, InputError> {
    let columns = time_columns(sheet)?;
    let timed = |(row, person): (&'s Row, Identity)| {
        let text = Vec::from_iter(columns.iter().map(|&column| row.cell(column))).join(" ");
        (!["", "-"].contains(&text.trim())).then_some((row, person, text))
    };
    Ok(listed(sheet, authors)?.into_iter().filter_map(timed).collect())
}

/// What Moodle's worksheet knows of a submission, and the mark does not show.
fn status_remark(status: &str, has_extension: bool) -> Option<String> {
    let words = status.to_lowercase();
    let advice = if words.contains("extension") && !has_extension {
        "An extension counts only if it is in marking.yaml."
    } else if words.contains("draft") {
        "It is marked like any other."
    } else {
        return None;
    };
    Some(format!("Moodle says `{status}`. {advice}"))
}

/// One, or a date and a time of day.
fn time_columns(sheet: &Sheet) -> Result<Vec<usize>, InputError> {
    let in_worksheet = Worksheet::of(sheet).and_then(|worksheet| worksheet.marks?.submitted_at);
    let columns = match in_worksheet.or(sheet.column(&TIMES)?) {
        Some(column) => vec![column],
        None => sheet.column(&["date"])?.into_iter().chain(sheet.column(&["time"])?).collect(),
    };
    if columns.is_empty() {
        return Err(sheet.error(&sheet.header, "no column holds the times; head it `submitted_at`"));
    }
    Ok(columns)
}
