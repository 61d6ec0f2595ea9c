//! The student's page.

use maud::{Markup, html};
use pathgrade_harness::{CaseResult, Lesson, Origin, Status, SubmissionResult};

use super::mark::{diff, remarks, steps, void_sentences};
use super::{
    Reruns, explored_sentence, filter_sentence, heading, hidden_sentence, likely_sentence, score,
    shrunk_sentence, smaller, topic_cells, unchecked_sentence, was_run,
};
use crate::page::{self, bar, evidence, listing, prose, text};
use crate::words::{self, counted};

/// A page that needs no other file. Hidden cases are cut here, so `result` may be one for staff.
pub fn student_page(result: &SubmissionResult, reruns: &Reruns) -> String {
    let result = &result.clone().for_student();
    let title = words::title(&result.assignment, &result.course);
    let lessons = result.lessons();
    let notes = [hidden_sentence(result), unchecked_sentence(result), explored_sentence(result)];
    let body = html! {
        header {
            div {
                h1 { (text(&title)) }
                p.quiet { (text(&byline(result))) }
            }
            p.score { span.quiet { "Score" } " " (score(result)) }
        }
        @if let Some(filter) = filter_sentence(result) { p.note { b { (prose(&filter)) } } }
        @for fault in &result.likely_faults {
            p.card.likely { b { "Likely: " } (prose(&likely_sentence(fault))) }
        }
        (mark_table(result))
        @for remark in result.marking.iter().flat_map(remarks) { p.note.problem { (text(&remark)) } }
        (listing("What the staff changed in your code", diff(result).unwrap_or_default()))
        @if let Some(pseudonym) = &result.pseudonym {
            p.note { "Published tables of this assignment call you " code { (text(pseudonym)) } "." }
        }
        @for void in void_sentences(result) { p.note { b { "Void: " } (text(&void)) } }
        @for warning in &result.warnings { p.note { b { "Warning: " } (prose(warning)) } }
        @if result.status != Status::Graded {
            h2 { "Status: " (result.status) }
            @if let Some(message) = &result.message { pre { (text(message)) } }
        }
        @if result.was_run() {
            (topic_table(result))
            @for note in notes.iter().flatten() { p.note { (prose(note)) } }
            @if !lessons.is_empty() {
                h2 { "What to fix" }
                @for shown in &lessons { (lesson(shown, reruns)) }
            } @else if !result.cases.iter().any(CaseResult::is_failure) {
                p.note { @if result.only_cases.is_some() { "None of those cases failed." } @else { "No case failed." } }
            }
        }
    };
    page::document(&title, &body)
}

/// Whose result it is, and of which file.
fn byline(result: &SubmissionResult) -> String {
    let marking = result.marking.as_ref();
    let name = marking.and_then(|it| it.identity.name.as_ref()).or(result.author.as_ref());
    let file = marking.and_then(|it| it.submitted.as_ref()).map(|work| &work.file);
    let mut parts: Vec<&str> =
        name.into_iter().chain([&result.student]).chain(file).map(String::as_str).collect();
    parts.dedup();
    // `check` without a path names the current folder.
    parts.retain(|part| *part != ".");
    parts.join(" · ")
}

fn mark_table(result: &SubmissionResult) -> Markup {
    let steps = steps(result);
    html! {
        @if !steps.is_empty() {
            table.topics.steps {
                thead { tr { th { "Your mark" } th.number { "Points" } } }
                tbody { @for (step, points) in steps {
                    tr { th scope="row" { (text(&step)) } td.number { (points) } }
                } }
            }
        }
    }
}

fn topic_table(result: &SubmissionResult) -> Markup {
    html! {
        table.topics {
            thead { tr {
                th { "Topic" } th.wide {} th.number { "Passed" } th.number { "Points" }
                th.wide { "Failures" }
            } }
            tbody { @for topic in &result.topics {
                @let [title, passed, points, failures] = topic_cells(result, topic);
                tr {
                    th scope="row" { (text(&title)) }
                    td.wide { (bar(topic.passed, topic.cases)) }
                    td.number { (passed) } td.number { (points) } td.wide { (failures) }
                }
            } }
        }
    }
}

fn lesson(lesson: &Lesson<'_>, reruns: &Reruns) -> Markup {
    let case = lesson.example;
    html! {
        article.card {
            h3 { (page::verdict(case.outcome.verdict)) " " (prose(&heading(case))) }
            p.quiet { "Found by " (text(&case.info.id)) "." }
            @if let Some(hint) = lesson.hint.filter(|_| was_run(case)) { p { b { "Hint: " } (prose(hint)) } }
            (failed_case(case, reruns))
            @if !lesson.alike.is_empty() && case.info.origin != Origin::Fault {
                details {
                    summary { (counted(lesson.alike.len(), "more case")) " with the same cause" }
                    @for case in &lesson.alike {
                        details { summary { (text(&case.info.id)) } (failed_case(case, reruns)) }
                    }
                }
            }
        }
    }
}

fn failed_case(case: &CaseResult, reruns: &Reruns) -> Markup {
    let (info, outcome) = (&case.info, &case.outcome);
    let original = html! {
        @if let Some(about) = info.about.as_ref().filter(|_| was_run(case)) {
            p { b { "Case: " } (prose(about)) }
        }
        @if let Some(failure) = &outcome.failure { (evidence(failure, &outcome.output)) }
    };
    let rerun = reruns.get(&info.id);
    html! {
        @if let Some(shrunk) = smaller(case) {
            p { b { "Shrunk: " } (text(&shrunk_sentence(shrunk))) }
            (evidence(&shrunk.failure, &shrunk.output))
        } @else {
            (original)
        }
        (listing("Rerun", rerun.map_or("", |rerun| &rerun.command)))
        (listing("Play", rerun.and_then(|rerun| rerun.play.as_deref()).unwrap_or_default()))
        (listing("Debug", rerun.and_then(|rerun| rerun.debug.as_deref()).unwrap_or_default()))
        @if let Some(minimal) = &outcome.minimal {
            details {
                summary { "As a case file" }
                @match rerun.and_then(|rerun| rerun.saved_as.as_ref()) {
                    Some(path) => p { "Saved as " code { (text(path)) } "." },
                    None => p { (prose(SAVE_IT)) },
                }
                pre { (text(minimal)) }
            }
        }
        @if smaller(case).is_some() {
            details { summary { "The case before it was shrunk" } (original) }
        }
    }
}

const SAVE_IT: &str = "Save it as a `.yaml` file beside your code, and `pathgrade check` runs it.";
