//! Picks the few faults that together fail most like a submission, and doubts each of them.
//!
//! Silence is better than a wrong name. The numbers were set on solutions that were written from the
//! handouts alone; docs/contributors/correctness.md has the result.

use pathgrade_harness::{FaultRecord, LikelyFault, Likeness, Outcome, Sign};

pub(super) const MOST_FAULTS: usize = 3;
/// What it counts against a fault that the submission passes an input which it fails.
const MISS: isize = 4;
/// So that of two explanations which fit alike, the one with fewer faults wins.
const COST_OF_A_FAULT: isize = 1;

/// What came of a case or a probe.
pub(super) struct Seen<'a> {
    /// As the records have it.
    pub id: String,
    /// As the result has it. `None` for a probe.
    pub case: Option<&'a str>,
    /// `None` for a pass.
    pub sign: Option<Sign>,
}

impl<'a> Seen<'a> {
    /// `None` if the outcome tells nothing, as that of a function which is not written yet does.
    pub(super) fn of(id: String, case: Option<&'a str>, outcome: &Outcome) -> Option<Self> {
        (outcome.passed() || outcome.sign.is_some()).then_some(Self {
            id,
            case,
            sign: outcome.sign,
        })
    }
}

/// How one fault's failures compare with the submission's.
struct Fit<'a> {
    fault: &'a FaultRecord,
    /// For each thing seen, if both fail it.
    likeness: Vec<Option<Likeness>>,
    /// How many the fault fails and the submission passes.
    misses: usize,
}

/// Faults that are taken to be there at once.
struct Guess<'a> {
    fits: Vec<&'a Fit<'a>>,
    score: isize,
}

/// Those of the best guess, and those that would take their places. Probes should tell these apart.
pub(super) fn suspects<'a>(faults: &'a [FaultRecord], seen: &[Seen<'_>]) -> Vec<&'a FaultRecord> {
    let fits = fits(faults, seen);
    let best = Guess::best(&fits, None);
    let rivals = best.fits.iter().flat_map(|fit| Guess::best(&fits, Some(fit)).fits);
    let names = Vec::from_iter(best.fits.iter().copied().chain(rivals).map(|fit| &fit.fault.name));
    names.into_iter().filter_map(|name| faults.iter().find(|it| it.name == *name)).collect()
}

/// Those of the best guess that withstand every doubt.
pub(super) fn confident(faults: &[FaultRecord], seen: &[Seen<'_>]) -> Vec<LikelyFault> {
    let fits = fits(faults, seen);
    let best = Guess::best(&fits, None);
    let is_sure = |fit: &&&Fit<'_>| best.is_sure_of(fit, Guess::best(&fits, Some(fit)).score, seen);
    let named = |fit: &&Fit<'_>| {
        let is_its =
            |&at: &usize| fit.likeness[at].is_some() && best.others_at(fit, at) <= fit.likeness[at];
        let cases = Vec::from_iter(
            (0..seen.len()).filter(is_its).filter_map(|at| seen[at].case).map(str::to_owned),
        );
        let (name, explanation) = (fit.fault.name.clone(), fit.fault.explanation.clone()?);
        (!cases.is_empty()).then_some(LikelyFault { name, explanation, cases })
    };
    best.fits.iter().filter(is_sure).filter_map(named).collect()
}

fn fits<'a>(faults: &'a [FaultRecord], seen: &[Seen<'_>]) -> Vec<Fit<'a>> {
    let fit = |fault: &'a FaultRecord| {
        let both = seen.iter().map(|it| (fault.fails.get(&it.id), it.sign));
        let misses = both.clone().filter(|(its, theirs)| its.is_some() && theirs.is_none()).count();
        let likeness = Vec::from_iter(both.map(|(its, theirs)| Some(its?.likeness(theirs?))));
        (likeness.iter().flatten().count() >= (2 * misses).max(1)).then_some(Fit {
            fault,
            likeness,
            misses,
        })
    };
    faults.iter().filter_map(fit).collect()
}

fn weight(likeness: Option<Likeness>) -> isize {
    match likeness {
        // Another fault may have struck first, so this counts neither way.
        None | Some(Likeness::Different) => 0,
        Some(Likeness::SameRule) => 1,
        Some(Likeness::SameWording) => 2,
        Some(Likeness::Same) => 6,
    }
}

impl Fit<'_> {
    /// Breaking the same rule in the same cases is not enough to account for a failure.
    fn is_plausible(&self) -> bool {
        let shared = self.likeness.iter().flatten();
        3 * shared.clone().filter(|it| **it >= Likeness::SameWording).count() >= shared.count()
    }
}

impl<'a> Guess<'a> {
    /// Adds the fault that explains the most of what is left, for as long as one explains anything.
    fn best(fits: &'a [Fit<'a>], without: Option<&Fit<'_>>) -> Self {
        let mut guess = Self { fits: Vec::new(), score: 0 };
        let allowed =
            fits.iter().filter(|it| without.is_none_or(|banned| !std::ptr::eq(*it, banned)));
        while guess.fits.len() < MOST_FAULTS {
            let gains = allowed.clone().map(|fit| (guess.gain(fit), fit));
            let Some((gain @ 1.., fit)) = gains.max_by_key(|&(gain, _)| gain) else { break };
            guess.fits.push(fit);
            guess.score += gain;
        }
        guess
    }

    fn gain(&self, new: &Fit<'_>) -> isize {
        let so_far =
            |at: usize| self.fits.iter().map(|fit| weight(fit.likeness[at])).max().unwrap_or(0);
        let more =
            new.likeness.iter().enumerate().map(|(at, &it)| (weight(it) - so_far(at)).max(0));
        more.sum::<isize>() - MISS * new.misses as isize - COST_OF_A_FAULT
    }

    /// How like the submission the guess's other faults are, on one input.
    fn others_at(&self, fit: &Fit<'_>, at: usize) -> Option<Likeness> {
        let others = self.fits.iter().filter(|other| !std::ptr::eq(**other, fit));
        others.filter_map(|other| other.likeness[at]).max()
    }

    /// `rival` is the score of the best guess without it.
    fn is_sure_of(&self, fit: &Fit<'_>, rival: isize, seen: &[Seen<'_>]) -> bool {
        let shared = fit
            .likeness
            .iter()
            .enumerate()
            .filter_map(|(at, it)| Some(((*it)?, self.others_at(fit, at))));
        let own = Vec::from_iter(
            shared.filter(|&(its, others)| others < Some(its.max(Likeness::SameRule))),
        );
        let alike = own.iter().filter(|(its, _)| *its >= Likeness::SameWording).count();
        let shows_alone =
            own.iter().any(|&(its, others)| its >= Likeness::SameWording && others.is_none());
        let same = own.iter().filter(|(its, _)| *its == Likeness::Same).count();
        let is_exact = fit.misses == 0 && same == own.len();
        // A crash has no answer to be the same.
        let gives_no_answer = fit.fault.fails.values().all(|it| !matches!(it, Sign::Wrong { .. }));
        let matches = if gives_no_answer { alike } else { same };
        // More failures of the same rule point to a wider fault, which nobody has listed.
        let breaks_its_rule =
            |sign: Sign| fit.fault.fails.values().any(|it| it.likeness(sign) > Likeness::Different);
        let explainers =
            Vec::from_iter(self.fits.iter().filter(|it| it.is_plausible()).chain([&fit]));
        let is_unexplained =
            |&(at, _): &(usize, _)| explainers.iter().all(|it| it.likeness[at].is_none());
        let left = seen
            .iter()
            .enumerate()
            .filter(is_unexplained)
            .filter(|(_, it)| it.sign.is_some_and(breaks_its_rule));
        shows_alone
            && 2 * alike >= own.len()
            && fit.misses <= matches / 10 + if same > 0 { 2 } else { 0 }
            && left.count() <= alike / 2 + if is_exact { 2 } else { 0 }
            && 3 * (self.score - rival) >= if is_exact { 3 } else { alike.max(3) as isize }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::super::tests::{records, seen};
    use super::confident;

    #[rstest]
    #[case::one("aaaa........", "left")]
    #[case::two_at_once("aaaabbbb....", "left middle")]
    #[case::the_same_cases_with_other_answers("xxxx........", "")]
    #[case::a_part_of_its_cases("aa..........", "")]
    #[case::a_wider_fault("aaaaxxxxx...", "")]
    #[case::two_that_cannot_be_told_apart("........cccc", "")]
    #[case::none("............", "")]
    fn a_fault_is_named_only_where_it_alone_fits(#[case] student: &str, #[case] due: &str) {
        let mut names =
            Vec::from_iter(confident(&records(), &seen(student)).into_iter().map(|it| it.name));
        names.sort();
        assert_eq!(names.join(" "), due);
    }
}
