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
    about: A ring on one level. A later burrow cuts across it, but its last node is refused, so the two never join.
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

  - name: a-priority-is-lowered
    about: A cheaper way to a waiting node must also move it up the open list.
    map: { bounds: [[0, 0, 40], [32, 4, 56]], chunks: [4, 1, 1] }
    steps:
      - hollow
      - add: [5, 2, 52]
      - add: [13, 2, 41]
      - add: [9, 2, 55]
      - add: [18, 2, 43]
      - add: [18, 2, 52]
      - add: [26, 2, 43]
      - path: [[26, 2, 43], [5, 2, 52]]
      - path: [[5, 2, 52], [26, 2, 43]]

  - name: fourteen-kilometres
    about: Each of five links crosses the whole map.
    map: { bounds: [[-1000, -1000, -1000], [1000, -760, 1000]], chunks: [1, 6, 1], voxel: 40 }
    steps:
      - hollow
      - add: [-990, -980, -990]
      - add: [990, -940, 990]
      - add: [-990, -900, -990]
      - add: [990, -860, 990]
      - add: [-990, -820, -990]
      - add: [990, -780, 990]
      - path: [[-990, -980, -990], [990, -780, 990]]
      - path: [[990, -780, 990], [-990, -980, -990]]

  - name: a-thousand-kilometres
    about: The only path is over a million metres long, so only infinity is sure to be more.
    map: { bounds: [[-1000, 0, 0], [1000, 100, 42]], chunks: [1, 50, 21], voxel: 42, agent: 0.1 }
    steps: [
      { box: [[-1000, 0, 0], [1000, 126, 42]] }, add: [995, 1, 1], add: [-995, 3, 1],
      add: [995, 5, 1], add: [-995, 7, 1], add: [995, 9, 1], add: [-995, 11, 1], add: [995, 13, 1],
      add: [-995, 15, 1], add: [995, 17, 1], add: [-995, 19, 1], add: [995, 21, 1],
      add: [-995, 23, 1], add: [995, 25, 1], add: [-995, 27, 1], add: [995, 29, 1],
      add: [-995, 31, 1], add: [995, 33, 1], add: [-995, 35, 1], add: [995, 37, 1],
      add: [-995, 39, 1], add: [995, 41, 1], add: [-995, 43, 1], add: [995, 45, 1],
      add: [-995, 47, 1], add: [995, 49, 1], add: [-995, 51, 1], add: [995, 53, 1],
      add: [-995, 55, 1], add: [995, 57, 1], add: [-995, 59, 1], add: [995, 61, 1],
      add: [-995, 63, 1], add: [995, 65, 1], add: [-995, 67, 1], add: [995, 69, 1],
      add: [-995, 71, 1], add: [995, 73, 1], add: [-995, 75, 1], add: [995, 77, 1],
      add: [-995, 79, 1], add: [995, 81, 1], add: [-995, 83, 1], add: [995, 85, 1],
      add: [-995, 87, 1], add: [995, 89, 1], add: [-995, 91, 1], add: [995, 93, 1],
      add: [-995, 95, 1], add: [995, 97, 1], add: [-995, 99, 3], add: [995, 97, 5],
      add: [-995, 95, 5], add: [995, 93, 5], add: [-995, 91, 5], add: [995, 89, 5],
      add: [-995, 87, 5], add: [995, 85, 5], add: [-995, 83, 5], add: [995, 81, 5],
      add: [-995, 79, 5], add: [995, 77, 5], add: [-995, 75, 5], add: [995, 73, 5],
      add: [-995, 71, 5], add: [995, 69, 5], add: [-995, 67, 5], add: [995, 65, 5],
      add: [-995, 63, 5], add: [995, 61, 5], add: [-995, 59, 5], add: [995, 57, 5],
      add: [-995, 55, 5], add: [995, 53, 5], add: [-995, 51, 5], add: [995, 49, 5],
      add: [-995, 47, 5], add: [995, 45, 5], add: [-995, 43, 5], add: [995, 41, 5],
      add: [-995, 39, 5], add: [995, 37, 5], add: [-995, 35, 5], add: [995, 33, 5],
      add: [-995, 31, 5], add: [995, 29, 5], add: [-995, 27, 5], add: [995, 25, 5],
      add: [-995, 23, 5], add: [995, 21, 5], add: [-995, 19, 5], add: [995, 17, 5],
      add: [-995, 15, 5], add: [995, 13, 5], add: [-995, 11, 5], add: [995, 9, 5],
      add: [-995, 7, 5], add: [995, 5, 5], add: [-995, 3, 5], add: [995, 1, 7], add: [-995, 3, 9],
      add: [995, 5, 9], add: [-995, 7, 9], add: [995, 9, 9], add: [-995, 11, 9], add: [995, 13, 9],
      add: [-995, 15, 9], add: [995, 17, 9], add: [-995, 19, 9], add: [995, 21, 9],
      add: [-995, 23, 9], add: [995, 25, 9], add: [-995, 27, 9], add: [995, 29, 9],
      add: [-995, 31, 9], add: [995, 33, 9], add: [-995, 35, 9], add: [995, 37, 9],
      add: [-995, 39, 9], add: [995, 41, 9], add: [-995, 43, 9], add: [995, 45, 9],
      add: [-995, 47, 9], add: [995, 49, 9], add: [-995, 51, 9], add: [995, 53, 9],
      add: [-995, 55, 9], add: [995, 57, 9], add: [-995, 59, 9], add: [995, 61, 9],
      add: [-995, 63, 9], add: [995, 65, 9], add: [-995, 67, 9], add: [995, 69, 9],
      add: [-995, 71, 9], add: [995, 73, 9], add: [-995, 75, 9], add: [995, 77, 9],
      add: [-995, 79, 9], add: [995, 81, 9], add: [-995, 83, 9], add: [995, 85, 9],
      add: [-995, 87, 9], add: [995, 89, 9], add: [-995, 91, 9], add: [995, 93, 9],
      add: [-995, 95, 9], add: [995, 97, 9], add: [-995, 99, 11], add: [995, 97, 13],
      add: [-995, 95, 13], add: [995, 93, 13], add: [-995, 91, 13], add: [995, 89, 13],
      add: [-995, 87, 13], add: [995, 85, 13], add: [-995, 83, 13], add: [995, 81, 13],
      add: [-995, 79, 13], add: [995, 77, 13], add: [-995, 75, 13], add: [995, 73, 13],
      add: [-995, 71, 13], add: [995, 69, 13], add: [-995, 67, 13], add: [995, 65, 13],
      add: [-995, 63, 13], add: [995, 61, 13], add: [-995, 59, 13], add: [995, 57, 13],
      add: [-995, 55, 13], add: [995, 53, 13], add: [-995, 51, 13], add: [995, 49, 13],
      add: [-995, 47, 13], add: [995, 45, 13], add: [-995, 43, 13], add: [995, 41, 13],
      add: [-995, 39, 13], add: [995, 37, 13], add: [-995, 35, 13], add: [995, 33, 13],
      add: [-995, 31, 13], add: [995, 29, 13], add: [-995, 27, 13], add: [995, 25, 13],
      add: [-995, 23, 13], add: [995, 21, 13], add: [-995, 19, 13], add: [995, 17, 13],
      add: [-995, 15, 13], add: [995, 13, 13], add: [-995, 11, 13], add: [995, 9, 13],
      add: [-995, 7, 13], add: [995, 5, 13], add: [-995, 3, 13], add: [995, 1, 15],
      add: [-995, 3, 17], add: [995, 5, 17], add: [-995, 7, 17], add: [995, 9, 17],
      add: [-995, 11, 17], add: [995, 13, 17], add: [-995, 15, 17], add: [995, 17, 17],
      add: [-995, 19, 17], add: [995, 21, 17], add: [-995, 23, 17], add: [995, 25, 17],
      add: [-995, 27, 17], add: [995, 29, 17], add: [-995, 31, 17], add: [995, 33, 17],
      add: [-995, 35, 17], add: [995, 37, 17], add: [-995, 39, 17], add: [995, 41, 17],
      add: [-995, 43, 17], add: [995, 45, 17], add: [-995, 47, 17], add: [995, 49, 17],
      add: [-995, 51, 17], add: [995, 53, 17], add: [-995, 55, 17], add: [995, 57, 17],
      add: [-995, 59, 17], add: [995, 61, 17], add: [-995, 63, 17], add: [995, 65, 17],
      add: [-995, 67, 17], add: [995, 69, 17], add: [-995, 71, 17], add: [995, 73, 17],
      add: [-995, 75, 17], add: [995, 77, 17], add: [-995, 79, 17], add: [995, 81, 17],
      add: [-995, 83, 17], add: [995, 85, 17], add: [-995, 87, 17], add: [995, 89, 17],
      add: [-995, 91, 17], add: [995, 93, 17], add: [-995, 95, 17], add: [995, 97, 17],
      add: [-995, 99, 19], add: [995, 97, 21], add: [-995, 95, 21], add: [995, 93, 21],
      add: [-995, 91, 21], add: [995, 89, 21], add: [-995, 87, 21], add: [995, 85, 21],
      add: [-995, 83, 21], add: [995, 81, 21], add: [-995, 79, 21], add: [995, 77, 21],
      add: [-995, 75, 21], add: [995, 73, 21], add: [-995, 71, 21], add: [995, 69, 21],
      add: [-995, 67, 21], add: [995, 65, 21], add: [-995, 63, 21], add: [995, 61, 21],
      add: [-995, 59, 21], add: [995, 57, 21], add: [-995, 55, 21], add: [995, 53, 21],
      add: [-995, 51, 21], add: [995, 49, 21], add: [-995, 47, 21], add: [995, 45, 21],
      add: [-995, 43, 21], add: [995, 41, 21], add: [-995, 39, 21], add: [995, 37, 21],
      add: [-995, 35, 21], add: [995, 33, 21], add: [-995, 31, 21], add: [995, 29, 21],
      add: [-995, 27, 21], add: [995, 25, 21], add: [-995, 23, 21], add: [995, 21, 21],
      add: [-995, 19, 21], add: [995, 17, 21], add: [-995, 15, 21], add: [995, 13, 21],
      add: [-995, 11, 21], add: [995, 9, 21], add: [-995, 7, 21], add: [995, 5, 21],
      add: [-995, 3, 21], add: [995, 1, 23], add: [-995, 3, 25], add: [995, 5, 25],
      add: [-995, 7, 25], add: [995, 9, 25], add: [-995, 11, 25], add: [995, 13, 25],
      add: [-995, 15, 25], add: [995, 17, 25], add: [-995, 19, 25], add: [995, 21, 25],
      add: [-995, 23, 25], add: [995, 25, 25], add: [-995, 27, 25], add: [995, 29, 25],
      add: [-995, 31, 25], add: [995, 33, 25], add: [-995, 35, 25], add: [995, 37, 25],
      add: [-995, 39, 25], add: [995, 41, 25], add: [-995, 43, 25], add: [995, 45, 25],
      add: [-995, 47, 25], add: [995, 49, 25], add: [-995, 51, 25], add: [995, 53, 25],
      add: [-995, 55, 25], add: [995, 57, 25], add: [-995, 59, 25], add: [995, 61, 25],
      add: [-995, 63, 25], add: [995, 65, 25], add: [-995, 67, 25], add: [995, 69, 25],
      add: [-995, 71, 25], add: [995, 73, 25], add: [-995, 75, 25], add: [995, 77, 25],
      add: [-995, 79, 25], add: [995, 81, 25], add: [-995, 83, 25], add: [995, 85, 25],
      add: [-995, 87, 25], add: [995, 89, 25], add: [-995, 91, 25], add: [995, 93, 25],
      add: [-995, 95, 25], add: [995, 97, 25], add: [-995, 99, 27], add: [995, 97, 29],
      add: [-995, 95, 29], add: [995, 93, 29], add: [-995, 91, 29], add: [995, 89, 29],
      add: [-995, 87, 29], add: [995, 85, 29], add: [-995, 83, 29], add: [995, 81, 29],
      add: [-995, 79, 29], add: [995, 77, 29], add: [-995, 75, 29], add: [995, 73, 29],
      add: [-995, 71, 29], add: [995, 69, 29], add: [-995, 67, 29], add: [995, 65, 29],
      add: [-995, 63, 29], add: [995, 61, 29], add: [-995, 59, 29], add: [995, 57, 29],
      add: [-995, 55, 29], add: [995, 53, 29], add: [-995, 51, 29], add: [995, 49, 29],
      add: [-995, 47, 29], add: [995, 45, 29], add: [-995, 43, 29], add: [995, 41, 29],
      add: [-995, 39, 29], add: [995, 37, 29], add: [-995, 35, 29], add: [995, 33, 29],
      add: [-995, 31, 29], add: [995, 29, 29], add: [-995, 27, 29], add: [995, 25, 29],
      add: [-995, 23, 29], add: [995, 21, 29], add: [-995, 19, 29], add: [995, 17, 29],
      add: [-995, 15, 29], add: [995, 13, 29], add: [-995, 11, 29], add: [995, 9, 29],
      add: [-995, 7, 29], add: [995, 5, 29], add: [-995, 3, 29], add: [995, 1, 31],
      add: [-995, 3, 33], add: [995, 5, 33], add: [-995, 7, 33], add: [995, 9, 33],
      add: [-995, 11, 33], add: [995, 13, 33], add: [-995, 15, 33], add: [995, 17, 33],
      add: [-995, 19, 33], add: [995, 21, 33], add: [-995, 23, 33], add: [995, 25, 33],
      add: [-995, 27, 33], add: [995, 29, 33], add: [-995, 31, 33], add: [995, 33, 33],
      add: [-995, 35, 33], add: [995, 37, 33], add: [-995, 39, 33], add: [995, 41, 33],
      add: [-995, 43, 33], add: [995, 45, 33], add: [-995, 47, 33], add: [995, 49, 33],
      add: [-995, 51, 33], add: [995, 53, 33], add: [-995, 55, 33], add: [995, 57, 33],
      add: [-995, 59, 33], add: [995, 61, 33], add: [-995, 63, 33], add: [995, 65, 33],
      add: [-995, 67, 33], add: [995, 69, 33], add: [-995, 71, 33], add: [995, 73, 33],
      add: [-995, 75, 33], add: [995, 77, 33], add: [-995, 79, 33], add: [995, 81, 33],
      add: [-995, 83, 33], add: [995, 85, 33], add: [-995, 87, 33], add: [995, 89, 33],
      add: [-995, 91, 33], add: [995, 93, 33], add: [-995, 95, 33], add: [995, 97, 33],
      add: [-995, 99, 35], add: [995, 97, 37], add: [-995, 95, 37], add: [995, 93, 37],
      add: [-995, 91, 37], add: [995, 89, 37], add: [-995, 87, 37], add: [995, 85, 37],
      add: [-995, 83, 37], add: [995, 81, 37], add: [-995, 79, 37], add: [995, 77, 37],
      add: [-995, 75, 37], add: [995, 73, 37], add: [-995, 71, 37], add: [995, 69, 37],
      add: [-995, 67, 37], add: [995, 65, 37], add: [-995, 63, 37], add: [995, 61, 37],
      add: [-995, 59, 37], add: [995, 57, 37], add: [-995, 55, 37], add: [995, 53, 37],
      add: [-995, 51, 37], add: [995, 49, 37], add: [-995, 47, 37], add: [995, 45, 37],
      add: [-995, 43, 37], add: [995, 41, 37], add: [-995, 39, 37], add: [995, 37, 37],
      add: [-995, 35, 37], add: [995, 33, 37], add: [-995, 31, 37], add: [995, 29, 37],
      add: [-995, 27, 37], add: [995, 25, 37], add: [-995, 23, 37], add: [995, 21, 37],
      add: [-995, 19, 37], add: [995, 17, 37], add: [-995, 15, 37], add: [995, 13, 37],
      add: [-995, 11, 37], add: [995, 9, 37], add: [-995, 7, 37], add: [995, 5, 37],
      add: [-995, 3, 37], add: [995, 1, 39], add: [-995, 3, 41], add: [995, 5, 41],
      add: [-995, 7, 41], add: [995, 9, 41], add: [-995, 11, 41], add: [995, 13, 41],
      add: [-995, 15, 41], add: [995, 17, 41], add: [-995, 19, 41], add: [995, 21, 41],
      add: [-995, 23, 41], add: [995, 25, 41], add: [-995, 27, 41], add: [995, 29, 41],
      add: [-995, 31, 41], add: [995, 33, 41], add: [-995, 35, 41], add: [995, 37, 41],
      add: [-995, 39, 41], add: [995, 41, 41], add: [-995, 43, 41], add: [995, 45, 41],
      add: [-995, 47, 41], add: [995, 49, 41], add: [-995, 51, 41], add: [995, 53, 41],
      add: [-995, 55, 41], add: [995, 57, 41], add: [-995, 59, 41], add: [995, 61, 41],
      add: [-995, 63, 41], add: [995, 65, 41], add: [-995, 67, 41], add: [995, 69, 41],
      add: [-995, 71, 41], add: [995, 73, 41], add: [-995, 75, 41], add: [995, 77, 41],
      add: [-995, 79, 41], add: [995, 81, 41], add: [-995, 83, 41], add: [995, 85, 41],
      add: [-995, 87, 41], add: [995, 89, 41], add: [-995, 91, 41], add: [995, 93, 41],
      add: [-995, 95, 41], add: [995, 97, 41], add: [-995, 99, 41],
      { path: [[995, 1, 1], [-995, 99, 41]] },
    ]

  - name: a-slightly-high-estimate
    about: An estimate that is even 0.1% too high misses the shortest way.
    map:
      bounds: [[0, 0, 0], [160, 40, 40]]
      chunks: [4, 1, 1]
      spacing: 0.01
      voxel: 10
      agent: 0.01
    steps:
      - hollow
      - add: [3.2, 17.3, 20]
      - add: [44, 17.5, 20]
      - add: [66.9, 17.8, 20]
      - add: [85.8, 19.8, 20]
      - add: [116.2, 21.3, 20]
      - add: [154.3, 21, 20]
      - path: [[3.2, 17.3, 20], [154.3, 21, 20]]
      - path: [[154.3, 21, 20], [3.2, 17.3, 20]]

  - name: a-hair-too-high
    about: In a shaft, an estimate that is 0.05% too high misses the shortest way.
    map:
      bounds: [[0, 0, 0], [40, 200, 40]]
      chunks: [1, 5, 1]
      spacing: 0.01
      voxel: 10
      agent: 0.01
    steps:
      - hollow
      - add: [20, 35.2, 20.1]
      - add: [20, 63.5, 19.2]
      - add: [20, 43.3, 20.6]
      - add: [20, 108.1, 19.9]
      - add: [20, 93.2, 20.8]
      - add: [20, 132.3, 21.4]
      - add: [20, 141.7, 21.4]
      - add: [20, 175.1, 20.6]
      - path: [[20, 35.2, 20.1], [20, 175.1, 20.6]]
      - path: [[20, 175.1, 20.6], [20, 35.2, 20.1]]

  - name: millimetres-count
    about: Lengths that are rounded to centimetres pick the wrong way.
    map: { bounds: [[0, 0, 0], [1, 1, 4]], chunks: [1, 1, 4], spacing: 0.01, voxel: 0.25, agent: 0.01 }
    steps:
      - hollow
      - add: [0.7, 0.5, 0.34]
      - add: [0.62, 0.5, 1.82]
      - add: [0.61, 0.5, 1.21]
      - add: [0.32, 0.5, 2.92]
      - add: [0.61, 0.5, 2.36]
      - add: [0.44, 0.5, 3.46]
      - path: [[0.7, 0.5, 0.34], [0.44, 0.5, 3.46]]
      - path: [[0.44, 0.5, 3.46], [0.7, 0.5, 0.34]]

  - name: small-savings-add-up
    about: A better way saves only a few millimetres, and must still be taken.
    map:
      bounds: [[0, 0, 0], [2, 0.4, 0.4]]
      chunks: [5, 1, 1]
      spacing: 0.01
      voxel: 0.1
      agent: 0.01
    steps:
      - hollow
      - add: [0.33, 0.288, 0.2]
      - add: [0.709, 0.236, 0.2]
      - add: [0.48, 0.259, 0.2]
      - add: [1.09, 0.116, 0.2]
      - add: [0.846, 0.28, 0.2]
      - add: [1.347, 0.136, 0.2]
      - add: [1.297, 0.149, 0.2]
      - add: [1.777, 0.112, 0.2]
      - path: [[0.33, 0.288, 0.2], [1.777, 0.112, 0.2]]
      - path: [[1.777, 0.112, 0.2], [0.33, 0.288, 0.2]]

  - name: a-waiting-node-moves-up
    about: A node whose cost falls must leave the open list sooner.
    map: { bounds: [[0, 0, 0], [8, 8, 40]], chunks: [1, 1, 5], spacing: 0.01, voxel: 2, agent: 0.01 }
    steps:
      - hollow
      - add: [3.8, 4, 1.9]
      - add: [4.7, 4, 13.4]
      - add: [2.8, 4, 11.7]
      - add: [5.5, 4, 19.7]
      - add: [1.7, 4, 22.8]
      - add: [5.5, 4, 29.3]
      - add: [5.9, 4, 26.3]
      - add: [1.5, 4, 38.6]
      - path: [[3.8, 4, 1.9], [1.5, 4, 38.6]]
      - path: [[1.5, 4, 38.6], [3.8, 4, 1.9]]

  - name: the-middle-is-no-short-cut
    about: Searches from both ends first meet at a node that is not on the shortest way.
    map: { bounds: [[0, 0, 0], [16, 4, 4]], chunks: [4, 1, 1], spacing: 0.01, voxel: 1, agent: 0.01 }
    steps:
      - hollow
      - add: [3.7, 1.7, 2]
      - add: [5.6, 0.3, 2]
      - add: [6.9, 1.8, 2]
      - add: [8.6, 1.8, 2]
      - add: [10.6, 2.3, 2]
      - add: [15.7, 3.1, 2]
      - path: [[3.7, 1.7, 2], [15.7, 3.1, 2]]
      - path: [[15.7, 3.1, 2], [3.7, 1.7, 2]]

  - name: many-links-by-two-millimetres
    about: >-
      The way of six links is 2 mm shorter than the way of two. A link costs its length and no more.
    map:
      bounds: [[0, 0, 0], [3, 0.2, 3]]
      chunks: [1, 1, 1]
      spacing: 0.1
      voxel: 0.02
      agent: 0.02
    steps:
      - tunnel: { from: [0.7, 0.1, 1.5], to: [0.8218, 0.1, 1.881], radius: 0.04 }
      - tunnel: { from: [0.8218, 0.1, 1.881], to: [1.1127, 0.1, 2.1556], radius: 0.04 }
      - tunnel: { from: [1.1127, 0.1, 2.1556], to: [1.5, 0.1, 2.2555], radius: 0.04 }
      - tunnel: { from: [1.5, 0.1, 2.2555], to: [1.8873, 0.1, 2.1556], radius: 0.04 }
      - tunnel: { from: [1.8873, 0.1, 2.1556], to: [2.1782, 0.1, 1.881], radius: 0.04 }
      - tunnel: { from: [2.1782, 0.1, 1.881], to: [2.3, 0.1, 1.5], radius: 0.04 }
      - tunnel: { from: [0.7, 0.1, 1.5], to: [1.5, 0.1, 0.6042], radius: 0.04 }
      - tunnel: { from: [1.5, 0.1, 0.6042], to: [2.3, 0.1, 1.5], radius: 0.04 }
      - add: [0.7, 0.1, 1.5]
      - add: [0.8218, 0.1, 1.881]
      - add: [1.1127, 0.1, 2.1556]
      - add: [1.5, 0.1, 2.2555]
      - add: [1.8873, 0.1, 2.1556]
      - add: [2.1782, 0.1, 1.881]
      - add: [2.3, 0.1, 1.5]
      - add: [1.5, 0.1, 0.6042]
      - path: [[0.7, 0.1, 1.5], [2.3, 0.1, 1.5]]
      - path: [[2.3, 0.1, 1.5], [0.7, 0.1, 1.5]]

  - name: rounding-adds-up
    about: One way is 2 mm shorter. Rounding each link to the nearest millimetre favours the other.
    map:
      bounds: [[0, 0, 0], [3, 0.2, 3]]
      chunks: [1, 1, 1]
      spacing: 0.1
      voxel: 0.02
      agent: 0.02
    steps:
      - tunnel: { from: [0.7, 0.1, 1.5], to: [0.8222, 0.1, 1.8805], radius: 0.04 }
      - tunnel: { from: [0.8222, 0.1, 1.8805], to: [1.113, 0.1, 2.1547], radius: 0.04 }
      - tunnel: { from: [1.113, 0.1, 2.1547], to: [1.5, 0.1, 2.2543], radius: 0.04 }
      - tunnel: { from: [1.5, 0.1, 2.2543], to: [1.887, 0.1, 2.1547], radius: 0.04 }
      - tunnel: { from: [1.887, 0.1, 2.1547], to: [2.1778, 0.1, 1.8805], radius: 0.04 }
      - tunnel: { from: [2.1778, 0.1, 1.8805], to: [2.3, 0.1, 1.5], radius: 0.04 }
      - tunnel: { from: [0.7, 0.1, 1.5], to: [0.8223, 0.1, 1.1188], radius: 0.04 }
      - tunnel: { from: [0.8223, 0.1, 1.1188], to: [1.1135, 0.1, 0.8441], radius: 0.04 }
      - tunnel: { from: [1.1135, 0.1, 0.8441], to: [1.5013, 0.1, 0.7444], radius: 0.04 }
      - tunnel: { from: [1.5013, 0.1, 0.7444], to: [1.8879, 0.1, 0.8443], radius: 0.04 }
      - tunnel: { from: [1.8879, 0.1, 0.8443], to: [2.1782, 0.1, 1.1186], radius: 0.04 }
      - tunnel: { from: [2.1782, 0.1, 1.1186], to: [2.3, 0.1, 1.5], radius: 0.04 }
      - add: [0.7, 0.1, 1.5]
      - add: [0.8222, 0.1, 1.8805]
      - add: [1.113, 0.1, 2.1547]
      - add: [1.5, 0.1, 2.2543]
      - add: [1.887, 0.1, 2.1547]
      - add: [2.1778, 0.1, 1.8805]
      - add: [2.3, 0.1, 1.5]
      - add: [0.8223, 0.1, 1.1188]
      - add: [1.1135, 0.1, 0.8441]
      - add: [1.5013, 0.1, 0.7444]
      - add: [1.8879, 0.1, 0.8443]
      - add: [2.1782, 0.1, 1.1186]
      - path: [[0.7, 0.1, 1.5], [2.3, 0.1, 1.5]]
      - path: [[2.3, 0.1, 1.5], [0.7, 0.1, 1.5]]

  - name: cutting-adds-up
    about: One way is 2 mm shorter. Cutting each link down to whole millimetres favours the other.
    map:
      bounds: [[0, 0, 0], [3, 0.2, 3]]
      chunks: [1, 1, 1]
      spacing: 0.1
      voxel: 0.02
      agent: 0.02
    steps:
      - tunnel: { from: [0.7, 0.1, 1.5], to: [0.8217, 0.1, 1.8812], radius: 0.04 }
      - tunnel: { from: [0.8217, 0.1, 1.8812], to: [1.1125, 0.1, 2.156], radius: 0.04 }
      - tunnel: { from: [1.1125, 0.1, 2.156], to: [1.5, 0.1, 2.2559], radius: 0.04 }
      - tunnel: { from: [1.5, 0.1, 2.2559], to: [1.8875, 0.1, 2.156], radius: 0.04 }
      - tunnel: { from: [1.8875, 0.1, 2.156], to: [2.1783, 0.1, 1.8812], radius: 0.04 }
      - tunnel: { from: [2.1783, 0.1, 1.8812], to: [2.3, 0.1, 1.5], radius: 0.04 }
      - tunnel: { from: [0.7, 0.1, 1.5], to: [0.8217, 0.1, 1.1181], radius: 0.04 }
      - tunnel: { from: [0.8217, 0.1, 1.1181], to: [1.1131, 0.1, 0.8428], radius: 0.04 }
      - tunnel: { from: [1.1131, 0.1, 0.8428], to: [1.5013, 0.1, 0.7428], radius: 0.04 }
      - tunnel: { from: [1.5013, 0.1, 0.7428], to: [1.8884, 0.1, 0.843], radius: 0.04 }
      - tunnel: { from: [1.8884, 0.1, 0.843], to: [2.1787, 0.1, 1.1179], radius: 0.04 }
      - tunnel: { from: [2.1787, 0.1, 1.1179], to: [2.3, 0.1, 1.5], radius: 0.04 }
      - add: [0.7, 0.1, 1.5]
      - add: [0.8217, 0.1, 1.8812]
      - add: [1.1125, 0.1, 2.156]
      - add: [1.5, 0.1, 2.2559]
      - add: [1.8875, 0.1, 2.156]
      - add: [2.1783, 0.1, 1.8812]
      - add: [2.3, 0.1, 1.5]
      - add: [0.8217, 0.1, 1.1181]
      - add: [1.1131, 0.1, 0.8428]
      - add: [1.5013, 0.1, 0.7428]
      - add: [1.8884, 0.1, 0.843]
      - add: [2.1787, 0.1, 1.1179]
      - path: [[0.7, 0.1, 1.5], [2.3, 0.1, 1.5]]
      - path: [[2.3, 0.1, 1.5], [0.7, 0.1, 1.5]]

  - name: a-detour-reaches-it-first
    weight: 2
    about: >-
      The node before the goal is first reached by a detour. Its place in the open list must follow
      its cost.
    map: { bounds: [[0, 0, 0], [36, 4, 20]], chunks: [1, 1, 1], voxel: 0.25, agent: 0.5 }
    steps:
      - tunnel: { from: [10, 2, 10], to: [8, 2, 3], radius: 0.7 }
      - tunnel: { from: [8, 2, 3], to: [30, 2, 10], radius: 0.7 }
      - tunnel: { from: [10, 2, 10], to: [20, 2, 12], radius: 0.7 }
      - tunnel: { from: [20, 2, 12], to: [30, 2, 10], radius: 0.7 }
      - tunnel: { from: [30, 2, 10], to: [34, 2, 10], radius: 0.7 }
      - tunnel: { from: [10, 2, 10], to: [22, 2, 18], radius: 0.7 }
      - tunnel: { from: [22, 2, 18], to: [34, 2, 10], radius: 0.7 }
      - add: [10, 2, 10]
      - add: [8, 2, 3]
      - add: [20, 2, 12]
      - add: [30, 2, 10]
      - add: [34, 2, 10]
      - add: [22, 2, 18]
      - path: [[10, 2, 10], [34, 2, 10]]
      - path: [[34, 2, 10], [10, 2, 10]]

  - name: a-detour-among-shafts
    weight: 2
    about: >-
      In a maze of shafts, a node whose cost falls must leave the open list before the goal does.
    map: { bounds: [[0, 0, 0], [20, 36, 4]], chunks: [1, 1, 1], voxel: 0.25, agent: 0.5 }
    steps:
      - tunnel: { from: [10, 10, 2], to: [3, 8, 2], radius: 0.7 }
      - tunnel: { from: [3, 8, 2], to: [10, 30, 2], radius: 0.7 }
      - tunnel: { from: [10, 10, 2], to: [12, 20, 2], radius: 0.7 }
      - tunnel: { from: [12, 20, 2], to: [10, 30, 2], radius: 0.7 }
      - tunnel: { from: [10, 30, 2], to: [10, 34, 2], radius: 0.7 }
      - tunnel: { from: [10, 10, 2], to: [18, 22, 2], radius: 0.7 }
      - tunnel: { from: [18, 22, 2], to: [10, 34, 2], radius: 0.7 }
      - add: [10, 10, 2]
      - add: [3, 8, 2]
      - add: [12, 20, 2]
      - add: [10, 30, 2]
      - add: [10, 34, 2]
      - add: [18, 22, 2]
      - path: [[10, 10, 2], [10, 34, 2]]
      - path: [[10, 34, 2], [10, 10, 2]]

  - name: a-short-cut-far-from-the-path
    about: An addition three chunks from every node of the last path makes a shorter one.
    map: { bounds: [[0, 0, 0], [28, 4, 16]], chunks: [7, 1, 4] }
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [2, 2, 6]
      - add: [2, 2, 10]
      - add: [6, 2, 14]
      - add: [10, 2, 14]
      - add: [14, 2, 14]
      - add: [18, 2, 14]
      - add: [22, 2, 14]
      - add: [26, 2, 10]
      - add: [26, 2, 6]
      - add: [26, 2, 2]
      - add: [6, 2, 2]
      - add: [10, 2, 2]
      - add: [18, 2, 2]
      - add: [22, 2, 2]
      - path: [[2, 2, 2], [26, 2, 2]]
      - add: [14, 2, 2]
      - path: [[2, 2, 2], [26, 2, 2]]

  - name: choices-kilometres-along
    about: The way forks twice, and is eleven kilometres long.
    map: { bounds: [[-1000, -1000, -1000], [1000, -800, 1000]], chunks: [1, 5, 1], voxel: 40 }
    steps:
      - hollow
      - add: [990, -980, 990]
      - add: [-990, -940, -990]
      - add: [-900, -940, -900]
      - add: [990, -900, 990]
      - add: [-990, -860, -990]
      - add: [-990, -860, -900]
      - add: [-900, -860, -900]
      - add: [990, -820, 990]
      - path: [[990, -980, 990], [990, -820, 990]]
      - path: [[990, -820, 990], [990, -980, 990]]

  - name: seventy-dead-ends
    about: All but one of the first node's links lead towards the goal, and to nothing.
    map: { bounds: [[0, 0, 0], [50, 50, 30]], chunks: [5, 5, 3], spacing: 0.5, voxel: 10 }
    steps:
      - hollow
      - burrow: { radius: 0.01, stride: 1, through: [[21, 5, 5], [28, 5, 5]] }
      - burrow: { radius: 0.01, stride: 1, through: [[21, 5, 15], [28, 5, 15]] }
      - burrow: { radius: 0.01, stride: 1, through: [[21, 5, 25], [28, 5, 25]] }
      - burrow: { radius: 0.01, stride: 1, through: [[21, 15, 5], [28, 15, 5]] }
      - burrow: { radius: 0.01, stride: 1, through: [[21, 15, 15], [28, 15, 15]] }
      - burrow: { radius: 0.01, stride: 1, through: [[21, 15, 25], [28, 15, 25]] }
      - burrow: { radius: 0.01, stride: 1, through: [[21, 25, 5], [28, 25, 5]] }
      - burrow: { radius: 0.01, stride: 1, through: [[21, 25, 15], [28, 25, 15]] }
      - burrow: { radius: 0.01, stride: 1, through: [[21, 25, 25], [28, 25, 25]] }
      - add: [15, 15, 15]
      - add: [5, 25, 15]
      - add: [5, 35, 15]
      - add: [15, 45, 15]
      - add: [25, 45, 15]
      - add: [35, 45, 15]
      - add: [45, 35, 15]
      - add: [45, 25, 15]
      - add: [45, 15, 15]
      - path: [[15, 15, 15], [45, 15, 15]]
