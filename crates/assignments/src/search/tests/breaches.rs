//! Each wrong answer gets its rule, and the place where it breaks it.

use pathgrade_harness::{Kind, Mistake, Role};
use rstest::rstest;

use crate::search::facts::Status::{self, Complete, InProgress, InitializationError, Partial};
use crate::search::path::FindPath;
use crate::search::rules::*;
use crate::search::session::{Reply, Transcript};
use crate::tests::read;

/// The route through node 1 costs 8, and the one through node 2 costs 10.
const DIAMOND: &str = "nodes: [[0, 0], [4, 0], [4, 3], [8, 0]], \
                       edges: [[0, 1], [0, 2], [1, 3], [2, 3]]";
/// Nodes 1 and 2 are both 5 from the goal, and cost 3 and 13.
const CUT_OFF: &str = "nodes: [[0, 0], [3, 0], [13, 0], [8, 0]], edges: [[0, 1], [0, 2]]";
const WALL: &str = r#"map: "...\nS#G", cut_corners: true"#;

fn judge(keys: &str, calls: &[&[usize]], reply: (Status, &[i64], f64, f64)) -> Result<(), Mistake> {
    let (problem, (status, path, cost_so_far, estimated_total)) =
        (read(&FindPath, keys).unwrap(), reply);
    let reply = Some(Reply { status, path: path.to_vec(), cost_so_far, estimated_total });
    let calls = calls.iter().map(|asked| asked.to_vec()).collect();
    FindPath.judge(&problem, &FindPath.facts(&problem), Transcript { calls, reply })
}

#[rstest]
#[case(DIAMOND, &[0, 2], Complete, &[0, 2, 3], BEST_FIRST, "total of 10, while node 1 waited at 8")]
#[case(DIAMOND, &[1], Complete, &[0, 1, 3], ONLY_OPEN, "node 1, which is no neighbour")]
#[case(DIAMOND, &[], Complete, &[0, 1, 3], ONLY_OPEN, "ended at the goal")]
#[case(DIAMOND, &[0, 1, 3, 2], Complete, &[0, 1, 3], COMPLETE, "That is the goal")]
#[case(DIAMOND, &[0, 1], Complete, &[0, 2, 3], CHEAPEST, "costs 10, and the cheapest costs 8")]
#[case(DIAMOND, &[0, 1], Complete, &[0, 3], EDGES, "Step 1 goes from node 0 to node 3")]
#[case(DIAMOND, &[0, 1], Complete, &[0, 4], EDGES, "has 4, which is no node")]
#[case(DIAMOND, &[0, 1], Complete, &[1, 3], ENDS, "begins with node 1")]
#[case(DIAMOND, &[0, 1], Complete, &[0, 1], ENDS, "ends with node 1")]
#[case(DIAMOND, &[0, 1], Complete, &[0, 1, 0, 1, 3], ENDS, "already visited")]
#[case(DIAMOND, &[0, 1], Complete, &[0, 1, 3], REPORT, "`cost_so_far` is NaN, and should be 8")]
#[case(DIAMOND, &[0, 1], Partial, &[0, 1], PARTIAL, "node 3 waited")]
#[case(DIAMOND, &[0], InProgress, &[], PROGRESS, "no limit")]
#[case(DIAMOND, &[], InitializationError, &[], REFUSE, "nothing is wrong")]
#[case(CUT_OFF, &[0, 1, 2], Complete, &[0, 1], PARTIAL, "no path leads")]
#[case(CUT_OFF, &[0, 1, 2], Partial, &[0], NEAREST, "is 8. That of node 1 is 5")]
#[case(WALL, &[0, 4], Complete, &[0, 1, 2], EDGES, "node 1 at (1, 0), which is a blocked cell")]
fn a_breach_is_named(
    #[case] keys: &str,
    #[case] asked: &[usize],
    #[case] status: Status,
    #[case] path: &[i64],
    #[case] rule: &str,
    #[case] place: &str,
) {
    let mistake = judge(keys, &[asked], (status, path, f64::NAN, 0.0)).unwrap_err();
    assert_eq!(mistake.rule, rule, "{}", mistake.message);
    assert!(mistake.message.contains(place), "{}", mistake.message);
}

#[test]
fn the_figure_marks_the_node_that_was_out_of_turn() {
    let problem = read(&FindPath, DIAMOND).unwrap();
    let transcript = Transcript { calls: vec![vec![0, 2]], reply: None };
    let figures = FindPath.draw(&problem, &FindPath.facts(&problem), Some(transcript));
    let mark = figures[1].layers.iter().find(|layer| layer.role == Role::Extra).unwrap();
    let label = figures[1].labels.iter().find(|label| label.text == "2").unwrap();
    assert_eq!(mark.path, format!("M{} {}h0", label.x, label.y));
}

#[test]
fn only_an_exact_tie_demands_the_cheaper_end() {
    let dearer = |keys: &str| judge(keys, &[&[0, 1, 2]], (Partial, &[0, 2], 13.0, 18.0));
    assert_eq!(dearer(CUT_OFF), Ok(()));
    assert_eq!(dearer(&format!("{CUT_OFF}, exact_ties: true")).unwrap_err().rule, TIES);
}

#[test]
fn calls_are_held_to_the_budget_from_both_sides() {
    let keys = format!("{DIAMOND}, budget: 1");
    let rule =
        |calls| judge(&keys, calls, (Complete, &[0, 1, 3], 8.0, 8.0)).err().map(|it| it.rule);
    assert_eq!(rule(&[&[0, 0], &[1, 3]]), None);
    assert_eq!(rule(&[&[0, 1]]).as_deref(), Some(BUDGET));
    // Four entries were pushed.
    assert_eq!(rule(&[&[0], &[1], &[], &[], &[]]), None);
    assert_eq!(rule(&[&[0], &[1], &[], &[], &[], &[]]).as_deref(), Some(PROGRESS));
}
