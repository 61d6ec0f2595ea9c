//! Holds the reference to answers that others computed. That data is not ours to ship, so these
//! tests run only on request, with `PATHGRADE_OUTSIDE_DATA` naming its folder.

use std::path::PathBuf;
use std::{env, fs};

use rstest::rstest;
use serde_json::Value;

use crate::support::{Desk, Ran};

pub(crate) fn outside(path: &str) -> PathBuf {
    PathBuf::from(env::var_os("PATHGRADE_OUTSIDE_DATA").expect("PATHGRADE_OUTSIDE_DATA is set"))
        .join(path)
}

#[rstest]
#[case::the_unity_courses_scenes("presets", 8)]
#[case::the_jts_relate_tests("jts", 40)]
#[ignore = "group outside-data"]
fn solve_reproduces_the_grids(#[case] folder: &str, #[case] count: usize) {
    let cases = outside(folder).join("cases.yaml");
    let solved: Vec<Value> =
        Ran::of(&mut Desk::new().command(&["solve", cases.to_str().unwrap(), "--format", "json"]))
            .json();
    let expected: Vec<Value> =
        serde_json::from_slice(&fs::read(outside(folder).join("answers.json")).unwrap()).unwrap();
    assert_eq!((solved.len(), expected.len()), (count, count));
    for (solved, expected) in solved.iter().zip(&expected) {
        assert_eq!((&solved["name"], &solved["rows"]), (&expected["name"], &expected["rows"]));
    }
}
