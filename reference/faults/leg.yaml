# Small edits of one right solution. Each of `faults` must fail a case, and each of `harmless` must
# keep full marks. An edit replaces text that occurs exactly once in `base`.
version: 1
base: solutions/leg/cosine_law.rs

faults:
  # Forward.
  - name: calf-turned-by-q2-alone
    edits: [["heading = q1 + q2", "heading = q2"]]
  - name: y-points-up
    edits: [["q1.sin()) * leg.thigh", "-q1.sin()) * leg.thigh"], ["heading.sin()", "-heading.sin()"]]
  - name: calf-as-long-as-the-thigh
    edits: [["* leg.calf;", "* leg.thigh;"]]
  - name: forward-obeys-the-limits
    edits: [["let knee = ", "let q1 = leg.hip_limits.map_or(q1, |it| q1.clamp(it.min, it.max)); let knee = "]]

  # Inverse.
  - name: knee-bends-the-other-way
    edits: [["q2 = cosine.clamp", "q2 = -cosine.clamp"]]
  - name: cosine-not-clamped
    edits: [["cosine.clamp(-1.0, 1.0)", "cosine"]]
  - name: atan-in-place-of-atan2
    edits: [["y.atan2(x)", "(y / x).atan()"]]
  - name: lead-by-the-law-of-sines
    edits: [["(b * q2.sin()).atan2(a + b * q2.cos())", "(b * q2.sin() / distance.max(1e-3)).clamp(-1.0, 1.0).asin()"]]
  - name: links-taken-to-be-equal
    edits: [["(b * q2.sin()).atan2(a + b * q2.cos())", "q2 / 2.0"]]
  - name: stretches-towards-what-is-too-far
    edits: [["distance > a + b || ", ""]]
  - name: no-hole-round-the-hip
    edits: [[" || distance < (a - b).abs()", ""]]
  - name: hole-only-under-a-longer-thigh
    edits: [["(a - b).abs()", "a - b"]]
  - name: hip-itself-refused
    edits: [["distance < (a - b).abs()", "distance <= (a - b).abs()"]]
  - name: reach-cut-by-a-hundredth
    edits: [["distance > a + b", "distance > 0.99 * (a + b)"]]
  - name: angles-in-whole-degrees
    edits: [["Some(JointAngles { q1, q2 })", "Some(JointAngles { q1: q1.to_degrees().round().to_radians(), q2 })"]]

  # Joint limits.
  - name: hip-limits-ignored
    edits: [["q1 > hip.max", "false"]]
  - name: hip-limits-without-whole-turns
    edits: [["q1 = hip.min + (q1 - hip.min).rem_euclid(TAU);", ""], ["q1 > hip.max", "q1 < hip.min || q1 > hip.max"]]
  - name: hip-limits-by-a-signed-remainder
    edits: [["(q1 - hip.min).rem_euclid(TAU)", "(q1 - hip.min) % TAU"]]
  - name: hip-clamped-to-its-limits
    edits: [["if q1 > hip.max {", "q1 = q1.min(hip.max); if false {"]]
  - name: q1-at-the-hip-left-to-chance
    edits: [["distance == 0.0", "false"]]
  - name: least-bend-ignored
    edits: [["q2 < knee.min || ", ""]]
  - name: greatest-bend-ignored
    edits: [[" || q2 > knee.max", ""]]

  # Cells and the workspace.
  - name: centres-half-a-cell-back
    edits: [["cell.column as f32 + 0.5", "cell.column as f32 - 0.5"], ["cell.row as f32 + 0.5", "cell.row as f32 - 0.5"]]
  - name: rows-and-columns-swapped-in-the-cell-size
    edits: [["width / window.columns", "width / window.rows"], ["height / window.rows", "height / window.columns"]]
  - name: cells-of-whole-pixels
    edits: [["window.width / window.columns as f32", "(window.width / window.columns as f32).floor()"]]
  - name: workspace-by-distance-alone
    edits: [["inverse_kinematics(leg, centre)", "inverse_kinematics(Leg { hip_limits: None, knee_limits: None, ..leg }, centre)"]]
  - name: workspace-transposed
    edits: [["window, LegCell::new(row, column)", "window, LegCell::new(column, row)"]]

  # Routes.
  - name: diagonals-cost-one
    edits: [["{ SQRT_2 }", "{ 1.0 }"]]
  - name: diagonals-cost-two
    edits: [["{ SQRT_2 }", "{ 2.0 }"]]
  - name: costs-in-pixels
    edits: [["if is_diagonal { SQRT_2 } else { 1.0 }", "{ let gap = cell_centre(window, to) - cell_centre(window, from); gap.x.hypot(gap.y) }"]]
  - name: manhattan-estimate
    edits: [["down.hypot(", "down + ("]]
  - name: no-diagonals
    edits: [["to != from &&", "to != from && !is_diagonal &&"]]
  - name: corners-not-cut
    edits: [["&& usable(to)", "&& usable(to) && free[row][from.column] && free[from.row][column]"]]
  - name: no-squeezing-between-two-corners
    edits: [["&& usable(to)", "&& usable(to) && (free[row][from.column] || free[from.row][column])"]]
  - name: first-row-never-entered
    edits: [["from.row.saturating_sub(1)", "from.row.saturating_sub(1).max(1)"]]
  - name: steps-off-the-last-column
    edits: [["window.columns.min(from.column + 2)", "from.column + 2"]]
  - name: obstacles-ignored
    edits: [["free[cell.row][cell.column] && ", ""]]
  - name: reach-ignored
    edits: [[" && reachable[cell.row][cell.column]", ""], ["angles.expect(\"the step is within reach\")", "angles.unwrap_or(JointAngles { q1: 0.0, q2: 0.0 })"]]

  # Waypoints.
  - name: shared-waypoints-doubled
    edits: [["cells.extend(&path[1..])", "cells.extend(&path[usize::from(index == 1)..])"]]
  - name: start-equal-to-goal-gives-two-cells
    edits: [["&path[1..]", "&path[1.min(path.len() - 1)..]"]]
  - name: no-cell-visited-twice
    edits: [["cells.extend(&path[1..])", "for cell in path { if !cells.contains(&cell) { cells.push(cell) } }"]]
  - name: first-waypoint-taken-on-trust
    edits: [["!usable(waypoints[0])", "!reachable[waypoints[0].row][waypoints[0].column]"]]
  - name: failed-search-goes-through-the-wall
    edits: [["return StepResult::Unreachable(index)", "cells.push(goal)"]]
  - name: blames-the-waypoint-before
    edits: [["Unreachable(index)", "Unreachable(index - 1)"]]
  - name: checks-every-waypoint-before-any-route
    edits: [["let mut cells =", "if let Some(index) = waypoints.iter().position(|&it| !usable(it)) { return StepResult::Unreachable(index); } let mut cells ="]]

harmless:
  - name: edges-left-out
    edits: [["distance > a + b", "distance > 0.999 * (a + b)"], ["q1 > hip.max", "q1 > hip.max - 1e-3"], ["q2 < knee.min || q2 > knee.max", "q2 <= knee.min || q2 >= knee.max"]]
  - name: edges-taken-in
    edits: [["distance > a + b", "distance > 1.001 * (a + b)"], ["q1 > hip.max", "q1 > hip.max + 1e-3"], ["q2 < knee.min ||", "q2 < knee.min - 1e-3 ||"]]
  - name: lead-by-a-second-acos
    edits: [["(b * q2.sin()).atan2(a + b * q2.cos())", "((a * a + distance * distance - b * b) / (2.0 * a * distance.max(1e-6))).clamp(-1.0, 1.0).acos()"]]
  - name: q1-some-turns-on
    edits: [["Some(JointAngles { q1, q2 })", "Some(JointAngles { q1: q1 + 2.0 * TAU, q2 })"]]
  - name: root-two-to-five-places
    edits: [["{ SQRT_2 }", "{ 1.41421 }"]]
