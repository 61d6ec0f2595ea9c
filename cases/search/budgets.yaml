# The search is spread over many calls, and keeps its state between them.
version: 1
kind: search.path
hint: >-
  Count one unit for each node that you expand, and stop at exactly `budget`. Keep everything in
  `Search`, and clear it only when `request.restart` is true.
cases:
  - name: one-node-a-call
    about: Three nodes in a line, and a budget of 1.
    nodes: [[0, 0], [2, 1], [4, 2]]
    edges: [[0, 1], [1, 2]]
    budget: 1

  - name: two-nodes-a-call
    about: A chain of seven takes four calls.
    nodes: &chain [[0, 0], [1, 1], [2, 0], [3, 1], [4, 0], [5, 1], [6, 0]]
    edges: &links [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6]]
    budget: 2

  - name: just-enough
    about: The budget covers every node of the path, the goal included.
    nodes: *chain
    edges: *links
    budget: 7

  - name: a-little-short
    about: The budget runs out two nodes before the end.
    nodes: *chain
    edges: *links
    budget: 5

  - name: neighbours-are-free
    about: A unit of the budget is one expanded node, however many neighbours it has.
    nodes: [[0, 0], [0, 2], [-2, 1], [-2, -1], [0, -2], [2, 2], [3, 0], [6, 0]]
    edges: [[0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [0, 6], [6, 7]]
    budget: 1

  - name: runs-dry-as-the-budget-ends
    about: The last open node takes the last unit of a call.
    nodes: [[0, 0], [2, 1], [4, 0], [3, -3], [7, 0]]
    edges: [[0, 1], [1, 2], [2, 3]]
    budget: 2

  - name: nearest-closed-in-an-early-call
    about: The end of the partial path is closed in the second call of five.
    nodes: [[0, 0], [5, 0], [-1, 2], [-3, 3], [-5, 2], [6, 0]]
    edges: [[0, 1], [0, 2], [2, 3], [3, 4]]
    budget: 1

  - name: rerouted-between-calls
    about: A node that one call closes, a later one reopens.
    nodes: [[0, 0], [3, 0], [3, 3], [6, 0], [15, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4]]
    h: [0, 11, 0, 0, 0]
    budget: 1

  - name: maze-in-threes
    about: A small maze, three nodes at a time.
    map: |
      S.#.....
      .##.###.
      ....#...
      .####.##
      ...#...G
    moves: 4
    budget: 3

  - name: dijkstra-in-tens
    about: Each call must use its whole budget, or there will be too many.
    map: |
      ..........
      .S....#...
      ......#...
      ......#..G
      ..........
    h: null
    budget: 10

  - name: dead-ends-are-not-free
    about: A node without neighbours costs a unit like any other.
    nodes: [[0, 0], [1, 0], [2, 1], [2, -1], [-3, 0], [6, 0]]
    one_way: [[0, 1], [0, 2], [0, 3], [0, 4], [4, 5]]
    budget: 2

  - name: every-unit-is-used
    about: Along this corridor, calls that stop one node short fall behind.
    map: |
      S........................................................................................G
    budget: 8
