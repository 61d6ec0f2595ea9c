//! What a student reads of their result, on a terminal or on a page.

mod gradescope;
mod mark;
mod page;
mod terminal;

use std::collections::BTreeMap;

pub use gradescope::gradescope_results;
pub(crate) use mark::remarks;
pub use page::student_page;
use pathgrade_harness::{
    CaseResult, Lesson, LikelyFault, Origin, Points, Shrunk, SubmissionResult, TopicScore, Verdict,
    Visibility,
};
pub(crate) use terminal::case_text;
pub use terminal::{check_markdown, check_text, debug_text, failed_cases_text, replay_text};

use crate::words::{self, counted};

/// By the id of the case that failed. Empty where the reader has no such commands.
pub type Reruns = BTreeMap<String, Rerun>;

/// How to see a failure again.
pub struct Rerun {
    pub command: String,
    /// The command that opens the same case in the playground, if that can find it.
    pub play: Option<String>,
    /// The command that runs it under a debugger, if that can help.
    pub debug: Option<String>,
    /// The case file that the command runs, if the failure was shrunk and saved.
    pub saved_as: Option<String>,
}

/// A topic's title, cases passed, points and failures.
fn topic_cells(result: &SubmissionResult, topic: &TopicScore) -> [String; 4] {
    let cases = result.cases.iter().filter(|case| case.info.topic == topic.name);
    let points = match topic.max_score {
        Points::ZERO => "unscored".to_owned(),
        max => words::out_of(topic.score, max),
    };
    let passed = format!("{} / {}", topic.passed, topic.cases);
    [topic.title.clone(), passed, points, tally(cases.filter(|case| !case.is_credited()))]
}

fn tally<'a>(cases: impl Iterator<Item = &'a CaseResult>) -> String {
    let mut counts = BTreeMap::new();
    for case in cases {
        *counts.entry(case.outcome.verdict).or_default() += 1;
    }
    words::tally(counts)
}

/// What a failure shows: the rule that it breaks, or where it stopped. Its case may be about something else.
fn heading(case: &CaseResult) -> String {
    let failure = case.outcome.failure.as_ref();
    let place = || Some(format!("At {}", failure?.place.as_ref()?));
    failure.and_then(|it| it.rule.clone()).or_else(place).unwrap_or_else(|| case.info.id.clone())
}

fn likely_sentence(fault: &LikelyFault) -> String {
    let cases = counted(fault.cases.len(), "failed case");
    format!("This may be your bug. {} It would explain {cases}.", fault.explanation)
}

fn filter_sentence(result: &SubmissionResult) -> Option<String> {
    let pattern = result.only_cases.as_ref()?;
    Some(format!(
        "Only the cases that match `{pattern}` were run, so this is not your whole score."
    ))
}

/// A case's description and hint say nothing about code that is not written yet.
fn was_run(case: &CaseResult) -> bool {
    case.outcome.verdict != Verdict::NotImplemented
}

/// The shrunk case, unless the case was as small as could be from the start.
fn smaller(case: &CaseResult) -> Option<&Shrunk> {
    let input = &case.outcome.failure.as_ref()?.input;
    case.outcome.shrunk.as_ref().filter(|shrunk| shrunk.failure.input != *input)
}

fn shrunk_sentence(shrunk: &Shrunk) -> String {
    format!("This simpler case ({}) fails in the same way.", shrunk.size)
}

/// The first few of the other cases that a lesson stands for.
fn alike_sentence(lesson: &Lesson<'_>) -> String {
    const NAMED: usize = 3;
    let named: Vec<&str> = lesson.alike.iter().take(NAMED).map(|case| &*case.info.id).collect();
    match lesson.alike.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}

fn hidden_sentence(result: &SubmissionResult) -> Option<String> {
    let is_hidden = |case: &&CaseResult| case.info.visibility == Visibility::Hidden;
    let failed = tally(result.cases.iter().filter(is_hidden).filter(|case| case.is_failure()));
    (!failed.is_empty()).then(|| {
        format!(
            "{failed}, of {}. Their inputs are not shown.{}",
            counted(result.cases.iter().filter(is_hidden).count(), "hidden case"),
            if_explorable(result, "looks for failures that you can see")
        )
    })
}

fn unchecked_sentence(result: &SubmissionResult) -> Option<String> {
    let points = result.unchecked_points?;
    let whole = result.max_score + points;
    Some(format!(
        "{points} of the assignment's {whole} points are for hidden cases, which are not here and \
         so are unchecked.{}",
        if_explorable(result, "tries new cases of the same kinds")
    ))
}

/// Exploring takes a generator and the reference.
fn if_explorable(result: &SubmissionResult, effect: &str) -> String {
    let has_generator = result.cases.iter().any(|case| case.info.origin == Origin::Generated);
    match has_generator && !result.has_private_reference {
        true => format!(" `pathgrade check --explore` {effect}."),
        false => String::new(),
    }
}

fn explored_sentence(result: &SubmissionResult) -> Option<String> {
    let tried = counted(result.explored?, "new case");
    let found = result.cases.iter().filter(|case| case.info.topic == "explore").count();
    Some(match found {
        0 => format!("Tried {tried}, and none failed."),
        _ => format!("Tried {tried}, and {found} failed. They are not scored."),
    })
}

/// Such as `7.5 / 10`.
fn score(result: &SubmissionResult) -> String {
    match result.status.has_mark() {
        true => words::out_of(result.score, result.max_score),
        false => "none".to_owned(),
    }
}
