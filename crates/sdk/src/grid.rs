use std::fmt;
use std::ops::{Index, IndexMut};

/// A lattice of cells, `true` where free. Cell `(0, 0)` is at the lower left.
///
/// ```
/// # use pathgrade_sdk::Grid;
/// let mut grid = Grid::new(3, 2);
/// grid[(2, 0)] = true;
/// assert_eq!(grid.to_string(), "###\n##.\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    columns: usize,
    rows: usize,
    /// Row by row, from the bottom.
    pub(crate) cells: Vec<bool>,
}

impl Grid {
    /// A grid whose cells are all blocked.
    #[track_caller]
    pub fn new(columns: usize, rows: usize) -> Self {
        match columns.checked_mul(rows).filter(|&count| isize::try_from(count).is_ok()) {
            Some(count) => Self { columns, rows, cells: vec![false; count] },
            None => panic!("a grid of {columns} x {rows} cells is too large"),
        }
    }

    /// The number of cells along x.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of cells along y.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline]
    #[track_caller]
    fn offset(&self, x: usize, y: usize) -> usize {
        if x >= self.columns || y >= self.rows {
            self.outside(x, y);
        }
        y * self.columns + x
    }

    #[cold]
    #[track_caller]
    fn outside(&self, x: usize, y: usize) -> ! {
        // Shown signed, since a huge index is nearly always a negative one that was cast.
        let (x, y) = (x as isize, y as isize);
        panic!("cell ({x}, {y}) is outside a grid of {} x {} cells", self.columns, self.rows)
    }
}

/// `grid[(x, y)]`. Panics outside the grid.
impl Index<(usize, usize)> for Grid {
    type Output = bool;

    #[inline]
    #[track_caller]
    fn index(&self, (x, y): (usize, usize)) -> &bool {
        &self.cells[self.offset(x, y)]
    }
}

impl IndexMut<(usize, usize)> for Grid {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, (x, y): (usize, usize)) -> &mut bool {
        let offset = self.offset(x, y);
        &mut self.cells[offset]
    }
}

/// A line for each row, the top one first: `.` is free and `#` is blocked.
impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.cells.chunks(self.columns.max(1)).rev() {
            let row: String = row.iter().map(|&free| if free { '.' } else { '#' }).collect();
            writeln!(out, "{row}")?;
        }
        Ok(())
    }
}

/// A step to one of a cell's eight neighbours. `Up` is +y and `Right` is +x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    /// All eight, in the order of their declaration.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
    ];
}
