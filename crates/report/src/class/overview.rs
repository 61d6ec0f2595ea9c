//! The figures that describe a class as a whole.

use pathgrade_harness::{ClassTable, Points, Status};

use super::columns::scored_topics;

/// Students with a tenth of the points or more, and less than the next tenth.
pub(super) struct Bin {
    pub tenths: usize,
    pub students: usize,
}

/// Among the submissions that were built and run.
pub(super) struct TopicRate<'a> {
    pub title: &'a str,
    pub passed: usize,
    pub cases: usize,
}

impl Bin {
    pub(super) fn range(&self) -> String {
        match self.tenths * 10 {
            100 => "full marks".to_owned(),
            percent => format!("{percent}% to under {}%", percent + 10),
        }
    }
}

/// Of those who have a mark, from the lowest.
pub(super) fn scores(class: &ClassTable) -> Vec<Points> {
    let marked = class.rows.iter().filter(|row| row.status.has_mark());
    let mut scores: Vec<Points> = marked.map(|row| row.score).collect();
    scores.sort();
    scores
}

pub(super) fn mean(scores: &[Points]) -> Option<f64> {
    let total = scores.iter().map(|&score| f64::from(score)).sum::<f64>();
    (!scores.is_empty()).then(|| total / scores.len() as f64)
}

/// One for each tenth of the points, and one for full marks.
pub(super) fn bins(class: &ClassTable) -> [Bin; 11] {
    let mut bins = std::array::from_fn(|tenths| Bin { tenths, students: 0 });
    for row in class.rows.iter().filter(|row| row.status.has_mark()) {
        let tenths = (f64::from(row.score) * 10.0 / f64::from(row.max_score)) as usize;
        bins[if row.score >= row.max_score { 10 } else { tenths.min(9) }].students += 1;
    }
    bins
}

pub(super) fn topic_rates(class: &ClassTable) -> Vec<TopicRate<'_>> {
    let graded = || class.rows.iter().filter(|row| row.status == Status::Graded);
    let rates = scored_topics(class).into_iter().map(|topic| {
        let all = || graded().flat_map(|row| &row.topics).filter(|own| own.name == topic.name);
        TopicRate {
            title: &topic.title,
            passed: all().map(|own| own.passed).sum(),
            cases: all().map(|own| own.cases).sum(),
        }
    });
    rates.filter(|rate| rate.cases > 0).collect()
}
