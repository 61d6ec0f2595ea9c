# Routes in a window that the leg reaches all of. A cell is [row, column].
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
    about: Four diagonal moves are longer than five moves that are mostly straight.
    hint: Add up the costs. Counting moves, as a breadth-first search does, is not enough.
    window: { width: 500, height: 300, rows: 4, columns: 5 }
    map: |
      .....
      .#...
      .#...
      .....
    waypoints: [[0, 4], [2, 0]]

  - name: a-tempting-diagonal
    about: The way under the wall is shorter, though the way through it looks nearer to the goal.
    hint: An estimate must never be too high. Rows plus columns is too high wherever a diagonal move helps.
    window: { width: 500, height: 300, rows: 4, columns: 6 }
    map: |
      ....#.
      ...#..
      ..#...
      ......
    waypoints: [[3, 0], [0, 5]]

  - name: a-zigzag-wins
    about: The zigzag is 12.728 long, and the way over the top 12.828.
    hint: A diagonal move costs `std::f32::consts::SQRT_2`. At 1.5 or 2, the zigzag looks longer than it is.
    window: { width: 500, height: 300, rows: 4, columns: 10 }
    map: |
      ..........
      .########.
      .#.#.#.#..
      #.#.#.#.#.
    waypoints: [[2, 0], [3, 9]]

  - name: a-zigzag-loses
    about: The zigzag is 26.870 long, and the way over the top 26.828.
    hint: A diagonal move costs `std::f32::consts::SQRT_2`. At 1.4, the zigzag looks shorter than it is.
    window: { width: 500, height: 300, rows: 6, columns: 20 }
    map: |
      ....................
      .##################.
      .##################.
      .##################.
      .#.#.#.#.#.#.#.#.#..
      #.#.#.#.#.#.#.#.#.#.
    waypoints: [[4, 0], [5, 19]]

  - name: cells-not-pixels
    about: The cells are ten times as wide as they are high, which changes no cost.
    hint: Costs and estimates are in cells, and not in pixels.
    window: { width: 560, height: 70, rows: 5, columns: 4 }
    map: |
      ....
      ....
      .##.
      ..#.
      ....
    waypoints: [[3, 1], [0, 3]]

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
    waypoints: [[0, 0], [4, 7]]

  - name: found-first-by-the-longer-way
    about: A search finds some cells first by the longer way round the island.
    hint: In a search of your own, a cell that is found again by a shorter way takes that cost and that parent.
    window: { width: 500, height: 300, rows: 5, columns: 6 }
    map: |
      ###.##
      ##.#.#
      ##.#..
      #..#.#
      ....##
    waypoints: [[1, 4], [4, 1], [2, 5], [0, 3], [4, 0], [1, 4], [4, 0], [1, 4], [3, 4], [2, 4]]

  - name: the-goal-seen-too-soon
    about: The goal comes into sight from the longer way round first.
    hint: A search of your own ends when it takes the goal off its list, and not when it first sees it.
    window: { width: 500, height: 300, rows: 8, columns: 8 }
    map: |
      #######.
      ######..
      .###..#.
      ..#.##.#
      .#..#.##
      .##..###
      #...####
      ##.#####
    waypoints: [[2, 0], [7, 2], [0, 7], [7, 2], [1, 6], [4, 0], [7, 2], [6, 2], [2, 0], [5, 4]]

  - name: a-small-gain
    about: The two ways round differ by little, and the longer looks better at first.
    hint: The estimate may count a diagonal move as `SQRT_2` at most. 1.5 is too much.
    window: { width: 500, height: 300, rows: 6, columns: 9 }
    map: |
      .##.#####
      #..#.####
      #.###.###
      ##.###.##
      ###.###.#
      ####.....
    waypoints: [[0, 3], [1, 4], [5, 8], [0, 0], [5, 4]]
