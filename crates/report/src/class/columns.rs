//! The columns of the score table. Every format takes them from here.

use pathgrade_harness::{ClassTable, Points, Row, Status, TopicScore};

use super::notes::{attention, causes, note};
use crate::cell::Cell;
use crate::text::one_line;
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reader {
    /// The terminal, Markdown and the page.
    Person,
    /// CSV.
    Spreadsheet,
    /// JSON.
    Script,
}

pub(super) struct Column<'a> {
    pub heading: String,
    pub is_numeric: bool,
    /// The most points that can be had.
    pub out_of: Option<Points>,
    cell: Box<dyn Fn(&Row) -> Cell + 'a>,
}

pub(super) fn columns(class: &ClassTable, reader: Reader) -> Vec<Column<'_>> {
    use Reader::{Person, Script, Spreadsheet};
    const ALL: &[Reader] = &[Person, Spreadsheet, Script];
    const PEOPLE: &[Reader] = &[Person];
    const PROGRAMS: &[Reader] = &[Spreadsheet, Script];

    // People get a column only if it says something. Programs can count on theirs.
    let any = |test: fn(&Row) -> bool| class.rows.iter().any(test);
    let only_if = |is_wanted, readers| if is_wanted { readers } else { &[][..] };
    let if_named = only_if(any(|row| !name(row).is_empty() && name(row) != row.student), PEOPLE);
    let if_adjusted = only_if(any(|row| !row.marking.adjustments.is_empty()), PEOPLE);
    let is_altered =
        |row: &Row| row.marking.lateness.is_some() || row.score != row.marking.raw_score;
    let if_altered = only_if(any(is_altered), PEOPLE);
    let if_regraded = only_if(any(|row| row.marking.change.is_some()), PROGRAMS);

    let if_late_days = only_if(any(|row| row.marking.late_days.is_some()), ALL);

    let most = class.rows.iter().map(|row| row.max_score).max().unwrap_or_default();
    let raw = |row: &Row| mark(row, row.marking.raw_score, row.max_score);
    let penalty = |row: &Row| row.status.has_mark().then(|| row.marking.penalty.into());
    let adjustment = |row: &Row| row.status.has_mark().then(|| row.marking.adjustment());
    let old_score = |row: &Row| {
        let score = row.marking.change.as_ref().and_then(|change| change.old_score);
        score.map_or(Cell::Blank, |score| Cell::Points(score, row.max_score))
    };
    let max_score = |row: &Row| Cell::Points(row.max_score, row.max_score);
    let mut all = vec![
        (ALL, Column::text("student", |row| row.student.clone())),
        (if_named, Column::text("name", name)),
        (PEOPLE, Column::text("status", |row| row.status.to_string())),
        (if_altered, Column::points("raw", most, raw)),
        (if_altered, Column::amount("penalty", penalty)),
        (if_adjusted, Column::amount("adjustment", adjustment)),
        (ALL, Column::points("score", most, |row| mark(row, row.score, row.max_score))),
        (PROGRAMS, Column::points("max_score", most, max_score)),
        (PROGRAMS, Column::text("status", |row| words::key(row.status))),
        (PROGRAMS, Column::text("note", note)),
        (PROGRAMS, Column::text("attention", attention)),
        (PROGRAMS, Column::text("name", name)),
        (PROGRAMS, Column::points("raw_score", most, raw)),
        (PROGRAMS, Column::amount("penalty", penalty)),
        (PROGRAMS, Column::amount("adjustment", adjustment)),
        (
            if_late_days,
            Column::amount("late_days", |row| Some(row.marking.late_days.as_ref()?.spent?.into())),
        ),
        (
            if_late_days,
            Column::amount("days_left", |row| Some(row.marking.late_days.as_ref()?.left()?.into())),
        ),
        (if_regraded, Column::points("old_score", most, old_score)),
        (if_regraded, Column::text("cause", causes)),
    ];
    let parts = class.rows.first().map_or(&[][..], |row| &row.marking.manual);
    for (place, part) in parts.iter().enumerate() {
        let prefix = if reader == Person { "" } else { "manual:" };
        let column =
            Column::points(&format!("{prefix}{}", part.name), part.max_score, move |row| {
                let score = row.marking.manual.get(place).and_then(|own| own.score);
                score.map_or(Cell::Blank, |score| Cell::Points(score, part.max_score))
            });
        all.push((ALL, column));
    }
    let prefix = if reader == Person { "" } else { "topic:" };
    for topic in scored_topics(class) {
        let column = Column::points(&format!("{prefix}{}", topic.name), topic.max_score, |row| {
            let own = row.topics.iter().find(|own| own.name == topic.name);
            // Graders want to see the cases' points while they mark the rest.
            let is_known = match row.status {
                Status::Held => !row.marking.manual.is_empty(),
                status => status.has_mark() && status != Status::Overridden,
            };
            own.filter(|_| is_known)
                .map_or(Cell::Blank, |own| Cell::Points(own.score, own.max_score))
        });
        all.push((&[Person, Spreadsheet], column));
    }
    all.into_iter().filter(|(readers, _)| readers.contains(&reader)).map(|(_, it)| it).collect()
}

fn name(row: &Row) -> String {
    row.marking.identity.name.clone().unwrap_or_default()
}

fn mark(row: &Row, score: Points, max: Points) -> Cell {
    if row.status.has_mark() { Cell::Points(score, max) } else { Cell::Blank }
}

pub(super) fn scored_topics(class: &ClassTable) -> Vec<&TopicScore> {
    let mut topics: Vec<&TopicScore> = Vec::new();
    for topic in class.rows.iter().flat_map(|row| &row.topics) {
        if topic.max_score > Points::ZERO && topics.iter().all(|known| known.name != topic.name) {
            topics.push(topic);
        }
    }
    topics
}

impl<'a> Column<'a> {
    fn text(heading: &str, value: fn(&Row) -> String) -> Self {
        let cell = Box::new(move |row: &Row| Cell::Text(value(row)));
        Self { heading: one_line(heading), is_numeric: false, out_of: None, cell }
    }

    fn amount(heading: &str, value: fn(&Row) -> Option<f64>) -> Self {
        let cell = Box::new(move |row: &Row| value(row).map_or(Cell::Blank, Cell::Amount));
        Self { heading: one_line(heading), is_numeric: true, out_of: None, cell }
    }

    fn points(heading: &str, most: Points, cell: impl Fn(&Row) -> Cell + 'a) -> Self {
        let cell = Box::new(cell);
        Self { heading: one_line(heading), is_numeric: true, out_of: Some(most), cell }
    }

    pub(super) fn cell(&self, row: &Row) -> Cell {
        (self.cell)(row)
    }
}
