//! Nothing of a hidden case reaches a student, by any way out.

use pathgrade_harness::Visibility;
use pathgrade_report::{Reruns, check_text, student_page};
use rstest::rstest;
use walkdir::WalkDir;

use crate::support::{Desk, failed, grid_that_first};

const HIDDEN_CASE: &str = "
  - name: classified-name
    visibility: hidden
    about: classified-about
    hint: classified-hint
    origin: [-735, 0]
    size: [3, 3]
    cell: 1
    obstacles: [[[-735, 0], [-733, 0], [-733, 2]]]
";
/// The code below prints its word only in the hidden case, and does not hold it whole.
const TELLTALES: [&str; 5] = ["classified", "-735", "origin:", "Shrunk", "<figure"];

#[rstest]
#[case::wrong_answer("return Grid::new(40, 1)")]
#[case::panic("panic!(\"{word} {origin:?}\")")]
fn a_hidden_failure_leaves_only_its_verdict(#[case] failure: &str) {
    let desk = Desk::with_course("");
    desk.write("course/grid/size.yaml", desk.read("course/grid/size.yaml") + HIDDEN_CASE);
    desk.run("snapshot --course course").exits(0);
    let code = format!(
        "if (-736.0..-734.0).contains(&origin.x) {{ let word = \"classi\".to_owned() + \"fied\"; \
         println!(\"{{word}} {{origin:?}}\"); eprintln!(\"{{word}}\"); {failure}; }}"
    );
    desk.write("class/ada/grid.rs", grid_that_first(&code).0);

    // Staff see it all, which shows that there is something to hide.
    desk.run("grade class --course course --out out").exits(0);
    let uncut = desk.result("ada");
    let [case] = failed(&uncut)[..] else { panic!("{:#?}", failed(&uncut)) };
    assert!(case.outcome.output.contains("classified") && case.outcome.minimal.is_some());
    assert!(desk.read("out/index.html").contains("classified-name"));

    let text = desk.run("check class/ada --course course --html").exits(1).says("of 1 hidden case");
    let json = desk.run("check class/ada --course course --format json").exits(1);
    let asked = desk.run("check class/ada --course course --case size/classif*").exits(2);
    assert!(!desk.path("class/ada/.pathgrade/shrunk").exists());
    let files = WalkDir::new(desk.path("class/ada")).into_iter().flatten();
    let files = files.filter_map(|file| std::fs::read_to_string(file.path()).ok());
    let from_staffs_copy = [student_page, check_text].map(|show| show(&uncut, &Reruns::new()));
    let streams = [text.out, text.err, json.out.clone(), json.err, asked.out, asked.err];
    for shown in
        streams.into_iter().chain(files.filter(|it| !it.contains(&code))).chain(from_staffs_copy)
    {
        assert_eq!(TELLTALES.iter().find(|word| shown.contains(*word)), None, "{shown}");
    }
}

#[test]
fn a_secrets_cases_are_hidden_and_their_visible_fellows_teach() {
    let desk = Desk::with_course("");
    desk.write("course/secret.txt", "a secret that is long enough");
    desk.write("grid.rs", grid_that_first("println!(\"{origin:?}\"); assert!(false);").0);
    let ran = desk.run("check --course course --html").exits(1).says("30 crashed, of 40 hidden");
    assert!(!ran.err.contains("no secret"));
    assert!(!desk.read(".pathgrade/report.html").contains("secret-"));

    let json: serde_json::Value = desk.run("check --course course --format json").json();
    let cases = json["cases"].as_array().unwrap().iter();
    let hidden: Vec<_> =
        cases.filter(|it| it["visibility"] == serde_json::json!(Visibility::Hidden)).collect();
    assert_eq!(hidden.len(), 40);
    for case in hidden {
        let keys: Vec<&str> = case.as_object().unwrap().keys().map(String::as_str).collect();
        let allowed =
            ["id", "topic", "origin", "visibility", "max_score", "score", "verdict", "seconds"];
        assert_eq!(keys, allowed);
    }
}
