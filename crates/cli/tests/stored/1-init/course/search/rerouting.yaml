# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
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
