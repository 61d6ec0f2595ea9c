# How near two nodes may be. The spacing is 1.25 m unless the map says otherwise.
version: 1
kind: navtree.script
hint: >-
  Too near means strictly nearer than the spacing, and such a node may be in any chunk that the
  spacing reaches. Only accepted points count.
cases:
  - name: too-near-then-far-enough
    about: Two points in the first node's chunk, 1 m and 2 m from it.
    map: &cube { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - add: [5, 6, 6]
      - add: [6, 6, 6]
      - add: [7, 6, 6]

  - name: the-same-point-twice
    about: A distance of zero is under the spacing.
    map: *cube
    steps:
      - add: [2, 2, 2]
      - add: [2, 2, 2]
      - add: [10, 2, 2]

  - name: exactly-the-spacing
    about: A point at exactly the spacing is not nearer than it, along an axis or aslant.
    map: *cube
    steps:
      - add: [5, 5, 5]
      - add: [6.25, 5, 5]
      - add: [5, 5.75, 6]
      - add: [5, 5, 4]

  - name: a-centimetre-either-side
    about: 1.24 m is refused and 1.26 m is accepted.
    map: *cube
    steps:
      - add: [5, 5, 5]
      - add: [6.24, 5, 5]
      - add: [6.26, 5, 5]

  - name: a-ball-and-not-a-box
    about: >-
      The second point is within 1.25 m on every axis, yet 1.73 m away. The third is 1.21 m away,
      though its offsets add up to 2.1.
    map: *cube
    steps:
      - add: [6, 6, 6]
      - add: [7, 7, 7]
      - add: [5.3, 5.3, 5.3]

  - name: one-above-another
    about: Height counts as much as x and z.
    map: *cube
    steps:
      - add: [6, 4.5, 6]
      - add: [6, 7.5, 6]
      - add: [6, 5.5, 6]

  - name: across-each-wall
    about: The node that is too near is in the next chunk along x, y and z in turn.
    map: *cube
    steps:
      - add: [3.5, 2, 2]
      - add: [4.5, 2, 2]
      - add: [10, 8.5, 2]
      - add: [10, 7.5, 2]
      - add: [2, 10, 3.5]
      - add: [2, 10, 4.5]

  - name: across-an-edge-and-a-corner
    about: The two chunks share only an edge, and then only a corner.
    map: *cube
    steps:
      - add: [3.7, 3.7, 2]
      - add: [4.3, 4.3, 2]
      - add: [8.3, 8.3, 8.3]
      - add: [7.7, 7.7, 7.7]

  - name: refused-points-leave-no-trace
    about: A point near only a refused one is accepted, whichever the reason for that refusal.
    map: *cube
    steps:
      - add: [5, 6, 6]
      - add: [6, 6, 6]
      - add: [7, 6, 6]
      - add: [-0.5, 2, 2]
      - add: [0.5, 2, 2]

  - name: near-an-old-node
    about: The node that is too near is neither the first nor the last.
    map: *cube
    steps:
      - add: [5, 5, 5]
      - add: [7, 5, 5]
      - add: [5, 7, 7]
      - add: [10, 10, 10]
      - add: [7.5, 5.5, 5]
      - add: [2, 2, 2]

  - name: a-small-spacing
    about: With a spacing of 0.25 m, a squared distance is smaller than the distance.
    map: { bounds: [[0, 0, 0], [4, 4, 4]], chunks: [2, 2, 2], spacing: 0.25 }
    steps:
      - add: [1, 1, 1]
      - add: [1.3, 1, 1]
      - add: [1, 1.2, 1]
      - add: [1, 1, 1.4]

  - name: wider-than-a-chunk
    about: A spacing of 5 m reaches past the neighbours of a 2 m chunk.
    map: { bounds: [[0, 0, 0], [16, 2, 16]], chunks: [8, 1, 8], spacing: 5 }
    steps:
      - add: [1.5, 1, 1]
      - add: [6.25, 1, 1]
      - add: [7, 1, 1]
      - add: [1.5, 1, 5]
      - add: [1.5, 1, 7]

  - name: two-millimetres-either-side
    about: Four points are 2 mm too near the first node, and four have 2 mm to spare.
    map: { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - add: [6, 6, 6]
      - add: [7.248, 6, 6]
      - add: [6, 4.752, 6]
      - add: [6, 6, 7.248]
      - add: [5.2795, 6.7205, 5.2795]
      - add: [7.252, 6, 6]
      - add: [6, 4.748, 6]
      - add: [6, 6, 7.252]
      - add: [5.2772, 6.7228, 5.2772]

  - name: the-least-spacing
    about: The spacing is a centimetre, far from the origin.
    map: { bounds: [[990, 990, 990], [992, 992, 992]], chunks: [1, 1, 1], spacing: 0.01 }
    steps:
      - add: [991, 991, 991]
      - add: [991.0082, 991, 991]
      - add: [991, 990.9918, 991]
      - add: [991, 991, 991.0082]
      - add: [990.9953, 991.0047, 990.9953]
      - add: [991.0118, 991, 991]
      - add: [991, 990.9882, 991]
      - add: [991, 991, 991.0118]
      - add: [990.9932, 991.0068, 990.9932]

  - name: the-widest-spacing
    about: The spacing is 50 m, and 2 mm still decide.
    map: { bounds: [[600, 0, 0], [900, 300, 300]], chunks: [7, 7, 7], spacing: 50, voxel: 10 }
    steps:
      - add: [750, 150, 150]
      - add: [799.998, 150, 150]
      - add: [750, 100.002, 150]
      - add: [750, 150, 199.998]
      - add: [721.1336, 178.8664, 121.1336]
      - add: [800.002, 150, 150]
      - add: [750, 99.998, 150]
      - add: [750, 150, 200.002]
      - add: [721.1313, 178.8687, 121.1313]

  - name: thin-along-x
    about: The spacing reaches eleven chunks along x, and under one along the other axes.
    map: { bounds: [[0, 0, 0], [8, 12, 12]], chunks: [32, 2, 2], spacing: 2.6 }
    steps:
      - add: [4.24, 2, 2]
      - add: [6.8, 2, 2]
      - add: [5.3, 2, 2]
      - add: [4.01, 9, 9]
      - add: [1.45, 9, 9]
      - add: [6.9, 2, 2]
      - add: [1.35, 9, 9]

  - name: thin-along-y
    about: The spacing reaches eleven chunks along y, and under one along the other axes.
    map: { bounds: [[0, 0, 0], [12, 8, 12]], chunks: [2, 32, 2], spacing: 2.6 }
    steps:
      - add: [2, 4.24, 2]
      - add: [2, 6.8, 2]
      - add: [2, 5.3, 2]
      - add: [9, 4.01, 9]
      - add: [9, 1.45, 9]
      - add: [2, 6.9, 2]
      - add: [9, 1.35, 9]

  - name: thin-along-z
    about: The spacing reaches eleven chunks along z, and under one along the other axes.
    map: { bounds: [[0, 0, 0], [12, 12, 8]], chunks: [2, 2, 32], spacing: 2.6 }
    steps:
      - add: [2, 2, 4.24]
      - add: [2, 2, 6.8]
      - add: [2, 2, 5.3]
      - add: [9, 9, 4.01]
      - add: [9, 9, 1.45]
      - add: [2, 2, 6.9]
      - add: [9, 9, 1.35]

  - name: close-packed
    about: Nodes lie as near each other as they may. Each of them still refuses a point.
    map: { bounds: [[0, 0, 0], [8, 8, 8]], chunks: [2, 2, 2], spacing: 2 }
    steps:
      - add: [2.1, 2.1, 2.1]
      - add: [3.9, 3.9, 2.1]
      - add: [3.9, 2.1, 3.9]
      - add: [2.1, 3.9, 3.9]
      - add: [1, 1.5, 1.5]
      - add: [5, 4.5, 1.5]
      - add: [5, 1.5, 4.5]
      - add: [1.5, 5, 4.5]
      - add: [5, 5, 5]
