# Several stretches. A cell is [row, column].
version: 1
kind: leg.step
cases:
  - name: the-default-step
    about: The foot lifts, swings forward, comes down and pushes back.
    hint: Join the stretches so that a waypoint between two of them appears once.
    waypoints: [[7, 5], [4, 3], [7, 2], [7, 6]]

  - name: the-default-step-over-a-stone
    about: The same step, with a stone on the ground.
    hint: Every stretch keeps off the blocked cells.
    map: |
      ...........
      ...........
      ...........
      ...........
      ...........
      ....#......
      ...##......
      ....#......
      ...........
      ...........
    waypoints: [[7, 5], [4, 3], [7, 2], [7, 6]]

  - name: one-waypoint
    about: The foot has nowhere to go.
    hint: There is no stretch. The step is that one cell, with its angles.
    waypoints: [[6, 4]]

  - name: start-is-the-goal
    about: Both waypoints are the same cell.
    hint: A stretch from a cell to itself is that one cell, and adds nothing to the step.
    waypoints: [[5, 5], [5, 5]]

  - name: a-waypoint-repeated
    about: The foot waits on a waypoint halfway, and on the last.
    hint: No cell comes twice in a row, however often it is listed.
    waypoints: [[5, 2], [5, 4], [5, 4], [5, 4], [3, 6], [3, 6]]

  - name: there-and-back
    about: The foot comes back along the only corridor.
    hint: A cell may be visited again later. Drop only the first cell of each later stretch.
    window: { width: 500, height: 300, rows: 3, columns: 5 }
    map: |
      #####
      .....
      #####
    waypoints: [[1, 0], [1, 4], [1, 0]]

  - name: passing-a-later-waypoint
    about: The first stretch crosses the last waypoint.
    hint: Waypoints count only in their order. Passing one early does not visit it.
    window: { width: 500, height: 300, rows: 1, columns: 6 }
    waypoints: [[0, 0], [0, 5], [0, 2]]

  - name: neighbours
    about: Each waypoint is next to the last, and the step is a closed loop.
    hint: Each stretch adds one cell here. The last cell is the first again.
    waypoints: [[4, 4], [4, 5], [5, 6], [6, 5], [5, 4], [4, 4]]

  - name: the-last-waypoint-twice
    about: The foot stands on the last waypoint early, leaves it and comes back.
    hint: The step ends when the list of waypoints does. Go by the index, and not by the cell.
    window: { width: 500, height: 300, rows: 2, columns: 4 }
    map: |
      ....
      ....
    waypoints: [[0, 0], [0, 2], [1, 3], [0, 2]]

  - name: no-room-to-move
    about: The only waypoint is walled in, and is listed twice.
    hint: A stretch from a cell to itself needs no move.
    window: { width: 500, height: 300, rows: 3, columns: 3 }
    map: |
      ###
      #.#
      ###
    waypoints: [[1, 1], [1, 1]]
