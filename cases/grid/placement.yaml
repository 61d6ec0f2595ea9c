# Obstacles that cover the canvas, leave it, or overlap each other.
version: 1
kind: grid.create
hint: Treat each obstacle on its own, and never step outside the grid.
cases:
  - name: covers-everything
    about: No vertex or edge is in the canvas, yet every cell is blocked.
    hint: A cell can be wholly inside an obstacle. Test one of its corners too.
    origin: [0, 0]
    size: [2, 1]
    cell: 1
    obstacles:
      - [[-1, -1], [3, -1], [3, 2], [-1, 2]]

  - name: covers-exactly
    about: The obstacle is the canvas itself.
    origin: [0, 0]
    size: [3, 2]
    cell: 1
    obstacles:
      - [[0, 0], [3, 0], [3, 2], [0, 2]]

  - name: inset-square-sixteen-cells
    about: A square inset by 0.1 reaches all sixteen cells.
    origin: [0, 0]
    size: [1, 1]
    cell: 0.25
    obstacles:
      - [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]]

  - name: interior-cells
    about: The cells in the middle of a large obstacle meet none of its edges.
    hint: A cell can be wholly inside an obstacle. Test one of its corners too.
    origin: [0, 0]
    size: [7, 7]
    cell: 1
    obstacles:
      - [[1.5, 1.5], [5.5, 1.5], [5.5, 5.5], [1.5, 5.5]]

  - name: over-the-left-and-bottom
    about: An obstacle hangs over the corner at the origin.
    origin: [0, 0]
    size: [4, 3]
    cell: 1
    obstacles:
      - [[-2.5, -3.5], [1.5, -3.5], [1.5, 0.5], [-2.5, 0.5]]

  - name: over-the-right-and-top
    about: An obstacle hangs over the far corner.
    origin: [0, 0]
    size: [4, 3]
    cell: 1
    obstacles:
      - [[2.5, 1.5], [9, 1.5], [9, 8], [2.5, 8]]

  - name: wholly-outside
    about: An obstacle lies beyond each side. Clamping one to the grid would block a border.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[-3, 1], [-0.5, 1], [-0.5, 2], [-3, 2]]
      - [[4.5, 1], [7, 1], [7, 2], [4.5, 2]]
      - [[1, -3], [2, -3], [2, -0.5], [1, -0.5]]
      - [[1, 4.5], [2, 4.5], [2, 7], [1, 7]]
      - [[1.2, 2.2], [1.8, 2.2], [1.8, 2.8], [1.2, 2.8]]

  - name: box-overlaps-but-shape-does-not
    about: The bounding box of the triangle covers the canvas; the triangle misses it.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[-2, 9], [9, -2], [9, 9]]
      - [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]]

  - name: canvas-in-a-notch
    about: The canvas lies in the notch of a large obstacle, which reaches only its bottom row.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[-3, -3], [6, -3], [6, 6], [4, 6], [4, 0.5], [-1, 0.5], [-1, 6], [-3, 6]]

  - name: two-overlapping
    about: The cells under both obstacles stay blocked.
    hint: Two obstacles over one cell do not cancel out.
    origin: [0, 0]
    size: [7, 6]
    cell: 1
    obstacles:
      - [[0.5, 0.5], [4.5, 0.5], [4.5, 4.5], [0.5, 4.5]]
      - [[1.5, 1.5], [6.5, 1.5], [6.5, 5.5], [1.5, 5.5]]

  - name: one-inside-another
    about: The inner obstacle is no hole.
    hint: Two obstacles over one cell do not cancel out.
    origin: [0, 0]
    size: [7, 7]
    cell: 1
    obstacles:
      - [[0.5, 0.5], [5.5, 0.5], [5.5, 5.5], [0.5, 5.5]]
      - [[1.5, 1.5], [4.5, 1.5], [4.5, 4.5], [1.5, 4.5]]

  - name: the-same-twice
    about: The same triangle is listed twice.
    origin: [0, 0]
    size: [6, 6]
    cell: 1
    obstacles:
      - [[0.3, 0.3], [5.7, 0.3], [0.3, 5.4]]
      - [[0.3, 0.3], [5.7, 0.3], [0.3, 5.4]]

  - name: later-obstacle-misses
    about: The second obstacle misses the cell that the first blocks, though its box covers it.
    hint: Once a cell is blocked, no later obstacle frees it.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[2.2, 2.2], [2.8, 2.2], [2.8, 2.8], [2.2, 2.8]]
      - [[0.1, 0.1], [2.8, 0.1], [0.1, 2.8]]

  - name: many-obstacles
    about: Each of nine obstacles blocks a cell of its own.
    origin: [0, 0]
    size: [9, 3]
    cell: 1
    obstacles:
      - [[0.25, 0.25], [0.75, 0.25], [0.75, 0.75], [0.25, 0.75]]
      - [[1.25, 1.25], [1.75, 1.25], [1.75, 1.75], [1.25, 1.75]]
      - [[2.25, 2.25], [2.75, 2.25], [2.75, 2.75], [2.25, 2.75]]
      - [[3.25, 0.25], [3.75, 0.25], [3.75, 0.75], [3.25, 0.75]]
      - [[4.25, 1.25], [4.75, 1.25], [4.75, 1.75], [4.25, 1.75]]
      - [[5.25, 2.25], [5.75, 2.25], [5.75, 2.75], [5.25, 2.75]]
      - [[6.25, 0.25], [6.75, 0.25], [6.75, 0.75], [6.25, 0.75]]
      - [[7.25, 1.25], [7.75, 1.25], [7.75, 1.75], [7.25, 1.75]]
      - [[8.25, 2.25], [8.75, 2.25], [8.75, 2.75], [8.25, 2.75]]

  - name: huge-triangle
    about: An edge 2,000 long crosses the canvas. Its products do not fit in 32 bits.
    hint: Multiply integer coordinates as i64, or use the helpers of the SDK.
    origin: [-2, -2]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[-1000, -999.5], [1000, -1000], [999.5, 1000]]

  - name: covers-all-coordinates
    about: The obstacle is as large as one can be, so no point is far enough away to be outside it.
    origin: [3, -5]
    size: [2, 2]
    cell: 0.5
    obstacles:
      - [[-1000, -1000], [1000, -1000], [1000, 1000], [-1000, 1000]]

  - name: just-outside
    about: A speck lies less than a cell beyond each side.
    hint: A cast or an integer division rounds toward zero, so -0.3 lands in cell 0.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[-0.4, 1.3], [-0.2, 1.3], [-0.2, 1.6]]
      - [[2.7, -0.4], [2.7, -0.2], [2.4, -0.2]]
      - [[4.4, 2.7], [4.2, 2.7], [4.2, 2.4]]
      - [[1.3, 4.4], [1.3, 4.2], [1.6, 4.2]]
      - [[2.2, 2.2], [2.8, 2.2], [2.8, 2.8], [2.2, 2.8]]

  - name: courtyard
    about: Four walls enclose a cell, which stays free.
    origin: [0, 0]
    size: [5, 5]
    cell: 1
    obstacles:
      - [[1.2, 1.2], [3.8, 1.2], [3.8, 1.8], [1.2, 1.8]]
      - [[3.8, 1.2], [3.8, 3.8], [3.2, 3.8], [3.2, 1.2]]
      - [[3.8, 3.8], [1.2, 3.8], [1.2, 3.2], [3.8, 3.2]]
      - [[1.2, 3.8], [1.2, 1.2], [1.8, 1.2], [1.8, 3.8]]

  - name: same-box-other-shape
    about: >-
      Two triangles share their bounding box and their first vertex, and each blocks cells of its
      own.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[0, 0], [4, 0], [4, 4]]
      - [[0, 0], [4, 4], [0, 1]]

  - name: far-beyond-small-cells
    about: Two thin bars reach 200,000 cells beyond the grid, one to the right and one downwards.
    hint: A cell's number may be far outside the grid, and may be negative.
    origin: [0, 0]
    size: [0.042, 0.032]
    cell: 0.005
    obstacles:
      - [[0.022, 0.022], [1000, 0.022], [1000, 0.028], [0.022, 0.028]]
      - [[0.007, -1000], [0.013, -1000], [0.013, 0.013], [0.007, 0.013]]

  - name: bars-far-to-each-side
    about: Thin bars reach 40,000 cells to the right, to the left, up and down.
    hint: A cell's number may be far outside the grid, and may be negative.
    origin: [0, 0]
    size: [0.075, 0.075]
    cell: 0.01
    obstacles:
      - [[0.052, 0.032], [400, 0.032], [400, 0.038], [0.052, 0.038]]
      - [[-400, 0.032], [0.018, 0.032], [0.018, 0.038], [-400, 0.038]]
      - [[0.032, 0.052], [0.038, 0.052], [0.038, 400], [0.032, 400]]
      - [[0.032, -400], [0.038, -400], [0.038, 0.018], [0.032, 0.018]]

  - name: hundreds-of-obstacles
    about: One speck is listed 260 times. Only the obstacle after them blocks the right cell.
    hint: There may be any number of obstacles.
    origin: [0, 0]
    size: [3, 1]
    cell: 1
    obstacles:
      [&a [[0.2, 0.2], [0.8, 0.2], [0.2, 0.8]], *a, *a, *a, *a, *a, *a, *a, *a, *a,
       *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,
       *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,
       *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,
       *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,
       *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,
       *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,
       *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,
       *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,
       *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,
       *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,
       *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,
       [[2.2, 0.2], [2.8, 0.2], [2.2, 0.8]]]

  - name: outside-the-canvas-but-in-a-cell
    about: The cell sticks out of a small canvas. The obstacle is in the part above and to the right.
    hint: Never shrink a cell to fit the canvas.
    origin: [-3, 2]
    size: [0.5, 0.5]
    cell: 2
    obstacles:
      - [[-2, 3], [-1.5, 3], [-1.5, 3.5]]

  - name: just-outside-the-origin
    about: A speck lies just left of the grid and just below it, where no cell is.
    hint: A cast or an integer division rounds toward zero, so -0.3 lands in cell 0.
    origin: [5, -3]
    size: [2, 2]
    cell: 1
    obstacles:
      - [[4.6, -3.4], [4.8, -3.4], [4.8, -3.2]]
      - [[6.2, -1.8], [6.8, -1.8], [6.8, -1.2]]
