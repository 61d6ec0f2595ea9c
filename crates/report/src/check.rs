//! What a student reads after `check`.

use std::collections::{BTreeMap, HashSet};

use pathgrade_harness::{CaseResult, Points, Status, SubmissionResult, TopicScore, Verdict};
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Style};

use crate::text::{WIDTH, indented, one_line, printable, side_by_side};
use crate::words;

const MOST_FAILURES: usize = 3;
const LABEL_WIDTH: usize = 9;

/// The score by topic, then the first few failures. `rerun` gives the command for a case's id.
pub fn check_text(result: &SubmissionResult, rerun: &dyn Fn(&str) -> String) -> String {
    let mut sections =
        vec![format!("{} ({} course)\n", result.assignment, one_line(&result.course))];
    if result.status == Status::Graded {
        sections.push(topic_table(result));
        sections.extend(failures(result, rerun));
    } else {
        let message = indented(result.message.as_deref().unwrap_or_default(), 0);
        sections.push(format!("Status: {}\n\n{message}", words::status(result.status)));
    }
    if let [only] = &result.cases[..]
        && only.outcome.passed()
        && !only.outcome.output.is_empty()
    {
        sections.push(block("Output", &only.outcome.output));
    }
    let warnings = result.warnings.iter().map(|warning| paragraph("Warning", warning));
    sections.extend(Some(warnings.collect::<String>()).filter(|text| !text.is_empty()));
    sections.push(match result.status.has_mark() {
        true => format!(
            "Score: {} / {}\n",
            result.score.shown_out_of(result.max_score),
            result.max_score
        ),
        false => "Score: none\n".to_owned(),
    });
    sections.join("\n")
}

fn topic_table(result: &SubmissionResult) -> String {
    let row = |topic: &TopicScore| {
        let mut failed = BTreeMap::new();
        for case in result
            .cases
            .iter()
            .filter(|case| case.info.topic == topic.name && !case.outcome.passed())
        {
            *failed.entry(case.outcome.verdict).or_default() += 1;
        }
        let score = match topic.max_score {
            Points::ZERO => "unscored".to_owned(),
            max => format!("{} / {max}", topic.score.shown_out_of(max)),
        };
        [
            one_line(&topic.title),
            format!("{} / {}", topic.passed, topic.cases),
            score,
            words::tally(failed),
        ]
    };
    let header = ["Topic", "Passed", "Points", "Failures"].map(str::to_owned);
    let mut table =
        Builder::from_iter([header].into_iter().chain(result.topics.iter().map(row))).build();
    format!("{}\n", table.with(Style::rounded()).modify(Columns::new(1..3), Alignment::right()))
}

fn failures(result: &SubmissionResult, rerun: &dyn Fn(&str) -> String) -> Vec<String> {
    let failed: Vec<&CaseResult> = result.cases.iter().filter(|case| case.is_failure()).collect();
    let shown = pick(&failed);
    let mut sections: Vec<String> = shown.iter().map(|case| failure(case, rerun)).collect();
    if let more @ 1.. = failed.len() - shown.len() {
        let (count, verb) = if more == 1 {
            ("1 more case".to_owned(), "fails")
        } else {
            (format!("{more} more cases"), "fail")
        };
        sections.push(format!(
            "{count} {verb}. `--case 'TOPIC/*'` picks a topic, and `--format json` lists all.\n"
        ));
    }
    sections
}

/// One failure for each different cause, the student's own cases first, and then others.
fn pick<'a>(failed: &[&'a CaseResult]) -> Vec<&'a CaseResult> {
    let mut seen = HashSet::new();
    let mut ranked = Vec::new();
    for case in failed {
        let Some(failure) = &case.outcome.failure else { continue };
        let cause = failure.rule.as_ref().or(failure.place.as_ref()).unwrap_or(&failure.message);
        let is_repeat = !seen.insert(cause);
        // Two cases that stop at one line, or lack one function, teach no more than one.
        if !is_repeat || case.outcome.verdict == Verdict::Wrong {
            ranked.push((is_repeat, case.info.origin != pathgrade_harness::Origin::Own, *case));
        }
    }
    ranked.sort_by_key(|&(is_repeat, is_the_courses, _)| (is_repeat, is_the_courses));
    ranked.into_iter().take(MOST_FAILURES).map(|(_, _, case)| case).collect()
}

fn failure(case: &CaseResult, rerun: &dyn Fn(&str) -> String) -> String {
    let failure = case.outcome.failure.clone().unwrap_or_default();
    let mut text =
        format!("── {}: {}\n", one_line(&case.info.id), words::verdict(case.outcome.verdict));
    let mut add = |label, body: Option<&str>| text.extend(body.map(|body| paragraph(label, body)));
    let ran = case.outcome.verdict != Verdict::NotImplemented;
    add("Case", case.info.about.as_deref().filter(|_| ran));
    add("Rule", failure.rule.as_deref());
    add("Problem", Some(&failure.message));
    add("At", failure.place.as_deref());
    add("Hint", case.info.hint.as_deref().filter(|_| ran));
    if !failure.panels.is_empty() {
        text += &format!("\n{}\n", indented(&side_by_side(&failure.panels), LABEL_WIDTH));
    }
    text + &block("Input", &failure.input)
        + &block("Output", &case.outcome.output)
        + &block("Rerun", &rerun(&case.info.id))
}

fn paragraph(label: &str, body: &str) -> String {
    block(label, &textwrap::fill(&printable(body), WIDTH - LABEL_WIDTH))
}

/// Text that keeps its lines, beside a label. Nothing, if there is no text.
fn block(label: &str, body: &str) -> String {
    let body = indented(body.trim_matches('\n'), LABEL_WIDTH);
    body.get(LABEL_WIDTH..)
        .map_or(String::new(), |rest| format!("{:LABEL_WIDTH$}{rest}", format!("{label}:")))
}
