# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# Steps at and beyond the borders. Each case tries all eight directions from each cell listed.
version: 1
kind: grid.traverse
hint: >-
  Check that both cells are in the grid before you index it, and check the first
  before you add to it.
cases:
  - name: lower-left-corner
    about: Three steps stay in the grid.
    grid: |
      ....
      ....
      ....
    from: [[0, 0]]

  - name: lower-right-corner
    about: Three steps stay in the grid.
    grid: |
      ....
      ....
      ....
    from: [[3, 0]]

  - name: upper-left-corner
    about: Three steps stay in the grid.
    grid: |
      ....
      ....
      ....
    from: [[0, 2]]

  - name: upper-right-corner
    about: Three steps stay in the grid.
    grid: |
      ....
      ....
      ....
    from: [[3, 2]]

  - name: bottom-edge
    about: No step goes below the bottom row.
    grid: |
      ....
      ....
      ....
    from: [[1, 0], [2, 0]]

  - name: top-edge
    about: No step goes above the top row.
    grid: |
      ....
      ....
      ....
    from: [[1, 2], [2, 2]]

  - name: left-edge
    about: No step wraps round to the far side.
    grid: |
      ....
      ....
      ....
    from: [[0, 1]]

  - name: right-edge
    about: No step wraps round to the next row.
    grid: |
      ....
      ....
      ....
    from: [[3, 1]]

  - name: two-by-two
    about: Every cell is a corner.
    grid: |
      ..
      ..
    from: [[0, 0], [1, 0], [0, 1], [1, 1]]

  - name: single-row
    about: Only Left and Right can be open.
    grid: |
      ...
    from: [[0, 0], [1, 0], [2, 0]]

  - name: single-column
    about: Only Up and Down can be open.
    grid: |
      .
      .
      .
    from: [[0, 0], [0, 1], [0, 2]]

  - name: single-free-cell
    about: A lone free cell has nowhere to go.
    grid: |
      .
    from: [[0, 0]]

  - name: single-blocked-cell
    about: A lone blocked cell has nowhere to go.
    grid: |
      #
    from: [[0, 0]]

  - name: outside-left-and-right
    about: Cells just outside cannot step in, though the cell next to them can move.
    grid: |
      ....
      ....
      ....
    from: [[-1, 1], [4, 1], [0, 1]]

  - name: outside-below-and-above
    about: Cells just outside cannot step in, though the cell next to them can move.
    grid: |
      ....
      ....
      ....
    from: [[1, -1], [1, 3], [1, 0]]

  - name: outside-the-corners
    about: Cells diagonally outside cannot step in, though a corner cell can move.
    grid: |
      ....
      ....
      ....
    from: [[-1, -1], [4, -1], [-1, 3], [4, 3], [3, 2]]

  - name: far-outside
    about: >-
      Coordinates at the ends of i32 are merely out of range: adding a step must not overflow.
    grid: |
      ....
      ....
      ....
    from: [[100, 1], [2147483647, 1], [1, 2147483647], [-2147483648, -2147483648], [1, 1]]

  - name: no-grid
    about: With no grid, no step is possible.
    grid: null
    from: [[0, 0], [1, 1]]

  - name: no-columns
    about: A grid of no columns has no cell to start from.
    grid: 0 x 3
    from: [[0, 0], [0, 1], [-1, 1]]

  - name: no-rows
    about: A grid of no rows has no cell to start from.
    grid: 3 x 0
    from: [[0, 0], [1, 0], [1, -1]]
