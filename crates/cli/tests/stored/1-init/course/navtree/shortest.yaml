# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# Networks with more than one way. Most lie in one chunk, so their tunnels alone shape them.
version: 1
kind: navtree.script
hint: >-
  Use A* or Dijkstra's algorithm on the links' lengths. Lower a node's cost when a better way
  turns up, and stop when the goal leaves the open list.
cases:
  - name: more-links-less-length
    about: The way of three links is shorter than the way of two.
    map: &mine { bounds: [[0, 0, 0], [20, 4, 20]], chunks: [1, 1, 1], agent: 0.5 }
    steps:
      - tunnel: { from: [2, 2, 3], to: [8, 2, 12], radius: 0.65 }
      - tunnel: { from: [8, 2, 12], to: [14, 2, 3], radius: 0.65 }
      - tunnel: { from: [2, 2, 3], to: [6, 2, 5], radius: 0.65 }
      - tunnel: { from: [6, 2, 5], to: [10, 2, 1.5], radius: 0.65 }
      - tunnel: { from: [10, 2, 1.5], to: [14, 2, 3], radius: 0.65 }
      - add: [2, 2, 3]
      - add: [8, 2, 12]
      - add: [14, 2, 3]
      - add: [6, 2, 5]
      - add: [10, 2, 1.5]
      - path: [[2, 2, 3], [14, 2, 3]]
      - path: [[14, 2, 3], [2, 2, 3]]

  - name: fewer-links-less-length
    about: Short hops add up to more than two long ones, though their squares do not.
    map: *mine
    steps:
      - tunnel: { from: [2, 2, 4], to: [3, 2, 8], radius: 0.65 }
      - tunnel: { from: [3, 2, 8], to: [6, 2, 10], radius: 0.65 }
      - tunnel: { from: [6, 2, 10], to: [10, 2, 10], radius: 0.65 }
      - tunnel: { from: [10, 2, 10], to: [13, 2, 8], radius: 0.65 }
      - tunnel: { from: [13, 2, 8], to: [14, 2, 4], radius: 0.65 }
      - tunnel: { from: [2, 2, 4], to: [8, 2, 1], radius: 0.65 }
      - tunnel: { from: [8, 2, 1], to: [14, 2, 4], radius: 0.65 }
      - add: [2, 2, 4]
      - add: [3, 2, 8]
      - add: [6, 2, 10]
      - add: [10, 2, 10]
      - add: [13, 2, 8]
      - add: [14, 2, 4]
      - add: [8, 2, 1]
      - path: [[2, 2, 4], [14, 2, 4]]
      - path: [[14, 2, 4], [2, 2, 4]]

  - name: nearer-the-goal-is-a-detour
    about: The neighbour that is nearest the goal lies on the longer way.
    map: *mine
    steps:
      - tunnel: { from: [2, 2, 2], to: [15, 2, 12], radius: 0.65 }
      - tunnel: { from: [15, 2, 12], to: [18, 2, 2], radius: 0.65 }
      - tunnel: { from: [2, 2, 2], to: [6, 2, 5], radius: 0.65 }
      - tunnel: { from: [6, 2, 5], to: [18, 2, 2], radius: 0.65 }
      - add: [2, 2, 2]
      - add: [15, 2, 12]
      - add: [18, 2, 2]
      - add: [6, 2, 5]
      - path: [[2, 2, 2], [18, 2, 2]]
      - path: [[18, 2, 2], [2, 2, 2]]

  - name: goal-seen-early
    about: The goal is first seen from the nearest neighbour, by the longer way.
    map: *mine
    steps:
      - tunnel: { from: [2, 2, 10], to: [2, 2, 14], radius: 0.65 }
      - tunnel: { from: [2, 2, 14], to: [18, 2, 10], radius: 0.65 }
      - tunnel: { from: [2, 2, 10], to: [12, 2, 7], radius: 0.65 }
      - tunnel: { from: [12, 2, 7], to: [18, 2, 10], radius: 0.65 }
      - add: [2, 2, 10]
      - add: [2, 2, 14]
      - add: [18, 2, 10]
      - add: [12, 2, 7]
      - path: [[2, 2, 10], [18, 2, 10]]
      - path: [[18, 2, 10], [2, 2, 10]]

  - name: a-better-way-turns-up
    about: A node is first reached by heading for the goal, and later more cheaply.
    map: *mine
    steps:
      - tunnel: { from: [2, 2, 10], to: [10, 2, 10], radius: 0.65 }
      - tunnel: { from: [10, 2, 10], to: [10, 2, 17], radius: 0.65 }
      - tunnel: { from: [10, 2, 17], to: [18, 2, 10], radius: 0.65 }
      - tunnel: { from: [2, 2, 10], to: [4, 2, 16], radius: 0.65 }
      - tunnel: { from: [4, 2, 16], to: [10, 2, 17], radius: 0.65 }
      - add: [2, 2, 10]
      - add: [10, 2, 10]
      - add: [10, 2, 17]
      - add: [18, 2, 10]
      - add: [4, 2, 16]
      - path: [[2, 2, 10], [18, 2, 10]]
      - path: [[18, 2, 10], [2, 2, 10]]

  - name: on-the-diagonal
    about: An estimate that adds up the offsets is too high here, and misses the shorter way.
    map: *mine
    steps:
      - tunnel: { from: [2, 2, 2], to: [17, 2, 5], radius: 0.65 }
      - tunnel: { from: [17, 2, 5], to: [18, 2, 18], radius: 0.65 }
      - tunnel: { from: [2, 2, 2], to: [3, 2, 7], radius: 0.65 }
      - tunnel: { from: [3, 2, 7], to: [18, 2, 18], radius: 0.65 }
      - add: [2, 2, 2]
      - add: [17, 2, 5]
      - add: [18, 2, 18]
      - add: [3, 2, 7]
      - path: [[2, 2, 2], [18, 2, 18]]
      - path: [[18, 2, 18], [2, 2, 2]]

  - name: four-centimetres
    about: The second way is shorter by 4 cm.
    map: *mine
    steps:
      - tunnel: { from: [2, 2, 10], to: [10, 2, 14], radius: 0.65 }
      - tunnel: { from: [10, 2, 14], to: [18, 2, 10], radius: 0.65 }
      - tunnel: { from: [2, 2, 10], to: [10, 2, 6.05], radius: 0.65 }
      - tunnel: { from: [10, 2, 6.05], to: [18, 2, 10], radius: 0.65 }
      - add: [2, 2, 10]
      - add: [10, 2, 14]
      - add: [18, 2, 10]
      - add: [10, 2, 6.05]
      - path: [[2, 2, 10], [18, 2, 10]]
      - path: [[18, 2, 10], [2, 2, 10]]

  - name: two-equal-ways
    about: Either way round is right.
    map: *mine
    steps:
      - tunnel: { from: [2, 2, 10], to: [10, 2, 14], radius: 0.65 }
      - tunnel: { from: [10, 2, 14], to: [18, 2, 10], radius: 0.65 }
      - tunnel: { from: [2, 2, 10], to: [10, 2, 6], radius: 0.65 }
      - tunnel: { from: [10, 2, 6], to: [18, 2, 10], radius: 0.65 }
      - add: [2, 2, 10]
      - add: [10, 2, 14]
      - add: [18, 2, 10]
      - add: [10, 2, 6]
      - path: [[2, 2, 10], [18, 2, 10]]
      - path: [[18, 2, 10], [2, 2, 10]]

  - name: away-from-the-goal-first
    about: The way towards the goal is a dead end.
    map: *mine
    steps:
      - tunnel: { from: [8, 2, 10], to: [2, 2, 10], radius: 0.65 }
      - tunnel: { from: [2, 2, 10], to: [2, 2, 17], radius: 0.65 }
      - tunnel: { from: [2, 2, 17], to: [18, 2, 17], radius: 0.65 }
      - tunnel: { from: [18, 2, 17], to: [18, 2, 10], radius: 0.65 }
      - tunnel: { from: [8, 2, 10], to: [14, 2, 10], radius: 0.65 }
      - add: [8, 2, 10]
      - add: [2, 2, 10]
      - add: [2, 2, 17]
      - add: [18, 2, 17]
      - add: [18, 2, 10]
      - add: [14, 2, 10]
      - path: [[8, 2, 10], [18, 2, 10]]
      - path: [[18, 2, 10], [8, 2, 10]]

  - name: over-or-round
    about: Seen from above the way over is straight, yet it is the longer.
    map: { bounds: [[0, 0, 0], [16, 12, 8]], chunks: [1, 1, 1], agent: 0.5 }
    steps:
      - tunnel: { from: [2, 2, 2], to: [8, 10, 2], radius: 0.65 }
      - tunnel: { from: [8, 10, 2], to: [14, 2, 2], radius: 0.65 }
      - tunnel: { from: [2, 2, 2], to: [8, 2, 6], radius: 0.65 }
      - tunnel: { from: [8, 2, 6], to: [14, 2, 2], radius: 0.65 }
      - add: [2, 2, 2]
      - add: [8, 10, 2]
      - add: [14, 2, 2]
      - add: [8, 2, 6]
      - path: [[2, 2, 2], [14, 2, 2]]
      - path: [[14, 2, 2], [2, 2, 2]]

  - name: a-shortcut-is-dug
    about: The same question has a shorter answer after more digging.
    map: *mine
    steps:
      - tunnel: { from: [2, 2, 2], to: [8, 2, 14], radius: 0.65 }
      - tunnel: { from: [8, 2, 14], to: [14, 2, 2], radius: 0.65 }
      - add: [2, 2, 2]
      - add: [8, 2, 14]
      - add: [14, 2, 2]
      - path: [[2, 2, 2], [14, 2, 2]]
      - path: [[14, 2, 2], [2, 2, 2]]
      - tunnel: { from: [2, 2, 2], to: [8, 2, 4], radius: 0.65 }
      - tunnel: { from: [8, 2, 4], to: [14, 2, 2], radius: 0.65 }
      - add: [8, 2, 4]
      - path: [[2, 2, 2], [14, 2, 2]]

  - name: chunk-by-chunk
    about: In the open, only the chunks limit a link.
    map: &floor { bounds: [[0, 0, 0], [16, 4, 16]], chunks: [4, 1, 4] }
    steps:
      - hollow
      - add: [1, 2, 1]
      - add: [7, 2, 2]
      - add: [5, 2, 6]
      - add: [2, 2, 7]
      - add: [9, 2, 5]
      - add: [11, 2, 10]
      - add: [6, 2, 11]
      - add: [15, 2, 14]
      - add: [14, 2, 7]
      - path: [[1, 2, 1], [15, 2, 14]]
      - path: [[15, 2, 14], [1, 2, 1]]
      - path: [[2, 2, 7], [14, 2, 7]]

  - name: a-ring-and-a-short-cut
    about: A ring on one level. A later burrow cuts across it, and the way to the far side grows shorter.
    map: { bounds: [[0, 0, 0], [16, 4, 12]], chunks: [4, 1, 3] }
    steps:
      - burrow: { radius: 1.2, stride: 1.5, through: [[2, 2, 2], [14, 2, 2], [14, 2, 10], [2, 2, 10], [2, 2, 3.5]] }
      - path: [[5, 2, 2], [11, 2, 10]]
      - burrow: { radius: 1.2, stride: 1.5, through: [[6.5, 2, 3], [9.5, 2, 9]] }
      - links
      - path: [[5, 2, 2], [11, 2, 10]]

  - name: crossing-burrows
    about: Three burrows meet in several places.
    map: &cube { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - burrow: { radius: 1, stride: 1.5, through: [[1.5, 2, 1.5], [10, 2, 2], [10, 10, 10]] }
      - burrow: { radius: 1, stride: 1.5, through: [[1.5, 2, 1.5], [2, 9, 6], [10, 10, 10]] }
      - burrow: { radius: 1, stride: 1.5, through: [[2, 9, 6], [10, 2, 2]] }
      - path: [[1, 2, 1], [10, 10, 10]]
      - path: [[10, 10, 10], [1, 2, 1]]
      - path: [[6, 2, 2], [5, 9, 8]]
