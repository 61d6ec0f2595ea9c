# Your own cases. They earn no points. Give one right answer under `expected`.
kind: route.shortest_route
cases:
  - { name: mine, roads: [[0, 1, 5]], from: 0, to: 1, expected: [0, 1] }
