# yaml-language-server: $schema=../../.pathgrade/schemas/cases.json
# Your own cases. `pathgrade check` runs them against the reference, for no points, and
# `pathgrade solve my-cases.yaml` shows their answers.
#
# Whatever you leave out of `leg` and `window` is as in the handout's default. A cell is
# [row, column]. Angles are in degrees here; your code is given them in radians.
version: 1
kind: leg.step
cases:
  - name: my-first-step
    window: { width: 500, height: 400, rows: 4, columns: 5 }
    map: |
      .....
      ..#..
      ..#..
      ..#..
    waypoints: [[3, 1], [3, 3]]

  - name: my-first-poses
    kind: leg.forward
    degrees: [[90, 0], [45, 90]]

  - name: my-first-targets
    kind: leg.inverse
    leg: { hip: [0, 0], thigh: 300, calf: 400, hip_degrees: [-90, 90], knee_degrees: [10, 170] }
    targets: [[300, 400], [-300, -400], [50, 0]]

  - name: my-first-centres
    kind: leg.centre
    cells: [[0, 0], [7, 5]]

  - name: my-first-workspace
    kind: leg.workspace
    leg: { calf: 100 }
