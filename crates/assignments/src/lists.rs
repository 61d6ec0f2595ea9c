//! Ways to shrink a list.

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

#[cfg(test)]
mod tests {
    #[test]
    fn the_boldest_cuts_come_first() {
        let cuts: Vec<Vec<u8>> = super::shorter(&[1, 2, 3]).collect();
        assert_eq!(cuts, [vec![3], vec![1, 2], vec![2, 3], vec![1, 3], vec![1, 2]]);
        assert_eq!(super::shorter::<u8>(&[]).count(), 0);
    }
}
