//! The columns of the score table. Every format takes them from here.

use pathgrade_harness::{ClassTable, Points, Row, TopicScore};

use super::notes::{attention, causes, note};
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
    /// Points that are out of nothing, and may be below zero.
    Amount(fn(&Row) -> Option<f64>),
    /// With the most that can be had.
    Points(Points, Box<PointsOf<'a>>),
}

/// A student's points, with the most that they could have had.
type PointsOf<'a> = dyn Fn(&Row) -> Option<(Points, Points)> + 'a;

pub(super) enum Cell {
    Text(String),
    Amount(f64),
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

    let most = class.rows.iter().map(|row| row.max_score).max().unwrap_or_default();
    let raw = |row: &Row| mark(row, row.marking.raw_score, row.max_score);
    let penalty = |row: &Row| row.status.has_mark().then(|| row.marking.penalty.into());
    let adjustment = |row: &Row| row.status.has_mark().then(|| row.marking.adjustment());
    let old_score = |row: &Row| Some((row.marking.change.as_ref()?.old_score?, row.max_score));
    let mut all = vec![
        (ALL, Column::text("student", |row| row.student.clone())),
        (if_named, Column::text("name", name)),
        (PEOPLE, Column::text("status", |row| row.status.to_string())),
        (if_altered, Column::points("raw", most, raw)),
        (if_altered, Column::amount("penalty", penalty)),
        (if_adjusted, Column::amount("adjustment", adjustment)),
        (ALL, Column::points("score", most, |row| mark(row, row.score, row.max_score))),
        (PROGRAMS, Column::points("max_score", most, |row| Some((row.max_score, row.max_score)))),
        (PROGRAMS, Column::text("status", |row| words::status_key(row.status))),
        (PROGRAMS, Column::text("note", note)),
        (PROGRAMS, Column::text("attention", attention)),
        (PROGRAMS, Column::text("name", name)),
        (PROGRAMS, Column::points("raw_score", most, raw)),
        (PROGRAMS, Column::amount("penalty", penalty)),
        (PROGRAMS, Column::amount("adjustment", adjustment)),
        (if_regraded, Column::points("old_score", most, old_score)),
        (if_regraded, Column::text("cause", causes)),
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

fn name(row: &Row) -> String {
    row.marking.identity.name.clone().unwrap_or_default()
}

fn mark(row: &Row, score: Points, max: Points) -> Option<(Points, Points)> {
    row.status.has_mark().then_some((score, max))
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
        Self { heading: one_line(heading), values: Values::Text(value) }
    }

    fn amount(heading: &str, value: fn(&Row) -> Option<f64>) -> Self {
        Self { heading: heading.to_owned(), values: Values::Amount(value) }
    }

    fn points(
        heading: &str,
        most: Points,
        value: impl Fn(&Row) -> Option<(Points, Points)> + 'a,
    ) -> Self {
        Self { heading: one_line(heading), values: Values::Points(most, Box::new(value)) }
    }

    pub(super) fn is_numeric(&self) -> bool {
        !matches!(self.values, Values::Text(_))
    }

    pub(super) fn out_of(&self) -> Option<Points> {
        match self.values {
            Values::Text(_) | Values::Amount(_) => None,
            Values::Points(most, _) => Some(most),
        }
    }

    pub(super) fn cell(&self, row: &Row) -> Cell {
        match &self.values {
            Values::Text(value) => Cell::Text(value(row)),
            Values::Amount(value) => value(row).map_or(Cell::Blank, Cell::Amount),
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
            Self::Amount(points) => {
                format!("{}{}", if *points < 0.0 { "-" } else { "" }, Points::nearest(points.abs()))
            }
            Self::Points { score, max } => score.shown_out_of(*max),
            Self::Blank => String::new(),
        }
    }
}
