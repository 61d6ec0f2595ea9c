# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# Where a path begins and ends, and when there is none.
version: 1
kind: navtree.script
hint: >-
  Find the two nearest nodes first. The path holds both, and holds a node once even if it is both.
  Paths need right links, so mend those first.
cases:
  - name: empty-then-not
    about: An empty tree has no path.
    map: &row { bounds: [[0, 0, 0], [20, 4, 4]], chunks: [5, 1, 1] }
    steps:
      - hollow
      - path: [[1, 2, 2], [7, 2, 2]]
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - path: [[1, 2, 2], [7, 2, 2]]

  - name: one-link
    about: Two linked nodes, in both directions.
    map: *row
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - path: [[2, 2, 2], [6, 2, 2]]
      - path: [[6, 2, 2], [2, 2, 2]]

  - name: a-lone-node
    about: Start and goal share a node that has no links.
    map: *row
    steps:
      - add: [2, 2, 2]
      - add: [10, 2, 2]
      - path: [[9, 2, 2], [11, 2, 2]]

  - name: the-same-linked-node
    about: Start and goal share a node, and the path does not leave it.
    map: *row
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - path: [[5, 2, 2], [7, 2, 2]]
      - path: [[2, 2, 2], [2, 2, 2]]

  - name: in-order
    about: A path lists its nodes from the start to the goal.
    map: *row
    steps:
      - hollow
      - add: [10, 2, 2]
      - add: [2, 2, 2]
      - add: [14, 2, 2]
      - add: [6, 2, 2]
      - path: [[1, 2, 2], [15, 2, 2]]
      - path: [[15, 2, 2], [1, 2, 2]]

  - name: ends-in-other-chunks
    about: The node nearest each end is over a wall from it.
    map: *row
    steps:
      - hollow
      - add: [0.5, 2, 2]
      - add: [4.5, 2, 2]
      - add: [11.5, 2, 2]
      - add: [15.5, 2, 2]
      - path: [[3.5, 2, 2], [12.5, 2, 2]]

  - name: ends-outside-the-bounds
    about: Start and goal may be anywhere.
    map: *row
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - add: [10, 2, 2]
      - path: [[-30, 2, 2], [25, 9, 2]]

  - name: two-islands
    about: No links join the pairs, so there is no path between them, not even a partial one.
    map: *row
    steps:
      - hollow
      - add: [1, 2, 2]
      - add: [3, 2, 2]
      - add: [13, 2, 2]
      - add: [15, 2, 2]
      - path: [[1, 2, 2], [15, 2, 2]]
      - path: [[15, 2, 2], [1, 2, 2]]
      - path: [[13, 2, 2], [15, 2, 2]]

  - name: the-nearest-is-buried
    about: The nearest node counts even when it has no links and another would do.
    map: &floor { bounds: [[0, 0, 0], [16, 4, 16]], chunks: [4, 1, 4] }
    steps:
      - box: [[0, 0, 0], [8, 4, 4]]
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - add: [6, 2, 6]
      - path: [[2, 2, 2], [6, 2, 4.5]]
      - path: [[6, 2, 4.5], [2, 2, 2]]
      - path: [[2, 2, 2], [6, 2, 3.5]]

  - name: a-loop-with-no-way-out
    about: The search must end though its links form a ring.
    map: *floor
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - add: [2, 2, 6]
      - add: [14, 2, 14]
      - path: [[2, 2, 2], [14, 2, 14]]
      - path: [[6, 2, 2], [2, 2, 6]]

  - name: tied-ends
    about: The start is midway between two nodes, and a path from either is right.
    map: *row
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - add: [10, 2, 2]
      - path: [[4, 2, 2], [10, 2, 2]]

  - name: bridged-later
    about: There is no path until a node joins the chunk between.
    map: *row
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [10, 2, 2]
      - path: [[2, 2, 2], [10, 2, 2]]
      - add: [6, 2, 2]
      - path: [[2, 2, 2], [10, 2, 2]]
