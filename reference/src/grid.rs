//! A grid lattice from polygon obstacles.
//!
//! A cell is blocked when an obstacle meets it after each side is pulled in by one integer unit.
//! The pulling in is what lets an obstacle touch a cell without blocking it.

use std::ops::Range;

use pathgrade_sdk::prelude::*;

pub const AUTHOR: &str = "The pathgrade reference";

/// The grid of square cells that fits the canvas, `true` where no obstacle overlaps a cell.
///
/// ```
/// use pathgrade_reference::grid::create_grid;
/// use pathgrade_sdk::prelude::*;
///
/// let corners = [(1.0, 0.0), (2.0, 0.0), (2.0, 1.0), (1.0, 1.0)];
/// let square = Polygon::new(corners.map(|(x, y)| Vec2::new(x, y)).to_vec());
/// let grid = create_grid(Vec2::new(0.0, 0.0), 3.0, 2.0, 1.0, &[square]);
/// assert_eq!(grid.to_string(), "...\n.#.\n");
/// ```
pub fn create_grid(
    origin: Vec2,
    width: f32,
    height: f32,
    cell_width: f32,
    obstacles: &[Polygon],
) -> Grid {
    let (xs, ys) =
        (cell_edges(origin.x, width, cell_width), cell_edges(origin.y, height, cell_width));
    let (columns, rows) = (xs.len() - 1, ys.len() - 1);
    let mut lattice = Lattice { xs, ys, grid: Grid::new(columns, rows) };
    lattice.fill(0..columns, 0..rows, true);
    for obstacle in obstacles {
        let outline = obstacle.int_points();
        let next_points = outline.iter().cycle().skip(1);
        let mut edges: Vec<Edge> = outline.iter().zip(next_points).map(|(&a, &b)| (a, b)).collect();
        lattice.block(outline, &mut edges, 0..columns, 0..rows);
    }
    lattice.grid
}

/// Whether the cell and its neighbour in `direction` both exist and are free.
/// A diagonal step ignores the two cells beside it, so it may cut a corner.
pub fn is_traversable(grid: Option<&Grid>, x: i32, y: i32, direction: Direction) -> bool {
    let Some(grid) = grid else { return false };
    let is_free = |x: i32, y: i32| match (usize::try_from(x), usize::try_from(y)) {
        (Ok(x), Ok(y)) => x < grid.columns() && y < grid.rows() && grid[(x, y)],
        _ => false,
    };
    let (dx, dy) = match direction {
        Direction::Up => (0, 1),
        Direction::Down => (0, -1),
        Direction::Left => (-1, 0),
        Direction::Right => (1, 0),
        Direction::UpLeft => (-1, 1),
        Direction::UpRight => (1, 1),
        Direction::DownLeft => (-1, -1),
        Direction::DownRight => (1, -1),
    };
    // The cell comes first: once it is known to be in the grid, the step cannot overflow.
    is_free(x, y) && is_free(x + dx, y + dy)
}

/// Whether `point` is in the box or on its boundary.
pub fn point_in_box(min: IVec2, max: IVec2, point: IVec2) -> bool {
    boxes_overlap(min, max, point, point)
}

/// Whether the two ranges share a number. Both include their ends.
pub fn ranges_overlap(min1: i32, max1: i32, min2: i32, max2: i32) -> bool {
    min1 <= max2 && min2 <= max1
}

/// Whether the two boxes share a point. Both include their boundaries.
pub fn boxes_overlap(min1: IVec2, max1: IVec2, min2: IVec2, max2: IVec2) -> bool {
    ranges_overlap(min1.x, max1.x, min2.x, max2.x) && ranges_overlap(min1.y, max1.y, min2.y, max2.y)
}

/// Where the cells along one axis begin and end, in integer units.
fn cell_edges(origin: f32, length: f32, cell_width: f32) -> Vec<i32> {
    let count = ((length / cell_width).floor() as usize).max(1);
    (0..=count).map(|index| convert(origin + index as f32 * cell_width)).collect()
}

type Edge = (IVec2, IVec2);

struct Lattice {
    xs: Vec<i32>,
    ys: Vec<i32>,
    grid: Grid,
}

impl Lattice {
    /// Blocks the cells of a rectangular patch that the obstacle meets.
    ///
    /// A patch that no edge meets is wholly inside the obstacle or wholly outside, and one point
    /// tells which. Any other is halved, so the tests follow the outline and not the area.
    fn block(
        &mut self,
        outline: &[IVec2],
        edges: &mut [Edge],
        columns: Range<usize>,
        rows: Range<usize>,
    ) {
        let min = IVec2::new(self.xs[columns.start] + 1, self.ys[rows.start] + 1);
        let max = IVec2::new(self.xs[columns.end] - 1, self.ys[rows.end] - 1);
        let edges = edges_meeting(min, max, edges);

        if edges.is_empty() {
            if point_in_polygon(outline, min) {
                self.fill(columns, rows, false);
            }
        } else if columns.len() == 1 && rows.len() == 1 {
            self.fill(columns, rows, false);
        } else if columns.len() > rows.len() {
            for half in halves(columns) {
                self.block(outline, edges, half, rows.clone());
            }
        } else {
            for half in halves(rows) {
                self.block(outline, edges, columns.clone(), half);
            }
        }
    }

    fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, free: bool) {
        for y in rows {
            for x in columns.clone() {
                self.grid[(x, y)] = free;
            }
        }
    }
}

fn halves(range: Range<usize>) -> [Range<usize>; 2] {
    let middle = range.start.midpoint(range.end);
    [range.start..middle, middle..range.end]
}

/// Moves the edges that meet the box to the front, and returns those.
fn edges_meeting(min: IVec2, max: IVec2, edges: &mut [Edge]) -> &mut [Edge] {
    let mut kept = 0;
    for index in 0..edges.len() {
        if edge_meets_box(edges[index], min, max) {
            edges.swap(kept, index);
            kept += 1;
        }
    }
    &mut edges[..kept]
}

/// An edge that meets a box either ends in it, or passes through and so meets a diagonal.
fn edge_meets_box((a, b): Edge, min: IVec2, max: IVec2) -> bool {
    let low = IVec2::new(a.x.min(b.x), a.y.min(b.y));
    let high = IVec2::new(a.x.max(b.x), a.y.max(b.y));
    boxes_overlap(low, high, min, max)
        && (point_in_box(min, max, a)
            || point_in_box(min, max, b)
            || segments_intersect(a, b, min, max)
            || segments_intersect(a, b, IVec2::new(min.x, max.y), IVec2::new(max.x, min.y)))
}
