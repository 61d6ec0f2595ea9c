# Thin and tiny obstacles, which slip between the points that a careless test samples.
version: 1
kind: grid.create
hint: "Make all three tests: a vertex in the cell, a corner in the obstacle, and edges that meet."
cases:
  - name: tiny-in-the-middle
    about: An obstacle far smaller than a cell lies wholly inside one.
    origin: [0, 0]
    size: [3, 2]
    cell: 1
    obstacles:
      - [[1.45, 0.45], [1.55, 0.45], [1.55, 0.55], [1.45, 0.55]]

  - name: tiny-off-centre
    about: A speck misses the centre, the corners and the diagonals of its cell.
    origin: [0, 0]
    size: [2, 2]
    cell: 1
    obstacles:
      - [[1.13, 1.31], [1.15, 1.31], [1.14, 1.33]]

  - name: tiny-across-a-corner
    about: A speck on the corner where four cells meet blocks them all.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[2, 1.98], [2.02, 2], [2, 2.02], [1.98, 2]]

  - name: inset-square-one-cell
    about: A square inset by 0.1 lies inside the only cell.
    origin: [0, 0]
    size: [1, 1]
    cell: 1
    obstacles:
      - [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]]

  - name: thin-horizontal
    about: A thin bar crosses a row, with no vertex in the cells that it crosses.
    origin: [0, 0]
    size: [4, 3]
    cell: 1
    obstacles:
      - [[-1, 1.3], [5, 1.3], [5, 1.32], [-1, 1.32]]

  - name: thin-vertical
    about: A thin bar crosses a column, with no vertex in the cells that it crosses.
    origin: [0, 0]
    size: [3, 4]
    cell: 1
    obstacles:
      - [[1.7, -1], [1.71, -1], [1.71, 5], [1.7, 5]]

  - name: thin-rising
    about: A thin bar rises across the grid and covers no cell corner.
    origin: [0, 0]
    size: [6, 4]
    cell: 1
    obstacles:
      - [[-0.5, 0.2], [6.5, 3.4], [6.5, 3.43], [-0.5, 0.23]]

  - name: thin-falling
    about: A thin bar falls steeply across the grid.
    origin: [0, 0]
    size: [4, 6]
    cell: 1
    obstacles:
      - [[0.6, 6.5], [3.3, -0.5], [3.33, -0.5], [0.63, 6.5]]

  - name: thin-along-a-grid-line
    about: A thin bar lies astride a grid line, and blocks the rows on both sides.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[0.5, 1.99], [2.5, 1.99], [2.5, 2.01], [0.5, 2.01]]

  - name: long-triangle
    about: The triangle passes through cell (1, 0) with no vertex in it and no corner of it inside.
    origin: [0, 0]
    size: [3, 2]
    cell: 1
    obstacles:
      - [[0.5, 0.2], [2.5, 0.4], [2.5, 1.2]]

  - name: needle
    about: A needle narrows to nothing as it crosses five cells.
    origin: [0, 0]
    size: [7, 3]
    cell: 1
    obstacles:
      - [[0.5, 1.4], [5.5, 1.2], [0.5, 1.45]]

  - name: clips-a-corner
    about: A thin bar cuts across one corner of cell (1, 1), without covering the corner itself.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[0.6, 1.6], [1.6, 0.6], [1.62, 0.62], [0.62, 1.62]]

  - name: clips-all-four-corners
    about: Four thin bars each cut off a different corner of a cell in the middle row.
    origin: [0, 0]
    size: [9, 3]
    cell: 1
    obstacles:
      - [[0.8, 1.3], [1.3, 0.8], [1.31, 0.81], [0.81, 1.31]]
      - [[3.7, 0.8], [4.2, 1.3], [4.19, 1.31], [3.69, 0.81]]
      - [[5.3, 2.2], [4.8, 1.7], [4.81, 1.69], [5.31, 2.19]]
      - [[8.2, 1.7], [7.7, 2.2], [7.69, 2.19], [8.19, 1.69]]

  - name: closing-edge
    about: Only the edge from the last vertex back to the first passes through the bottom row.
    hint: A polygon has an edge from its last point to its first.
    origin: [0, 0]
    size: [5, 2]
    cell: 1
    obstacles:
      - [[6, 0.7], [2.5, 9], [-1, 0.7]]

  - name: just-misses
    about: A thin bar passes just short of the corner of cell (1, 1), and leaves it free.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[0.4, 1.55], [1.55, 0.4], [1.57, 0.42], [0.42, 1.57]]

  - name: smallest-triangle
    about: The smallest obstacle there is has sides of one integer unit.
    hint: Skip no obstacle, however small or thin.
    origin: [0, 0]
    size: [2, 2]
    cell: 1
    obstacles:
      - [[1.3, 0.6], [1.301, 0.6], [1.3, 0.601]]

  - name: smallest-triangle-far-out
    about: So far from zero, the area of the speck is lost if it is worked out in f32.
    hint: Skip no obstacle, however small or thin.
    origin: [990, -992]
    size: [2, 2]
    cell: 1
    obstacles:
      - [[990.3, -990.4], [990.301, -990.4], [990.301, -990.399]]

  - name: one-unit-thick
    about: A bar along a row and a bar along a column are each one integer unit thick.
    hint: Skip no obstacle, however small or thin.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[-1, 1.37], [5, 1.37], [5, 1.371], [-1, 1.371]]
      - [[2.63, -1], [2.631, -1], [2.631, 5], [2.63, 5]]

  - name: specks-across-edges
    about: One speck lies across the edge between two columns, and one across that between two rows.
    hint: However small an obstacle is, it may block more than one cell.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[0.99, 0.4], [1.01, 0.4], [1.01, 0.42], [0.99, 0.42]]
      - [[2.5, 1.99], [2.51, 2.01], [2.49, 2.01]]

  - name: speck-on-a-corner
    about: A speck that is eight integer units wide lies where four large cells meet.
    hint: However small an obstacle is, it may block more than one cell.
    origin: [-20, -20]
    size: [60, 40]
    cell: 20
    obstacles:
      - [[-0.004, -0.004], [0.004, -0.004], [0.004, 0.004], [-0.004, 0.004]]
