# How many columns and rows a canvas gets.
version: 1
kind: grid.create
cases:
  - name: single-cell
    about: An empty canvas of exactly one cell.
    origin: [0, 0]
    size: [1, 1]
    cell: 1
    obstacles: []

  - name: quarter-cells
    about: An empty canvas that four cells fill exactly, each way.
    origin: [0, 0]
    size: [1, 1]
    cell: 0.25
    obstacles: []

  - name: almost-four-cells
    about: A fourth cell of 0.26 does not fit, although 1 / 0.26 is nearer 4 than 3.
    origin: [0, 0]
    size: [1, 1]
    cell: 0.26
    obstacles: []

  - name: wide
    about: Two columns and one row; the right cell is blocked.
    origin: [0, 0]
    size: [2, 1]
    cell: 1
    obstacles:
      - [[1.2, 0.2], [1.8, 0.2], [1.8, 0.8], [1.2, 0.8]]

  - name: tall
    about: One column and three rows; the top cell is blocked.
    origin: [0, 0]
    size: [1, 3]
    cell: 1
    obstacles:
      - [[0.2, 2.2], [0.8, 2.2], [0.8, 2.8], [0.2, 2.8]]

  - name: wider-than-tall
    about: Five columns and two rows, so x and y cannot be swapped.
    origin: [0, 0]
    size: [10, 4]
    cell: 2
    obstacles:
      - [[8.5, 0.5], [9.5, 0.5], [9.5, 1.5], [8.5, 1.5]]

  - name: narrower-than-a-cell
    about: A canvas half a cell wide still gets one column.
    origin: [0, 0]
    size: [0.5, 2]
    cell: 1
    obstacles:
      - [[0.1, 1.2], [0.4, 1.2], [0.4, 1.8], [0.1, 1.8]]

  - name: lower-than-a-cell
    about: A canvas a third of a cell high still gets one row.
    origin: [0, 0]
    size: [6, 0.7]
    cell: 2
    obstacles:
      - [[2.5, 0.1], [3.5, 0.1], [3.5, 0.5], [2.5, 0.5]]

  - name: smaller-than-a-cell
    about: A canvas under a cell both ways gets a single cell.
    origin: [0, 0]
    size: [0.4, 0.3]
    cell: 1
    obstacles:
      - [[0.1, 0.1], [0.2, 0.1], [0.2, 0.2], [0.1, 0.2]]

  - name: cell-outgrows-canvas
    about: The one column keeps its full width, so an obstacle beyond the canvas can block it.
    hint: Never shrink a cell to fit the canvas.
    origin: [0, 0]
    size: [0.5, 2]
    cell: 1
    obstacles:
      - [[0.7, 0.2], [0.9, 0.2], [0.9, 0.8], [0.7, 0.8]]

  - name: just-under-two
    about: A width of 1.9996 holds one cell, although it converts to 2000.
    hint: Work out the size from the floats, before anything is converted.
    origin: [0, 0]
    size: [1.9996, 2]
    cell: 1
    obstacles:
      - [[0.2, 1.2], [0.8, 1.2], [0.8, 1.8], [0.2, 1.8]]

  - name: just-under-three-rows
    about: A height of 2.9997 holds two rows, although it converts to 3000.
    hint: Work out the size from the floats, before anything is converted.
    origin: [0, 0]
    size: [2, 2.9997]
    cell: 1
    obstacles:
      - [[1.2, 0.2], [1.8, 0.2], [1.8, 0.8], [1.2, 0.8]]

  - name: just-over-three
    about: A width of 3.001 holds three cells, not four.
    origin: [0, 0]
    size: [3.001, 1]
    cell: 1
    obstacles:
      - [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]]

  - name: leftover-strip-right
    about: The strip at the right is dropped, with the obstacle that lies in it.
    origin: [0, 0]
    size: [2.9, 2]
    cell: 1
    obstacles:
      - [[2.1, 0.2], [2.8, 0.2], [2.8, 1.8], [2.1, 1.8]]
      - [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]]

  - name: leftover-strip-top
    about: The strip at the top is dropped, with the obstacle that lies in it.
    origin: [0, 0]
    size: [2, 2.6]
    cell: 1
    obstacles:
      - [[0.2, 2.1], [1.8, 2.1], [1.8, 2.5], [0.2, 2.5]]
      - [[1.2, 0.2], [1.8, 0.2], [1.8, 0.8], [1.2, 0.8]]

  - name: cells-are-not-stretched
    about: Cells keep their width, so the obstacle is in the third column and not the second.
    hint: Drop the leftover strip; do not share it out among the cells.
    origin: [0, 0]
    size: [3.9, 1.9]
    cell: 1
    obstacles:
      - [[2.1, 0.2], [2.5, 0.2], [2.5, 0.8], [2.1, 0.8]]

  - name: thirds-of-point-nine
    about: 0.9 / 0.3 is 2 in f32 and 3 as typed. Either number of columns is right.
    origin: [0, 0]
    size: [0.9, 0.7]
    cell: 0.3
    obstacles:
      - [[0.35, 0.05], [0.55, 0.05], [0.55, 0.25], [0.35, 0.25]]

  - name: tenths-of-one
    about: 1 / 0.1 is 10 in f32 and 9 in f64. Either number of rows is right.
    origin: [0, 0]
    size: [0.35, 1]
    cell: 0.1
    obstacles:
      - [[0.12, 0.42], [0.18, 0.42], [0.18, 0.58], [0.12, 0.58]]

  - name: no-width
    about: A canvas of width 0 still gets one column, of full width.
    origin: [0, 0]
    size: [0, 2]
    cell: 1
    obstacles:
      - [[0.6, 1.2], [0.9, 1.2], [0.9, 1.8], [0.6, 1.8]]

  - name: no-height
    about: An empty canvas of height 0 still gets one row, and all of its columns.
    origin: [0, 0]
    size: [3, 0]
    cell: 1
    obstacles: []

  - name: no-width-or-height
    about: A canvas of no size gets one cell, which the obstacle only touches.
    origin: [0, 0]
    size: [0, 0]
    cell: 1
    obstacles:
      - [[-1, -1], [0, -1], [0, 2], [-1, 2]]

  - name: row-outgrows-canvas
    about: The one row keeps its full height, so an obstacle above the canvas can block it.
    hint: Never shrink a cell to fit the canvas.
    origin: [0, 0]
    size: [3, 0.25]
    cell: 1
    obstacles:
      - [[1.2, 0.7], [1.8, 0.7], [1.8, 0.9], [1.2, 0.9]]

  - name: cell-outgrows-both-ways
    about: The only cell is blocked by an obstacle that is wholly off the canvas.
    hint: Never shrink a cell to fit the canvas.
    origin: [0, 0]
    size: [1, 1]
    cell: 4
    obstacles:
      - [[3, 3], [3.5, 3], [3.5, 3.5], [3, 3.5]]
