kind: network.walkable_pairs
cases:
  - &square
    name: round-a-square
    about: The four sides pass 2 from the square, and both diagonals cross it.
    origin: [0, 0]
    size: [12, 12]
    obstacles:
      - [[4, 4], [8, 4], [8, 8], [4, 8]]
    waypoints: [[2, 2], [10, 2], [10, 10], [2, 10]]
    radius: 1
    expected: [[0, 1], [1, 2], [2, 3], [3, 0]]
  - <<: *square
    name: exactly-the-radius
    about: The bottom walk passes 1 from the square, and the top one 0.75.
    waypoints: [[2, 3], [10, 3], [10, 8.75], [2, 8.75]]
    expected: [[0, 1], [1, 2], [3, 0]]
  - <<: *square
    name: past-a-corner
    about: The walk from 0 to 1 passes 0.71 from the corner (4, 4), though both its ends are clear.
    waypoints: [[1.5, 5.5], [5.5, 1.5], [1.5, 1.5]]
    expected: [[0, 2], [1, 2]]
  - <<: *square
    name: ends-near-an-edge
    about: Waypoint 2 is 0.5 from the middle of the square's left edge, and far from its corners.
    waypoints: [[1.5, 6], [2.5, 6], [3.5, 6]]
    expected: [[0, 1]]
  - <<: *square
    name: in-line-with-an-edge
    about: The walk would run along the square's bottom if it went on, but it stops 1.5 short.
    waypoints: [[1.5, 4], [2.5, 4]]
    expected: [[0, 1]]
  - <<: *square
    name: straight-through
    about: The walk from 0 to 1 crosses the square, 2 from each corner.
    waypoints: [[2, 6], [10, 6], [2, 2]]
    expected: [[0, 2]]
  - <<: *square
    name: inside
    about: Waypoints 0 and 1 are inside the square, and over 1 from its edges.
    waypoints: [[5.5, 6], [6.5, 6], [2, 2], [10, 2]]
    expected: [[2, 3]]
  - <<: *square
    name: into-a-bay
    about: The bay is 4 wide, so the agent can walk down its middle.
    obstacles:
      - [[3, 2], [9, 2], [9, 8], [8, 8], [8, 3], [4, 3], [4, 8], [3, 8]]
    waypoints: [[6, 10], [6, 4.5], [1.5, 4.5]]
    expected: [[0, 1]]
  - <<: *square
    name: two-gaps
    about: The left gap is 1.5 wide, and the right one 2.5.
    visibility: hidden
    obstacles:
      - [[0, 5], [2, 5], [2, 7], [0, 7]]
      - [[3.5, 5], [7.5, 5], [7.5, 7], [3.5, 7]]
      - [[10, 5], [12, 5], [12, 7], [10, 7]]
    waypoints: [[2.75, 2], [2.75, 10], [8.75, 2], [8.75, 10]]
    expected: [[0, 2], [1, 3], [2, 3]]
