//! Holds the reference and the judge to the all-pairs model.

use pathgrade_harness::Kind;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::all_pairs::AllPairs;
use crate::navtree::ask::Reply;
use crate::navtree::kind::Scripted;
use crate::navtree::map::Map;
use crate::navtree::script::{Script, Step};
use crate::navtree::{facts, validate};
use crate::tests::{authored, generated, seeded};

/// The model's paths take a time that grows with the cube of this.
const MOST_CALLS: usize = 120;

/// The facts come from the reference, so the model passes only if the two agree.
fn assert_agrees(script: &Script) {
    let (facts, from_reference): (Vec<_>, Vec<_>) = facts::solve(script).into_iter().unzip();
    for replies in [AllPairs::replies(script), from_reference] {
        assert_eq!(Scripted.judge(script, &facts, replies), Ok(()), "{script:?}");
    }
}

/// Points lie on half metres, so walls, ties and the spacing limit are all met often. Some chunks
/// are narrower than the spacing.
fn scripts() -> impl Strategy<Value = Script> {
    let widths = select(&[1.0, 2.0, 4.0][..]);
    let map = ([widths.clone(), widths.clone(), widths], select(&[0.5, 1.25, 2.5][..]));
    let map = map.prop_map(|(widths, spacing): ([f32; 3], f32)| Map {
        bounds: [[-4.0, 0.0, -8.0], [4.0, 4.0, 0.0]],
        chunks: [8.0 / widths[0], 4.0 / widths[1], 8.0 / widths[2]].map(|count| count as usize),
        spacing,
        voxel: 0.25,
        agent: 0.5,
    });
    let point = || [-9..=9i8, 0..=8, -17..=1].prop_map(|at| at.map(|n| f32::from(n) / 2.0));
    let step = prop_oneof![
        12 => point().prop_map(Step::Add),
        4 => (point(), point()).prop_map(|(from, to)| Step::Tunnel { from, to, radius: 1.5 }),
        2 => point().prop_map(|at| Step::Nearest(at.map(|at| at * 2.0))),
        2 => [point(), point()].prop_map(Step::Path),
    ];
    (map, prop::collection::vec(step, 1..80))
        .prop_map(|(map, steps)| Script { map, steps: [steps, vec![Step::Links]].concat() })
        .prop_filter("rounding would decide", |script| validate::check(script).is_ok())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_scripts_agree_with_the_model(script in scripts()) {
        assert_agrees(&script);
    }

    #[test]
    fn any_one_link_dropped_from_one_end_is_caught(script in scripts(), pick: Index) {
        let mut replies = AllPairs::replies(&script);
        let Some(Reply::Links(lists)) = replies.last_mut() else { unreachable!() };
        let mut linked: Vec<_> = lists.iter_mut().filter(|list| !list.is_empty()).collect();
        prop_assume!(!linked.is_empty());
        let list = pick.get_mut(&mut linked);
        list.remove(pick.index(list.len()));
        prop_assert!(Scripted.judge(&script, &Scripted.facts(&script), replies).is_err());
    }
}

#[test]
fn generated_scripts_agree_with_the_model() {
    let fair: Vec<Script> = generated(&Scripted, 500).collect();
    assert!(fair.len() > 850, "only {} are fair", fair.len());
    fair.iter().for_each(assert_agrees);
}

#[test]
fn the_suites_own_scripts_agree_with_the_model() {
    let mut small = authored(&Scripted);
    small.retain(|script| script.calls().count() <= MOST_CALLS);
    assert!(small.len() >= 90);
    small.iter().for_each(assert_agrees);
}
