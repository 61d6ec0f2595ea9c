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

  - name: a-ring-cut-by-a-tall-window
    about: The hole is wider than the window, so empty rows lie between the reachable ones.
    hint: An empty row is not the end of the workspace. Look at every cell.
    weight: 2
    leg: { hip: [100, 300], thigh: 220, calf: 60 }
    window: { width: 200, height: 600, rows: 12, columns: 2 }

  - name: a-ring-cut-by-a-wide-window
    about: All four corners are reachable, and the columns in the middle are not.
    hint: Neither the corners nor a neighbour can speak for a cell. Look at every one.
    leg: { hip: [250, 50], thigh: 70, calf: 210 }
    window: { width: 500, height: 100, rows: 2, columns: 12 }

  - name: nothing-in-reach
    about: The leg is far from the window.
    hint: The table has all its rows and columns, even if every entry is false.
    leg: { hip: [-900, -900] }
    window: { rows: 2, columns: 3 }

  - name: a-small-leg-among-small-cells
    about: Many centres are a fraction of a pixel from an edge of reach, and the leg ends inside the window on every side.
    hint: Use each centre as it is, and add no margin of your own.
    leg: { hip: [25.3, 25.6], thigh: 12, calf: 10 }
    window: { width: 50, height: 51, rows: 22, columns: 21 }
