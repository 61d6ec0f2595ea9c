use pathgrade_harness::{Status, SubmissionResult};
use pathgrade_report::class;
use serde_json::json;

use super::open_and_check;
use crate::plain_text::{table_of, unruly_results};
use crate::support::Desk;

const STUDENTS: &str = "#scores tbody td:first-child";
const SCORES: &str = "#scores tbody td:nth-child(3)";
const BY_SCORE: &str = "#scores th:nth-child(3) button";

#[test]
#[ignore = "needs Chromium"]
fn two_thousand_students_are_sorted_searched_and_grouped() {
    let desk = Desk::new();
    desk.copy("reference/class", "class").run("grade class --assignment grid --out out").exits(0);
    let mut sample = open_and_check("class", &desk.read("out/index.html"));
    assert!(sample.texts(".card").len() >= 4);
    assert_eq!(sample.texts("#groups .card:has(.drawing + .drawing)"), [""; 0]);

    let samples: Vec<_> = (1..=8).map(|n| desk.result(&format!("student-0{n}"))).collect();
    let mut table =
        table_of(samples.iter().cycle().zip(1..=2000).map(|(sample, n)| SubmissionResult {
            student: format!("student-{n}"),
            ..sample.clone()
        }));
    table.rows[0].status = Status::NoSubmission;
    let page = class::html(&table);
    assert!(page.len() < 2 << 20, "{} bytes", page.len());

    let mut browser = open_and_check("class-2000", &page);
    assert_eq!(browser.texts(STUDENTS).len(), 25, "few rows are laid out");
    let bars = browser.texts(".histogram b");
    assert_eq!(bars.iter().map(|count| count.parse::<usize>().unwrap()).sum::<usize>(), 1999);
    assert_eq!(bars[10], "499");
    assert_eq!(browser.texts(".card").len(), sample.texts(".card").len());
    assert!(browser.texts(".card h3").iter().all(|heading| heading.ends_with("0 students")));
    let rates = browser.texts("#cases tbody td:nth-child(2)");
    assert!(rates.iter().map(|it| it.trim_end_matches('%').parse::<u8>().unwrap()).is_sorted());

    browser.evaluate("document.querySelector('#scores input').focus()");
    browser.call("Input.insertText", json!({ "text": "STUDENT-1999" }));
    assert_eq!(browser.texts(STUDENTS), ["student-1999"]);

    browser.open(&page);
    browser.click("#scores th button");
    assert_eq!(browser.texts(STUDENTS)[8..10], ["student-9", "student-10"]);
    browser.click("#scores .extent button");
    for direction in [1.0, -1.0] {
        browser.click(BY_SCORE);
        let mut scores = browser.texts(SCORES);
        assert_eq!((scores.len(), scores.pop()), (2000, Some(String::new())));
        assert!(scores.iter().map(|it| direction * it.parse::<f64>().unwrap()).is_sorted());
    }
}

#[test]
#[ignore = "needs Chromium"]
fn users_text_makes_no_element() {
    let results = unruly_results();
    let mut browser = open_and_check("unruly-class", &class::html(&table_of(results)));
    browser.click(BY_SCORE);
    assert_eq!(browser.evaluate("document.images.length + document.scripts.length"), 1);
    assert!(browser.texts(STUDENTS)[0].contains("<img src=x onerror=alert(1)>"));
}
