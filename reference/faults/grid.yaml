# Small edits of one right solution. Each of `faults` must fail a case, and each of `harmless` must
# keep full marks. An edit replaces text that occurs exactly once in `base`.
version: 1
base: solutions/grid/three_tests.rs

faults:
  - name: no-minimum-size
    edits: [["whole_cells.max(1)", "whole_cells"]]
  - name: size-from-thousandths
    edits: [["(length / cell_width).floor()", "(convert(length) / convert(cell_width))"]]
  - name: size-rounded-to-nearest
    edits: [[".floor()", ".round()"]]
  - name: size-rounded-up
    edits: [[".floor()", ".ceil()"]]
  - name: always-square
    edits: [["cell_count(height, ", "cell_count(width, "]]
  - name: rows-and-columns-swapped
    edits: [["columns = cell_count(width", "columns = cell_count(height"], ["rows = cell_count(height", "rows = cell_count(width"]]
  - name: cells-stretched-to-fit
    edits: [["x as f32 * cell_width", "x as f32 * width / columns as f32"]]
  - name: origin-left-out
    edits: [["origin.x + ", ""], ["origin.y + ", ""]]
  - name: origin-truncated
    edits: [["origin.x + ", "origin.x.trunc() + "]]
  - name: upside-down
    edits: [["grid[(x, y)] = !blocked", "grid[(x, rows - 1 - y)] = !blocked"]]
  - name: no-edge-crossing-test
    edits: [[" || edges_meet()", ""]]
  - name: no-vertex-test
    edits: [["vertex_in_cell() || ", ""]]
  - name: no-corner-test
    edits: [[" || corner_in_obstacle()", ""]]
  - name: only-vertices-tested
    edits: [[" || corner_in_obstacle() || edges_meet()", ""]]
  - name: closing-edge-forgotten
    # One corner is enough while every edge is tested, and four would hide the missing edge.
    edits: [["corners.iter().any(", "corners[..1].iter().any("], ["edges(outline).any(", "edges(outline).take(outline.len() - 1).any("]]
  - name: touching-blocks
    edits: [[" + IVec2::new(1, 1)", ""], [" - IVec2::new(1, 1)", ""]]
  - name: touching-blocks-above-and-right
    edits: [[" - IVec2::new(1, 1)", ""]]
  - name: touching-blocks-on-the-left
    edits: [[" + IVec2::new(1, 1)", " + IVec2::new(0, 1)"]]
  - name: pulled-in-too-far
    edits: [[" + IVec2::new(1, 1)", " + IVec2::new(3, 3)"]]
  - name: ranges-joined-by-or
    edits: [["contains(&point.x) &&", "contains(&point.x) ||"]]
  - name: bounding-box-for-the-shape
    edits:
      - - "vertex_in_cell() || corner_in_obstacle() || edges_meet()"
        - "let any = |test: &dyn Fn(&IVec2) -> bool| outline.iter().any(test);
          any(&|p| p.x <= max.x) && any(&|p| p.x >= min.x) && any(&|p| p.y <= max.y) && any(&|p| p.y >= min.y)"
  - name: last-obstacle-decides
    edits: [["obstacles.iter().any(", "obstacles.last().is_some_and("]]
  - name: overlapping-obstacles-cancel
    edits: [["obstacles.iter().any(", "1 == obstacles.iter().filter("], ["min, max));", "min, max)).count() % 2;"]]
  - name: writes-outside-the-array
    edits:
      - - "    let mut grid = Grid::new(columns, rows);"
        - "let mut grid = Grid::new(columns, rows);
          for vertex in obstacles.iter().flat_map(Polygon::points) {
          let cell = (*vertex - origin) * (1.0 / cell_width);
          grid[(cell.x as usize, cell.y as usize)] = false; }"
  - name: crash-on-a-source-out-of-range
    edits: [["is_free(grid, x, y) && is_free(grid, x + dx, y + dy)", "is_free(grid, x.saturating_add(dx), y.saturating_add(dy)) && grid[(x as usize, y as usize)]"]]
  - name: step-overflows
    edits: [["is_free(grid, x, y) && is_free(grid, x + dx, y + dy)", "is_free(grid, x + dx, y + dy) && is_free(grid, x, y)"]]
  - name: crash-on-no-grid
    edits: [["let Some(grid) = grid else { return false };", "let grid = grid.unwrap();"]]
  - name: crash-on-an-empty-grid
    edits: [["(0..grid.columns() as i32)", "(0..=(grid.columns() - 1) as i32)"]]
  - name: direction-pasted-from-another
    edits: [["DownRight => (1, -1)", "DownRight => (1, 1)"]]
  - name: blocked-source-allowed
    edits: [["is_free(grid, x, y) && ", "(0..grid.columns() as i32).contains(&x) && (0..grid.rows() as i32).contains(&y) && "]]
  - name: corners-never-cut
    edits: [["is_free(grid, x + dx, y + dy)", "is_free(grid, x + dx, y + dy) && (is_free(grid, x + dx, y) || is_free(grid, x, y + dy))"]]
  - name: range-overlap-misses-containment
    unscored: true
    edits: [["min1.max(min2) <= max1.min(max2)", "(min1..=max1).contains(&min2) || (min1..=max1).contains(&max2)"]]

harmless:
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
