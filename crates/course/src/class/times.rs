//! A CSV of when each submission came in, for downloads that do not say.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use jiff::Timestamp;
use pathgrade_harness::{Identity, InputError, data};

use super::{Class, Student, directory, either, enrol};
use crate::download::Timing;
use crate::people::{self, Worksheet, described, letters, listed};
use crate::sheet::{Row, Sheet};
use crate::time::Clock;
use crate::{Directory, Link};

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
        let mut times = BTreeMap::<usize, (Timestamp, usize)>::new();
        let status = Worksheet::of(&sheet).and_then(|_| sheet.columns(&["status"]).pop());
        let mut statuses = Vec::new();
        for (row, person, text) in &rows {
            let time = clock.instant(text).map_err(|cause| sheet.error(row, cause))?;
            let who = described(person);
            let places = self.whose_time(&directory, person).map_err(|several| {
                let cause = format!("{who} could be {}", either(&self.students, &several));
                sheet.error(row, format!("{cause}; add a column `email` or `canvas id`"))
            })?;
            if places.is_empty() {
                self.notes
                    .push(format!("{}.", sheet.error(row, format!("{who} matches no student"))));
            }
            for place in places {
                statuses.extend(status.map(|column| (place, row.cell(column))));
                if let Some((other, line)) = times.insert(place, (time, row.line))
                    && other != time
                {
                    let cause = format!(
                        "{who} has another time on line {line}; keep that of the work in the download"
                    );
                    return Err(sheet.error(row, cause));
                }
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

        // Work has the time of whoever handed it in, or else of a teammate who handed in nothing.
        let mut by_handin = BTreeMap::<usize, (bool, Timestamp)>::new();
        for (place, (time, _)) in times {
            let student = &self.students[place];
            for &handin in if student.own.is_empty() { &student.handins } else { &student.own } {
                let claim = (student.own.contains(&handin), time);
                by_handin
                    .entry(handin)
                    .and_modify(|best| *best = claim.max(*best))
                    .or_insert(claim);
            }
        }
        for (place, (_, time)) in by_handin {
            let handin = &mut self.download.handins[place];
            let is_late = self.rules.due.as_ref().map(|due| time > due.timestamp());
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
        Ok(())
    }

    /// One student, a team's members, or no one. The error has those whom it could be.
    fn whose_time(
        &self,
        directory: &Directory<'_>,
        person: &Identity,
    ) -> Result<Vec<usize>, Vec<usize>> {
        // Without a roster, a group's work is listed under the group's name.
        let team = person.team.as_deref().map(letters).filter(|team| !team.is_empty());
        let is_the_team = |it: &Student| it.identity.name.as_deref().map(letters) == team;
        if let Some(place) = team.as_ref().and_then(|_| self.students.iter().position(is_the_team))
        {
            return Ok(vec![place]);
        }
        // Nothing says which system a column headed `id` is of, so the LMS's own ids count too.
        let by_any_id = Identity { labels: person.ids.clone(), ..Identity::default() };
        let has_only_ids = *person == Identity { ids: person.ids.clone(), ..Identity::default() };
        let link = match directory.find(person) {
            link @ (Link::Sure(_) | Link::Unsure(_)) if !has_only_ids => link,
            _ => directory.find(&by_any_id),
        };
        match link {
            Link::Sure(place) => Ok(vec![place]),
            Link::Unsure(places) => Err(places),
            Link::None(_) => {
                let shown = self.students.iter().position(|it| person.ids.contains(&it.id));
                Ok(shown.map_or_else(|| enrol::members(&self.students, person), |one| vec![one]))
            }
        }
    }
}

pub(super) fn fingerprint(path: &Path) -> Result<String, InputError> {
    let sheet = read_sheet(path)?;
    let rows = timed_rows(&sheet, std::iter::empty())?.into_iter();
    Ok(data::fingerprint(&BTreeSet::from_iter(rows.map(|(_, person, time)| (person, time)))))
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
