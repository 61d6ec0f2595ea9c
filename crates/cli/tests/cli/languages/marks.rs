//! A language makes no difference to a mark.

use pathgrade_harness::{Points, Status, Verdict};
use rstest::rstest;

use super::{FOREIGN, Work, assert_has};
use crate::languages::Language;
use crate::support::{Desk, failed};

/// The same mistake as an edit of each language's right solution, in the order of `Language::ALL`.
type Fault = [(&'static str, &'static str); 5];

#[rustfmt::skip]
const GRID_FAULTS: &[Fault] = &[
    [(".floor()", ".ceil()"), ("floorf", "ceilf"), ("std::floor", "std::ceil"), ("FloorToInt", "CeilToInt"), ("math.floor", "math.ceil")],
    [(" || edges_meet()", ""), (" || edges_meet", ""), (" || edges_meet", ""), (" || edgesMeet", ""), (" or edges_meet", "")],
    [("vertex_in_cell() || ", ""), ("vertex_in_cell || ", ""), ("vertex_in_cell || ", ""), ("vertexInCell || ", ""), ("vertex_in_cell or ", "")],
    [("meets(obstacle.int_points(), min, max)", "meets(obstacle.int_points(), min - IVec2::new(1, 1), max + IVec2::new(1, 1))"),
     ("inset = 1", "inset = 0"), ("inset = 1", "inset = 0"), ("inset = 1", "inset = 0"), ("inset = 1", "inset = 0")],
    [("else { return false }", "else { panic!() }"), ("grid != NULL && ", ""), ("grid != nullptr && ", ""), ("grid != null && ", ""), ("grid is not None and ", "")],
    [("=> (1, -1)", "=> (1, 1)"), ("{1, -1}", "{1, 1}"), ("{1, -1}", "{1, 1}"), ("down + Vector2Int.right", "one"), ("(1, -1)", "(1, 1)")],
];

#[rustfmt::skip]
const SEARCH_FAULTS: &[Fault] = &[
    [("route.cost >= old.cost", "true"), (" && so_far >= old->cost", ""), (" && route.cost >= old->second.cost", ""), (" && soFar >= old.CostSoFar", ""), (" and route.cost >= old.cost", "")],
    [("h(there, target)", "h(here, there)"), ("h(there, target)", "h(here, there)"), ("h(there, target)", "h(here, there)"), ("H(there, target)", "H(here, there)"), ("h(there, target)", "h(here, there)")],
    [("0..budget", "0..=budget"), ("spent < ", "spent <= "), ("spent < ", "spent <= "), ("spent < ", "spent <= "), ("range(request.budget)", "range(request.budget + 1)")],
    [("if h_is_null", "if true"), ("request.h_is_null", "true"), ("request.h_is_null", "true"), ("H == HeuristicNull", "true"), ("request.h_is_null", "True")],
    [(" || budget < 1", ""), (" || request.budget < 1", ""), (" || request.budget < 1", ""), (" || maxNumNodesToExplore < 1", ""), (" or request.budget < 1", "")],
    [(".abs() + ", ".abs() - "), (") + fabsf", ") - fabsf"), (") + std::abs", ") - std::abs"), (") + Mathf.Abs", ") - Mathf.Abs"), (") + abs", ") - abs")],
];

#[rstest]
#[case("grid", GRID_FAULTS)]
#[case("search", SEARCH_FAULTS)]
#[ignore = "group toolchains"]
fn in_a_mixed_class_right_work_gets_100_and_a_fault_loses_the_same_cases(
    #[case] id: &str,
    #[case] faults: &[Fault],
) {
    let desk = Desk::new();
    for (column, language) in Language::ALL.into_iter().enumerate() {
        let right = Work::right(id, language);
        let faulty =
            faults.iter().map(|fault| right.clone().edit(fault[column].0, fault[column].1));
        for (number, work) in [right.clone()].into_iter().chain(faulty).enumerate() {
            desk.write(&format!("class/{}-{number}/{}", language.key(), work.name), work.text);
        }
    }
    desk.run("grade class --out out").exits(0);
    let lost = |language: Language, number| {
        let result = desk.result(&format!("{}-{number}", language.key()));
        assert_eq!(result.status, Status::Graded, "{:?}", result.message);
        (failed(&result).iter().map(|case| case.info.id.clone()).collect::<Vec<_>>(), result.score)
    };
    for language in FOREIGN {
        assert_eq!(lost(language, 0), (Vec::new(), Points::from(100)), "{language:?}");
        for number in 1..=faults.len() {
            assert!(lost(Language::Rust, number).1 < Points::from(100));
            assert_eq!(
                lost(language, number),
                lost(Language::Rust, number),
                "{language:?}, fault {number}"
            );
        }
    }
}

#[rstest]
#[ignore = "group toolchains"]
fn a_starter_builds_and_scores_nothing(
    #[values("grid", "search")] id: &str,
    #[values("c", "cpp", "csharp")] language: &str,
) {
    let desk = Desk::new();
    desk.run(&format!("new {id} --lang {language}")).exits(0);
    let result = desk.check(id);
    assert_eq!((result.status, result.score), (Status::Graded, Points::ZERO));
    for case in &result.cases {
        assert_eq!(case.outcome.verdict, Verdict::NotImplemented, "{case:?}");
        assert!(case.outcome.failure.as_ref().unwrap().place.is_some(), "{case:?}");
    }
    assert_has(&result.warnings[0], "is still \"Your Name\"");
}
