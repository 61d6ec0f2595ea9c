//! Ways to make an input simpler. Each gives its boldest change first.

pub(crate) type Candidates<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// The list without a half, then without a quarter, and so on down to without one item.
pub(crate) fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let widths = std::iter::successors(Some(items.len().div_ceil(2)), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    widths.flat_map(move |width| {
        let starts = (0..items.len()).step_by(width.max(1));
        starts
            .map(move |start| [&items[..start], &items[items.len().min(start + width)..]].concat())
    })
}

/// As [`shorter`], but only items that `may_go` are cut.
pub(crate) fn shorter_among<T: Clone>(
    items: &[T],
    may_go: impl Fn(&T) -> bool + Copy,
    most: usize,
) -> Vec<Vec<T>> {
    let places: Vec<usize> = (0..items.len()).filter(|&at| may_go(&items[at])).collect();
    let keeping = |kept: Vec<usize>| {
        let stays = |&at: &usize| !may_go(&items[at]) || kept.binary_search(&at).is_ok();
        (0..items.len()).filter(stays).map(|at| items[at].clone()).collect()
    };
    shorter(&places).take(most).map(keeping).collect()
}

/// The list with one item made simpler, in each way and for each item.
pub(crate) fn one_simpler<'a, T: Clone, I: IntoIterator<Item = T>>(
    items: &'a [T],
    simpler: impl Fn(&'a T) -> I,
) -> impl Iterator<Item = Vec<T>> {
    items.iter().enumerate().flat_map(move |(index, item)| {
        simpler(item).into_iter().map(move |simpler| replaced(items, index, simpler))
    })
}

/// The list with all items changed, and then with each alone, wherever that makes a difference.
pub(crate) fn all_then_each<T: Copy + PartialEq>(
    items: &[T],
    change: impl Fn(T) -> T + Copy,
) -> impl Iterator<Item = Vec<T>> {
    let all = items.iter().copied().map(change).collect();
    let each = one_simpler(items, move |&item| [change(item)]);
    [all].into_iter().chain(each).filter(move |changed| changed != items)
}

pub(crate) fn replaced<T: Clone>(items: &[T], index: usize, item: T) -> Vec<T> {
    [&items[..index], &[item], &items[index + 1..]].concat()
}

pub(crate) fn edited<T: Clone>(input: &T, edit: impl FnOnce(&mut T)) -> T {
    let mut copy = input.clone();
    edit(&mut copy);
    copy
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_boldest_cuts_come_first() {
        let cuts: Vec<Vec<u8>> = super::shorter(&[1, 2, 3]).collect();
        assert_eq!(cuts, [vec![3], vec![1, 2], vec![2, 3], vec![1, 3], vec![1, 2]]);
        assert_eq!(super::shorter::<u8>(&[]).count(), 0);
    }

    #[test]
    fn only_the_items_that_may_go_are_cut() {
        let cuts = super::shorter_among(&[1, 2, 3, 4], |item| item % 2 == 0, usize::MAX);
        assert_eq!(cuts, [[1, 3, 4], [1, 2, 3]]);
    }

    #[test]
    fn a_change_that_makes_no_difference_is_not_offered() {
        let lists: Vec<_> = super::all_then_each(&[5, 0, 7], |_| 0).collect();
        assert_eq!(lists, [[0, 0, 0], [0, 0, 7], [5, 0, 0]]);
    }
}
