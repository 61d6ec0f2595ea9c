# Small edits of one right solution. Each of `faults` must fail a case, and each of `harmless` must
# keep full marks. An edit replaces text that occurs exactly once in `base`.
version: 1
base: solutions/leg/cosine_law.rs

faults:
  # Forward.
  - name: calf-turned-by-q2-alone
    explanation: >-
      Your `forward_kinematics` measures `q2` from the x axis, not from the thigh's direction. Look
      at which way the calf points when `q1` is not 0.
    edits: [["heading = q1 + q2", "heading = q2"]]
  - name: y-points-up
    explanation: >-
      Your `forward_kinematics` treats y as pointing up, so the knee and the foot are mirrored above
      or below the hip. Look at the sign of each link's y part.
    edits: [["q1.sin()) * leg.thigh", "-q1.sin()) * leg.thigh"], ["heading.sin()", "-heading.sin()"]]
  - name: calf-as-long-as-the-thigh
    explanation: >-
      Your `forward_kinematics` uses the length `thigh` for both links. Look at how far the foot is
      from the knee when `thigh` and `calf` differ.
    edits: [["* leg.calf;", "* leg.thigh;"]]
  - name: forward-obeys-the-limits
    explanation: >-
      Your `forward_kinematics` forces `q1` to stay within `hip_limits` before it places the leg.
      Look at what the handout says about forward angles that are outside the limits.
    edits: [["let knee = ", "let q1 = leg.hip_limits.map_or(q1, |it| q1.clamp(it.min, it.max)); let knee = "]]
  - name: foot-in-tenths-of-a-pixel
    explanation: >-
      Your `forward_kinematics` rounds the foot's position, perhaps to tenths of a pixel. Look at
      very short legs, where the slack is smaller than that rounding.
    since: 2
    edits: [["LegPose { knee, foot }", "LegPose { knee, foot: Vec2::new((foot.x * 10.0).round(), (foot.y * 10.0).round()) * 0.1 }"]]
  - name: turns-of-6-28-taken-off
    explanation: >-
      Your `forward_kinematics` takes whole turns off the calf's angle using a rough value for a
      turn, such as 6.28. Look at angles of several turns, where the error adds up.
    since: 2
    edits: [["heading = q1 + q2", "heading = (q1 + q2) % 6.28"]]

  # Inverse.
  - name: knee-bends-the-other-way
    explanation: >-
      Your `inverse_kinematics` chooses the pose with a negative `q2`, so the knee bends the wrong
      way. Look at the range that the handout gives for `q2`.
    edits: [["q2 = cosine.clamp", "q2 = -cosine.clamp"]]
  - name: cosine-not-clamped
    explanation: >-
      Your `inverse_kinematics` passes `acos` a cosine that rounding has taken just past 1 or -1,
      and gets NaN. Look at targets where the leg is fully straight or fully folded.
    edits: [["cosine.clamp(-1.0, 1.0)", "cosine"]]
  - name: atan-in-place-of-atan2
    explanation: >-
      Your `inverse_kinematics` finds the target's direction with `atan` of a ratio, which cannot
      tell opposite directions apart. Look at targets to the left of the hip.
    edits: [["y.atan2(x)", "(y / x).atan()"]]
  - name: lead-by-the-law-of-sines
    explanation: >-
      Your code uses `asin` for the angle between the thigh and the line from hip to target, so it
      never exceeds a right angle. Look at near targets when `calf` is longer than `thigh`.
    edits: [["(b * q2.sin()).atan2(a + b * q2.cos())", "(b * q2.sin() / distance.max(1e-3)).clamp(-1.0, 1.0).asin()"]]
  - name: links-taken-to-be-equal
    explanation: >-
      Your `inverse_kinematics` takes the angle between the thigh and the line to the target to be
      half of `q2`. That holds only for equal links, so look at `q1` when they differ.
    edits: [["(b * q2.sin()).atan2(a + b * q2.cos())", "q2 / 2.0"]]
  - name: stretches-towards-what-is-too-far
    explanation: >-
      Your `inverse_kinematics` points a straight leg at a target that is too far away, instead of
      saying that there are no angles. Look at targets beyond the leg's full length.
    edits: [["distance > a + b || ", ""]]
  - name: no-hole-round-the-hip
    explanation: >-
      Your `inverse_kinematics` never checks whether a target is too near the hip. Look at links of
      different lengths, where even a fully folded leg cannot reach the closest points.
    edits: [[" || distance < (a - b).abs()", ""]]
  - name: hole-only-under-a-longer-thigh
    explanation: >-
      Your code refuses targets too near the hip only when `thigh` is the longer link. Look at the
      sign of the difference between the lengths when `calf` is longer.
    edits: [["(a - b).abs()", "a - b"]]
  - name: hip-itself-refused
    explanation: >-
      Your `inverse_kinematics` refuses a target that is exactly at the nearest distance the leg can
      reach. Look at equal links with a `target` on the hip itself.
    edits: [["distance < (a - b).abs()", "distance <= (a - b).abs()"]]
  - name: reach-cut-by-a-hundredth
    explanation: >-
      Your code refuses targets in about the last hundredth of the leg's full length, although the
      foot can reach them. Look at the margin in your test for a target that is too far.
    edits: [["distance > a + b", "distance > 0.99 * (a + b)"]]
  - name: angles-in-whole-degrees
    explanation: >-
      Your `inverse_kinematics` rounds `q1` to a whole number of degrees, which can move the foot
      more than the slack. Look for rounding or an integer type where you handle angles.
    edits: [["Some(JointAngles { q1, q2 })", "Some(JointAngles { q1: q1.to_degrees().round().to_radians(), q2 })"]]
  - name: cosine-clamped-only-at-one
    explanation: >-
      Your `inverse_kinematics` protects `acos` from a cosine above 1, but not from one below -1,
      and gets NaN. Look at targets where the leg is fully folded.
    since: 2
    edits: [["cosine.clamp(-1.0, 1.0)", "cosine.min(1.0)"]]
  - name: a-margin-of-a-tenth-of-a-pixel
    explanation: >-
      Your code accepts targets a fixed distance beyond the leg's full length, such as a tenth of a
      pixel. Look at very short legs, where the slack is smaller than that margin.
    since: 2
    edits: [["distance > a + b", "distance > a + b + 0.1"]]
  - name: nearly-equal-links-leave-no-hole
    explanation: >-
      Your code treats links that differ by up to about half a pixel as equal, and skips the test
      for targets too near the hip. Look at short links of nearly equal length.
    since: 2
    edits: [["distance < (a - b).abs()", "((a - b).abs() > 0.5 && distance < (a - b).abs())"]]
  - name: near-the-hip-is-the-hip
    explanation: >-
      Your `inverse_kinematics` folds the knee completely for any target within about a pixel of the
      hip. Look at short legs, where that puts the foot too far from the target.
    since: 2
    edits: [["let q2 = cosine.clamp(-1.0, 1.0).acos();", "let q2 = if distance < 1.0 { TAU / 2.0 } else { cosine.clamp(-1.0, 1.0).acos() };"]]

  # Joint limits.
  - name: hip-limits-ignored
    explanation: >-
      Your `inverse_kinematics` gives angles even when `q1` is outside `hip_limits`. Look at a
      target that is at a reachable distance, but in a direction where the hip cannot turn.
    edits: [["q1 > hip.max", "false"]]
  - name: hip-limits-without-whole-turns
    explanation: >-
      Your code compares `q1` with `hip_limits` directly, without trying it a whole turn higher or
      lower. Look at limits that go past pi or -pi, where it refuses reachable points.
    edits: [["q1 = hip.min + (q1 - hip.min).rem_euclid(TAU);", ""], ["q1 > hip.max", "q1 < hip.min || q1 > hip.max"]]
  - name: hip-limits-by-a-signed-remainder
    explanation: >-
      Your code wraps `q1` into `hip_limits` with a remainder that can be negative, so an angle
      below `min` stays there and is accepted. Look at how your remainder treats negative numbers.
    edits: [["(q1 - hip.min).rem_euclid(TAU)", "(q1 - hip.min) % TAU"]]
  - name: hip-clamped-to-its-limits
    explanation: >-
      Your `inverse_kinematics` moves a `q1` that is outside `hip_limits` onto a limit and returns
      it, so the foot misses the target. Look at what to answer when no allowed angles reach the
      point.
    edits: [["if q1 > hip.max {", "q1 = q1.min(hip.max); if false {"]]
  - name: q1-at-the-hip-left-to-chance
    explanation: >-
      Your `inverse_kinematics` works out `q1` as usual when `target` is the hip itself, then
      refuses it for being outside `hip_limits`. Look at equal links, where any `q1` reaches that
      point.
    edits: [["distance == 0.0", "false"]]
  - name: least-bend-ignored
    explanation: >-
      Your code checks `q2` against the `max` of `knee_limits`, but not against the `min`. Look at
      far targets that need a straighter knee than the limits allow.
    edits: [["q2 < knee.min || ", ""]]
  - name: greatest-bend-ignored
    explanation: >-
      Your code checks `q2` against the `min` of `knee_limits`, but not against the `max`. Look at
      targets near the hip, which need the knee to bend a long way.
    edits: [[" || q2 > knee.max", ""]]
  - name: a-turn-is-6-28
    explanation: >-
      Your code uses a rough value for a whole turn, such as 6.28, when it brings `q1` within
      `hip_limits`. Look at how exact your pi is, since each added turn moves the foot.
    since: 2
    edits: [["rem_euclid(TAU)", "rem_euclid(6.28)"]]
  - name: knee-limits-loose-by-a-hundredth
    explanation: >-
      Your code lets `q2` go past `knee_limits` by about a hundredth of a radian. Compare the margin
      in your knee test with the one that the handout allows.
    since: 2
    edits: [["q2 < knee.min || q2 > knee.max", "q2 < knee.min - 0.01 || q2 > knee.max + 0.01"]]
  - name: hip-limit-tight-by-a-two-hundredth
    explanation: >-
      Your code refuses a `q1` that is just inside the `max` of `hip_limits`, by up to about 0.005
      radians. Look at the size of any safety margin in that test.
    since: 2
    edits: [["q1 > hip.max", "q1 > hip.max - 0.005"]]
  - name: q1-at-the-hip-from-wrapped-limits
    explanation: >-
      Your code, for a `target` on the hip, wraps each of the `hip_limits` into 0 to 2 pi and takes
      their middle as `q1`. Look at limits on opposite sides of 0.
    since: 2
    edits: [["q1 = hip.min;", "q1 = (hip.min.rem_euclid(TAU) + hip.max.rem_euclid(TAU)) / 2.0;"]]

  # Cells and the workspace.
  - name: centres-half-a-cell-back
    explanation: >-
      Your `cell_centre` goes half a cell back from the cell's top left corner instead of half a
      cell forward. Check that the centre of row 0, column 0 lies inside the window.
    edits: [["cell.column as f32 + 0.5", "cell.column as f32 - 0.5"], ["cell.row as f32 + 0.5", "cell.row as f32 - 0.5"]]
  - name: rows-and-columns-swapped-in-the-cell-size
    explanation: >-
      Your `cell_centre` divides `width` by the number of rows and `height` by the number of
      columns. Look at a window where `rows` and `columns` differ.
    edits: [["width / window.columns", "width / window.rows"], ["height / window.rows", "height / window.columns"]]
  - name: cells-of-whole-pixels
    explanation: >-
      Your `cell_centre` rounds a cell's width down to whole pixels, perhaps by integer division.
      Look at the last columns when `width` does not divide evenly by `columns`.
    edits: [["window.width / window.columns as f32", "(window.width / window.columns as f32).floor()"]]
  - name: workspace-by-distance-alone
    explanation: >-
      Your `workspace` judges a cell only by its distance from the hip, and ignores `hip_limits` and
      `knee_limits`. Look at whether it agrees with `inverse_kinematics` for a leg with limits.
    edits: [["inverse_kinematics(leg, centre)", "inverse_kinematics(Leg { hip_limits: None, knee_limits: None, ..leg }, centre)"]]
  - name: workspace-transposed
    explanation: >-
      Your `workspace` swaps the row and the column when it finds each cell's centre. Look at the
      order of the two numbers where you make a cell and where you fill the table.
    edits: [["window, LegCell::new(row, column)", "window, LegCell::new(column, row)"]]
  - name: width-cut-to-whole-pixels
    explanation: >-
      Your `cell_centre` drops the fraction from the window's `width` before it divides it into
      columns. Look at a window whose `width` is not a whole number.
    since: 2
    edits: [["window.width /", "window.width.trunc() /"]]
  - name: centres-to-two-decimals
    explanation: >-
      Your `cell_centre` rounds the x of a centre, perhaps to two decimal places. Look at a small
      window with many columns, where that rounding is too large for the tiny cells.
    since: 2
    edits: [["(cell.column as f32 + 0.5) * cell_width", "((cell.column as f32 + 0.5) * cell_width * 100.0).round() / 100.0"]]
  - name: workspace-stops-at-an-empty-row
    explanation: >-
      Your `workspace` stops at the first row with no reachable cells after it has found some. Look
      at a leg whose reachable cells form separate parts, with an empty row between them.
    since: 2
    edits: [["    table\n", "    let rest = table.iter_mut().skip_while(|row| !row.contains(&true)).skip_while(|row| row.contains(&true)); rest.for_each(|row| row.fill(false)); table\n"]]

  # Routes.
  - name: diagonals-cost-one
    explanation: >-
      Your `plan_step` gives a diagonal move the same cost as a straight one, so a longer route can
      look just as short. Look at the cost that you give each move.
    edits: [["{ SQRT_2 }", "{ 1.0 }"]]
  - name: diagonals-cost-two
    explanation: >-
      Your `plan_step` counts a diagonal move as 2, the same as two straight moves, so diagonals
      never seem to save anything. Compare your move costs with those in the handout.
    edits: [["{ SQRT_2 }", "{ 2.0 }"]]
  - name: costs-in-pixels
    explanation: >-
      Your `plan_step` uses the distance in pixels between cell centres as the cost of a move. Look
      at which route you choose when the cells are not square.
    edits: [["if is_diagonal { SQRT_2 } else { 1.0 }", "{ let gap = cell_centre(window, to) - cell_centre(window, from); gap.x.hypot(gap.y) }"]]
  - name: manhattan-estimate
    explanation: >-
      Your `plan_step` estimates the remaining cost as the rows plus the columns to the goal, which
      is too high when diagonal moves help. Look at the `estimate` that you give the search.
    edits: [["down.hypot(", "down + ("]]
  - name: no-diagonals
    explanation: >-
      Your `plan_step` moves only up, down, left and right, and never diagonally. Look at which of a
      cell's eight neighbours you offer to the search.
    edits: [["to != from &&", "to != from && !is_diagonal &&"]]
  - name: corners-not-cut
    explanation: >-
      Your `plan_step` refuses a diagonal move when either of the two cells beside it is blocked.
      Look at what the handout says about cutting corners.
    edits: [["&& usable(to)", "&& usable(to) && free[row][from.column] && free[from.row][column]"]]
  - name: no-squeezing-between-two-corners
    explanation: >-
      Your `plan_step` refuses a diagonal move when both cells beside it are blocked. Look at which
      cells you test for a move that passes between two blocked corners.
    edits: [["&& usable(to)", "&& usable(to) && (free[row][from.column] || free[from.row][column])"]]
  - name: first-row-never-entered
    explanation: >-
      Your `plan_step` never offers a move into row 0, as if that row were outside the window. Look
      at the lower bound in your test of a neighbour's row.
    edits: [["from.row.saturating_sub(1)", "from.row.saturating_sub(1).max(1)"]]
  - name: steps-off-the-last-column
    explanation: >-
      Your `plan_step` looks at a neighbour to the right of the last column, which is outside the
      window. Look at your range check for cells on the right edge.
    edits: [["window.columns.min(from.column + 2)", "from.column + 2"]]
  - name: obstacles-ignored
    explanation: >-
      Your `plan_step` checks that a cell is reachable, but never that it is free, so the foot
      stands on blocked cells. Look at where you use `free`.
    edits: [["free[cell.row][cell.column] && ", ""]]
  - name: reach-ignored
    explanation: >-
      Your `plan_step` checks that a cell is free, but never that the leg can reach it. Look at
      waypoints and routes that lie outside the workspace.
    edits: [[" && reachable[cell.row][cell.column]", ""], ["angles.expect(\"the step is within reach\")", "angles.unwrap_or(JointAngles { q1: 0.0, q2: 0.0 })"]]
  - name: no-squeezing-between-cells-out-of-reach
    explanation: >-
      Your `plan_step` refuses a diagonal move when both cells beside it are out of the leg's reach.
      Look at narrow parts of the workspace, where reachable cells meet only at their corners.
    since: 2
    edits: [["&& usable(to)", "&& usable(to) && (reachable[row][from.column] || reachable[from.row][column])"]]

  # Waypoints.
  - name: shared-waypoints-doubled
    explanation: >-
      Your `plan_step` lists a waypoint twice in a row where one stretch ends and the next begins.
      Look at how you join the stretches when there are three or more waypoints.
    edits: [["cells.extend(&path[1..])", "cells.extend(&path[usize::from(index == 1)..])"]]
  - name: start-equal-to-goal-gives-two-cells
    explanation: >-
      Your `plan_step` adds a cell for a stretch that goes from a cell to itself, so that cell comes
      twice in a row. Look at `waypoints` with the same cell twice together.
    edits: [["&path[1..]", "&path[1.min(path.len() - 1)..]"]]
  - name: no-cell-visited-twice
    explanation: >-
      Your `plan_step` leaves out any cell that is already somewhere in the step, not only one that
      comes twice in a row. Look at a route that crosses or returns along an earlier stretch.
    edits: [["cells.extend(&path[1..])", "for cell in path { if !cells.contains(&cell) { cells.push(cell) } }"]]
  - name: first-waypoint-taken-on-trust
    explanation: >-
      Your `plan_step` checks that the first waypoint is reachable, but not that it is free. Look at
      a step that begins on a blocked cell, since the search does not check its start.
    edits: [["!usable(waypoints[0])", "!reachable[waypoints[0].row][waypoints[0].column]"]]
  - name: failed-search-goes-through-the-wall
    explanation: >-
      Your `plan_step` jumps straight to the next waypoint when the search finds no route, instead
      of answering `Unreachable`. Look at what you do when `find_path` gives no path.
    edits: [["return StepResult::Unreachable(index)", "cells.push(goal)"]]
  - name: blames-the-waypoint-before
    explanation: >-
      Your `plan_step` gives `Unreachable` the index of the waypoint where the failed stretch
      begins, which is one too low. Look at which waypoint the foot really cannot get to.
    edits: [["Unreachable(index)", "Unreachable(index - 1)"]]
  - name: checks-every-waypoint-before-any-route
    explanation: >-
      Your `plan_step` reports a blocked or out-of-reach waypoint before it searches for any route.
      Look at the index that you give when an earlier waypoint is usable but has no route to it.
    edits: [["let mut cells =", "if let Some(index) = waypoints.iter().position(|&it| !usable(it)) { return StepResult::Unreachable(index); } let mut cells ="]]
  - name: repeats-dropped-before-counting
    explanation: >-
      Your `plan_step` removes waypoints that repeat the one before, then counts positions in the
      shorter list. Look at the index in `Unreachable` when a repeat comes before the failing
      waypoint.
    since: 2
    edits: [["let mut cells =", "let mut waypoints = waypoints.to_vec(); waypoints.dedup(); let mut cells ="]]
  - name: a-lone-waypoint-taken-on-trust
    explanation: >-
      Your `plan_step` checks the first waypoint only when another follows it. Look at `waypoints`
      with just one cell, when that cell is blocked or out of reach.
    since: 2
    edits: [["!usable(waypoints[0])", "waypoints.len() > 1 && !usable(waypoints[0])"]]
  - name: a-neighbour-taken-on-trust
    explanation: >-
      Your `plan_step` goes directly to a reachable waypoint that is one straight move away, without
      checking that it is free. Look at any shortcut that skips the search for neighbouring
      waypoints.
    since: 2
    edits: [["match search", "if estimate(start) == 1.0 && reachable[goal.row][goal.column] { cells.push(goal); continue; } match search"]]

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
  - name: root-two-to-three-places
    edits: [["{ SQRT_2 }", "{ 1.414 }"], ["down.hypot(", "0.999 * down.hypot("]]
  - name: most-of-the-slack-taken-in
    edits: [["distance > a + b || distance < (a - b).abs()", "distance > 1.002 * (a + b) || distance < (a - b).abs() - 0.002 * (a + b)"]]
  - name: most-of-the-slack-left-out
    edits: [["distance > a + b || distance < (a - b).abs()", "distance > 0.998 * (a + b) || (a != b && distance < (a - b).abs() + 0.002 * (a + b))"]]
  - name: limits-loose-by-most-of-their-leeway
    edits: [["q2 < knee.min || q2 > knee.max", "q2 < knee.min - 0.0024 || q2 > knee.max + 0.0024"], ["q1 > hip.max", "q1 > hip.max + 0.0024"]]
  - name: angles-to-three-decimals
    edits: [["Some(JointAngles { q1, q2 })", "Some(JointAngles { q1: (q1 * 1e3).round() / 1e3, q2: (q2 * 1e3).round() / 1e3 })"]]
