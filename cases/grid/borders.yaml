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

  - name: far-outside-one-way
    about: One coordinate is at an end of i32, and the other is in range.
    grid: |
      ....
      ....
      ....
    from: [[2147483647, 0], [-2147483648, 1], [0, 2147483647], [1, -2147483648], [1, 1]]

  - name: far-outside-both-ways
    about: Both coordinates are at the ends of i32.
    grid: |
      ....
      ....
      ....
    from: [[2147483647, 2147483647], [-2147483648, 2147483647], [2147483647, -2147483648],
           [-2147483647, -2147483647], [1, 1]]

  - name: outside-by-a-power-of-two
    about: Cut down to 8 or 16 bits, these coordinates would be in the grid.
    grid: |
      ....
      ....
      ....
    from: [[257, 1], [1, 257], [65537, 1], [1, 65537], [-65535, 1], [1, -65535], [1, 1073741825],
           [1, 1]]

  - name: no-columns-or-rows
    about: A grid that is empty both ways has no cell to start from.
    grid: 0 x 0
    from: [[0, 0], [-1, -1], [1, 1]]

  - name: no-grid-and-out-of-range
    about: With no grid, coordinates that would be outside any grid give no step either.
    grid: null
    from: [[-1, 0], [0, -1], [2147483647, 2147483647], [3, 2]]
