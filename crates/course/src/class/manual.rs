//! The graders' sheet: points given by hand, and comments.

use std::collections::HashMap;

use pathgrade_harness::{Identity, InputError, ManualPart, Points};

use super::{Class, directory, either};
use crate::people::{self, described, is_named, listed, names_agree};
use crate::rules::Manual;
use crate::sheet::{Row, Sheet, heading, number};
use crate::{Directory, Link};

impl Class<'_> {
    pub(super) fn read_manual(&mut self) -> Result<(), InputError> {
        let Some(Manual { path, parts }) = self.rules.manual.clone() else { return Ok(()) };
        self.students.iter_mut().for_each(|student| student.manual.clone_from(&parts));
        if !path.exists() {
            self.notes.push(format!(
                "There is no {} yet, so no one has a final mark. `pathgrade report` writes a blank sheet, with `--format manual`.",
                path.display()
            ));
            return Ok(());
        }
        let names = Vec::from_iter(parts.iter().map(|part| heading(&part.name)));
        let sheet = Sheet::read(&path, |word| {
            people::is_heading(word) || names.iter().any(|it| it == word)
        })?;
        self.notes.extend(sheet.note());
        let columns =
            parts.iter().map(|part| column_of(&sheet, part)).collect::<Result<Vec<_>, _>>()?;
        let comments = sheet.column(&Manual::COMMENTS)?;
        let is_filled =
            |row: &Row| columns.iter().chain(&comments).any(|&at| !row.cell(at).is_empty());

        let people = listed(&sheet, self.download.authors())?;
        let people: HashMap<usize, _> =
            people.into_iter().map(|(row, who)| (row.line, who)).collect();
        let directory = directory(&self.students);
        let mut rows = Vec::new();
        for row in sheet.rows.iter().filter(|row| is_filled(row)) {
            let person =
                people.get(&row.line).ok_or("the row has marks, and names no student".to_owned());
            let places = person.and_then(|person| self.marked_in(&directory, person));
            rows.push((row, places.map_err(|cause| sheet.error(row, cause))?));
        }

        let mut lines = HashMap::new();
        for (row, places) in rows {
            for place in places {
                let student = &mut self.students[place];
                for (part, &column) in student.manual.iter_mut().zip(&columns) {
                    let Some(score) =
                        score(row.cell(column), part).map_err(|cause| sheet.error(row, cause))?
                    else {
                        continue;
                    };
                    // A workbook holds 90% as 0.9, and does not say how it is shown.
                    if sheet.tab.is_some()
                        && score > Points::ZERO
                        && score <= 1.into()
                        && part.max_score >= 10.into()
                    {
                        let ManualPart { name, max_score, .. } = part;
                        student.remarks.push(format!("They have {score} of {max_score} for {name}. If that cell is a percentage, write it as points."));
                    }
                    let line = *lines.entry((place, column)).or_insert(row.line);
                    if part.score.replace(score).is_some_and(|other| other != score) {
                        let who = student.identity.described(&student.id);
                        return Err(sheet.error(
                            row,
                            format!(
                                "{who} has other points for `{}` on line {line}; keep one",
                                part.name
                            ),
                        ));
                    }
                }
                let text = comments.map_or("", |column| row.cell(column)).replace("\r\n", "\n");
                if !text.is_empty() && student.comment.as_ref() != Some(&text) {
                    student.comment = Some(
                        student.comment.take().map_or(text.clone(), |it| format!("{it}\n{text}")),
                    );
                }
            }
        }
        Ok(())
    }

    /// Never empty.
    fn marked_in(
        &self,
        directory: &Directory<'_>,
        person: &Identity,
    ) -> Result<Vec<usize>, String> {
        let (places, who) = (self.whose_row(directory, person)?, described(person));
        match places[..] {
            [] => Err(match directory.find(person) {
                Link::None(near) if !near.is_empty() => {
                    format!(
                        "{who} is no student of this class, but close to {}",
                        either(&self.students, &near)
                    )
                }
                _ => format!("{who} is neither on the roster nor in the download"),
            }),
            // Sorting one column alone gives every mark to a stranger.
            [one] if self.has_anothers_name(person, &self.students[one].identity) => Err(format!(
                "{who} has the id of {}; mend the id or the name",
                either(&self.students, &places)
            )),
            _ => Ok(places),
        }
    }

    /// Part of a name will do for `owner`'s, unless it is all of a classmate's.
    fn has_anothers_name(&self, row: &Identity, owner: &Identity) -> bool {
        let is_a_classmates = |name: &str| {
            !is_named(owner, name) && self.students.iter().any(|it| is_named(&it.identity, name))
        };
        !is_called_alike(row, owner) || row.name.as_deref().is_some_and(is_a_classmates)
    }
}

/// Either of them may go by the name of a team.
fn is_called_alike(one: &Identity, other: &Identity) -> bool {
    let is_its_team =
        |it: &Identity, of: &Identity| it.name.as_ref().is_some_and(|name| is_named(of, name));
    names_agree(one, other) || is_its_team(one, other) || is_its_team(other, one)
}

/// The heading may also give the maximum, as in `Style (20)` or `style / 20`.
fn column_of(sheet: &Sheet, part: &ManualPart) -> Result<usize, InputError> {
    let headings =
        ["", &part.max_score.to_string()].map(|max| heading(&format!("{}{max}", part.name)));
    let lacking = || sheet.error(&sheet.header, format!("no column is headed `{}`", part.name));
    sheet.column(&headings.each_ref().map(String::as_str))?.ok_or_else(lacking)
}

/// `None` if the cell is empty.
fn score(cell: &str, part: &ManualPart) -> Result<Option<Points>, String> {
    let ManualPart { name, max_score, .. } = part;
    // A part is worth far less than a thousand, so `1.125` has decimals.
    let with_decimals = || number(&format!("{cell}0")).filter(|_| *max_score < Points::from(1000));
    match number(cell).or_else(with_decimals).and_then(|it| Points::try_from(it).ok()) {
        _ if cell.is_empty() => Ok(None),
        Some(score) if score <= *max_score => Ok(Some(score)),
        _ => Err(format!("`{cell}` under `{name}` is not a number from 0 to {max_score}")),
    }
}
