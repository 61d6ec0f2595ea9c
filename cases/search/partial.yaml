# The open list runs dry. The path then leads to the closed node of least H.
version: 1
kind: search.path
cases:
  - name: start-has-no-edges
    about: The path is the start alone, and its estimated total is its H.
    nodes: [[0, 0], [3, 4]]

  - name: start-is-the-nearest
    about: Every edge leads away from the goal, so the path is the start alone.
    nodes: [[0, 0], [-2, 1], [-4, 0], [3, 0]]
    edges: [[0, 1], [1, 2]]

  - name: nearest-is-not-the-last
    about: The path ends at node 1, although the search goes on past it.
    nodes: [[0, 0], [4, 0], [4, 4], [0, 6], [6, 0]]
    edges: [[0, 1], [1, 2], [2, 3]]

  - name: nearest-is-dear
    about: The nearest node has the greatest total of all.
    nodes: [[0, 0], [3, 0], [0, 6], [8, 6], [8, 1], [7, 0]]
    edges: [[0, 1], [0, 2], [2, 3], [3, 4]]

  - name: nearest-by-manhattan
    about: Node 1 is the nearer in a straight line, and node 2 by the H that is given.
    nodes: [[0, 0], [3, 3], [6, 1], [6, 6]]
    edges: [[0, 1], [0, 2]]
    h: manhattan

  - name: nearest-by-a-table
    about: H is least at node 2, which is the furthest from the goal.
    nodes: [[0, 0], [4, 0], [-3, 2], [6, 0]]
    edges: [[0, 1], [0, 2]]
    h: [6, 2, 1, 0]

  - name: null-h-goes-by-distance
    about: Under a null H the end is the nearest in a straight line, and its total is just its cost.
    nodes: [[0, 0], [3, 3], [6, 1], [-1, 0], [6, 6]]
    edges: [[0, 1], [0, 2], [0, 3]]
    h: null

  - name: greedy-runs-dry
    about: Under a null G the cost so far is 0, and the total is the end's H.
    nodes: [[0, 0], [2, 2], [5, 1], [1, -3], [8, 0]]
    edges: [[0, 1], [1, 2], [0, 3]]
    g: null

  - name: tie-goes-to-the-cheaper
    about: Nodes 1 and 2 both have an H of 5, and node 2 costs less.
    nodes: [[0, 0], [8, 6], [3, 0], [8, 0]]
    edges: [[0, 1], [0, 2]]
    h: [8, 5, 5, 0]
    exact_ties: true

  - name: cheaper-of-a-tie-is-closed-last
    about: Nodes 1 and 3 tie on H. A high estimate at node 2 delays node 3, which is the cheaper.
    nodes: [[0, 0], [6, 8], [2, 0], [5, 0], [9, 3]]
    edges: [[0, 1], [0, 2], [2, 3]]
    h: [9, 5, 20, 5, 0]
    exact_ties: true

  - name: cheapest-of-three-is-in-the-middle
    about: Nodes 1, 3 and 5 tie on H and are closed in that order. Node 3 costs the least.
    nodes: [[0, 0], [0, 7], [1, 0], [3, 0], [0, -2], [0, -9], [12, 0]]
    edges: [[0, 1], [0, 2], [2, 3], [0, 4], [4, 5]]
    h: [12, 4, 15, 4, 20, 4, 0]
    exact_ties: true

  - name: tie-round-a-walled-goal
    about: Eight cells tie for the least H, and the two beside the start are the cheapest of them.
    map: |
      ....S..
      ...#...
      ..#G#..
      ...#...
      .......
    moves: 4
    h: manhattan
    exact_ties: true

  - name: tie-under-a-null-h
    about: Nodes 1 and 2 are both 3 from the goal in a straight line, and node 2 costs less.
    nodes: [[0, 0], [8, 6], [5, 9], [8, 9]]
    edges: [[0, 2], [2, 1]]
    g: manhattan
    h: null
    exact_ties: true

  - name: either-end-is-right
    about: Two ends tie on H and on cost.
    nodes: [[0, 0], [3, 1], [3, -1], [5, 0]]
    edges: [[0, 1], [0, 2]]

  - name: goal-only-leads-out
    about: The goal's one edge runs the wrong way.
    nodes: [[0, 0], [2, 1], [4, 0]]
    edges: [[0, 1]]
    one_way: [[2, 1]]

  - name: goal-in-a-wall
    about: The goal is a blocked cell, which is a node without edges.
    map: |
      S.....
      ...##.
      ...###
    goal: [4, 0]

  - name: nearest-has-no-way-out
    about: Node 2 has no neighbours. It is closed like any other node, and it is the nearest.
    nodes: [[0, 0], [2, 0], [4, 0], [5, 0]]
    one_way: [[0, 1], [1, 2]]

  - name: nearest-is-in-the-place-of-the-goal
    about: Node 1 has an H of 0 and no neighbours, but it is not the goal.
    nodes: [[0, 0], [3, 4], [-2, 0], [3, 4]]
    one_way: [[0, 1], [0, 2]]

  - name: an-h-of-zero-is-the-least
    about: H is 0 at node 1, though node 2 lies nearer. Only `h_is_null` brings in the distance.
    nodes: [[0, 0], [1, 0], [8, 0], [10, 0]]
    edges: [[0, 1], [0, 2]]
    h: [5, 0, 2, 0]

  - name: start-wins-a-tie-at-zero
    about: H is 0 at every node within reach, but it is not the null heuristic. The start costs least.
    nodes: [[0, 0], [4, 0], [8, 0], [9, 9], [10, 0]]
    edges: [[0, 1], [1, 2]]
    h: [0, 0, 0, 7, 0]
    exact_ties: true

  - name: nearer-by-a-hair
    about: Node 2 costs the most, but its H is the least by 2 parts in 10,000, which is not a tie.
    nodes: [[0, 3], [0, 1.0002], [0, -1], [1.0002, 0], [0, 0]]
    edges: [[0, 1], [0, 2], [0, 3]]

  - name: nearer-by-a-hair-under-a-null-h
    about: Node 2 is the nearest in a straight line, by a hair. G has no part in choosing it.
    nodes: [[0, 3], [0, 1.0002], [0.6, -0.8], [1.0002, 0], [0, 0]]
    edges: [[0, 1], [0, 2], [0, 3]]
    g: manhattan
    h: null

  - name: both-null-goes-by-distance
    about: Every cost and every H is 0, and the end is still the nearest in a straight line.
    nodes: [[0, 0], [3, 3], [6, 1], [-1, 0], [6, 6]]
    edges: [[0, 1], [0, 2], [0, 3]]
    g: null
    h: null

  - name: tie-is-won-after-reopening
    about: Nodes 3 and 4 tie on H. Node 3 is the dearer when it is first closed, and then the cheaper.
    nodes: [[0, 0], [2, 3], [2, 0], [4, 0], [-5, 0], [30, 0]]
    one_way: [[0, 1], [0, 2], [1, 3], [2, 3], [0, 4]]
    g: manhattan
    h: [9, 2, 15, 1, 1, 0]
    exact_ties: true

  - name: tie-is-won-by-a-hair-and-more-steps
    about: Nodes 1 and 3 tie on H. Node 3 is more steps away, and cheaper by 1 part in 4,096.
    nodes: [[0, 0], [4.0009765625, 0], [-2, 0], [-4, 0], [9, 0]]
    edges: [[0, 1], [0, 2], [2, 3]]
    h: [9, 2, 20, 2, 0]
    exact_ties: true

  - name: reopened-before-its-rival-is-closed
    about: Node 3 is closed at a cost of 10 and again at 4. Node 5 ties with it later, at a cost of 5.
    nodes: [[0, 0], [2, 3], [2, 0], [4, 0], [-2, 0], [-5, 0], [30, 0]]
    one_way: [[0, 1], [0, 2], [1, 3], [2, 3], [0, 4], [4, 5]]
    g: manhattan
    h: [9, 2, 15, 1, 25, 1, 0]
    exact_ties: true

  - name: three-way-tie-by-distance
    about: Under a null H, nodes 1, 2 and 3 are all 4 from the goal. Node 2 costs the least.
    nodes: &round [[0, 9], [4, 0], [0, 4], [-4, 0], [0, 0]]
    edges: &spokes [[0, 1], [0, 2], [0, 3]]
    g: manhattan
    h: null
    exact_ties: true

  - name: three-way-tie-by-euclidean-h
    about: The same three nodes tie on a Euclidean H.
    nodes: *round
    edges: *spokes
    g: manhattan
    exact_ties: true
