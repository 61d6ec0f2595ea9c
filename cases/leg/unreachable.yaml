# Steps that cannot be taken. A cell is [row, column].
version: 1
kind: leg.step
cases:
  - name: start-out-of-reach
    about: The default step, one cell lower and further right, starts out of reach.
    hint: The search takes its start on trust, so check the first waypoint yourself.
    waypoints: [[8, 6], [5, 4], [8, 3], [8, 7]]

  - name: start-blocked
    about: The first waypoint is blocked, with free cells all round it.
    hint: A foot that cannot stand on the first waypoint gives `Unreachable(0)`.
    window: { width: 500, height: 300, rows: 3, columns: 4 }
    map: |
      ....
      .#..
      ....
    waypoints: [[1, 1], [1, 3]]

  - name: only-waypoint-blocked
    about: There is one waypoint, and it is blocked.
    hint: Check the first waypoint even when there is no stretch to search.
    window: { width: 500, height: 300, rows: 1, columns: 3 }
    map: |
      .#.
    waypoints: [[0, 1]]

  - name: goal-blocked
    about: The second waypoint is blocked.
    hint: Waypoints count from 0. Give the one that a stretch fails to get to, and not the one it leaves.
    window: { width: 500, height: 300, rows: 3, columns: 4 }
    map: |
      ....
      ....
      ...#
    waypoints: [[0, 0], [2, 3]]

  - name: goal-out-of-reach
    about: The third waypoint is free, but too far from the hip.
    hint: A waypoint must be reachable, like any other cell of the step.
    waypoints: [[7, 5], [4, 3], [9, 2], [7, 6]]

  - name: behind-a-wall
    about: A wall splits the window in two.
    hint: When the search gives `None`, there is no step. Do not return the part that you have.
    window: { width: 500, height: 300, rows: 3, columns: 5 }
    map: |
      ..#..
      ..#..
      ..#..
    waypoints: [[0, 0], [2, 1], [1, 4]]

  - name: walled-off-by-reach
    about: The wall has a gap, but the foot cannot reach it.
    hint: A route needs cells that are both free and reachable.
    map: |
      .....#.....
      .....#.....
      .....#.....
      .....#.....
      .....#.....
      .....#.....
      .....#.....
      .....#.....
      ...........
      ...........
    waypoints: [[2, 2], [5, 3], [6, 4], [5, 7]]

  - name: the-first-of-two
    about: Waypoint 1 is walled in, and waypoint 2 is blocked.
    hint: Go through the waypoints in order. One with no route to it may come before one that is blocked.
    window: { width: 500, height: 300, rows: 3, columns: 5 }
    map: |
      ...#.
      ...##
      #....
    waypoints: [[0, 0], [0, 4], [2, 0]]

  - name: beyond-a-limit
    about: The last waypoint is near enough, but outside the hip's limits.
    hint: Reach includes the joint limits.
    leg: { hip_degrees: [30, 150] }
    waypoints: [[6, 4], [5, 2], [3, 9]]

  - name: after-a-repeated-waypoint
    about: Waypoint 0 is listed twice, and so is the blocked one after it.
    hint: The index is into `waypoints` as you were given them, repeats and all.
    window: { width: 500, height: 300, rows: 1, columns: 3 }
    map: |
      ..#
    waypoints: [[0, 0], [0, 0], [0, 2], [0, 2]]

  - name: a-blocked-neighbour
    about: Waypoint 1 is blocked, and is one move from waypoint 0.
    hint: Even a stretch of one move must land on a usable cell.
    window: { width: 500, height: 300, rows: 2, columns: 2 }
    map: |
      .#
      ..
    waypoints: [[0, 0], [0, 1], [1, 0]]

  - name: a-blocked-diagonal-neighbour
    about: Waypoint 2 is blocked, and is one diagonal move from waypoint 1.
    hint: A diagonal move ignores the cells beside it, but not the one that it lands on.
    window: { width: 500, height: 300, rows: 2, columns: 2 }
    map: |
      .#
      ..
    waypoints: [[0, 0], [1, 0], [0, 1]]

  - name: cut-off-before-out-of-reach
    about: Waypoint 1 is behind a wall, and waypoint 2 is out of reach.
    hint: Give the first waypoint that fails, whatever the reason.
    window: { width: 800, height: 200, rows: 1, columns: 5 }
    map: |
      .#...
    waypoints: [[0, 0], [0, 2], [0, 4]]

  - name: only-waypoint-out-of-reach
    about: There is one waypoint, and it is free but too far from the hip.
    hint: A step of one cell needs angles too.
    waypoints: [[9, 0]]

  - name: start-and-goal-blocked
    about: Both waypoints are the same blocked cell.
    hint: The search gives a path from any cell to itself. Check the first waypoint before you search.
    window: { width: 500, height: 300, rows: 1, columns: 2 }
    map: |
      #.
    waypoints: [[0, 0], [0, 0]]
