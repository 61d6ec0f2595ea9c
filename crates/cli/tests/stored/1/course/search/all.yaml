version: 1
kind: search.path
cases:
  - { name: map, map: "S#G\n...", moves: 4, h: manhattan, budget: 2 }
  - { name: network, nodes: [[0, 0], [1, 0], [5, 0]], one_way: [[0, 1]], h: [2, 1, 0] }
  - { name: measure, kind: search.measure, function: cost, between: [[[0, 0], [3, 4]]] }
