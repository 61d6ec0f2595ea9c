//! The columns of the score table. Every format takes them from here.

use pathgrade_harness::{ClassTable, Points, Row, TopicScore};

use super::note;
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
    values: Values<'a>,
}

enum Values<'a> {
    Text(fn(&Row) -> String),
    /// The most that can be had, and a student's points with the most that they could have had.
    Points(Points, Box<dyn Fn(&Row) -> Option<(Points, Points)> + 'a>),
}

pub(super) enum Cell {
    Text(String),
    Points {
        score: Points,
        max: Points,
    },
    /// There is no mark, which must not be taken for a zero.
    Blank,
}

pub(super) fn columns(class: &ClassTable, reader: Reader) -> Vec<Column<'_>> {
    use Reader::{Person, Script, Spreadsheet};
    const ALL: &[Reader] = &[Person, Spreadsheet, Script];
    const PROGRAMS: &[Reader] = &[Spreadsheet, Script];

    let most = class.rows.iter().map(|row| row.max_score).max().unwrap_or_default();
    let mut all = vec![
        (ALL, Column::text("student", |row| row.student.clone())),
        (&[Person], Column::text("status", |row| words::status(row.status))),
        (ALL, Column::points("score", most, |row| mark(row, row.score, row.max_score))),
        (PROGRAMS, Column::points("max_score", most, |row| Some((row.max_score, row.max_score)))),
        (PROGRAMS, Column::text("status", |row| words::status_key(row.status))),
        (PROGRAMS, Column::text("note", note)),
    ];
    let prefix = if reader == Person { "" } else { "topic:" };
    for topic in scored_topics(class) {
        let column = Column::points(&format!("{prefix}{}", topic.name), topic.max_score, |row| {
            let own = row.topics.iter().find(|own| own.name == topic.name)?;
            mark(row, own.score, own.max_score)
        });
        all.push((&[Person, Spreadsheet], column));
    }
    all.into_iter().filter(|(readers, _)| readers.contains(&reader)).map(|(_, it)| it).collect()
}

fn mark(row: &Row, score: Points, max: Points) -> Option<(Points, Points)> {
    row.status.has_mark().then_some((score, max))
}

fn scored_topics(class: &ClassTable) -> Vec<&TopicScore> {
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
        Self { heading: one_line(heading), values: Values::Text(value) }
    }

    fn points(
        heading: &str,
        most: Points,
        value: impl Fn(&Row) -> Option<(Points, Points)> + 'a,
    ) -> Self {
        Self { heading: one_line(heading), values: Values::Points(most, Box::new(value)) }
    }

    /// `None` for a column of text.
    pub(super) fn out_of(&self) -> Option<Points> {
        match self.values {
            Values::Text(_) => None,
            Values::Points(most, _) => Some(most),
        }
    }

    pub(super) fn cell(&self, row: &Row) -> Cell {
        match &self.values {
            Values::Text(value) => Cell::Text(value(row)),
            Values::Points(_, value) => {
                value(row).map_or(Cell::Blank, |(score, max)| Cell::Points { score, max })
            }
        }
    }
}

impl Cell {
    /// On one line, and with no control characters.
    pub(super) fn shown(&self) -> String {
        match self {
            Self::Text(text) => one_line(text),
            Self::Points { score, max } => score.shown_out_of(*max),
            Self::Blank => String::new(),
        }
    }
}
