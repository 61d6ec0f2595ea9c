# One stretch, in a window that the leg reaches all of. A cell is [row, column].
version: 1
kind: leg.step
cases:
  - name: along-a-row
    about: Nothing is in the way.
    hint: The step has both its ends, and angles for every cell.
    window: { width: 500, height: 300, rows: 3, columns: 5 }
    waypoints: [[1, 0], [1, 4]]

  - name: along-a-diagonal
    about: Three diagonal moves, up and to the left.
    hint: A cell has eight neighbours.
    window: { width: 500, height: 300, rows: 4, columns: 4 }
    waypoints: [[3, 3], [0, 0]]

  - name: round-a-wall
    about: The way leads over the top of a wall, along the first row.
    hint: "Leave blocked cells out of the moves. The table is `free[row][column]`."
    window: { width: 500, height: 300, rows: 4, columns: 5 }
    map: |
      .....
      ..#..
      ..#..
      ..#..
    waypoints: [[3, 0], [3, 4]]

  - name: round-the-rim
    about: The only way runs along all four sides of the window.
    hint: A move may enter the first and the last row and column, and may not leave the window.
    window: { width: 500, height: 300, rows: 6, columns: 6 }
    map: |
      ......
      .####.
      .####.
      #####.
      .####.
      ......
    waypoints: [[2, 0], [4, 0]]

  - name: past-a-corner
    about: A diagonal move passes a blocked cell.
    hint: Corners may be cut. Only the cell that a move lands on matters.
    window: { width: 500, height: 300, rows: 2, columns: 2 }
    map: |
      .#
      ..
    waypoints: [[0, 0], [1, 1]]

  - name: between-two-corners
    about: The only way is between blocked cells that touch at their corners.
    hint: A diagonal move is allowed even when both cells beside it are blocked.
    window: { width: 500, height: 300, rows: 3, columns: 3 }
    map: |
      ..#
      .#.
      #..
    waypoints: [[0, 0], [2, 2]]

  - name: diagonals-cost-more
    about: Several routes have three moves, and they differ in length.
    hint: If a diagonal move costs 1, a zigzag is as cheap as a straight line.
    window: { width: 500, height: 300, rows: 2, columns: 4 }
    map: |
      .#..
      ....
    waypoints: [[1, 3], [0, 0]]

  - name: fewest-moves-is-not-shortest
    about: The route of fewest moves zigzags, and a longer row of straight ones is shorter.
    hint: Add up the costs. Counting moves, as a breadth-first search does, is not enough.
    window: { width: 500, height: 300, rows: 3, columns: 10 }
    map: |
      ..........
      .#.#.#.#..
      #.#.#.#.#.
    waypoints: [[1, 0], [1, 9]]

  - name: cells-not-pixels
    about: The cells are ten times as wide as they are high, which changes no cost.
    hint: Costs and estimates are in cells, and not in pixels.
    window: { width: 560, height: 40, rows: 5, columns: 7 }
    map: |
      ...#...
      .#.#.#.
      .#...#.
      .#####.
      .......
    waypoints: [[0, 0], [0, 6]]

  - name: a-maze
    about: A long way round, with dead ends.
    hint: Give the search every move from a cell, also those that lead away from the goal.
    window: { width: 500, height: 300, rows: 9, columns: 15 }
    map: |
      ..#............
      #.#.#########..
      ..#.#.......#..
      .##.#.#####.#.#
      ..#.#.#.#...#..
      #.#.#.#...###..
      ..#.#.#####....
      .##.#.......##.
      ....#########..
    waypoints: [[0, 0], [4, 6]]
