//! The parts of pictures: keys, numbered rows and a canvas for text, and cells for figures.

use std::ops::Range;

use pathgrade_harness::{Figure, Panel, Role};

/// The panels, and then a key of those `entries` whose first character they use.
pub(crate) fn with_key(panels: impl IntoIterator<Item = Panel>, entries: &[&str]) -> Vec<Panel> {
    let mut panels = Vec::from_iter(panels);
    let lines = || panels.iter().flat_map(|panel| &panel.lines);
    let is_drawn = |entry: &&str| lines().any(|line| line.contains(&entry[..1]));
    panels.push(Panel::new("key", entries.iter().copied().filter(is_drawn)));
    panels
}

/// One panel's lines with its key's below them, for `solve`.
pub(crate) fn lines_with_key(panel: Panel, entries: &[&str]) -> Vec<String> {
    with_key([panel], entries).into_iter().flat_map(|panel| panel.lines).collect()
}

/// A line of column numbers, and then each row with its number. `symbol` takes a column and a row.
pub(crate) fn numbered_rows(
    columns: Range<usize>,
    rows: Range<usize>,
    symbol: impl Fn(usize, usize) -> char,
) -> Vec<String> {
    let margin = rows.end.saturating_sub(1).to_string().len();
    let line = |label: &str, cells: String| format!("{label:>margin$} {cells}");
    let row = |y: usize| line(&y.to_string(), columns.clone().map(|x| symbol(x, y)).collect());
    let heading = line("", columns.clone().map(last_digit).collect());
    [heading].into_iter().chain(rows.map(row)).collect()
}

pub(crate) fn last_digit(number: usize) -> char {
    char::from(b'0' + (number % 10) as u8)
}

/// Rows of characters, which grow to hold what is put on them.
#[derive(Default)]
pub(crate) struct Canvas(Vec<Vec<char>>);

impl Canvas {
    /// Covers whatever is in that column and row.
    pub(crate) fn put(&mut self, [x, y]: [usize; 2], symbol: char) {
        self.0.resize(self.0.len().max(y + 1), Vec::new());
        let row = &mut self.0[y];
        row.resize(row.len().max(x + 1), ' ');
        row[x] = symbol;
    }

    pub(crate) fn write(&mut self, [x, y]: [usize; 2], text: &str) {
        (x..).zip(text.chars()).for_each(|(x, symbol)| self.put([x, y], symbol));
    }

    /// Row 0 comes first.
    pub(crate) fn lines(&self) -> impl DoubleEndedIterator<Item = String> {
        self.0.iter().map(|row| String::from_iter(row).trim_end().to_owned())
    }
}

/// A shape's role, and its words in the key.
pub(crate) type Look<'a> = (Role, &'a str);

/// Fills each cell that has a look, with one rectangle for a run of equal cells in a row, which
/// keeps a figure small. `corner` places the first corner of the cell in a column and a row.
pub(crate) fn fill_cells<'a>(
    figure: &mut Figure,
    [columns, rows]: [usize; 2],
    corner: impl Fn(usize, usize) -> [f32; 2],
    look: impl Fn(usize, usize) -> Option<Look<'a>>,
) {
    for y in 0..rows {
        let row: Vec<_> = (0..columns).map(|x| (x, look(x, y))).collect();
        for run in row.chunk_by(|a, b| a.1 == b.1) {
            if let (x, Some((role, legend))) = run[0] {
                figure.rectangle(role, legend, corner(x, y), corner(x + run.len(), y + 1));
            }
        }
    }
}

/// The outline of all within `radius` of a segment.
pub(crate) fn capsule([a, b]: [[f32; 2]; 2], radius: f32) -> Vec<[f32; 2]> {
    /// A quarter of a circle, as cosines at even angles.
    const ARC: [f32; 5] = [1.0, 0.924, 0.707, 0.383, 0.0];
    let turned = |quarters, index: usize| {
        (0..quarters).fold([ARC[index], ARC[4 - index]], |[x, y]: [f32; 2], _| [-y, x])
    };
    let directions = (0..16).map(|index| turned(index / 4, index % 4));
    let sides = directions.clone().zip(directions.cycle().skip(1));
    let outline = sides.flat_map(|ends @ ([x, y], [next_x, next_y])| {
        let faces_b = (x + next_x) * (b[0] - a[0]) + (y + next_y) * (b[1] - a[1]) > 0.0;
        let centre = if faces_b { b } else { a };
        [ends.0, ends.1].map(|[x, y]| [centre[0] + radius * x, centre[1] + radius * y])
    });
    let mut outline: Vec<[f32; 2]> = outline.collect();
    outline.dedup();
    outline
}
