# Which node leaves the open list next. In most of these a wrong order still finds a best path.
version: 1
kind: search.path
hint: Order the open list by cost so far + h(the node's position, the goal's position).
cases:
  - name: decoy-behind-the-start
    about: Node 1 is the nearest to the start but lies away from the goal, so it is never expanded.
    nodes: [[0, 0], [-1, -1], [4, 3]]
    edges: [[0, 1], [0, 2]]

  - name: nearer-the-goal-but-dearer
    about: Node 1 has the lesser H and node 2 the lesser total.
    nodes: [[0, 0], [7, 3], [2, -1], [7, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3]]

  - name: goal-seen-early
    about: The goal is first seen by a dear route, and must wait while a cheaper one is found.
    hint: Test for the goal when a node leaves the open list, not when it joins.
    nodes: [[0, 0], [0, -2], [3, 0], [5, 1], [6, 1]]
    edges: [[0, 1], [1, 4], [0, 2], [2, 3], [3, 4]]
    h: null

  - name: goal-seen-early-with-h
    about: Node 1 has the least total and leads to the goal, but its last step costs more than H said.
    hint: Test for the goal when a node leaves the open list, not when it joins.
    nodes: [[0, 0], [-1, 1], [6, 0], [6, 8]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3]]
    g: manhattan

  - name: stop-at-the-goal
    about: More of the graph lies beyond the goal, and none of it is expanded.
    nodes: [[0, 0], [0, 3], [2, 0], [4, 0], [6, 1], [0, 6]]
    edges: [[0, 1], [0, 2], [2, 3], [3, 4], [1, 5]]
    goal: 3

  - name: fan
    about: Five dead ends are each tried in the order of their totals, before the long way round.
    nodes: [[0, 0], [2, 3], [3, 0], [1, -4], [3, 1], [2, -2], [-3, 5], [8, 0]]
    edges: [[0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [0, 6], [6, 7]]

  - name: back-and-forth
    about: Two branches take turns at having the least total.
    nodes: [[0, 0], [1, 1], [1, -2], [2, 4], [2, -5], [3, 7], [10, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 4], [3, 5], [4, 6], [5, 6]]

  - name: totals-a-hair-apart
    about: The totals of nodes 1 and 2 differ by 0.2%, which is not a tie.
    nodes: [[0, 0], [5, 1.05], [5, -1], [10, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3]]

  - name: tiny-distances
    about: Every cost is under 0.01, so rounding a priority loses the order.
    nodes: [[0, 0], [0.002, 0.003], [0.002, -0.001], [-0.001, 0], [0.005, 0]]
    edges: [[0, 1], [0, 2], [0, 3], [1, 4], [2, 4]]

  - name: away-from-the-goal-first
    about: The promising way is a dead end, and the path sets out in the wrong direction.
    nodes: [[0, 0], [2, 0], [4, 0], [-2, 1], [-1, 4], [5, 4], [-5, -3], [6, 0]]
    edges: [[0, 1], [1, 2], [0, 3], [3, 4], [4, 5], [5, 7], [0, 6], [6, 3]]

  - name: least-total-is-nearly-all-h
    about: Node 2 beats nodes 1 and 3 by 1.2 parts in 10,000. Scaling H up to break ties loses that.
    nodes: [[0, 0], [250.03125, 0], [0, 1], [-250.03125, 0], [0, -300]]
    edges: [[0, 1], [0, 2], [0, 3], [0, 4]]
    g: manhattan
    h: [250, 0, 249, 0, 0]

  - name: least-total-is-all-cost
    about: Node 2 beats nodes 1 and 3 by 1.2 parts in 10,000, though it costs far more to reach.
    nodes: [[0, 0], [1, 0], [0, 250], [-1, 0], [0, -300]]
    edges: [[0, 1], [0, 2], [0, 3], [0, 4]]
    g: manhattan
    h: [250, 249.03125, 0, 249.03125, 0]

  - name: goal-a-hair-behind
    about: The goal's total is 0.0002 over that of node 1, so the goal must wait.
    nodes: [[0, 0], [0, 1], [1.0002, 0]]
    edges: [[0, 1], [0, 2]]
    h: null

  - name: goal-beats-its-parent
    about: The goal's total is under that of the node that opens it. Node 1 is lower still, and goes first.
    nodes: [[0, 0], [1, 0], [5, 0]]
    one_way: [[0, 1], [0, 2]]
    h: [50, 0, 0]
