# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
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
