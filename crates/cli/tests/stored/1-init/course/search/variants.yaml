# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# The same loop with another G or H: Dijkstra's algorithm, greedy best-first, and an H that is too high.
version: 1
kind: search.path
hint: Use the `g` and `h` that you are given, and not functions of your own.
cases:
  - name: dijkstra-looks-behind
    about: Under a null H, the nodes behind the start are expanded before the goal is reached.
    nodes: [[0, 0], [-1, 0], [-2, 1], [3, 0], [5, 0]]
    edges: [[0, 1], [1, 2], [0, 3], [3, 4]]
    h: null

  - name: dijkstra-on-a-grid
    about: The search spreads evenly in every direction.
    map: |
      .......
      ..#....
      ..#S.#G
      .....#.
    h: null

  - name: greedy-takes-the-long-way
    about: Under a null G the node of least H always goes first, and the cost so far stays 0.
    nodes: [[0, 0], [7, 4], [1, 0], [8, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3]]
    g: null

  - name: greedy-backs-out
    about: Greedy search fills a dead end, and comes back out of it.
    map: |
      ........
      ...###..
      S....#.G
      ...###..
    g: null

  - name: greedy-by-manhattan
    about: Node 1 is the nearer in a straight line, and node 2 by the H that is given.
    nodes: [[0, 0], [5, 3], [3, 0], [8, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3]]
    g: null
    h: manhattan

  - name: both-null
    about: Every total is 0, so any order and any path are right. An equal route is not a cheaper one.
    map: |
      S...
      .##.
      ...G
    g: null
    h: null

  - name: manhattan-cost
    about: Measured along the axes, the route through node 2 is the cheaper; in straight lines it is not.
    nodes: [[0, 0], [3, 5], [6, 0], [6, 4]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3]]
    g: manhattan
    h: manhattan

  - name: manhattan-overestimates
    about: With diagonal steps Manhattan distance is too high, so the path need not be a best one.
    map: |
      .......G
      ..####..
      .....#..
      .....#..
      S.......
    h: manhattan

  - name: high-estimate-hides-the-best-path
    about: H is far too high at node 1, so A* rightly ends by the dearer route.
    nodes: [[0, 0], [3, 0], [3, 4], [6, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3]]
    h: [0, 50, 5, 0]

  - name: zero-at-the-start-only
    about: H is 0 at the start but is not the null heuristic.
    nodes: [[0, 0], [-1, 0], [2, 1], [4, 0]]
    edges: [[0, 1], [0, 2], [2, 3]]
    h: [0, 5, 2, 0]
