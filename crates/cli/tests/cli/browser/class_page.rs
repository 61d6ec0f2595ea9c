use pathgrade_harness::{Audience, ClassTable, Status, SubmissionResult};
use pathgrade_report::class;
use serde_json::json;

use super::{look, open_and_check};
use crate::class::plain_text::{table_of, unruly_results};
use crate::support::{Desk, edit, right_grid};

const STUDENTS: &str = "#scores tbody td:first-child";
const SCORES: &str = "#scores tbody td:nth-child(2)";
const BY_SCORE: &str = "#scores th:nth-child(2) button";

#[test]
#[ignore = "group browser"]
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
    assert!(page.len() < 4 << 20, "{} bytes", page.len());

    let mut browser = open_and_check("class-2000", &page);
    assert_eq!(browser.texts(STUDENTS).len(), 25, "few rows are laid out");
    let bars = browser.texts(".histogram b");
    assert_eq!(bars.iter().map(|count| count.parse::<usize>().unwrap()).sum::<usize>(), 1999);
    assert_eq!(bars[10], "499");
    assert_eq!(browser.texts(".card").len(), sample.texts(".card").len());
    assert!(browser.texts(".card h3").iter().all(|heading| heading.trim().ends_with("0 students")));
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

fn search(browser: &mut super::Chromium, text: &str) -> Vec<String> {
    browser.evaluate("document.querySelector('#scores input').select()");
    browser.call("Input.insertText", json!({ "text": text }));
    browser.texts(STUDENTS)
}

fn is_in_view(browser: &mut super::Chromium, selector: &str) -> bool {
    let test = "it.width > 0 && it.left >= 0 && it.right <= innerWidth && it.top >= -1 && it.top < innerHeight";
    browser.evaluate(&format!(
        "(it => {test})(document.querySelector({selector:?}).getBoundingClientRect())"
    )) == true
}

#[test]
#[ignore = "group browser"]
fn a_name_leads_to_its_fault_in_two_clicks_on_a_phone_too() {
    let desk = Desk::new();
    let long = "Wolfeschlegelsteinhausenbergerdorff".repeat(3);
    desk.write("roster.csv", format!("id,name\n106,\"Søren Núñez\"\n2106,{long}\n107,Cy\n"));
    desk.write("class/106.rs", edit(&right_grid(), " || edges_meet()", ""))
        .write("class/2106.rs", edit(&right_grid(), " - IVec2::new(1, 1)", ""))
        .write("class/107.rs", right_grid());
    desk.run("grade class --assignment grid --roster roster.csv --out out").exits(0);
    let page = desk.read("out/index.html");
    let mut browser = open_and_check("named-class", &page);
    for width in [1100, 390] {
        look(&mut browser, width, "light", "none");
        browser.open(&page);
        browser.evaluate("document.querySelector('#scores table').scrollIntoView()");
        assert!(
            is_in_view(&mut browser, "#scores tbody tr:last-child td:nth-child(2)"),
            "the score, at {width}"
        );
        for typed in ["nunez soren", "106"] {
            assert_eq!(search(&mut browser, typed).len(), 1, "{typed}");
        }
        assert_eq!(browser.texts("#groups article:not([hidden]) .names a"), ["Søren Núñez"]);

        browser.click("#scores tbody a");
        assert!(is_in_view(&mut browser, ".student:target a"));
        assert!(browser.texts(".student:target")[0].contains("no-edge-crossing-test"));
        browser.click(".student:target a");
        assert!(is_in_view(&mut browser, ".card:target h3"));
        assert!(browser.texts(".card:target h3")[0].contains("no-edge-crossing-test"));
        assert_eq!(browser.texts(".card:target .drawing").len(), 1);
    }

    let mut public = ClassTable::new("grid", "test", Audience::Public);
    for pseudonym in ["p-58c7106a0000", "p-106000000000"] {
        let result =
            SubmissionResult { pseudonym: Some(pseudonym.to_owned()), ..desk.result("107") };
        public.add(result.for_audience(Audience::Public).unwrap());
    }
    browser.open(&class::html(&public));
    assert_eq!(search(&mut browser, "106"), [""; 0]);
    assert_eq!(search(&mut browser, "P-58c"), ["p-58c7106a0000"]);
    assert!(browser.texts(".note")[0].contains("feedback page"));
}

#[test]
#[ignore = "group browser"]
fn users_text_makes_no_element() {
    let results = unruly_results();
    let mut browser = open_and_check("unruly-class", &class::html(&table_of(results)));
    browser.click(BY_SCORE);
    assert_eq!(browser.evaluate("document.images.length + document.scripts.length"), 1);
    assert!(browser.texts(STUDENTS)[0].contains("<img src=x onerror=alert(1)>"));
}
