use std::collections::HashSet;

use pathgrade_harness::{Figure, Role};
use pathgrade_report::{Reruns, figure, student_page};
use serde_json::Value;

use super::chromium::Chromium;
use super::{DESKTOP, look, open_and_check};
use crate::class::plain_text::unruly_results;
use crate::support::{Desk, edit, failed, right_grid};

#[test]
#[ignore = "group browser"]
fn it_shows_the_score_and_draws_every_failure() {
    let desk = Desk::new();
    desk.write("grid.rs", edit(&right_grid(), " || edges_meet()", ""));
    desk.edit("grid.rs", "DownRight => (1, -1)", "DownRight => (1, 1)");
    desk.edit("grid.rs", "Sample solution: three tests", "Sample student");
    desk.run("check grid.rs --html page.html").exits(1);
    let result = desk.check("grid.rs");

    let mut browser = open_and_check("student", &desk.read("page.html"));
    assert_eq!(browser.seen("Log.entryAdded"), [] as [&Value; 0]);
    assert_eq!(browser.texts(".score"), [format!("Score {} / 100", result.score)]);
    assert_eq!(browser.texts(".topics tbody tr").len(), result.topics.len());
    assert_eq!(browser.texts("article h3").len(), 2);
    assert!(!browser.texts(".likely").is_empty());
    assert_eq!(browser.texts(".drawing figcaption"), ["Expected", "Yours", "Steps"]);
    assert!(browser.texts(".drawing li").contains(&"wrongly free".to_owned()));

    browser.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)");
    let drawn = browser.texts(".exhibits:has(.drawing)").len();
    assert_eq!(drawn, failed(&result).len() + 2, "each failure, and the two shrunk ones");
}

#[test]
#[ignore = "group browser"]
fn users_text_makes_no_element() {
    for (index, result) in unruly_results().iter().enumerate() {
        let page = student_page(result, &Reruns::new());
        let mut browser = open_and_check(&format!("unruly-student-{index}"), &page);
        assert_eq!(browser.evaluate("document.querySelectorAll('img, script').length"), 0);
        assert!(browser.texts("pre").iter().any(|it| it.contains("<img src=x onerror=alert(1)>")));
    }
}

#[test]
#[ignore = "group browser"]
fn every_role_in_every_form_looks_different_in_one_colour() {
    use Role::*;
    let roles = [Guide, Wall, Obstacle, Solid, Noted, Best, Theirs, Extra, Missing];
    let mut sampler = Figure::new("Every role", [0.0, 0.0], [9.0, 4.0]);
    for (role, x) in roles.into_iter().zip((0..).map(|x: u8| f32::from(x))) {
        let legend = format!("{role:?}");
        sampler.rectangle(role, &legend, [x, 0.0], [x + 0.8, 1.0]);
        sampler.line(role, &legend, [[x, 1.5], [x + 0.8, 2.0], [x, 2.8]]);
        sampler.dot(role, &legend, [x + 0.4, 3.4]);
        sampler.label([x + 0.4, 3.4], x.to_string());
    }
    let mut browser = Chromium::start();
    look(&mut browser, DESKTOP, "light", "none");
    let page = format!("<!doctype html><body>{}{}", figure::assets(), figure::html(&sampler));
    browser.open(&page);
    browser.keep_screenshot("roles");

    // Each swatch is put at the same place, so that only its shape can differ.
    browser.open(&(page + "<style>* { --role: #000 !important } figure { visibility: hidden } li svg { position: fixed; top: 0; left: 0 }</style>"));
    let clip = serde_json::json!({ "x": 0, "y": 0, "width": 32, "height": 24, "scale": 1 });
    let mut looks = HashSet::from([browser.picture(clip.clone())]);
    for (index, layer) in sampler.layers.iter().enumerate() {
        browser.evaluate(&format!(
            "document.querySelectorAll('li svg').forEach((it, n) => it.style.visibility = n == {index} ? 'visible' : '')"
        ));
        assert!(looks.insert(browser.picture(clip.clone())), "{:?} {:?}", layer.role, layer.form);
    }
}
