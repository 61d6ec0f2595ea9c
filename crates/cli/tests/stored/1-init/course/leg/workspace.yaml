# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
version: 1
kind: leg.workspace
cases:
  - name: the-default-leg
    about: The default leg reaches the upper rows. One cell's centre is the hip itself.
    hint: A cell is reachable when `inverse_kinematics` has an answer for its centre.

  - name: rows-then-columns
    about: A window of 3 rows and 7 columns, with the hip at its top left.
    hint: The outer list is of rows, from the top.
    leg: { hip: [0, 0] }
    window: { width: 700, height: 300, rows: 3, columns: 7 }

  - name: a-ring
    about: Unequal links reach a ring of cells.
    hint: Cells can be too near the hip, as well as too far.
    leg: { hip: [300, 300], thigh: 80, calf: 200 }

  - name: centres-decide
    about: The leg reaches into all nine cells, but not to the centres of the corner ones.
    hint: Only a cell's centre counts.
    leg: { hip: [150, 150], thigh: 60, calf: 60 }
    window: { width: 300, height: 300, rows: 3, columns: 3 }

  - name: hip-outside-the-window
    about: The leg reaches in from beyond the top right corner.
    hint: The hip may be anywhere. Look at every cell of the window, and at no other.
    leg: { hip: [680, -60], thigh: 250, calf: 220 }

  - name: a-stiff-knee
    about: The knee's limits leave a ring, though the links are equal.
    hint: The workspace is within the joint limits. Distance alone does not decide.
    leg: { knee_degrees: [45, 125] }

  - name: a-hip-that-swings
    about: The hip's limits leave a curved patch, which is not the same on both sides.
    hint: The knee bends one way only, so a pose cannot be mirrored to get round a limit.
    leg: { hip_degrees: [20, 110] }

  - name: centres-on-the-edge
    about: Some centres are just the leg's length from the hip. Either answer is right for those.
    hint: Cells drawn as `?` cannot be wrong. Look at the others.
    leg: { hip: [50, 50], thigh: 300, calf: 200 }
    window: { width: 700, height: 600, rows: 6, columns: 7 }

  - name: a-fine-grid
    about: 1,200 cells, and a leg with every sort of edge.
    hint: Small errors in the centres or the limits show here first.
    leg: { hip: [420, 160], thigh: 230, calf: 170, hip_degrees: [-20, 200], knee_degrees: [25, 150] }
    window: { width: 800, height: 560, rows: 30, columns: 40 }
