//! Each wrong answer is told the rule that it breaks, and where.

use pathgrade_harness::{CaseFault, Kind, Mistake, Objection, Role};
use rstest::rstest;

use super::all_pairs::AllPairs;
use crate::navtree::ask::{ClaimedNode, Reply};
use crate::navtree::facts::Fact;
use crate::navtree::judge::rules;
use crate::navtree::kind::Scripted;
use crate::navtree::script::Script;
use crate::tests::read;

/// Nodes 0, 1 and 2 are a triangle, 3 is buried, and 4 is linked to 1 alone.
const SCRIPT: &str = "
    map: {bounds: [[0, 0, 0], [12, 8, 4]], chunks: [3, 2, 1]},
    steps: [
      {add: [1, 2, 2]}, {add: [6, 2, 2]}, {box: [[0, 0, 0], [12, 4, 4]]}, {add: [3, 3, 2]},
      {add: [6, 6, 2]}, {add: [10, 2, 2]}, {add: [10, 3, 2]}, {add: [12, 2, 2]},
      links, {nearest: [8, 2, 2]}, {path: [[0, 2, 2], [11, 2, 2]]}, {path: [[0, 2, 2], [6, 7, 2]]}
    ]";
const LINKS_STEP: usize = 9;

fn script() -> Script {
    read(&Scripted, SCRIPT).unwrap()
}

/// Right replies, but for a change to that of one step after the dig.
fn replies(step: usize, change: impl FnOnce(&mut Reply)) -> Vec<Reply> {
    let mut replies = AllPairs::replies(&script());
    change(&mut replies[step - 2]);
    replies
}

fn judge(replies: Vec<Reply>) -> Result<(), Mistake> {
    Scripted.judge(&script(), &Scripted.facts(&script()), replies).map_err(|it| match it {
        Objection::Mistake(mistake) => mistake,
        Objection::Fault(fault) => panic!("{fault}"),
    })
}

type Lists = Vec<Vec<(ClaimedNode, f64)>>;

fn with_links(change: fn(&mut Lists)) -> Vec<Reply> {
    replies(LINKS_STEP, |reply| match reply {
        Reply::Links(lists) => change(lists),
        _ => unreachable!(),
    })
}

fn unlink(lists: &mut Lists, a: usize, b: usize) {
    lists[a].retain(|link| link.0 != b as ClaimedNode);
    lists[b].retain(|link| link.0 != a as ClaimedNode);
}

#[track_caller]
fn assert_breaks(replies: Vec<Reply>, step: usize, rule: &str, words: &str) {
    let Mistake { rule: broken, message, .. } = judge(replies).unwrap_err();
    assert_eq!(broken, rule, "{message}");
    assert!(message.starts_with(&format!("Step {step}: ")) && message.contains(words), "{message}");
}

fn add(accepted: bool) -> Reply {
    Reply::Add { accepted, stray: None }
}

fn sweep(accepted: bool, [from, to]: [f32; 2]) -> Reply {
    Reply::Add { accepted, stray: Some([[from, 2.0, 2.0], [to, 2.0, 2.0]]) }
}

fn path(nodes: &[ClaimedNode]) -> Reply {
    Reply::Path(Some(nodes.to_vec()))
}

#[rstest]
#[case(6, add(false), rules::ACCEPTED, "4 m away: node 1 at (6, 2, 2)")]
#[case(7, add(true), rules::SPACING, "only 1 m away: node 4")]
#[case(8, add(true), rules::BOUNDS, "0 <= x < 12")]
#[case(6, sweep(true, [10.0, 1.0]), rules::LOCAL, "which are not neighbours")]
#[case(6, sweep(true, [1.0, 6.0]), rules::LOCAL, "but the point joined (2, 0, 0)")]
#[case(6, sweep(true, [10.0, f32::NAN]), rules::LOCAL, "second of those is not a node")]
#[case(7, sweep(false, [10.0, 6.0]), rules::LOCAL, "then refused")]
#[case(10, Reply::Nearest(Some(0)), rules::NEAREST, "7 m away. The nearest is node 1")]
#[case(10, Reply::Nearest(Some(5)), rules::NEAREST, "node 5, which does not exist")]
#[case(10, Reply::Nearest(None), rules::NEAREST, "gave `None`")]
#[case(11, path(&[1, 4]), rules::PATH_ENDS, "must begin with")]
#[case(11, path(&[0, 1]), rules::PATH_ENDS, "must end with")]
#[case(11, path(&[0, 4]), rules::PATH_ON_LINKS, "No link joins node 0")]
#[case(11, path(&[0, 1, 0, 1, 4]), rules::PATH_ON_LINKS, "Node 0 comes twice")]
#[case(11, path(&[0, -1, 4]), rules::PATH_ON_LINKS, "There is no node -1")]
#[case(11, path(&[0, 2, 1, 4]), rules::SHORTEST, "A shortest path is [0, 1, 4], of 9 m")]
#[case(11, Reply::Path(None), rules::NO_PATH, "Links lead from node 0 to node 4")]
#[case(12, path(&[]), rules::NO_PATH, "No links lead from node 0 to node 3")]
fn a_wrong_reply_is_explained(
    #[case] step: usize,
    #[case] wrong: Reply,
    #[case] rule: &str,
    #[case] words: &str,
) {
    assert_breaks(replies(step, |reply| *reply = wrong), step, rule, words);
}

#[rstest]
#[case(|all: &mut Lists| unlink(all, 1, 4), rules::NEW_LINKS, "clear in step 6")]
#[case(|all: &mut Lists| unlink(all, 0, 1), rules::OLD_LINKS, "when node 2 joined")]
#[case(|all: &mut Lists| all[4].clear(), rules::SYMMETRIC, "which lists none back")]
#[case(|all: &mut Lists| all[0].push((4, 9.0)), rules::NO_FAR_LINKS, "not neighbours")]
#[case(|all: &mut Lists| all[1].push((3, 4.0)), rules::NO_BLOCKED_LINKS, "way in step 5")]
#[case(|all: &mut Lists| all[4].push((1, 4.0)), rules::LISTED_ONCE, "twice")]
#[case(|all: &mut Lists| all[3].push((3, 0.0)), rules::LISTED_ONCE, "itself")]
#[case(|all: &mut Lists| all[4][0].1 = 4.002, rules::LINK_LENGTH, "which is 4 m away")]
#[case(|all: &mut Lists| all[4][0].1 = f64::NAN, rules::LINK_LENGTH, "length NaN")]
fn a_wrong_link_is_explained(
    #[case] change: fn(&mut Lists),
    #[case] rule: &str,
    #[case] words: &str,
) {
    assert_breaks(with_links(change), LINKS_STEP, rule, words);
}

#[test]
fn ties_and_noise_are_accepted() {
    for node in [1, 4] {
        assert_eq!(judge(replies(10, |reply| *reply = Reply::Nearest(Some(node)))), Ok(()));
    }
    assert_eq!(judge(with_links(|all| all[4][0].1 = 4.001)), Ok(()));
}

#[test]
fn wrong_links_are_drawn_by_layer_with_chunk_walls() {
    let replies = with_links(|all| {
        unlink(all, 1, 4);
        all[0].push((4, 9.0));
    });
    let figures = Scripted.draw(&script(), &Scripted.facts(&script()), Some(replies.clone()));
    let roles: Vec<Role> = figures[0].layers.iter().map(|layer| layer.role).collect();
    assert!([Role::Wall, Role::Missing, Role::Extra].iter().all(|role| roles.contains(role)));

    let panels = judge(replies).unwrap_err().panels;
    let text = panels.into_iter().flat_map(|panel| [vec![panel.title], panel.lines].concat());
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("wrong_links", text.collect::<Vec<_>>().join("\n"));
    });
}

#[test]
fn a_snapshot_that_was_edited_by_hand_is_named() {
    let mut facts = Scripted.facts(&script());
    facts[0] = Fact::Added(vec![[0, 99]]);
    let judged = Scripted.judge(&script(), &facts, AllPairs::replies(&script()));
    assert_eq!(judged, Err(CaseFault::unfit_snapshot().into()));
}
