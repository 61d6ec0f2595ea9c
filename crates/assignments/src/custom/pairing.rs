//! Pairs the items of two lists that have no order.
//!
//! With a tolerance, an item may be close to several others, and taking the first would fail a
//! right answer. So this is a bipartite matching, which starts from the items that are equal.

use std::collections::{HashMap, VecDeque};

/// Indices of items that have no partner. At least one is there.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Unpaired {
    pub missing: Option<usize>,
    pub extra: Option<usize>,
    /// Whether the extra one matches an expected item, which already has its partner.
    pub is_repeat: bool,
}

/// Enough to name a stray item, without comparing all of two long lists.
const MOST_EXTRAS_TRIED: usize = 20;

type IsClose<'a> = &'a dyn Fn(usize, usize) -> bool;

/// Items with the same key are equal. Others match only if `is_close` says so.
pub(super) fn pair_off(
    expected: &[String],
    actual: &[String],
    is_close: Option<IsClose<'_>>,
) -> Option<Unpaired> {
    let mut waiting = HashMap::<&str, Vec<usize>>::new();
    for (at, key) in actual.iter().enumerate().rev() {
        waiting.entry(key).or_default().push(at);
    }
    let mut partner_of_actual = vec![None; actual.len()];
    let mut lonely = Vec::new();
    for (at, key) in expected.iter().enumerate() {
        match waiting.get_mut(&**key).and_then(Vec::pop) {
            Some(equal) => partner_of_actual[equal] = Some(at),
            None => lonely.push(at),
        }
    }
    let missing = lonely.into_iter().find(|&at| {
        !is_close.is_some_and(|is_close| find_partner(at, &mut partner_of_actual, is_close))
    });

    let is_expected = |b: usize| {
        (0..expected.len()).any(|a| expected[a] == actual[b] || is_close.is_some_and(|it| it(a, b)))
    };
    let mut extras = (0..actual.len()).filter(|&at| partner_of_actual[at].is_none());
    let extra = match missing {
        // The pairing stopped early, so only an item that matches none is surely extra.
        Some(_) => extras.take(MOST_EXTRAS_TRIED).find(|&at| !is_expected(at)),
        None => Some(extras.next()?),
    };
    Some(Unpaired { missing, extra, is_repeat: extra.is_some_and(is_expected) })
}

/// Searches outwards for a free item, and moves each pair along the way to it.
fn find_partner(
    start: usize,
    partner_of_actual: &mut [Option<usize>],
    is_close: IsClose<'_>,
) -> bool {
    let count = partner_of_actual.len();
    // For an actual item: the expected one that would take it, and what that one would give up.
    let mut reached = HashMap::<usize, (usize, Option<usize>)>::new();
    let mut queue = VecDeque::from([(start, None)]);
    while let Some((taker, gives_up)) = queue.pop_front() {
        // An answer often has the reference's order, so the same index is tried first.
        for mut at in (0..count).map(|offset| (taker + offset) % count) {
            if reached.contains_key(&at) || !is_close(taker, at) {
                continue;
            }
            reached.insert(at, (taker, gives_up));
            if let Some(holder) = partner_of_actual[at] {
                queue.push_back((holder, Some(at)));
                continue;
            }
            loop {
                let (taker, gives_up) = reached[&at];
                partner_of_actual[at] = Some(taker);
                let Some(freed) = gives_up else { return true };
                at = freed;
            }
        }
    }
    false
}
