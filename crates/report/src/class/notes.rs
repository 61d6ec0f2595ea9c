//! What is said of each student, beside their points.

use pathgrade_harness::{Adjustment, ClassTable, Row, Status};

use crate::text::one_line;
use crate::words;

/// What went wrong, or changed the mark, in a line. Empty if nothing did.
pub(super) fn note(row: &Row) -> String {
    let cause = match row.status {
        Status::Graded => Some(words::tally(row.failures.clone()))
            .filter(|tally| !tally.is_empty())
            .map(|tally| tally + "."),
        _ => row.message.clone(),
    };
    line(cause.into_iter().chain(row.warnings.iter().cloned()).chain(alterations(row)))
}

pub(super) fn alterations(row: &Row) -> impl Iterator<Item = String> {
    let marking = &row.marking;
    let because = |what: String, reason: &str| format!("{what}: {}.", reason.trim_end_matches('.'));
    let patch = marking.patch.as_ref().filter(|patch| patch.counts);
    let sentences = [
        marking.attempt.map(words::attempt),
        patch
            .map(|it| because(format!("Mended, at a cost of {} points", it.deduction), &it.reason)),
        marking.lateness.clone(),
        marking.late_days.as_ref().filter(|days| days.spent > Some(0)).and_then(words::late_days),
        marking.overriding.as_ref().map(|it| because(format!("Set to {}", it.score), &it.reason)),
    ];
    let adjusted = move |it: &Adjustment| {
        because(format!("Adjusted by {}", words::signed(it.points)), &it.reason)
    };
    sentences.into_iter().flatten().chain(marking.adjustments.iter().map(adjusted))
}

/// Why staff should look. Empty if they need not.
pub(super) fn attention(row: &Row) -> String {
    // Whoever gave an override has looked.
    let message = row.message.as_ref().filter(|_| row.marking.overriding.is_none());
    let cause = message.map(|message| match row.status {
        Status::BuildFailed => format!("It does not build: {message}"),
        // The rest is addressed to the student.
        Status::StandInMissing => message.lines().next().unwrap_or_default().to_owned(),
        _ => message.clone(),
    });
    line(cause.into_iter().chain(row.marking.attention.iter().cloned()))
}

/// Why a regrade changed the mark. Empty if it did not.
pub(super) fn causes(row: &Row) -> String {
    line(row.marking.change.iter().flat_map(|change| change.causes.iter().cloned()))
}

fn line(sentences: impl Iterator<Item = String>) -> String {
    one_line(&sentences.collect::<Vec<_>>().join(" "))
}

/// Students, each with a line about them.
pub(super) struct List {
    pub heading: String,
    pub items: Vec<(String, String)>,
}

impl List {
    /// Leaves out what [`Self::attention`] says.
    pub(super) fn notes(class: &ClassTable) -> Self {
        let rest = |row: &Row| match row.status {
            Status::Graded => note(row),
            _ => line(alterations(row)),
        };
        Self::of(class, "Notes", rest)
    }

    pub(super) fn attention(class: &ClassTable) -> Self {
        Self::of(class, "Needs your attention", attention)
    }

    /// `None` unless it is a regrade.
    pub(super) fn changes(class: &ClassTable) -> Option<Self> {
        let change = |row: &Row| {
            let Some(change) = row.marking.change.as_ref().filter(|it| !it.causes.is_empty())
            else {
                return String::new();
            };
            let [old, new] = [change.old_score, row.status.has_mark().then_some(row.score)]
                .map(|mark| mark.map_or("no mark".into(), |it| it.shown_out_of(row.max_score)));
            format!("was {old}, now {new}. {}", causes(row))
        };
        let is_regrade = class.rows.iter().any(|row| row.marking.change.is_some());
        is_regrade.then(|| Self::of(class, "Changed by the regrade", change))
    }

    fn of(class: &ClassTable, heading: &str, say: impl Fn(&Row) -> String) -> Self {
        let item = |row: &Row| {
            Some(say(row)).filter(|it| !it.is_empty()).map(|it| (one_line(&row.described()), it))
        };
        let items: Vec<_> = class.rows.iter().filter_map(item).collect();
        Self { heading: format!("{heading} ({})", items.len()), items }
    }
}

/// The lists that staff act on. A regrade has its own even if nothing changed.
pub(super) fn lists_for_staff(class: &ClassTable) -> impl Iterator<Item = List> {
    let attention = Some(List::attention(class)).filter(|list| !list.items.is_empty());
    List::changes(class).into_iter().chain(attention)
}
