# Your own cases earn no points. Each states its answer.
kind: network.walkable_pairs
cases:
  - name: open-ground
    origin: [0, 0]
    size: [8, 8]
    obstacles: []
    waypoints: [[2, 2], [6, 6]]
    radius: 1
    expected: [[0, 1]]
