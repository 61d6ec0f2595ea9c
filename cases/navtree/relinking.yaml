# Soil that goes after two nodes are in the tree.
version: 1
kind: navtree.script
hint: >-
  After an addition, try again every pair with an end in that chunk, and not only the new node's.
  Keep the links that are already there.
cases:
  - name: within-a-chunk
    about: Two old nodes link when a third joins their chunk.
    map: { bounds: [[0, 0, 0], [8, 8, 8]], chunks: [1, 1, 1] }
    steps:
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - hollow
      - add: [4, 6, 6]
      - links

  - name: across-a-wall
    about: >-
      An old node of the chunk gains a link to an old node next door, and that one lists it too.
    map: &row { bounds: [[0, 0, 0], [20, 4, 4]], chunks: [5, 1, 1] }
    steps:
      - add: [1, 2, 2]
      - add: [6, 2, 2]
      - hollow
      - add: [3, 2, 2]
      - links

  - name: from-the-younger-side
    about: The addition is in the chunk of the younger of the two old nodes.
    map: *row
    steps:
      - add: [2, 2, 2]
      - add: [5, 2, 2]
      - hollow
      - add: [7, 2, 2]
      - links

  - name: digging-alone-links-nothing
    about: The link waits for the next addition.
    map: *row
    steps:
      - add: [1, 2, 2]
      - add: [6, 2, 2]
      - hollow
      - links
      - add: [3, 2, 3]
      - links

  - name: the-new-node-is-buried
    about: An addition that gains no link itself still links its chunk's old nodes.
    map: &floor { bounds: [[0, 0, 0], [16, 4, 16]], chunks: [4, 1, 4] }
    steps:
      - add: [1, 2, 1]
      - add: [6, 2, 1]
      - tunnel: { from: [1, 2, 1], to: [6, 2, 1], radius: 0.9 }
      - add: [2, 2, 3.5]
      - links

  - name: not-from-next-door
    about: An addition beside both chunks does not link the pair. One in either chunk does.
    map: *floor
    steps:
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - hollow
      - add: [2, 2, 6]
      - links
      - add: [7.5, 2, 3]
      - links

  - name: not-after-a-refusal
    about: A refused point links nothing, though soil has gone.
    map: *row
    steps:
      - add: [1, 2, 2]
      - add: [6, 2, 2]
      - hollow
      - add: [1.5, 2, 2]
      - links
      - add: [3, 2, 2]
      - links

  - name: no-link-twice
    about: Trying a linked pair again does not list it again.
    map: *row
    steps:
      - hollow
      - add: [0.75, 2, 2]
      - add: [5, 2, 2]
      - add: [2, 2, 2]
      - add: [3.5, 2, 2]
      - add: [7, 2, 2]
      - links

  - name: outside-links-survive
    about: >-
      A neighbour keeps its links, to this chunk and to others, when this chunk is linked again.
    map: *row
    steps:
      - hollow
      - add: [1, 2, 2]
      - add: [6, 2, 2]
      - add: [10, 2, 2]
      - add: [3, 2, 2]
      - links

  - name: blocked-twice-then-clear
    about: A pair that was blocked before must be tried again each time.
    map: *floor
    steps:
      - add: [1, 2, 1]
      - add: [6, 2, 1]
      - add: [1, 2, 3]
      - tunnel: { from: [1, 2, 1], to: [6, 2, 1], radius: 0.4 }
      - add: [3, 2, 3]
      - tunnel: { from: [1, 2, 1], to: [6, 2, 1], radius: 0.9 }
      - add: [3, 3.4, 1.5]
      - links

  - name: across-a-corner
    about: The old pair's chunks share only a corner.
    map: &cube { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - add: [2, 2, 2]
      - add: [6, 6, 6]
      - tunnel: { from: [2, 2, 2], to: [6, 6, 6], radius: 1.1 }
      - add: [7.5, 4.5, 7.5]
      - links

  - name: blocked-forty-times
    about: Two nodes stay apart through forty additions, and link at the next one.
    map: { bounds: [[0, 0, 0], [48, 8, 8]], chunks: [1, 1, 1], spacing: 0.5, voxel: 1 }
    steps:
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - burrow: { radius: 0.01, stride: 1, through: [[2, 6, 6], [41, 6, 6]] }
      - tunnel: { from: [2, 2, 2], to: [6, 2, 2], radius: 1.5 }
      - add: [46, 2, 2]
      - links

  - name: a-crowded-chunk
    about: Of 134 nodes in one chunk, the first two and the last two wait in soil. It goes, and one addition links them to all.
    map: { bounds: [[0, 0, 0], [14, 14, 14]], chunks: [1, 1, 1], spacing: 0.5, voxel: 7, agent: 0.1 }
    steps:
      - box: [[0, 0, 0], [14, 7, 7]]
      - add: [3, 10, 10]
      - add: [6, 10, 10]
      - burrow:
          radius: 0.01
          stride: 1
          through: [
            [1, 1, 1], [13, 1, 1], [13, 1, 2], [1, 1, 2], [1, 1, 3], [13, 1, 3], [13, 1, 4],
            [1, 1, 4], [1, 1, 5], [13, 1, 5], [13, 2, 5], [1, 2, 5], [1, 2, 4], [13, 2, 4],
            [13, 2, 3], [1, 2, 3], [1, 2, 2], [13, 2, 2], [13, 2, 1], [1, 2, 1],
          ]
      - add: [9, 10, 10]
      - add: [12, 10, 10]
      - hollow
      - add: [7, 7, 7]
      - links

  - name: far-from-the-new-node
    about: The pair is 900 m from the new node, and still in its chunk.
    map: { bounds: [[0, 0, 0], [1000, 20, 20]], chunks: [1, 1, 1], voxel: 5 }
    steps:
      - add: [10, 10, 10]
      - add: [30, 10, 10]
      - hollow
      - add: [950, 10, 10]
      - links

  - name: both-have-links-already
    about: Two nodes that a third already joins gain a link of their own.
    map: { bounds: [[0, 0, 0], [16, 4, 16]], chunks: [1, 1, 1], agent: 0.5 }
    steps:
      - tunnel: { from: [2, 2, 2], to: [8, 2, 8], radius: 0.65 }
      - tunnel: { from: [8, 2, 8], to: [14, 2, 2], radius: 0.65 }
      - add: [2, 2, 2]
      - add: [8, 2, 8]
      - add: [14, 2, 2]
      - links
      - tunnel: { from: [2, 2, 2], to: [14, 2, 2], radius: 0.65 }
      - add: [2, 2, 14]
      - links
