//! The reference and every right solution in Rust get full marks.

use std::fs;
use std::path::Path;

use pathgrade_harness::{Points, SubmissionResult};
use rstest::rstest;

use crate::support::{Desk, Ran, repository};

#[track_caller]
fn assert_scores_100(path: &Path, assignment: &str) {
    let line = ["check", path.to_str().unwrap(), "--assignment", assignment, "--format", "json"];
    let result: SubmissionResult = Ran::of(&mut Desk::new().command(&line)).exits(0).json();
    assert_eq!([result.score, result.max_score], [Points::from(100); 2], "{path:?}");
    assert!(result.cases.len() >= 100);
}

#[rstest]
fn each_scores_100(#[values("grid", "search", "navtree", "enemy", "leg")] assignment: &str) {
    let folder = fs::read_dir(repository("reference/solutions").join(assignment)).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension() == Some("rs".as_ref()));
    assert!(paths.len() >= 2);
    paths.push(repository("reference"));
    paths.iter().for_each(|path| assert_scores_100(path, assignment));
}

#[test]
fn the_references_grid_stands_alone() {
    assert_scores_100(&repository("reference/src/grid.rs"), "grid");
}
