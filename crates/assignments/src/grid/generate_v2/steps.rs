//! Grids of every proportion, with cells to step from in them, around them and far from them.

use pathgrade_harness::Random;

use crate::grid::cells::{Cell, CellGrid};

/// A grid, or none, and the cells to step from.
pub(in crate::grid) fn steps(random: &mut Random) -> (Option<CellGrid>, Vec<(i32, i32)>) {
    let (columns, rows) = match random.below(16) {
        0 => random.pick(&[(0, 0), (0, 1), (1, 0), (0, 40), (80, 0)]),
        1 | 2 => (random.within(65..=80), random.within(1..=5)),
        3 | 4 => (random.within(1..=8), random.within(33..=40)),
        5 => (random.within(65..=80), random.within(33..=40)),
        _ => (random.within(1..=7), random.within(1..=7)),
    };
    let blocked_in_8 = random.pick(&[1, 2, 2, 3, 4]);
    let cell = |_| Cell::of(random.below(8) >= blocked_in_8);
    let grid = CellGrid::from_fn(columns as usize, rows as usize, cell);
    let start = |_| {
        let mut at = [columns, rows].map(|count| {
            let (last, anywhere) = ((count - 1).max(0), random.below(count.max(1) as usize) as i32);
            random.pick(&[0, last, (last - 1).max(0), anywhere, anywhere, anywhere])
        });
        if random.one_in(3) {
            let axis = random.below(2);
            at[axis] = outside(random, at[axis], [columns, rows][axis]);
        }
        at.into()
    };
    let from = (0..16).map(start).collect();
    ((!random.one_in(32)).then_some(grid), from)
}

/// A coordinate out of range. Some become `inside` again if they lose their sign or their high bits.
fn outside(random: &mut Random, inside: i32, count: i32) -> i32 {
    let wrap = random.pick(&[1 << 8, 1 << 16, 1 << 30]) * random.pick(&[-1, 1]);
    let ends = [i32::MIN, i32::MAX, i32::MIN + inside];
    let far = random.pick(&ends);
    random.pick(&[-1, -1, count, count, count + 1, -1 - inside, inside + wrap, far])
}
