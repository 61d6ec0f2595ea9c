//! What `check` prints.

use pathgrade_harness::{
    CaseResult, Failure, Lesson, Origin, Points, Status, SubmissionResult, Verdict, Visibility,
};
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Style};

use super::mark::void_sentences;
use super::{
    Reruns, alike_sentence, explored_sentence, filter_sentence, heading, hidden_sentence,
    likely_sentence, score, shrunk_sentence, smaller, topic_cells, unchecked_sentence, was_run,
};
use crate::text::{WIDTH, indented, one_line, printable, side_by_side};
use crate::{markdown, words};

const MOST_LESSONS: usize = 3;
const LABEL_WIDTH: usize = 9;

/// The score by topic, then a failure for each of the first few causes. Hidden cases are cut here.
pub fn check_text(result: &SubmissionResult, reruns: &Reruns) -> String {
    let result = &result.clone().for_student();
    let mut sections = vec![words::title(&result.assignment, &result.course) + "\n"];
    if result.status == Status::Graded {
        let likely =
            result.likely_faults.iter().map(|it| paragraph("Likely", &likely_sentence(it)));
        sections.push(topic_table(result));
        sections.extend(likely);
        sections.extend(lessons(result, reruns));
        sections.extend(hidden_sentence(result).map(|text| paragraph("Hidden", &text)));
        sections.extend(explored_sentence(result).map(|text| paragraph("Explore", &text)));
    } else {
        let message = indented(result.message.as_deref().unwrap_or_default(), 0);
        sections.push(format!("Status: {}\n\n{message}", result.status));
    }
    sections.push(void_sentences(result).iter().map(|text| paragraph("Void", text)).collect());
    sections.extend(unchecked_sentence(result).map(|text| paragraph("Hidden", &text)));
    if let [only] = &result.cases[..]
        && only.outcome.passed()
    {
        sections.push(block("Output", &only.outcome.output));
    }
    sections.push(result.warnings.iter().map(|warning| paragraph("Warning", warning)).collect());
    sections.extend(filter_sentence(result).map(|text| paragraph("Partial", &text)));
    sections.push(match result.cases.len() {
        count @ 1.. if result.status == Status::Graded && result.max_score == Points::ZERO => {
            let passed = result.cases.iter().filter(|case| case.outcome.passed()).count();
            format!("Passed: {passed} of {count}. These cases earn no points.\n")
        }
        _ => format!("Score: {}\n", score(result)),
    });
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

/// The score as a heading, over [`check_text`].
pub fn check_markdown(result: &SubmissionResult, reruns: &Reruns) -> String {
    let heading = markdown::escape(&format!("{}: {}", result.assignment, score(result)));
    format!("## {heading}\n\n{}", markdown::fenced(&check_text(result, reruns)))
}

/// One failure in full.
pub(crate) fn case_text(case: &CaseResult) -> String {
    lesson(&Lesson::alone(case), true, &Reruns::new())
}

/// One case that a student ran under a debugger.
pub fn debug_text(case: &CaseResult) -> String {
    let details = if case.outcome.passed() { String::new() } else { case_text(case) + "\n" };
    let verdict = words::verdict(case.outcome.verdict);
    format!("\n{details}Verdict on {}: {verdict}\n", one_line(&case.info.id))
}

/// One case that staff ran again, set beside the verdict that it got before.
pub fn replay_text(
    result: &SubmissionResult,
    input: &str,
    student: &str,
    before: Verdict,
) -> String {
    let Some(case) = result.cases.first() else { return String::new() };
    let details = match &result.message {
        Some(message) => indented(message, 0),
        None if case.outcome.passed() => {
            let about = paragraph("Case", case.info.about.as_deref().unwrap_or_default());
            about + &block("Input", input) + &block("Output", &case.outcome.output)
        }
        None => case_text(case),
    };
    let heading = one_line(&format!("{} of {student}", case.info.id));
    let [before, now] = [before, case.outcome.verdict].map(words::verdict);
    let sections =
        [heading + "\n", details, format!("When it was graded: {before}. Now: {now}.\n")];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The cases that staff may wish to run again, by their own ids.
pub fn failed_cases_text(result: &SubmissionResult, student: &str) -> String {
    let line = |case: &CaseResult| {
        let hidden = if case.info.visibility == Visibility::Hidden { ", hidden" } else { "" };
        let verdict = words::verdict(case.outcome.verdict);
        one_line(&format!("{}: {verdict}{hidden}", case.info.id)) + "\n"
    };
    let failed = result.cases.iter().filter(|it| it.is_failure_of_the_code());
    let lines = Vec::from_iter(failed.map(line));
    let sum = format!("{student} failed {}.", words::counted(lines.len(), "case"));
    format!("{}{} Give --case to run one again.\n", lines.concat(), one_line(&sum))
}

fn topic_table(result: &SubmissionResult) -> String {
    let header = ["Topic", "Passed", "Points", "Failures"].map(str::to_owned);
    let rows =
        result.topics.iter().map(|topic| topic_cells(result, topic).map(|cell| one_line(&cell)));
    let mut table = Builder::from_iter([header].into_iter().chain(rows)).build();
    format!("{}\n", table.with(Style::rounded()).modify(Columns::new(1..3), Alignment::right()))
}

fn lessons(result: &SubmissionResult, reruns: &Reruns) -> Vec<String> {
    let lessons = result.lessons();
    let (shown, rest) = lessons.split_at(lessons.len().min(MOST_LESSONS));
    // Whoever asks for one case wants to see that case, and not only a smaller one.
    let with_original = result.cases.len() == 1;
    let mut sections: Vec<String> =
        shown.iter().map(|shown| lesson(shown, with_original, reruns)).collect();
    if let Some(next) = rest.first() {
        let text = format!(
            "{}, starting with {}. `--html` writes a page with every failure.",
            words::counted(rest.len(), "other cause"),
            next.example.info.id
        );
        sections.push(paragraph("More", &text));
    }
    sections
}

pub(super) fn lesson(lesson: &Lesson<'_>, with_original: bool, reruns: &Reruns) -> String {
    let case = lesson.example;
    let failure = case.outcome.failure.clone().unwrap_or_default();
    let title = format!("{}: {}", words::verdict(case.outcome.verdict), one_line(&heading(case)));
    let mut text = textwrap::fill(
        &title,
        textwrap::Options::new(WIDTH).initial_indent("── ").subsequent_indent("   "),
    ) + "\n";
    let is_shown_whole = with_original || smaller(case).is_none();
    // What a case is about says nothing of its shrunk form.
    let about = case.info.about.as_deref().filter(|_| was_run(case) && is_shown_whole);
    if case.info.origin != Origin::Fault && (about.is_some() || heading(case) != case.info.id) {
        text += &paragraph(
            "Case",
            &[&*case.info.id].into_iter().chain(about).collect::<Vec<_>>().join(". "),
        );
    }
    text += &paragraph("Hint", lesson.hint.filter(|_| was_run(case)).unwrap_or_default());
    if is_shown_whole {
        text += &evidence(&failure, &case.outcome.output);
    }
    if let Some(shrunk) = smaller(case) {
        text += "\n";
        text += &paragraph("Shrunk", &shrunk_sentence(shrunk));
        text += &evidence(&shrunk.failure, &shrunk.output);
    }
    if let Some(rerun) = reruns.get(&case.info.id) {
        text += &block("Saved", rerun.saved_as.as_deref().unwrap_or_default());
        text += &block("Rerun", &rerun.command);
        text += &block("Play", rerun.play.as_deref().unwrap_or_default());
        text += &block("Debug", rerun.debug.as_deref().unwrap_or_default());
    }
    if case.info.origin == Origin::Fault {
        return text;
    }
    text + &paragraph("Alike", &alike_sentence(lesson))
}

/// What went wrong on one input.
fn evidence(failure: &Failure, output: &str) -> String {
    let mut text = paragraph("Problem", &failure.message);
    text += &paragraph("At", failure.place.as_deref().unwrap_or_default());
    text += &block("Calls", &words::calls(failure));
    if !failure.panels.is_empty() {
        text += &format!("\n{}\n", indented(&side_by_side(&failure.panels), LABEL_WIDTH));
    }
    text + &block("Input", &failure.input) + &block("Output", output)
}

fn paragraph(label: &str, body: &str) -> String {
    // A case's id stays whole, so that it can be copied.
    let options = textwrap::Options::new(WIDTH - LABEL_WIDTH)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    block(label, &textwrap::fill(&printable(body), options))
}

/// Text that keeps its lines, beside a label. Nothing, if there is no text.
pub(super) fn block(label: &str, body: &str) -> String {
    let body = indented(body, LABEL_WIDTH);
    let from_first_word = body.trim_matches('\n').get(LABEL_WIDTH..);
    from_first_word
        .map_or(String::new(), |rest| format!("{:LABEL_WIDTH$}{rest}\n", format!("{label}:")))
}
