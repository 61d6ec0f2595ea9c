//! The cells along one axis of a canvas, under every honest reading of its floats.

use pathgrade_sdk::convert;

#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub origin: f32,
    pub length: f32,
    pub cell: f32,
}

/// One cell's extent, in integer units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub low: i32,
    pub high: i32,
    /// How far an honest solution may place either end from here.
    pub drift: i32,
}

impl Axis {
    /// Every number of cells that is right, smallest first. Nearly always there is one.
    pub(super) fn counts(self) -> Vec<usize> {
        let in_f32 = (self.length / self.cell).floor() as usize;
        let widened = (f64::from(self.length) / f64::from(self.cell)).floor() as usize;
        // The rule itself, n * cell <= length, tried in f32.
        let by_product = widened + usize::from((widened + 1) as f32 * self.cell <= self.length);
        let as_typed = decimal_quotient(self.length, self.cell).unwrap_or(widened);
        let mut counts = [in_f32, widened, by_product, as_typed].map(|count| count.max(1)).to_vec();
        counts.sort_unstable();
        counts.dedup();
        counts
    }

    /// The cells of the largest count.
    pub(super) fn spans(self) -> Vec<Span> {
        let most = self.counts().pop().unwrap_or(1);
        let edges: Vec<(i32, i32)> = (0..=most).map(|index| self.edge(index)).collect();
        let span = |ends: &[(i32, i32)]| Span {
            low: ends[0].0,
            high: ends[1].0,
            drift: ends[0].1.max(ends[1].1),
        };
        edges.windows(2).map(span).collect()
    }

    /// Where the reference puts an edge, and how far from there the other ways put it.
    fn edge(self, index: usize) -> (i32, i32) {
        let position = |index: usize| self.origin + index as f32 * self.cell;
        let rounded = convert(position(index));
        let stepped = convert(self.origin) + index as i32 * convert(self.cell);
        let from_last_cell =
            index.checked_sub(1).map_or(rounded, |last| convert(position(last) + self.cell));
        let widened = f64::from(self.origin) + index as f64 * f64::from(self.cell);
        let others = [
            stepped,
            from_last_cell,
            convert(widened as f32),
            (widened * 1000.0).round_ties_even() as i32,
        ];
        (rounded, others.map(|other| (other - rounded).abs()).into_iter().max().unwrap_or(0))
    }
}

/// The floor of the quotient of the shortest decimals that name two floats: 0.9 / 0.3 is 3.
fn decimal_quotient(dividend: f32, divisor: f32) -> Option<usize> {
    // As its digits over a power of ten.
    let fraction = |number: f32| {
        let text = number.to_string();
        let places = text.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        Some((text.replace('.', "").parse::<u128>().ok()?, 10_u128.checked_pow(places as u32)?))
    };
    let ((a, b), (c, d)) = (fraction(dividend)?, fraction(divisor)?);
    a.checked_mul(d)?.checked_div(b.checked_mul(c)?)?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(0.9, 0.3, &[2, 3])]
    #[case(1.0, 0.1, &[9, 10])]
    #[case(1.9996, 1.0, &[1])]
    #[case(1.0, 0.26, &[3])]
    #[case(1.0, 0.25, &[4])]
    #[case(0.5, 1.0, &[1])]
    #[case(0.0, 1.0, &[1])]
    #[case(1e-40, 1.0, &[1])]
    fn counts(#[case] length: f32, #[case] cell: f32, #[case] expected: &[usize]) {
        assert_eq!(Axis { origin: 0.0, length, cell }.counts(), expected);
    }

    #[test]
    fn whole_thousandths_never_drift() {
        for (origin, cell) in [(-999.999, 0.333), (-11.6, 0.25), (0.001, 0.107), (-1000.0, 7.777)] {
            let spans = Axis { origin, length: 999.0 - origin, cell }.spans();
            assert!(spans.iter().all(|span| span.drift == 0), "{origin} {cell}");
        }
    }

    #[test]
    fn a_width_of_62_and_a_half_units_drifts_by_half_a_unit_a_cell() {
        let spans = Axis { origin: 0.0, length: 1.0, cell: 0.0625 }.spans();
        assert_eq!(spans[15], Span { low: 938, high: 1000, drift: 8 });
    }
}
