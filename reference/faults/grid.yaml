# Small edits of one right solution. Each of `faults` must fail a case, and each of `harmless` must
# keep full marks. An edit replaces text that occurs exactly once in `base`.
version: 1
base: solutions/grid/three_tests.rs

faults:
  - name: no-minimum-size
    explanation: >-
      Your `create_grid` gives 0 columns or 0 rows when no whole cell fits. Look at what happens
      when `width` or `height` is smaller than `cell_width`.
    edits: [["whole_cells.max(1)", "whole_cells"]]
  - name: size-from-thousandths
    explanation: >-
      Your code converts the canvas size and `cell_width` to integers before it counts the cells.
      Look at a `width` just under a whole number of cells, such as 1.9996 with cells of 1.
    edits: [["(length / cell_width).floor()", "(convert(length) / convert(cell_width))"]]
  - name: size-rounded-to-nearest
    explanation: >-
      Your code rounds the number of columns and rows to the nearest whole number. Look at what
      happens when the leftover strip is half a cell wide or more.
    edits: [[".floor()", ".round()"]]
  - name: size-rounded-up
    explanation: >-
      Your code rounds the number of columns and rows up, so a leftover strip becomes extra cells.
      Look at a canvas that is not a whole number of cells wide or high.
    edits: [[".floor()", ".ceil()"]]
  - name: always-square
    explanation: >-
      Your `create_grid` counts both the columns and the rows from `width`, so the grid is always
      square. Look at where the number of rows comes from.
    edits: [["cell_count(height, ", "cell_count(width, "]]
  - name: rows-and-columns-swapped
    explanation: >-
      Your `create_grid` counts the columns from `height` and the rows from `width`. Look at the
      size of your grid when the canvas is not square.
    edits: [["columns = cell_count(width", "columns = cell_count(height"], ["rows = cell_count(height", "rows = cell_count(width"]]
  - name: cells-stretched-to-fit
    explanation: >-
      Your code shares `width` equally among the columns, so cells are stretched to fill the canvas.
      Look at where each column begins when `width` is not a whole number of cells.
    edits: [["x as f32 * cell_width", "x as f32 * width / columns as f32"]]
  - name: origin-left-out
    explanation: >-
      Your code places the cells as if `origin` were always (0, 0). Look at how you work out a
      cell's corners when the canvas begins somewhere else.
    edits: [["origin.x + ", ""], ["origin.y + ", ""]]
  - name: origin-truncated
    explanation: >-
      Your code drops the fraction from the x of `origin` before it places the cells. Look at where
      the columns begin when that x is not a whole number.
    edits: [["origin.x + ", "origin.x.trunc() + "]]
  - name: upside-down
    explanation: >-
      Your `create_grid` stores the rows in reverse order, so row 0 holds the top of the canvas.
      Look at which way y points when you write a cell into the grid.
    edits: [["grid[(x, y)] = !blocked", "grid[(x, rows - 1 - y)] = !blocked"]]
  - name: no-edge-crossing-test
    explanation: >-
      Your code never tests whether an obstacle's edge crosses a cell. Look at what happens when an
      obstacle passes through a cell and no corner of either is inside the other.
    edits: [[" || edges_meet()", ""]]
  - name: no-vertex-test
    explanation: >-
      Your code never tests whether an obstacle's vertex is inside a cell. Look at a small obstacle
      that lies wholly inside one cell and meets none of its sides.
    edits: [["vertex_in_cell() || ", ""]]
  - name: no-corner-test
    explanation: >-
      Your code never tests whether a cell's corner is inside an obstacle. Look at a cell that lies
      wholly inside a large obstacle, away from the obstacle's edges.
    edits: [[" || corner_in_obstacle()", ""]]
  - name: only-vertices-tested
    explanation: >-
      Your code blocks a cell only when a vertex of an obstacle is inside it. Look at cells that an
      obstacle covers or crosses without having a vertex there.
    edits: [[" || corner_in_obstacle() || edges_meet()", ""]]
  - name: closing-edge-forgotten
    explanation: >-
      Your code skips an obstacle's last edge, from its last point back to its first, when it tests
      for crossing edges. Look at cells that only this edge passes through.
    # One corner is enough while every edge is tested, and four would hide the missing edge.
    edits: [["corners.iter().any(", "corners[..1].iter().any("], ["edges(outline).any(", "edges(outline).take(outline.len() - 1).any("]]
  - name: touching-blocks
    explanation: >-
      Your code tests the whole cell with its border, so an obstacle that only touches the cell
      blocks it. Look at an obstacle whose edge lies exactly on a line between cells.
    edits: [[" + IVec2::new(1, 1)", ""], [" - IVec2::new(1, 1)", ""]]
  - name: touching-blocks-above-and-right
    explanation: >-
      Your code blocks a cell when an obstacle only touches its top or right side. The border is
      not part of the cell, so check all four sides.
    edits: [[" - IVec2::new(1, 1)", ""]]
  - name: touching-blocks-on-the-left
    explanation: >-
      Your code blocks a cell when an obstacle only touches its left side. Compare how you treat
      that side with how you treat the other three.
    edits: [[" + IVec2::new(1, 1)", " + IVec2::new(0, 1)"]]
  - name: pulled-in-too-far
    explanation: >-
      Your code pulls a cell's left and bottom sides in too far, by three integer units or more.
      Look at obstacles that enter a cell by only two or three units.
    edits: [[" + IVec2::new(1, 1)", " + IVec2::new(3, 3)"]]
  - name: ranges-joined-by-or
    explanation: >-
      Your code counts a point as inside a box when either its x or its y is in range. Look at a
      vertex that is in a cell's row or column, but outside the cell.
    edits: [["contains(&point.x) &&", "contains(&point.x) ||"]]
  - name: bounding-box-for-the-shape
    explanation: >-
      Your code tests the upright rectangle around an obstacle (its bounding box) instead of its
      real shape. Look at free cells beside a slanted edge or in the hollow of a concave obstacle.
    edits:
      - - "vertex_in_cell() || corner_in_obstacle() || edges_meet()"
        - "let any = |test: &dyn Fn(&IVec2) -> bool| outline.iter().any(test);
          any(&|p| p.x <= max.x) && any(&|p| p.x >= min.x) && any(&|p| p.y <= max.y) && any(&|p| p.y >= min.y)"
  - name: last-obstacle-decides
    explanation: >-
      Your code lets only the last of the `obstacles` decide whether a cell is blocked. Look at what
      happens to a cell that an earlier obstacle overlaps and the last one does not.
    edits: [["obstacles.iter().any(", "obstacles.last().is_some_and("]]
  - name: overlapping-obstacles-cancel
    explanation: >-
      Your code switches a cell between free and blocked for each obstacle that overlaps it, so two
      obstacles cancel each other. Look at cells that more than one obstacle overlaps.
    edits: [["obstacles.iter().any(", "1 == obstacles.iter().filter("], ["min, max));", "min, max)).count() % 2;"]]
  - name: writes-outside-the-array
    explanation: >-
      Your `create_grid` writes to the cell under an obstacle's vertex without checking that the
      cell exists. Look at obstacles that reach past the top or the right of the grid.
    edits:
      - - "    let mut grid = Grid::new(columns, rows);"
        - "let mut grid = Grid::new(columns, rows);
          for vertex in obstacles.iter().flat_map(Polygon::points) {
          let cell = (*vertex - origin) * (1.0 / cell_width);
          grid[(cell.x as usize, cell.y as usize)] = false; }"
  - name: crash-on-a-source-out-of-range
    explanation: >-
      Your `is_traversable` checks that the neighbour is inside the grid, but reads the cell (`x`,
      `y`) without that check. Look at a step that begins outside the grid and points into it.
    edits: [["is_free(grid, x, y) && is_free(grid, x + dx, y + dy)", "is_free(grid, x.saturating_add(dx), y.saturating_add(dy)) && grid[(x as usize, y as usize)]"]]
  - name: step-overflows
    explanation: >-
      Your `is_traversable` works out the neighbour's position before it checks that (`x`, `y`) is
      in the grid, and the sum overflows. Look at the largest and smallest integers as `x` or `y`.
    edits: [["is_free(grid, x, y) && is_free(grid, x + dx, y + dy)", "is_free(grid, x + dx, y + dy) && is_free(grid, x, y)"]]
  - name: crash-on-no-grid
    explanation: >-
      Your `is_traversable` uses `grid` without first checking that there is one, and crashes. Look
      at what it should answer when it is given no grid.
    edits: [["let Some(grid) = grid else { return false };", "let grid = grid.unwrap();"]]
  - name: crash-on-an-empty-grid
    explanation: >-
      Your `is_traversable` works out the index of the last column even when there are no columns,
      and crashes. Look at your range check for a grid without cells.
    edits: [["(0..grid.columns() as i32)", "(0..=(grid.columns() - 1) as i32)"]]
  - name: direction-pasted-from-another
    explanation: >-
      Your `is_traversable` gives one direction the step of another, such as `DownRight` going up
      and right. Check the signs of the x and y steps for all eight directions.
    edits: [["DownRight => (1, -1)", "DownRight => (1, 1)"]]
  - name: blocked-source-allowed
    explanation: >-
      Your `is_traversable` checks that the cell (`x`, `y`) exists, but not that it is free. Look at
      a step from a blocked cell to a free neighbour.
    edits: [["is_free(grid, x, y) && ", "(0..grid.columns() as i32).contains(&x) && (0..grid.rows() as i32).contains(&y) && "]]
  - name: corners-never-cut
    explanation: >-
      Your `is_traversable` refuses a diagonal step when both cells beside it are blocked. Look at
      what the handout says about cutting corners.
    edits: [["is_free(grid, x + dx, y + dy)", "is_free(grid, x + dx, y + dy) && (is_free(grid, x + dx, y) || is_free(grid, x, y + dy))"]]
  - name: range-overlap-misses-containment
    explanation: >-
      Your `ranges_overlap` only tests whether an end of the second range lies in the first. Look at
      what happens when the first range is wholly inside the second.
    unscored: true
    edits: [["min1.max(min2) <= max1.min(max2)", "(min1..=max1).contains(&min2) || (min1..=max1).contains(&max2)"]]
  - name: size-with-a-tolerance
    explanation: >-
      Your code adds a tiny tolerance before it rounds the number of cells down. Look at a `width`
      or `height` that almost holds one more cell, such as 1.9999999 with cells of 1.
    since: 2
    edits: [["(length / cell_width)", "(length / cell_width + 1e-6)"]]
  - name: size-by-the-reciprocal
    explanation: >-
      Your code counts cells by multiplying by one over `cell_width`, which adds a rounding error.
      Look at a canvas that holds a whole number of cells exactly, or very nearly.
    since: 2
    edits: [["(length / cell_width)", "(length * cell_width.recip())"]]
  - name: size-by-adding-cells-up
    explanation: >-
      Your code counts cells by adding `cell_width` again and again until the canvas is full, so
      rounding errors grow. Look at the count when many cells fit the canvas almost exactly.
    since: 2
    edits: [["(length / cell_width).floor() as usize", "std::iter::successors(Some(cell_width), |used| Some(used + cell_width)).take_while(|&used| used <= length).count()"]]
  - name: size-from-the-far-corner
    explanation: >-
      Your code counts rows from the distance between the canvas's top edge and `origin`, which
      rounding can make different from `height`. Look at small cells with an `origin` far from zero.
    since: 2
    edits: [["cell_count(height, ", "cell_count(origin.y + height - origin.y, "]]
  - name: cell-cut-off-at-the-canvas
    explanation: >-
      Your code cuts a cell off at the top of the canvas. Look at a cell that is taller than
      `height`, with an obstacle in the part that sticks out.
    since: 2
    edits: [["convert(bottom)", "convert(bottom.min(origin.y + height))"]]
  - name: edges-truncated
    explanation: >-
      Your code drops the fraction when it turns a column's edge into integer units, instead of
      rounding as `convert` does. Look at obstacles that only touch an edge at a value like 0.9.
    since: 2
    edits: [["convert(left)", "(left * 1000.0) as i32"]]
  - name: step-truncated
    explanation: >-
      Your code drops the fraction when it turns `cell_width` into integer units, then steps from
      row to row by that amount. Look at rows far from `origin`, where the error has grown.
    since: 2
    edits: [["convert(bottom)", "convert(origin.y) + y as i32 * (cell_width * 1000.0) as i32"]]
  - name: ties-rounded-away-from-zero
    explanation: >-
      Your code converts obstacle points with its own rounding, which sends halves away from zero,
      unlike `convert`. Look at a coordinate such as 0.0625, exactly halfway between two integer
      units.
    since: 2
    edits:
      - - "obstacle.int_points()"
        - "&Vec::from_iter(obstacle.points().iter().map(|&p| p * 1000.0).map(|p| IVec2::new(p.x.round() as i32, p.y.round() as i32)))"
  - name: pulled-in-by-a-share-of-the-cell
    explanation: >-
      Your code pulls a cell's sides in by a share of `cell_width`, such as a thousandth, instead of
      a fixed amount. Look at large cells that an obstacle enters only slightly.
    since: 2
    edits: [[" + IVec2::new(1, 1)", " + IVec2::new(1, 1) * (convert(cell_width) / 1000).max(1)"]]
  - name: trapezoid-taken-for-a-rectangle
    explanation: >-
      Your code treats any obstacle with four points as a rectangle if its first edge is horizontal
      and its second is vertical. Look at such shapes when another edge is slanted.
    since: 2
    edits:
      - - "    let vertex_in_cell ="
        - "if let &[a, b, c, _] = outline && a.y == b.y && b.x == c.x {
          let (low, high) = (IVec2::new(a.x.min(c.x), a.y.min(c.y)), IVec2::new(a.x.max(c.x), a.y.max(c.y)));
          return boxes_overlap(min, max, low, high); }
          let vertex_in_cell ="
  - name: tiny-obstacles-skipped
    explanation: >-
      Your code works out an obstacle's area in integers and skips the obstacle when that rounds
      down to 0. Look at a triangle that is one integer unit wide and one high.
    since: 2
    edits:
      - - "    let vertex_in_cell ="
        - "let twice_area: i64 = edges(outline).map(|(a, b)| a.x as i64 * b.y as i64 - a.y as i64 * b.x as i64).sum();
          if twice_area / 2 == 0 { return false; }
          let vertex_in_cell ="
  - name: ray-through-a-vertex-counted-twice
    explanation: >-
      Your code tests whether a point is inside an obstacle by counting the edges that a ray meets,
      and counts a shared vertex twice. Look at a ray that passes exactly through a vertex.
    since: 2
    edits: [["point_in_polygon(outline, corner)", "edges(outline).filter(|&(a, b)| segments_intersect(a, b, corner, IVec2::new(2_000_000, corner.y))).count() % 2 == 1"]]
  - name: coordinates-cut-to-16-bits
    explanation: >-
      Your `is_traversable` puts `x` and `y` into 16-bit integers, so a huge value can wrap round
      into the grid. Look at cells far outside the grid, such as an `x` of 65536.
    since: 2
    edits: [["    let (dx, dy) =", "let (x, y) = (x as i16 as i32, y as i16 as i32); let (dx, dy) ="]]
  - name: a-small-obstacle-blocks-one-cell
    explanation: >-
      Your code lets a very small obstacle block only the cell that holds its first point. Look at a
      tiny obstacle that lies across the line between two cells.
    since: 2
    edits:
      - - "meets(obstacle.int_points(), min, max)"
        - >-
          { let p = obstacle.int_points(); let most = (max.x - min.x) / 10;
          let is_small = p.iter().all(|it| (it.x - p[0].x).abs() < most && (it.y - p[0].y).abs() < most);
          meets(p, min, max) && (!is_small || point_in_box(min, max, p[0])) }

harmless:
  - name: visits-cells-outside-the-grid
    edits:
      - - "    let mut grid ="
        - >-
          for p in obstacles.iter().map(|it| it.points()) {
          let span = |of: fn(&Vec2) -> f32| p.iter().map(of).fold(f32::MIN, f32::max) - p.iter().map(of).fold(f32::MAX, f32::min);
          let cells = (span(|it| it.x) / cell_width + 1.0) as u64 * (span(|it| it.y) / cell_width + 1.0) as u64;
          for cell in 0..cells { std::hint::black_box(cell); } }
          let mut grid =
  - name: prints-every-cell
    edits: [["grid[(x, y)] = !blocked;", "grid[(x, y)] = !blocked; println!(\"cell {x} {y}: {min:?} {max:?} {blocked}\");"]]
  - name: steps-by-a-rounded-width
    edits:
      - - "IVec2::new(convert(left), convert(bottom))"
        - "IVec2::new(convert(origin.x), convert(origin.y)) + IVec2::new(x as i32, y as i32) * convert(cell_width)"
  - name: far-corner-by-a-rounded-width
    edits: [["corner(x + 1, y + 1)", "corner(x, y) + IVec2::new(1, 1) * convert(cell_width)"]]
  - name: corners-in-bow-tie-order
    edits: [["max, IVec2::new(min.x, max.y)]", "IVec2::new(min.x, max.y), max]"]]
  - name: tests-one-corner
    edits: [["corners.iter().any(", "corners[..1].iter().any("]]
  - name: pulled-in-by-two
    edits: [[" + IVec2::new(1, 1)", " + IVec2::new(2, 2)"], [" - IVec2::new(1, 1)", " - IVec2::new(2, 2)"]]
  - name: counts-cells-by-the-rule-itself
    edits: [["(length / cell_width).floor() as usize", "(1..).take_while(|&n| n as f32 * cell_width <= length).count()"]]
  - name: rounds-the-origin-and-the-offset-apart
    edits: [["convert(left)", "convert(origin.x) + convert(x as f32 * cell_width)"]]
  - name: adds-up-cells-in-f64
    edits: [["origin.y + y as f32 * cell_width", "(0..y).fold(origin.y as f64, |sum, _| sum + cell_width as f64) as f32"]]
  - name: tests-only-the-diagonals
    edits: [["edges(&corners).any(", "[(min, max), (corners[1], corners[3])].into_iter().any("]]
  - name: holds-at-most-80-by-40
    edits: [["    let mut grid =", "assert!(columns <= 80 && rows <= 40); let mut grid ="]]
