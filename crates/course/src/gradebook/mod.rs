//! Fills one column of an LMS's own export. An import goes by position, and takes an unknown
//! column for a new assignment, so nothing else may change.

mod blackboard;
mod brightspace;
mod canvas;
mod column;
mod feedback;
mod moodle;

use std::path::Path;

use pathgrade_harness::{ClassTable, Identity, InputError, Points, Row as Marks, Status};

pub use self::feedback::moodle_feedback;
use crate::people::{Worksheet, described, id_of, is_heading, is_same_entry, letters, listed};
use crate::sheet::{Change, Row, Sheet, has_decimal_comma, number};
use crate::{Directory, Link};

#[derive(Clone, Copy, PartialEq)]
pub enum Lms {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
}

pub struct Gradebook<'a> {
    pub lms: Lms,
    pub path: &'a Path,
    /// A heading, or the LMS's number for the assignment. `None` to tell it from the sheet.
    pub column: Option<&'a str>,
    /// Leave lateness to the LMS.
    pub without_penalty: bool,
    /// For Moodle's column of comments: what to tell a student, as HTML that begins `<p>Your mark: `.
    pub comment: Option<fn(&Marks) -> String>,
}

pub struct Filled {
    pub file: Vec<u8>,
    /// What was filled, and each mark and cell that was not.
    pub notes: Vec<String>,
}

/// The column to fill.
struct Target {
    column: usize,
    out_of: Box<OutOf>,
}

/// What a row's mark is out of, or why its cell must stay.
type OutOf = dyn Fn(&Row) -> Result<f64, String>;

impl Target {
    fn out_of(column: usize, points: f64) -> Self {
        let out_of = move |row: &Row| match &*row.cell(column).to_lowercase() {
            "exempt" | "exempted" => Err("exempt".to_owned()),
            _ => Ok(points),
        };
        Self { column, out_of: Box::new(out_of) }
    }
}

impl Gradebook<'_> {
    /// Tells an earlier export's comment from one that a grader wrote, which stays.
    const OURS: &'static str = "<p>Your mark: ";

    pub fn fill(&self, class: &ClassTable) -> Result<Filled, InputError> {
        let sheet = Sheet::read(self.path, is_heading)?;
        let target = match self.lms {
            Lms::Canvas => canvas::target(&sheet, self.column, &class.assignment)?,
            Lms::Moodle => moodle::target(&sheet, self.column)?,
            Lms::Blackboard => blackboard::target(&sheet, self.column, &class.assignment)?,
            Lms::Brightspace => {
                let most = class.rows.iter().map(|row| row.max_score).max().unwrap_or_default();
                brightspace::target(&sheet, self.column, &class.assignment, most.into())?
            }
        };
        let lacking = "there is no column `Feedback comments`; turn those on for the assignment, and download the worksheet again";
        let comments = self.comment.map(|comment| {
            Worksheet::comments(&sheet)
                .map(|column| (column, comment))
                .ok_or_else(|| sheet.error(&sheet.header, lacking))
        });
        let comments = comments.transpose()?;
        let rows = listed(&sheet, class.rows.iter().map(|row| &row.marking.identity))?;
        let (row_count, people) = (rows.len(), by_person(rows));
        let mut notes: Vec<String> = sheet.note().into_iter().collect();
        let students: Vec<&Marks> =
            class.rows.iter().filter(|row| row.status != Status::Missing).collect();
        let directory = Directory::new(people.iter().map(|(_, person)| person));
        let links = directory.find_all(students.iter().map(|row| &row.marking.identity));
        let mut claims = vec![Vec::new(); people.len()];
        for (student, link) in students.into_iter().zip(links) {
            let named = |places: &[usize]| {
                places.iter().map(|&at| described(&people[at].1)).collect::<Vec<_>>().join(" or ")
            };
            let why = match link {
                Link::Sure(place) => {
                    claims[place].push(student);
                    continue;
                }
                Link::Unsure(places) => format!("could be {}", named(&places)),
                Link::None(near) if near.is_empty() => "is not in the gradebook".to_owned(),
                Link::None(near) => {
                    format!("is not in the gradebook, but close to {}", named(&near))
                }
            };
            if student.status.has_mark() {
                notes.push(format!("Not entered: {} {why}.", student.described()));
            }
        }
        if claims.iter().all(Vec::is_empty) {
            let cause = "none of the graded students is in it; grade with a --roster that has both their ids and the gradebook's";
            return Err(InputError::new(self.path, cause));
        }

        let mark = if uses_decimal_commas(&sheet) { "," } else { "." };
        let (mut cells, mut said, mut replaced) = (Vec::new(), Vec::new(), 0);
        for ((rows, person), claimants) in people.iter().zip(claims) {
            // What keeps one of their cells keeps them all, or the import would hold two marks.
            let maxima: Result<Vec<f64>, _> = rows.iter().map(|row| (target.out_of)(row)).collect();
            match maxima.and_then(|maxima| self.score(maxima[0], &claimants)) {
                Ok((score, remark)) => {
                    notes.extend(remark.map(|remark| format!("{}: {remark}.", described(person))));
                    for row in rows {
                        let old = row.cell(target.column);
                        replaced +=
                            usize::from(number(old).is_some_and(|old| Ok(old) != score.parse()));
                        cells.push(Change {
                            row,
                            column: target.column,
                            value: score.replace('.', mark),
                        });
                        let Some((column, comment)) = comments else { continue };
                        match row.cell(column).is_empty()
                            || row.cell(column).starts_with(Self::OURS)
                        {
                            true => said.push(Change { row, column, value: comment(claimants[0]) }),
                            false => notes.push(format!(
                                "{}: the comment that is there stays.",
                                described(person)
                            )),
                        }
                    }
                }
                Err(why) => notes.push(format!("Left as it was: {}: {why}.", described(person))),
            }
        }
        let out_of = cells.first().and_then(|cell| (target.out_of)(cell.row).ok());
        let is_rescaled = |row: &&Marks| {
            row.status.has_mark()
                && out_of.is_some_and(|points| Points::nearest(points) != row.max_score)
        };
        if let Some(row) = class.rows.iter().find(is_rescaled) {
            notes.push(format!(
                "warning: the marks are out of {} and the column is not, so they are scaled. Overrides and adjustments are scaled too.",
                row.max_score
            ));
        }
        let heading = sheet.header.cell(target.column);
        if self.column.is_none() && !letters(heading).contains(&letters(&class.assignment)) {
            notes.push(format!("These are the marks of `{}`. Check that `{heading}` in this file is that assignment's.", class.assignment));
        }
        notes.push(format!(
            "Filled {} of {} cells of `{}`{}{}.",
            cells.len(),
            row_count,
            sheet.header.cell(target.column),
            out_of.map_or(String::new(), |points| format!(", out of {points}")),
            if replaced > 0 { format!("; {replaced} held another mark") } else { String::new() },
        ));
        cells.extend(said);
        cells.sort_by_key(|cell| (cell.row.line, cell.column));
        notes.extend(
            sheet
                .tab
                .as_ref()
                .map(|tab| format!("The tab `{tab}` is written as CSV, which the LMS imports.")),
        );
        // Their upload forms ask for the separator.
        if matches!(self.lms, Lms::Moodle | Lms::Blackboard) || b",;".contains(&sheet.separator) {
            return Ok(Filled { file: sheet.with_cells(&cells), notes });
        }
        let (separator, name) = if mark == "," { (b';', "semicolons") } else { (b',', "commas") };
        notes.push(format!("The LMS does not import this separator, so the file now has {name}."));
        Ok(Filled { file: sheet.rewritten(separator, &cells), notes })
    }

    /// The cell's text and anything to say of it, or why it stays.
    fn score(&self, out_of: f64, claimants: &[&Marks]) -> Result<(String, Option<String>), String> {
        let student = match claimants {
            [] => return Err(Status::Missing.to_string()),
            [only] if only.status.has_mark() => only,
            [only] => return Err(only.status.to_string()),
            several => {
                let ids: Vec<&str> =
                    several.iter().map(|student| student.student.as_str()).collect();
                return Err(format!("the marks of {} could be theirs", ids.join(" and ")));
            }
        };
        let score = if self.without_penalty {
            student.marking.score_without_penalty()
        } else {
            student.score
        };
        if student.max_score == Points::ZERO {
            return Err("the assignment has no points".to_owned());
        }
        let scaled = Points::nearest(f64::from(score) / f64::from(student.max_score) * out_of);
        let out_of = Points::nearest(out_of);
        if scaled > out_of && self.lms == Lms::Moodle {
            let remark = format!("{scaled} was cut to the maximum, {out_of}");
            return Ok((out_of.to_string(), Some(remark)));
        }
        let warning = (scaled > out_of).then(|| {
            let max = student.max_score;
            format!("warning: {scaled} is above the column's maximum, {out_of}; their mark is {score} of {max}")
        });
        Ok((scaled.to_string(), warning))
    }
}

/// Each person with their rows, since someone in two sections may be on two.
fn by_person(rows: Vec<(&Row, Identity)>) -> Vec<(Vec<&Row>, Identity)> {
    let mut people: Vec<(Vec<&Row>, Identity)> = Vec::new();
    for (row, person) in rows {
        let is_them =
            |other: &Identity| id_of(other) == id_of(&person) && is_same_entry(other, &person);
        match people.iter_mut().find(|(_, other)| is_them(other)) {
            Some((rows, _)) => rows.push(row),
            None => people.push((vec![row], person)),
        }
    }
    people
}

/// As most of the sheet's numbers have it. Semicolons come with decimal commas.
fn uses_decimal_commas(sheet: &Sheet) -> bool {
    let cells = sheet.rows.iter().flat_map(|row| &row.cells);
    let (commas, points): (Vec<bool>, Vec<bool>) =
        cells.filter_map(|cell| has_decimal_comma(cell)).partition(|&comma| comma);
    commas.len() > points.len() || (points.is_empty() && sheet.separator == b';')
}

/// What a mark is out of.
fn maximum(sheet: &Sheet, row: &Row, column: usize) -> Result<f64, InputError> {
    points_in(sheet, row, column, row.cell(column))
}

fn points_in_heading(sheet: &Sheet, column: usize, points: &str) -> Result<f64, InputError> {
    points_in(sheet, &sheet.header, column, points)
}

fn points_in(sheet: &Sheet, row: &Row, column: usize, cell: &str) -> Result<f64, InputError> {
    number(cell).filter(|points| (0.01..=1e6).contains(points)).ok_or_else(|| {
        let heading = sheet.header.cell(column);
        sheet.error(row, format!("`{heading}` is out of `{cell}`, which is not clearly a number above 0; write it like 100.00"))
    })
}
