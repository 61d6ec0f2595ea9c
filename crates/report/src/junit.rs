//! JUnit XML, as both GitLab and Jenkins read it.

use maud::{Markup, html};
use pathgrade_harness::{
    CaseResult, ClassTable, Points, Row, Status, SubmissionResult, TopicScore, Verdict,
};

use crate::student::case_text;
use crate::text::one_line;
use crate::{printable, words};

struct Suite {
    name: String,
    tests: Vec<Test>,
}

struct Test {
    /// GitLab keeps only the first of each name in a suite.
    name: String,
    seconds: f64,
    end: End,
}

/// A test has at most one of these, since GitLab prefers `failure` and Jenkins `error`.
enum End {
    Passed,
    Failure {
        message: String,
        details: String,
    },
    /// The grader's fault.
    Error(String),
    Skipped(String),
}

/// A suite for each student, and a test for each topic. A test for each case would take a large
/// class past the 30 MB that GitLab reads.
pub fn class_junit(class: &ClassTable) -> String {
    let suite = |row: &Row| {
        let scored = row.topics.iter().filter(|topic| topic.max_score > Points::ZERO);
        let tests = match row.status {
            Status::Graded => scored.map(topic_test).collect(),
            status => vec![not_graded(status, row.message.as_deref())],
        };
        Suite { name: format!("{}.{}", class.assignment, row.student), tests }
    };
    document(&class.assignment, &class.rows.iter().map(suite).collect::<Vec<_>>())
}

/// A test for each case. Hidden cases are cut here.
pub fn student_junit(result: &SubmissionResult) -> String {
    let result = result.clone().for_student();
    let tests = match result.status {
        Status::Graded => result.cases.iter().map(case_test).collect(),
        status => vec![not_graded(status, result.message.as_deref())],
    };
    document(&result.assignment, &[Suite { name: result.assignment.clone(), tests }])
}

fn topic_test(topic: &TopicScore) -> Test {
    let message = format!("{} points", words::out_of(topic.score, topic.max_score));
    let details = format!(
        "{}: {} of {} cases passed, for {message}.",
        topic.title, topic.passed, topic.cases
    );
    let end =
        if topic.passed == topic.cases { End::Passed } else { End::Failure { message, details } };
    Test { name: topic.name.clone(), seconds: 0.0, end }
}

fn case_test(case: &CaseResult) -> Test {
    let message = words::verdict(case.outcome.verdict).to_owned();
    let end = match case.outcome.verdict {
        _ if case.is_failure() => End::Failure { message, details: case_text(case) },
        Verdict::Passed => End::Passed,
        _ => End::Skipped(message),
    };
    Test { name: case.info.id.clone(), seconds: case.outcome.seconds, end }
}

fn not_graded(status: Status, why: Option<&str>) -> Test {
    let message = status.to_string();
    let details = why.unwrap_or(&message).to_owned();
    let end = match status {
        Status::GraderError => End::Error(details),
        Status::BuildFailed | Status::LoadFailed => End::Failure { message, details },
        _ => End::Skipped(message),
    };
    Test { name: "submission".to_owned(), seconds: 0.0, end }
}

fn document(name: &str, suites: &[Suite]) -> String {
    let xml = html! { testsuites name=(one_line(name)) { @for it in suites { (suite(it)) } } };
    // `printable` has dealt with the other characters that XML forbids.
    let xml = xml.into_string().replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{xml}\n")
}

fn suite(Suite { name, tests }: &Suite) -> Markup {
    let name = one_line(name);
    let count = |is: fn(&End) -> bool| tests.iter().filter(|test| is(&test.end)).count();
    let time = |seconds: f64| format!("{seconds:.3}");
    html! {
        "\n"
        testsuite name=(name) tests=(tests.len())
            failures=(count(|end| matches!(end, End::Failure { .. })))
            errors=(count(|end| matches!(end, End::Error(_))))
            skipped=(count(|end| matches!(end, End::Skipped(_))))
            time=(time(tests.iter().map(|test| test.seconds).sum())) {
            @for test in tests {
                "\n"
                testcase classname=(name) name=(one_line(&test.name)) time=(time(test.seconds)) {
                    @match &test.end {
                        End::Passed => {},
                        End::Failure { message, details } =>
                            failure message=(message) { (printable(details)) },
                        End::Error(details) => error message="grader error" { (printable(details)) },
                        End::Skipped(message) => skipped message=(message) {},
                    }
                }
            }
        }
    }
}
