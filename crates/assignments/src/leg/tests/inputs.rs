//! Bad cases are refused with their cause.

use rstest::rstest;

use crate::leg::centres;
use crate::leg::forward;
use crate::leg::inverse;
use crate::leg::step::Step;
use crate::leg::workspace::Workspace;
use crate::tests::{assert_refused, read};

#[rstest]
#[case("leg: {thigh: 0}", "`thigh` has 0, which is not from 10 to 10000")]
#[case("leg: {calf: -200}", "`calf` has -200")]
#[case("leg: {hip: [0, 1e9]}", "`hip` has 1000000000")]
#[case("leg: {thigh: 10}", "at most 8 times")]
#[case("leg: {thihg: 10}", "did you mean `thigh`?")]
#[case("leg: {hip_degrees: [90, 0]}", "[least, greatest]")]
#[case("leg: {hip_degrees: [-180, 180]}", "a whole turn")]
#[case("leg: {knee_degrees: [-10, 90]}", "not from 0 to 180")]
#[case("window: {rows: 0}", "`rows` has 0, which is not from 1 to 64")]
#[case("window: {columns: 65}", "`columns` has 65")]
#[case("window: {height: 0}", "`height` has 0")]
fn a_bad_leg_or_window_is_refused(#[case] keys: &str, #[case] cause: &str) {
    assert_refused(&Workspace, keys, cause);
    assert_refused(&Step, &format!("{keys}, waypoints: [[0, 0]]"), cause);
}

#[rstest]
#[case(read(&forward::kind(), "degrees: []").err(), "1 to 1000 pairs")]
#[case(read(&forward::kind(), "degrees: [[0, 2000]]").err(), "not from -1080 to 1080")]
#[case(read(&inverse::kind(), "targets: [[1e39, 0]]").err(), "`targets`")]
#[case(read(&centres::kind(), "cells: [[10, 0]]").err(), "(row 10, column 0) is outside a window of 10 x 11")]
#[case(read(&Step, "waypoints: []").err(), "1 to 16 cells")]
#[case(read(&Step, "waypoints: [[0, 11]]").err(), "is outside")]
#[case(read(&Step, "waypoints: [[0, 0]], map: '.. .#'").err(), "`rows: 2` and `columns: 2`")]
#[case(read(&Step, "waypoints: [[0, 0]], map: '.. .'").err(), "row 1 has 1 cells")]
#[case(read(&Step, "waypoints: [[0, 0]], map: '.é'").err(), "'é' is no cell")]
#[case(read(&Step, "waypoints: [[0, 0]], map: '.?'").err(), "only `.` for free")]
#[case(read(&Step, "waypoints: [[0, 0]], map: ''").err(), "no rows")]
fn a_bad_list_or_map_is_refused(#[case] found: Option<String>, #[case] cause: &str) {
    assert!(found.as_ref().is_some_and(|found| found.contains(cause)), "{found:?}");
}
