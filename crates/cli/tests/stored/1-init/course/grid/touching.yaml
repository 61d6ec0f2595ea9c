# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# Obstacles on cell edges and corners. Touching does not block; overlapping does.
version: 1
kind: grid.create
hint: Pull each side of the cell in by one integer unit, and then make all three tests.
cases:
  - name: square-on-cell-edges
    about: A square fills one cell exactly, and touches all eight around it.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[1, 1], [2, 1], [2, 2], [1, 2]]

  - name: block-on-cell-edges
    about: A rectangle fills six cells exactly.
    origin: [0, 0]
    size: [5, 4]
    cell: 1
    obstacles:
      - [[1, 1], [4, 1], [4, 3], [1, 3]]

  - name: from-the-left
    about: A triangle rests its side on the left edge of the middle cell.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[0.2, 1.5], [1, 1.2], [1, 1.8]]

  - name: from-the-right
    about: A triangle rests its side on the right edge of the middle cell.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[2, 1.2], [2.8, 1.5], [2, 1.8]]

  - name: from-below
    about: A triangle rests its side on the bottom edge of the middle cell.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[1.5, 0.2], [1.8, 1], [1.2, 1]]

  - name: from-above
    about: A triangle rests its side on the top edge of the middle cell.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[1.2, 2], [1.8, 2], [1.5, 2.8]]

  - name: vertices-on-edges
    about: A diamond inside the middle cell touches each of its edges with a vertex.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[1.5, 1], [2, 1.5], [1.5, 2], [1, 1.5]]

  - name: vertex-on-a-corner
    about: A triangle points at the corner where four cells meet.
    origin: [0, 0]
    size: [2, 2]
    cell: 1
    obstacles:
      - [[0.2, 0.5], [0.5, 0.2], [1, 1]]

  - name: diagonal-through-corners
    about: A long edge runs through cell corners, and only touches the cells above it.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[0, 0], [4, 0], [4, 4]]

  - name: diamond-through-corners
    about: Edges of both slopes run through cell corners.
    origin: [0, 0]
    size: [6, 6]
    cell: 1
    obstacles:
      - [[3, 1], [5, 3], [3, 5], [1, 3]]

  - name: shallow-slope-through-a-corner
    about: An edge that rises one in three passes exactly through a cell corner.
    origin: [0, 0]
    size: [6, 2]
    cell: 1
    obstacles:
      - [[0, 0], [6, 0], [6, 2]]

  - name: around-the-canvas
    about: Four obstacles touch the canvas from outside; only a fifth, inside it, blocks.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[-1, 0], [0, 0], [0, 3], [-1, 3]]
      - [[3, 0], [4, 0], [4, 3], [3, 3]]
      - [[0, -1], [3, -1], [3, 0], [0, 0]]
      - [[0, 3], [3, 3], [3, 4], [0, 4]]
      - [[1.2, 1.2], [1.8, 1.2], [1.8, 1.8], [1.2, 1.8]]

  - name: corridor
    about: Two walls leave a corridor exactly one cell wide.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[0, 0], [1, 0], [1, 3], [0, 3]]
      - [[2, 0], [3, 0], [3, 3], [2, 3]]

  - name: chequerboard
    about: Two squares meet at a corner, and leave the other two cells free.
    origin: [0, 0]
    size: [2, 2]
    cell: 1
    obstacles:
      - [[0, 0], [1, 0], [1, 1], [0, 1]]
      - [[1, 1], [2, 1], [2, 2], [1, 2]]

  - name: touching-in-tenths
    about: In floats the obstacle overlaps column 8 by a hair. On integers it only touches.
    hint: Decide on the converted integers, never on the floats.
    origin: [0, 0]
    size: [1.55, 0.45]
    cell: 0.1
    obstacles:
      - [[0.9, 0.1], [1.3, 0.1], [1.3, 0.3], [0.9, 0.3]]

  - name: within-rounding
    about: The obstacle passes the cell edges by 0.0004, which converts to nothing.
    hint: Decide on the converted integers, never on the floats.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[0.9996, 0.9996], [2.0004, 0.9996], [2.0004, 2.0004], [0.9996, 2.0004]]

  - name: one-unit-over
    about: The obstacle passes the cell edges by one integer unit, so its neighbours go either way.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[0.999, 0.999], [2.001, 0.999], [2.001, 2.001], [0.999, 2.001]]

  - name: two-units-over-left-and-top
    about: The obstacle passes two edges by two integer units, which is enough to block.
    hint: Pull the cell in by one integer unit, and no more.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[0.998, 1], [2, 1], [2, 2.002], [0.998, 2.002]]

  - name: two-units-over-right-and-bottom
    about: The obstacle passes the other two edges by two integer units.
    hint: Pull the cell in by one integer unit, and no more.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[1, 0.998], [2.002, 0.998], [2.002, 2], [1, 2]]

  - name: a-hair-into-a-large-cell
    about: An overlap of 0.005 blocks a cell of 100, so the margin cannot grow with the cell.
    hint: Pull the cell in by one integer unit, whatever its width.
    origin: [0, 0]
    size: [300, 100]
    cell: 100
    obstacles:
      - [[20, 20], [100.005, 20], [100.005, 80], [20, 80]]
