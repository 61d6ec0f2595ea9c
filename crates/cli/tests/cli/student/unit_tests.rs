//! A student's own unit tests, in the folder that `new` makes.

use std::process::Command;

use pathgrade_harness::Status;
use rstest::rstest;

use crate::support::{Desk, Ran, edit, repository_text};

fn cargo(desk: &Desk, arguments: &[&str]) -> Ran {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments).arg("--offline").current_dir(desk.path("mine"));
    let output = cargo.env("CARGO_TARGET_DIR", desk.path("target")).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

#[rstest]
#[case("search", "search.rs")]
#[case("navtree", "navtree/mod.rs")]
#[case("leg", "leg/mod.rs")]
#[case("enemy", "enemy/mod.rs")]
fn the_starters_test_fails_until_the_work_is_done(#[case] id: &str, #[case] reference: &str) {
    let (desk, file) = (Desk::new(), format!("mine/{id}.rs"));
    desk.run(&format!("new {id} mine")).exits(0);
    let unwritten = cargo(&desk, &["test"]).exits(101);
    assert!(!unwritten.err.contains("warning"), "{}", unwritten.err);
    unwritten.says("not yet implemented").says("0 passed; 1 failed");

    let starter = desk.read(&file);
    let tests = &starter[starter.find("#[cfg(test)]").unwrap()..];
    let solution = format!(
        "#![allow(unused)]
         #[path = \"reference/astar/mod.rs\"] mod astar;
         #[path = \"reference/{reference}\"] mod {id};
         use {{{id}::*, pathgrade_sdk::prelude::*}};"
    );
    desk.copy("reference/src", "mine/reference").write(&file, solution + tests);
    cargo(&desk, &["test", "--lib"]).exits(0).says("\ntest tests::");
}

#[test]
fn graded_code_cannot_use_the_aids() {
    let desk = Desk::new();
    desk.run("new search mine").exits(0);
    let check = || desk.check("mine --case partial/*");
    let starter = desk.read("mine/search.rs");
    let tests = &starter[starter.find("#[cfg(test)]").unwrap()..];
    let right = repository_text("reference/solutions/search/plain_lists.rs") + tests;
    desk.write("mine/search.rs", &right);
    let result = check();
    assert_eq!((result.status, result.score), (Status::Graded, result.max_score));

    desk.write("mine/search.rs", right + "pub use pathgrade_sdk::testing::TestSearch;");
    let result = check();
    assert_eq!(result.status, Status::BuildFailed);
    assert!(result.message.unwrap().contains("`testing`"));
    cargo(&desk, &["build"]).exits(101).says("`testing`");
}

#[test]
fn the_guides_tests_pass_with_right_solutions() {
    let guide = repository_text("docs/students/unit-tests.md");
    let example = |language: &str| {
        guide.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
    };
    let desk = Desk::new();
    desk.run("new search mine").exits(0);
    let right = repository_text("reference/solutions/search/plain_lists.rs");
    desk.write("mine/search.rs", right + example("rust"));
    cargo(&desk, &["test"]).exits(0).says("1 passed; 0 failed");

    desk.run("new search python --lang python").exits(0);
    let solutions = [
        ("search", "plain_dicts"),
        ("navtree", "plain_scans"),
        ("leg", "cosine_law"),
        ("enemy", "one_class"),
    ];
    for (id, name) in solutions {
        desk.copy(&format!("reference/solutions/{id}/{name}.py"), &format!("python/{id}.py"));
    }
    desk.write("python/test_search.py", example("python"))
        .write("python/test_others.py", include_str!("unit_tests.py"));
    let mut python = Command::new(if cfg!(windows) { "python" } else { "python3" });
    python.args(["-m", "unittest"]).current_dir(desk.path("python"));
    Ran::of(&mut python).exits(0).says("Ran 4 tests");

    let check = || desk.check("python --assignment search --case partial/*");
    let result = check();
    assert_eq!((result.score, result.warnings), (result.max_score, vec![]));
    let import = "import math\n";
    let with_aids = format!("{import}import pathgrade_testing\n");
    desk.write("python/search.py", edit(&desk.read("python/search.py"), import, &with_aids));
    assert!(check().message.unwrap().contains("pathgrade_testing"));
}
