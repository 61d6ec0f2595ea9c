//! Names a fault by what the judge says of it, where it says that of hardly any other.
//!
//! Right answers may differ, as meshes do. One slip then fails other cases, with other answers, in
//! another student's code, and [`super::matching`] is left in doubt.

use std::collections::HashMap;

use pathgrade_harness::{FaultRecord, LikelyFault, Sign};

use super::matching::Seen;

/// A wording is a fault's own if it makes up so many times more of its failures than of any other's.
const LEAD: usize = 3;
/// A submission that draws the wording so many times as often has a wider fault.
const TOO_WIDE: usize = 4;

type Counts = HashMap<[u16; 2], usize>;

/// Further faults, whose wordings none of those that are `named` already could have drawn.
pub(super) fn by_wording(
    faults: &[FaultRecord],
    seen: &[Seen<'_>],
    named: &[LikelyFault],
) -> Vec<LikelyFault> {
    let all = Vec::from_iter(faults.iter().map(|fault| (fault, counts(fault))));
    let is_named = |fault: &FaultRecord| named.iter().any(|it| it.name == fault.name);
    let name = |(fault, own): &(&FaultRecord, Counts)| {
        let is_its_own = |wording: &[u16; 2], count: usize| {
            let rivals = all.iter().filter(|(other, _)| other.name != fault.name);
            let mut rivals =
                rivals.filter_map(|(other, theirs)| Some((other, theirs.get(wording)?)));
            rivals.all(|(other, theirs)| {
                !is_named(other) && LEAD * theirs * fault.fails.len() <= count * other.fails.len()
            })
        };
        let own: Counts = own
            .iter()
            .filter(|&(it, &count)| is_its_own(it, count))
            .map(|(&it, &count)| (it, count))
            .collect();
        let wording_of = |sign: Option<Sign>| sign?.wording().filter(|it| own.contains_key(it));
        let recorded = |it: &Seen<'_>| wording_of(fault.fails.get(&it.id).copied());
        let due = seen.iter().filter_map(recorded).count();
        let drawn = Vec::from_iter(seen.iter().filter(|it| wording_of(it.sign).is_some()));
        let alike = drawn.iter().filter(|it| wording_of(it.sign) == recorded(it)).count();
        let is_sure = 2 * own.values().sum::<usize>() >= fault.fails.len()
            && alike >= due.div_ceil(2).max(2)
            && drawn.len() <= TOO_WIDE * due;
        let cases = Vec::from_iter(drawn.iter().filter_map(|it| it.case).map(str::to_owned));
        let (name, explanation) = (fault.name.clone(), fault.explanation.clone()?);
        (is_sure && !cases.is_empty()).then_some(LikelyFault { name, explanation, cases })
    };
    all.iter().filter(|(fault, _)| !is_named(fault)).filter_map(name).collect()
}

fn counts(fault: &FaultRecord) -> Counts {
    let mut counts = Counts::new();
    for wording in fault.fails.values().filter_map(|sign| sign.wording()) {
        *counts.entry(wording).or_default() += 1;
    }
    counts
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::super::tests::{records, seen};

    #[rstest]
    #[case::on_some_other_cases("..aaaa......", "left")]
    #[case::on_too_few_of_its_own("...aaaa.....", "")]
    #[case::words_that_two_faults_draw("........cccc", "")]
    #[case::far_more_often("aaaaaaaaaaaaaaaaa", "")]
    fn a_fault_is_named_by_words_that_are_its_own(#[case] student: &str, #[case] due: &str) {
        let named = super::by_wording(&records(), &seen(student), &[]);
        assert_eq!(Vec::from_iter(named.into_iter().map(|it| it.name)).join(" "), due);
    }
}
