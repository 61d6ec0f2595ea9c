//! Moodle's grading worksheet. Its headings are in the language of whoever downloaded it, so it
//! is also known by its shape.

use std::collections::HashSet;

use pathgrade_harness::Identity;

use super::letters;
use crate::sheet::{Sheet, heading, number};

const GROUPS: &str = "group gruppe groupe grupo gruppo groep grupp grupa grup grupė ryhmä rühm skupina \
    csoport группа група ομάδα קבוצה المجموعة nhóm グループ 小组 群組 그룹 모둠";

pub(crate) struct Worksheet {
    pub identifier: usize,
    pub name: Option<usize>,
    pub email: Option<usize>,
    /// `None` if there is no maximum, as when the assignment is graded on a scale.
    pub marks: Option<MarkColumns>,
}

#[derive(Clone, Copy)]
pub(crate) struct MarkColumns {
    pub grade: usize,
    pub maximum: usize,
    pub can_be_changed: Option<usize>,
    pub submitted_at: Option<usize>,
}

impl Worksheet {
    pub(crate) fn of(sheet: &Sheet) -> Option<Self> {
        Self::in_english(sheet).or_else(|| Self::by_shape(sheet))
    }

    /// The number in `Participant 42`.
    pub(crate) fn participant(cell: &str) -> Option<String> {
        let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        (!word.is_empty() && word != cell).then(|| cell[word.len()..].to_owned())
    }

    /// Moodle has it only if the assignment takes comments. It then follows the times, and is last.
    pub(crate) fn comments(sheet: &Sheet) -> Option<usize> {
        let last = sheet.header.cells.len().checked_sub(1).filter(|&last| last > 0)?;
        let is_time = |column| sheet.header.cell(column).ends_with([')', '）']);
        let by_place = (is_time(last - 1) && !is_time(last)).then_some(last);
        sheet.columns(&["feedbackcomments"]).first().copied().or(by_place)
    }

    /// Moodle has this column only if the work is handed in by groups. Under any other heading it
    /// is the one with the names that the download has for its `authors`.
    pub(super) fn group<'a>(
        &self,
        sheet: &Sheet,
        authors: impl Iterator<Item = &'a Identity>,
    ) -> Option<usize> {
        let cells = |column| sheet.rows.iter().map(move |row| letters(row.cell(column)));
        let names = authors.flat_map(|author| author.name.iter().chain(&author.team));
        let mut names: HashSet<String> = names.map(|name| letters(name)).collect();
        names.remove("");
        self.name.into_iter().flat_map(cells).for_each(|person| _ = names.remove(&person));
        let end = self.marks.map_or(sheet.header.cells.len(), |marks| marks.grade);
        // The last, since a group's number may be someone's id as well.
        let by_names = (self.identifier + 1..end)
            .rfind(|&column| cells(column).any(|cell| names.contains(&cell)));
        sheet.columns(&Vec::from_iter(GROUPS.split(' '))).first().copied().or(by_names)
    }

    fn in_english(sheet: &Sheet) -> Option<Self> {
        let column = |name| sheet.columns(&[name]).first().copied();
        let identifier = column("identifier")?;
        let is_participant = |cell| heading(cell).starts_with("participant");
        let marks =
            column("grade").zip(column("maximumgrade")).map(|(grade, maximum)| MarkColumns {
                grade,
                maximum,
                can_be_changed: column("gradecanbechanged"),
                submitted_at: column("lastmodifiedsubmission"),
            });
        (marks.is_some() || sheet.rows.iter().any(|row| is_participant(row.cell(identifier)))).then(
            || Self { identifier, name: column("fullname"), email: column("emailaddress"), marks },
        )
    }

    /// Participants first; later a grade, its maximum, a yes or no, and two times in brackets.
    fn by_shape(sheet: &Sheet) -> Option<Self> {
        let all = |column, test: &dyn Fn(&str) -> bool| {
            !sheet.rows.is_empty() && sheet.rows.iter().all(|row| test(row.cell(column)))
        };
        let width = sheet.header.cells.len();
        let is_time = |column| sheet.header.cell(column).ends_with([')', '）']);
        let is_maximum = |&column: &usize| {
            all(column - 1, &|cell| cell.is_empty() || number(cell).is_some())
                && all(column, &|cell| number(cell).is_some())
                && all(column + 1, &|cell| cell.starts_with(char::is_alphabetic))
                && is_time(column + 2)
                && (column + 3..width).any(is_time)
        };
        let maximum = (3..width).find(is_maximum)?;
        let marks = MarkColumns {
            grade: maximum - 1,
            maximum,
            can_be_changed: Some(maximum + 1),
            submitted_at: Some(maximum + 2),
        };
        let email = (2..marks.grade).find(|&column| all(column, &|cell| cell.contains('@')));
        // Under blind marking the status comes second, and there is no name.
        let name = (marks.grade > 2).then_some(1);
        all(0, &|cell| Self::participant(cell).is_some()).then_some(Self {
            identifier: 0,
            name,
            email,
            marks: Some(marks),
        })
    }
}
