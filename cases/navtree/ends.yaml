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

  - name: close-ends-and-a-long-way
    about: >-
      The start and the goal are 4 mm apart, but are nearest to different nodes. The way round is 80
      times as long as the gap between those.
    map: { bounds: [[0, 0, 0], [84, 4, 8]], chunks: [1, 1, 1], agent: 0.5 }
    steps:
      - tunnel: { from: [2, 2, 3], to: [81, 2, 1], radius: 0.65 }
      - tunnel: { from: [81, 2, 1], to: [81, 2, 7], radius: 0.65 }
      - tunnel: { from: [81, 2, 7], to: [2, 2, 5], radius: 0.65 }
      - add: [2, 2, 3]
      - add: [2, 2, 5]
      - add: [81, 2, 1]
      - add: [81, 2, 7]
      - path: [[2, 2, 3.998], [2, 2, 4.002]]
      - path: [[2, 2, 4.002], [2, 2, 3.998]]

  - name: old-nodes-join-two-islands
    about: A buried node links two old ones, so the same question now has a path.
    map: { bounds: [[0, 0, 0], [16, 4, 8]], chunks: [2, 1, 1], agent: 0.5 }
    steps:
      - tunnel: { from: [2, 2, 2], to: [6, 2, 2], radius: 0.65 }
      - tunnel: { from: [10, 2, 2], to: [14, 2, 2], radius: 0.65 }
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - add: [10, 2, 2]
      - add: [14, 2, 2]
      - path: [[2, 2, 2], [14, 2, 2]]
      - tunnel: { from: [6, 2, 2], to: [10, 2, 2], radius: 0.65 }
      - add: [4, 2, 6]
      - path: [[2, 2, 2], [14, 2, 2]]
      - path: [[14, 2, 2], [2, 2, 2]]

  - name: a-new-node-is-nearer
    about: The same start and goal have new nearest nodes after additions in other chunks.
    map: { bounds: [[0, 0, 0], [20, 4, 4]], chunks: [5, 1, 1] }
    steps:
      - hollow
      - add: [6, 2, 2]
      - add: [10, 2, 2]
      - add: [14, 2, 2]
      - path: [[3.9, 2, 2], [16.1, 2, 2]]
      - add: [3, 2, 2]
      - path: [[3.9, 2, 2], [16.1, 2, 2]]
      - add: [17, 2, 2]
      - path: [[3.9, 2, 2], [16.1, 2, 2]]

  - name: ends-from-far-away
    about: The start and the goal are over three kilometres from every node.
    map: { bounds: [[600, 600, 600], [1000, 1000, 1000]], chunks: [1, 1, 1], voxel: 50 }
    steps:
      - hollow
      - add: [990, 900, 990]
      - add: [900, 990, 990]
      - path: [[-1000, -1000, -900], [-900, -1000, -1000]]
      - path: [[-900, -1000, -1000], [-1000, -1000, -900]]
      - path: [[-1000, -500, -1000], [-500, -1000, -1000]]

  - name: three-hundred-questions
    about: Nothing that is left over from one search may spoil a later one.
    map: { bounds: [[0, 0, 0], [20, 4, 4]], chunks: [5, 1, 1] }
    steps: [
      hollow, add: [2, 2, 2], add: [6, 2, 2], add: [10, 2, 2], add: [14, 2, 2], add: [18, 2, 2],
      &all { path: [[2, 2, 2], [18, 2, 2]] }, &a { path: [[6, 2, 2], [2, 2, 2]] },
      &b { path: [[2, 2, 2], [6, 2, 2]] }, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b,
      *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a,
      *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b,
      *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a,
      *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b,
      *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a,
      *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b,
      *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a,
      *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b,
      *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a,
      *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b, *a, *b,
      *a, *b, *a, *b, *a, *b, *a, *b, *all, *all, *all, *a, *b, *all, *a, *b, *all, *a, *b, *all,
      *a, *b, *all, *a, *b, *all, *a, *b, *all, *a, *b, *all, *a, *b, *all, *a, *b, *all, *a, *b,
      *all, *a, *b, *all, *a, *b, *all, *a, *b, *all, *a, *b, *all,
    ]

  - name: a-bridge-far-from-both-ends
    about: An addition in the middle of the map gives the same question a path.
    map: { bounds: [[0, 0, 0], [28, 4, 4]], chunks: [7, 1, 1] }
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - add: [10, 2, 2]
      - add: [18, 2, 2]
      - add: [22, 2, 2]
      - add: [26, 2, 2]
      - path: [[2, 2, 2], [26, 2, 2]]
      - add: [14, 2, 2]
      - path: [[2, 2, 2], [26, 2, 2]]

  - name: a-lone-node-among-others
    about: Both ends are nearest to the one node that has no links, while other nodes have some.
    map: { bounds: [[0, 0, 0], [20, 4, 4]], chunks: [5, 1, 1] }
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [18, 2, 2]
      - add: [6, 2, 2]
      - path: [[17, 2, 2], [19, 3, 1]]
      - path: [[18, 2, 2], [18, 2, 2]]
      - path: [[2, 2, 2], [18, 2, 2]]
      - path: [[18, 2, 2], [2, 2, 2]]
