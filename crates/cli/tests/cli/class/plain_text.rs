//! Names, compiler messages and printed output stay text in every format.

use pathgrade_harness::{Adjustment, Change, ClassTable, Identity, Marking, SubmissionResult};
use pathgrade_report::{Reruns, check_text, class, json, student_page};

use crate::support::{Desk, edit, grid_that_first};

/// A formula, markup, a link, two escape codes, a bell and a change of direction.
const UNRULY: &str = "=1+1 \"'></pre></title></svg><img src=x onerror=alert(1)> [a](b)|*c* \x1b[2J\u{9b}2J\x07\u{202e}";

/// A crash and a build error, with [`UNRULY`] wherever a student or a course can put text.
pub(crate) fn unruly_results() -> [SubmissionResult; 2] {
    let crash = grid_that_first(&format!("print!({UNRULY:?}); panic!({UNRULY:?});")).0;
    let crash = edit(&crash, "\"Sample solution: three tests\"", &format!("{UNRULY:?}"));
    let refused = format!("compile_error!({UNRULY:?});");
    let [mut crashed, refused] = [crash, refused].map(|source| {
        let result = Desk::new().write("grid.rs", source).check("grid.rs --case touching/from-*");
        SubmissionResult { student: UNRULY.into(), course: UNRULY.into(), ..result }
    });
    crashed.warnings.push(UNRULY.into());
    let text = || UNRULY.to_owned();
    crashed.marking = Some(Marking {
        identity: Identity { name: Some(format!("{UNRULY}!")), ..Identity::default() },
        adjustments: vec![Adjustment { points: 1.0, reason: text() }],
        change: Some(Change { old_score: None, causes: vec![text()] }),
        attention: vec![text()],
        ..Marking::default()
    });
    crashed.cases.push(crashed.cases[0].clone());
    crashed.cases.last_mut().unwrap().info.voided = Some(text());
    (crashed.topics[0].name, crashed.topics[0].title) = (UNRULY.into(), UNRULY.into());
    let case = &mut crashed.cases[0];
    case.info.id = UNRULY.into();
    (case.info.about, case.info.hint) = (Some(UNRULY.into()), Some(format!("`{UNRULY}`")));
    let figure = &mut case.outcome.shrunk.as_mut().unwrap().failure.figures[0];
    figure.label([0.0, 0.0], UNRULY);
    figure.title = UNRULY.into();
    (figure.layers[0].legend, figure.layers[0].path) = (UNRULY.into(), "\"><img src=x>".into());
    [crashed, refused]
}

pub(crate) fn table_of(results: impl IntoIterator<Item = SubmissionResult>) -> ClassTable {
    let mut table = ClassTable::new("grid", "built-in", Default::default());
    for result in results {
        table.add(result);
    }
    table
}

#[test]
fn users_text_is_shown_and_never_obeyed() {
    let results = unruly_results();
    let table = ClassTable { course: UNRULY.into(), ..table_of(results.clone()) };
    let each = |show: fn(&SubmissionResult, &Reruns) -> String| {
        results.each_ref().map(|result| show(result, &Reruns::new()))
    };
    let pages = [&each(student_page)[..], &[class::html(&table)]].concat();
    let (markdown, csv) = (class::markdown(&table), class::csv(&table));
    let mut scores = Vec::new();
    class::write_json(&table, &mut scores).unwrap();
    let others = [class::terminal(&table), String::from_utf8(scores).unwrap(), json(&results)];

    for shown in pages.iter().chain(&each(check_text)).chain(&others).chain([&markdown, &csv]) {
        assert!(shown.contains("onerror=alert(1)"), "{shown}");
        let acts = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
        assert_eq!(shown.chars().find(|&c| acts(c)), None, "{shown}");
    }
    for page in &pages {
        assert!(page.contains("&lt;img src=x") && !page.contains("<img"), "{page}");
    }
    for markup in ["<", "[a]", ")|", "*c*"] {
        assert!(!markdown.contains(markup), "{markdown}");
    }
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    let records: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert!(records[1][0].starts_with("'=1+1"));
    assert!(records.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])), "{csv}");

    let read_back: [SubmissionResult; 2] = serde_json::from_str(&json(&results)).unwrap();
    assert_eq!(read_back, results);
}
