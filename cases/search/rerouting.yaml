# A node is reached again, more cheaply: while it is open, or after it is closed.
version: 1
kind: search.path
hint: >-
  When a route is cheaper than a node's record, replace its cost, its parent and its priority, and
  open it again if it is closed.
cases:
  - name: open-node-gets-a-new-parent
    about: Node 3 is first seen from node 1, and then more cheaply from node 2.
    nodes: [[0, 0], [4, 0], [1, 2], [3, 5], [9, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4]]

  - name: dearer-route-changes-nothing
    about: Node 3 is seen again by a dearer route while it waits, and keeps its record.
    nodes: [[0, 0], [2, 1], [3, -2], [2, 6], [9, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4]]

  - name: lowered-node-overtakes
    about: Once its priority is lowered, node 3 must leave before the dead end, node 4.
    nodes: [[0, 0], [5, 0], [1, 2], [2, 5], [4, -7], [9, 0]]
    edges: [[0, 1], [0, 2], [0, 4], [1, 3], [2, 3], [3, 5]]

  - name: stale-priority-costs-the-path
    about: If node 3 keeps its first priority, the goal is taken by the dearer route through node 4.
    nodes: [[0, 0], [6, 0], [1, 2], [2, 4], [4, -6], [9, 0]]
    edges: [[0, 1], [0, 2], [0, 4], [1, 3], [2, 3], [3, 5], [4, 5]]

  - name: lowered-twice
    about: Node 4 is offered three routes, each cheaper than the last.
    nodes: [[0, 0], [8, 0], [5, 2], [1, 3], [1, 7], [4, -9], [12, 0]]
    edges: [[0, 1], [0, 2], [0, 3], [0, 5], [1, 4], [2, 4], [3, 4], [4, 6], [5, 6]]

  - name: goal-is-lowered
    about: The goal itself gets a cheaper route while it waits.
    nodes: [[0, 0], [-1, 1], [4, 0], [7, 4], [6, 0]]
    edges: [[0, 1], [0, 2], [0, 3], [1, 4], [2, 4]]
    h: null

  - name: small-gain
    about: The second route to node 3 is cheaper by only 0.04, and that counts.
    nodes: [[0, 0], [0.1, 0.1], [2, 0], [3, 0], [4, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4]]
    h: null

  - name: tiny-gain
    about: The gain is 0.0004, which is over 1 part in 100 of this route's cost.
    nodes: [[0, 0], [0.001, 0.001], [0.02, 0], [0.03, 0], [0.04, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4]]
    h: null

  - name: closed-node-reopens
    about: H holds node 1 back, so node 3 is closed by the dearer route before the cheaper is found.
    nodes: [[0, 0], [2, 0], [2, 2], [4, 0], [10, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4]]
    h: [0, 8, 0, 0, 0]

  - name: gain-passes-down-a-chain
    about: Nodes 3, 4 and 5 are all closed when the cheaper route is found, and each is expanded again.
    nodes: [[0, 0], [2, 0], [2, 3], [4, 0], [5, 1], [6, 0], [14, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4], [4, 5], [5, 6]]
    h: [0, 12, 0, 0, 0, 0, 0]

  - name: reopened-twice
    about: Node 4 is closed three times, at a lower cost each time.
    nodes: [[0, 0], [2, 4], [2, 2], [2, 0], [4, 0], [20, 0]]
    edges: [[0, 1], [0, 2], [0, 3], [1, 4], [2, 4], [3, 4], [4, 5]]
    h: [0, 0, 10, 15, 0, 0]

  - name: reopening-changes-the-route
    about: Without reopening node 3, the route through node 4 would seem the best.
    nodes: [[0, 0], [2, 0], [2, 4], [4, 0], [6, -4], [12, 0]]
    edges: [[0, 1], [0, 2], [0, 4], [1, 3], [2, 3], [3, 5], [4, 5]]
    h: [0, 9, 0, 0, 0, 0]

  - name: reopened-with-no-way-out
    about: The goal is out of reach, and the partial path must still be the cheapest to its end.
    nodes: [[0, 0], [2, 0], [2, 3], [4, 0], [6, 0], [9, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4]]
    h: [9, 15, 4, 3, 1, 0]

  - name: least-gain-that-reopens
    about: Node 3 is closed, and then reached more cheaply by 1.5 parts in 100,000. That counts.
    nodes: [[0, 0], [32, 0.0009765625], [64, 0], [128, 0], [400, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4]]
    g: manhattan
    h: [0, 0, 200, 0, 0]

  - name: start-is-offered-again
    about: Edges lead back to the start, whose cost of 0 is a real cost and is never beaten.
    nodes: [[0, 0], [1, 0], [1, 1], [9, 0]]
    one_way: [[0, 1], [1, 0], [1, 2], [2, 0], [2, 3]]
    h: [0, 1, 2, 0]

  - name: reopened-again-and-again
    about: Each of 36 routes to a chain of 60 nodes is cheaper than the last, so no limit on expansions will do.
    nodes: [[0, 0], [40, 0], [41, 0], [42, 0], [43, 0], [44, 0], [45, 0], [46, 0], [47, 0], [48, 0],
      [49, 0], [50, 0], [51, 0], [52, 0], [53, 0], [54, 0], [55, 0], [56, 0], [57, 0], [58, 0],
      [59, 0], [60, 0], [61, 0], [62, 0], [63, 0], [64, 0], [65, 0], [66, 0], [67, 0], [68, 0],
      [69, 0], [70, 0], [71, 0], [72, 0], [73, 0], [74, 0], [75, 0], [76, 0], [77, 0], [78, 0],
      [79, 0], [80, 0], [81, 0], [82, 0], [83, 0], [84, 0], [85, 0], [86, 0], [87, 0], [88, 0],
      [89, 0], [90, 0], [91, 0], [92, 0], [93, 0], [94, 0], [95, 0], [96, 0], [97, 0], [98, 0],
      [99, 0], [1, 36], [1, 35], [1, 34], [1, 33], [1, 32], [1, 31], [1, 30], [1, 29], [1, 28],
      [1, 27], [1, 26], [1, 25], [1, 24], [1, 23], [1, 22], [1, 21], [1, 20], [1, 19], [1, 18],
      [1, 17], [1, 16], [1, 15], [1, 14], [1, 13], [1, 12], [1, 11], [1, 10], [1, 9], [1, 8],
      [1, 7], [1, 6], [1, 5], [1, 4], [1, 3], [1, 2], [1, 1], [900, 0]]
    one_way: [[1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8], [8, 9], [9, 10], [10, 11],
      [11, 12], [12, 13], [13, 14], [14, 15], [15, 16], [16, 17], [17, 18], [18, 19], [19, 20],
      [20, 21], [21, 22], [22, 23], [23, 24], [24, 25], [25, 26], [26, 27], [27, 28], [28, 29],
      [29, 30], [30, 31], [31, 32], [32, 33], [33, 34], [34, 35], [35, 36], [36, 37], [37, 38],
      [38, 39], [39, 40], [40, 41], [41, 42], [42, 43], [43, 44], [44, 45], [45, 46], [46, 47],
      [47, 48], [48, 49], [49, 50], [50, 51], [51, 52], [52, 53], [53, 54], [54, 55], [55, 56],
      [56, 57], [57, 58], [58, 59], [59, 60], [60, 97], [0, 61], [61, 1], [0, 62], [62, 1], [0, 63],
      [63, 1], [0, 64], [64, 1], [0, 65], [65, 1], [0, 66], [66, 1], [0, 67], [67, 1], [0, 68],
      [68, 1], [0, 69], [69, 1], [0, 70], [70, 1], [0, 71], [71, 1], [0, 72], [72, 1], [0, 73],
      [73, 1], [0, 74], [74, 1], [0, 75], [75, 1], [0, 76], [76, 1], [0, 77], [77, 1], [0, 78],
      [78, 1], [0, 79], [79, 1], [0, 80], [80, 1], [0, 81], [81, 1], [0, 82], [82, 1], [0, 83],
      [83, 1], [0, 84], [84, 1], [0, 85], [85, 1], [0, 86], [86, 1], [0, 87], [87, 1], [0, 88],
      [88, 1], [0, 89], [89, 1], [0, 90], [90, 1], [0, 91], [91, 1], [0, 92], [92, 1], [0, 93],
      [93, 1], [0, 94], [94, 1], [0, 95], [95, 1], [0, 96], [96, 1]]
    g: manhattan
    h: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 200,
      202, 204, 206, 208, 210, 212, 214, 216, 218, 220, 222, 224, 226, 228, 230, 232, 234, 236, 238,
      240, 242, 244, 246, 248, 250, 252, 254, 256, 258, 260, 262, 264, 266, 268, 270, 0]

  - name: open-node-gains-a-hair
    about: While node 3 waits, it is reached more cheaply by 1.2 parts in 10,000, and takes that route.
    nodes: [[0, 0], [32, 0.0078125], [64, 0], [128, 0], [129, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4]]
    g: manhattan
    h: null
