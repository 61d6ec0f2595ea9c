# The nearest node. Nothing is dug, since soil does not matter to it.
version: 1
kind: navtree.script
hint: The nearest node may be in any chunk, even when the point's own chunk has nodes.
cases:
  - name: empty-then-not
    about: There is no nearest node until one is accepted.
    map: &cube { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - nearest: [6, 6, 6]
      - add: [20, 6, 6]
      - nearest: [6, 6, 6]
      - add: [2, 2, 2]
      - nearest: [3, 2, 2]

  - name: within-a-chunk
    about: Three nodes of one chunk, each asked for.
    map: *cube
    steps:
      - add: [5, 5, 5]
      - add: [7, 5, 5]
      - add: [5, 7, 7]
      - nearest: [7.5, 5, 5]
      - nearest: [5, 7, 6.5]
      - nearest: [4.5, 5, 5]

  - name: on-a-node
    about: A node is nearest to its own place.
    map: *cube
    steps:
      - add: [2, 2, 2]
      - add: [6, 6, 6]
      - add: [10, 2, 6]
      - nearest: [10, 2, 6]
      - nearest: [2, 2, 2]
      - nearest: [6, 6, 6]

  - name: just-over-the-wall
    about: The point's own chunk has a node, and the next chunk has a nearer one.
    map: *cube
    steps:
      - add: [0.5, 2, 2]
      - add: [4.5, 2, 2]
      - nearest: [3.5, 2, 2]
      - nearest: [1, 2, 2]

  - name: over-a-corner
    about: The nearer node is in a chunk that shares only a corner.
    map: *cube
    steps:
      - add: [5, 5, 5]
      - add: [8.5, 8.5, 8.5]
      - add: [9, 5, 7]
      - nearest: [7.5, 7.5, 7.5]

  - name: own-chunk-empty
    about: Only the neighbours have nodes.
    map: *cube
    steps:
      - add: [1, 6, 6]
      - add: [6, 9, 6]
      - add: [6, 6, 11.5]
      - nearest: [6, 6, 6]
      - nearest: [4.2, 6, 6]

  - name: many-chunks-away
    about: The point's chunk and all its neighbours are empty.
    map: &row { bounds: [[0, 0, 0], [20, 4, 4]], chunks: [5, 1, 1] }
    steps:
      - add: [19, 2, 2]
      - add: [17, 2, 2]
      - nearest: [1, 2, 2]

  - name: second-ring-beats-first
    about: A node in a diagonal neighbour is further than one two chunks along.
    map: &floor { bounds: [[0, 0, 0], [16, 4, 16]], chunks: [4, 1, 4] }
    steps:
      - add: [0.5, 2, 0.5]
      - add: [12.5, 2, 6]
      - nearest: [7.5, 2, 6]

  - name: third-ring-beats-first
    about: With chunks of 1 m by 8 m, the nearest node is three chunks along.
    map: { bounds: [[0, 0, 0], [8, 8, 16]], chunks: [8, 1, 2] }
    steps:
      - add: [0.5, 4, 9]
      - add: [3.5, 4, 1]
      - nearest: [0.5, 4, 1]

  - name: height-counts
    about: The node straight overhead is further than the one to the side.
    map: *cube
    steps:
      - add: [6, 11, 6]
      - add: [9, 2, 6]
      - nearest: [6, 2, 6]
      - nearest: [9, 10, 6]

  - name: straight-line-distance
    about: >-
      Adding the offsets picks the wrong node for the first point, and taking the largest for the
      second.
    map: { bounds: [[0, 0, 0], [24, 12, 12]], chunks: [2, 1, 1] }
    steps:
      - add: [6, 2, 2]
      - add: [4, 4, 4]
      - add: [21, 5, 5]
      - add: [22, 2, 2]
      - nearest: [2, 2, 2]
      - nearest: [18, 2, 2]

  - name: outside-the-bounds
    about: The point asked about may be anywhere.
    map: *cube
    steps:
      - add: [1, 6, 6]
      - add: [11, 6, 6]
      - add: [6, 11, 6]
      - nearest: [40, 6, 6]
      - nearest: [-3, 6, 6]
      - nearest: [6, 12, 6]
      - nearest: [6, 900, 6]

  - name: a-tie
    about: Either of two nodes is right, and the third is not.
    map: *cube
    steps:
      - add: [2, 10, 10]
      - add: [2, 6, 6]
      - add: [10, 6, 6]
      - nearest: [6, 6, 6]

  - name: nearly-a-tie
    about: One node is nearer by 2 cm.
    map: *cube
    steps:
      - add: [2, 6, 6]
      - add: [10, 6, 6]
      - nearest: [6.01, 6, 6]
      - nearest: [5.99, 6, 6]

  - name: numbers-skip-refusals
    about: A refused point takes no number, and is never the answer.
    map: *cube
    steps:
      - add: [2, 2, 2]
      - add: [3, 2, 2]
      - add: [-5, 2, 2]
      - add: [10, 2, 2]
      - nearest: [10, 3, 2]
      - nearest: [3, 2, 2]

  - name: asked-again-after-an-addition
    about: The same question has a new answer once the tree has grown.
    map: *cube
    steps:
      - add: [1, 1, 1]
      - nearest: [9, 9, 9]
      - add: [6, 6, 6]
      - nearest: [9, 9, 9]
      - add: [10, 10, 10]
      - nearest: [9, 9, 9]

  - name: across-all-coordinates
    about: The nearest node is 3.4 km away, which is about as far as any can be.
    map: { bounds: [[-1000, -1000, -1000], [-600, -600, -600]], chunks: [1, 1, 1], voxel: 50 }
    steps:
      - add: [-999, -999, -999]
      - add: [-990, -999, -999]
      - nearest: [1000, 1000, 1000]
      - nearest: [-1000, 1000, 1000]

  - name: two-millimetres-nearer
    about: >-
      One node is nearer by 2 mm: first the older, then the younger.
    map: { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - add: [5, 6, 6]
      - add: [7, 6, 6]
      - nearest: [5.999, 6, 6]
      - nearest: [6.001, 6, 6]
      - nearest: [5.999, 6, 6]

  - name: a-centimetre-apart
    about: Nodes are 12 mm apart, far from the origin.
    map: { bounds: [[900, 900, 900], [901, 901, 901]], chunks: [2, 2, 2], spacing: 0.01 }
    steps:
      - add: [900.2, 900.2, 900.2]
      - add: [900.212, 900.2, 900.2]
      - add: [900.2, 900.212, 900.2]
      - nearest: [900.207, 900.2, 900.2]
      - nearest: [900.205, 900.2, 900.2]
      - nearest: [900.2, 900.207, 900.2]
      - nearest: [900.212, 900.2, 900.2]

  - name: nearly-a-tie-from-afar
    about: From 900 m outside the bounds, one node is nearer by 15 cm.
    map: { bounds: [[0, 0, 0], [100, 100, 100]], chunks: [1, 1, 1], voxel: 10 }
    steps:
      - add: [50, 40, 20]
      - add: [50, 40, 80]
      - nearest: [-900, 40, 52.4]
      - nearest: [-900, 40, 47.6]
      - add: [90, 40, 50]
      - nearest: [-900, 40, 52.4]

  - name: forty-nine-chunks-away
    about: The only nodes are at the far end of the map.
    map: { bounds: [[0, 0, 0], [4, 100, 4]], chunks: [1, 50, 1] }
    steps:
      - add: [1, 99, 1]
      - add: [3, 98.5, 3]
      - nearest: [1, 1, 1]

  - name: thin-along-y
    about: The nearest node is five thin chunks along y. One in the same chunk is further.
    map: { bounds: [[0, 0, 0], [16, 8, 16]], chunks: [2, 16, 2] }
    steps:
      - add: [4, 4.2, 7]
      - add: [4, 1.7, 4]
      - nearest: [4, 4.2, 4]
      - add: [4, 6.6, 4]
      - nearest: [4, 4.2, 4]

  - name: thin-along-z
    about: The nearest node is five thin chunks along z. One in the same chunk is further.
    map: { bounds: [[0, 0, 0], [16, 16, 8]], chunks: [2, 2, 16] }
    steps:
      - add: [7, 4, 4.2]
      - add: [4, 4, 1.7]
      - nearest: [4, 4, 4.2]
      - add: [4, 4, 6.6]
      - nearest: [4, 4, 4.2]

  - name: between-close-nodes
    about: >-
      Two nodes are exactly the spacing apart, and the points lie just either side of the middle.
    map: { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - add: [5, 5, 5]
      - add: [5, 6.25, 5]
      - nearest: [5, 5.627, 5]
      - nearest: [5, 5.623, 5]
