kind: network.walkable_pairs
cases:
  - &open
    name: near-each-edge
    about: All but the first two waypoints are 0.5 from an edge.
    origin: [0, 0]
    size: [12, 8]
    obstacles: []
    waypoints: [[4, 4], [8, 4], [0.5, 4], [11.5, 4], [6, 0.5], [6, 7.5]]
    radius: 1
    expected: [[0, 1]]
  - <<: *open
    name: exactly-the-radius
    about: Both waypoints are 1 from two edges.
    waypoints: [[1, 1], [11, 7]]
    expected: [[0, 1]]
  - <<: *open
    name: away-from-the-origin
    about: Waypoint 2 is outside the canvas, and far from its edge.
    origin: [-12, -8]
    waypoints: [[-10, -6], [-2, -2], [4, 4]]
    expected: [[0, 1]]
  - <<: *open
    name: one-waypoint
    about: A waypoint is not paired with itself.
    waypoints: [[4, 4]]
    expected: []
