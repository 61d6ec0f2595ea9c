# Steps between free and blocked cells. Each case tries all eight directions from each cell listed.
version: 1
kind: grid.traverse
hint: Up is +y and Right is +x. Only the cell itself and the one it steps to matter.
cases:
  - name: all-free
    about: Every neighbour is free.
    grid: |
      ...
      ...
      ...
    from: [[1, 1]]

  - name: only-up-free
    about: The only free neighbour is up.
    grid: |
      #.#
      #.#
      ###
    from: [[1, 1]]

  - name: only-down-free
    about: The only free neighbour is down.
    grid: |
      ###
      #.#
      #.#
    from: [[1, 1]]

  - name: only-left-free
    about: The only free neighbour is left.
    grid: |
      ###
      ..#
      ###
    from: [[1, 1]]

  - name: only-right-free
    about: The only free neighbour is right.
    grid: |
      ###
      #..
      ###
    from: [[1, 1]]

  - name: only-up-left-free
    about: The only free neighbour is up and left. The step cuts between two blocked cells.
    grid: |
      .##
      #.#
      ###
    from: [[1, 1]]

  - name: only-up-right-free
    about: The only free neighbour is up and right. The step cuts between two blocked cells.
    grid: |
      ##.
      #.#
      ###
    from: [[1, 1]]

  - name: only-down-left-free
    about: The only free neighbour is down and left. The step cuts between two blocked cells.
    grid: |
      ###
      #.#
      .##
    from: [[1, 1]]

  - name: only-down-right-free
    about: The only free neighbour is down and right. The step cuts between two blocked cells.
    grid: |
      ###
      #.#
      ##.
    from: [[1, 1]]

  - name: sides-blocked
    about: Only the four diagonals are open, each cutting two corners.
    grid: |
      .#.
      #.#
      .#.
    from: [[1, 1]]

  - name: corners-blocked
    about: Only the four straight steps are open.
    grid: |
      #.#
      ...
      #.#
    from: [[1, 1]]

  - name: one-side-blocked
    about: A diagonal is open with one blocked cell beside it.
    grid: |
      ...
      ..#
      ...
    from: [[1, 1]]

  - name: from-a-blocked-cell
    about: No step leaves a blocked cell, and none enters it.
    grid: |
      ....
      .#..
      ....
    from: [[1, 1], [2, 1]]

  - name: walled-in
    about: A free cell has no free neighbour, though cells beyond them are free.
    grid: |
      ###..
      #.#..
      ###..
    from: [[1, 1], [3, 1]]

  - name: wide-grid
    about: In a grid wider than tall, x and y cannot be swapped.
    grid: |
      ..#..#.
      #...#..
      .#.#...
    from: [[1, 1], [3, 1], [5, 1]]

  - name: tall-grid
    about: In a grid taller than wide, x and y cannot be swapped.
    grid: |
      .#.
      ..#
      #..
      ...
      .#.
      ..#
    from: [[1, 2], [1, 3], [1, 4]]

  - name: eighty-columns
    about: Columns past the 32nd and the 64th are like any others.
    grid: |
      ...#.#....#.#....#.#....#.#....#.#....#.#....#.#....#.#....#.#....#.#....#.#....
      ...#......#......#......#......#......#......#......#......#......#......#......
      ..#......#......#......#......#......#......#......#......#......#......#......#
      #.#....#.#....#.#....#.#....#.#....#.#....#.#....#.#....#.#....#.#....#.#....#.#
    from: [[31, 1], [32, 2], [33, 1], [63, 2], [64, 1], [65, 2], [66, 3], [70, 2], [78, 1], [79, 2],
           [79, 3]]

  - name: forty-rows
    about: Rows past the 32nd are like any others.
    grid: |
      ....#.#.
      ...#.#..
      ...#....
      ..#.....
      #.#....#
      .#....#.
      .#..#...
      ....#.#.
      ...#.#..
      ...#....
      ..#.....
      #.#....#
      .#....#.
      .#..#...
      ....#.#.
      ...#.#..
      ...#....
      ..#.....
      #.#....#
      .#....#.
      .#..#...
      ....#.#.
      ...#.#..
      ...#....
      ..#.....
      #.#....#
      .#....#.
      .#..#...
      ....#.#.
      ...#.#..
      ...#....
      ..#.....
      #.#....#
      .#....#.
      .#..#...
      ....#.#.
      ...#.#..
      ...#....
      ..#.....
      #.#....#
    from: [[1, 15], [2, 16], [4, 31], [3, 32], [5, 33], [6, 34], [2, 36], [4, 38], [5, 39], [7, 39]]
