//! A case that is a script: a list under the key `steps`, each of which stands for plain actions.
//!
//! Messages count steps from 1.

use pathgrade_harness::Flaw;

/// Each action, with the number of its step.
pub(crate) fn expanded<'a, S, I: IntoIterator>(
    steps: &'a [S],
    mut actions: impl FnMut(&'a S) -> I,
) -> impl Iterator<Item = (usize, I::Item)> {
    let numbered = (1..).zip(steps);
    numbered.flat_map(move |(number, step)| actions(step).into_iter().map(move |it| (number, it)))
}

pub(crate) fn check_steps<S>(
    steps: &[S],
    mut check: impl FnMut(&S) -> Result<(), String>,
) -> Result<(), Flaw> {
    (1..).zip(steps).try_for_each(|(number, step)| check(step).map_err(|why| in_step(number, &why)))
}

pub(crate) fn in_step(number: usize, cause: &str) -> Flaw {
    Flaw::new(format!("step {number}: {cause}")).within(number - 1).within("steps")
}

/// Refuses the first of `totals` that is over its limit. Each is a count, a limit and a noun.
pub(crate) fn check_limits(whole: &str, totals: &[(usize, usize, &str)]) -> Result<(), String> {
    match totals.iter().find(|(count, limit, _)| count > limit) {
        Some((_, limit, what)) => Err(format!("the {whole} passes the limit of {limit} {what}")),
        None => Ok(()),
    }
}

/// Answers that a judge must reject: one with no items, and one with an item too many.
pub(crate) fn miscounted<T: Clone>(right: &[T], extra: T) -> Vec<Vec<T>> {
    vec![Vec::new(), [right, &[extra]].concat()]
}
