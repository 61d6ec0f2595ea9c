# Which nodes link when nothing is in the way.
version: 1
kind: navtree.script
hint: >-
  Link to the node's own chunk and to the 26 round it, and no further. Link at both ends, with the
  distance as the length.
cases:
  - name: a-pair
    about: Two nodes of one chunk. The first has no links until the second comes.
    map: &cube { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - hollow
      - add: [5, 6, 6]
      - links
      - add: [7, 6, 6]
      - links

  - name: a-triangle
    about: Each of three nodes lists the other two, once.
    map: *cube
    steps:
      - hollow
      - add: [5, 5, 5]
      - add: [7, 5, 5]
      - add: [5, 7, 6]
      - links

  - name: six-faces
    about: The middle node comes last, with a node beyond each face of its chunk.
    map: *cube
    steps:
      - hollow
      - add: [2, 6, 6]
      - add: [10, 6, 6]
      - add: [6, 2, 6]
      - add: [6, 10, 6]
      - add: [6, 6, 2]
      - add: [6, 6, 10]
      - add: [6, 6, 6]
      - links

  - name: edges
    about: Chunks that share only an edge are neighbours.
    map: *cube
    steps:
      - hollow
      - add: [2, 2, 6]
      - add: [10, 6, 10]
      - add: [6, 10, 2]
      - add: [10, 2, 6]
      - add: [6, 6, 6]
      - links

  - name: eight-corners
    about: Chunks that share only a corner are neighbours.
    map: *cube
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [2, 2, 10]
      - add: [2, 10, 2]
      - add: [2, 10, 10]
      - add: [10, 2, 2]
      - add: [10, 2, 10]
      - add: [10, 10, 2]
      - add: [10, 10, 10]
      - add: [6, 6, 6]
      - links

  - name: the-longest-link
    about: Far corners of diagonal neighbours link, at over 12 m.
    map: *cube
    steps:
      - hollow
      - add: [0.5, 0.5, 0.5]
      - add: [7.9, 7.9, 7.9]
      - links

  - name: on-a-wall
    about: A node on a wall is in the chunk above it, so it links to x = 14 and not to x = 2.
    map: &row { bounds: [[0, 0, 0], [20, 4, 4]], chunks: [5, 1, 1] }
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [14, 2, 2]
      - add: [8, 2, 2]
      - links

  - name: on-three-walls
    about: A node where three walls meet is in the chunk above each.
    map: { bounds: [[0, 0, 0], [8, 8, 8]], chunks: [4, 4, 4] }
    steps:
      - hollow
      - add: [1, 1, 1]
      - add: [7, 7, 7]
      - add: [4, 4, 4]
      - links

  - name: beside-a-wall
    about: A centimetre below a wall is still the lower chunk.
    map: *row
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [14, 2, 2]
      - add: [7.99, 2, 2]
      - links

  - name: across-zero
    about: Chunks are counted from the lowest corner, which here is negative.
    map: { bounds: [[-10, -2, -2], [10, 2, 2]], chunks: [5, 1, 1] }
    steps:
      - hollow
      - add: [-7, 0, 0]
      - add: [-3, 0, 0]
      - add: [1, 0, 0]
      - add: [3, 0, 0]
      - add: [7, 0, 0]
      - links

  - name: oblong-chunks
    about: Each axis has its own count and its own width.
    map: { bounds: [[0, 0, 0], [12, 12, 6]], chunks: [2, 6, 3] }
    steps:
      - hollow
      - add: [1, 1, 1]
      - add: [11, 3, 3]
      - add: [11, 5, 1]
      - add: [1, 3, 5]
      - add: [5, 7, 3]
      - links

  - name: one-chunk
    about: A single chunk has no neighbours, and all its nodes link.
    map: { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [1, 1, 1] }
    steps:
      - hollow
      - add: [1, 1, 1]
      - add: [11, 11, 11]
      - add: [1, 11, 6]
      - add: [11, 1, 3]
      - links

  - name: refusals-link-nothing
    about: Refused points take no number and get no links.
    map: *cube
    steps:
      - hollow
      - add: [5, 6, 6]
      - add: [5.5, 6, 6]
      - add: [13, 6, 6]
      - add: [9, 6, 6]
      - links

  - name: two-millimetres-from-a-wall
    about: >-
      On each axis, a node just under a wall links to the first node, and one just over it does not.
    map: { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - hollow
      - add: [1.6, 1.6, 1.6]
      - add: [7.998, 1, 3]
      - add: [8.002, 3, 1]
      - add: [3, 7.998, 1]
      - add: [1, 8.002, 3]
      - add: [1, 3, 7.998]
      - add: [3, 1, 8.002]
      - links

  - name: huge-chunks
    about: >-
      Two millimetres decide a chunk that is 660 m wide, and links are over two kilometres long.
    map: { bounds: [[-990, -990, -990], [990, 990, 990]], chunks: [3, 3, 3], voxel: 45 }
    steps:
      - hollow
      - add: [-726, -726, -726]
      - add: [329.998, -825, -495]
      - add: [330.002, -495, -825]
      - add: [-495, 329.998, -825]
      - add: [-825, 330.002, -495]
      - add: [-825, -495, 329.998]
      - add: [-495, -825, 330.002]
      - add: [-980, -980, -980]
      - add: [320, 320, 320]
      - links

  - name: tiny-chunks
    about: Chunks are 12 cm wide, and the shortest link is 12 mm long.
    map:
      bounds: [[0, 0, 0], [0.36, 0.36, 0.36]]
      chunks: [3, 3, 3]
      spacing: 0.01
      voxel: 0.04
      agent: 0.01
    steps:
      - hollow
      - add: [0.048, 0.048, 0.048]
      - add: [0.238, 0.03, 0.09]
      - add: [0.242, 0.09, 0.03]
      - add: [0.09, 0.238, 0.03]
      - add: [0.03, 0.242, 0.09]
      - add: [0.03, 0.09, 0.238]
      - add: [0.09, 0.03, 0.242]
      - add: [0.06, 0.048, 0.048]
      - links

  - name: widths-that-are-not-round
    about: Chunks are a third of 100 m wide, so a rounded width puts the walls in the wrong place.
    map: { bounds: [[0, 0, 0], [100, 100, 100]], chunks: [3, 3, 3], voxel: 5 }
    steps:
      - hollow
      - add: [10, 10, 10]
      - add: [66.6648, 10, 20]
      - add: [66.6685, 20, 10]
      - add: [20, 66.6648, 10]
      - add: [10, 66.6685, 20]
      - add: [10, 20, 66.6648]
      - add: [20, 10, 66.6685]
      - links

  - name: a-hub
    about: The last node has 264 links, to the nodes of the eight corner chunks.
    map:
      bounds: [[0, 0, 0], [120, 120, 120]]
      chunks: [3, 3, 3]
      spacing: 0.5
      voxel: 40
      agent: 0.5
    steps:
      - burrow: { radius: 0.01, stride: 1, through: [[1, 1, 1], [33, 1, 1]] }
      - burrow: { radius: 0.01, stride: 1, through: [[1, 1, 81], [33, 1, 81]] }
      - burrow: { radius: 0.01, stride: 1, through: [[1, 81, 1], [33, 81, 1]] }
      - burrow: { radius: 0.01, stride: 1, through: [[1, 81, 81], [33, 81, 81]] }
      - burrow: { radius: 0.01, stride: 1, through: [[81, 1, 1], [113, 1, 1]] }
      - burrow: { radius: 0.01, stride: 1, through: [[81, 1, 81], [113, 1, 81]] }
      - burrow: { radius: 0.01, stride: 1, through: [[81, 81, 1], [113, 81, 1]] }
      - burrow: { radius: 0.01, stride: 1, through: [[81, 81, 81], [113, 81, 81]] }
      - hollow
      - add: [60, 60, 60]
      - links

  - name: the-last-of-many-walls
    about: Any rounding of a chunk's width grows 45 times over by this wall.
    map: { bounds: [[0, 0, 0], [2, 2, 20]], chunks: [1, 1, 47], spacing: 0.1, agent: 0.1 }
    steps:
      - hollow
      - add: [1, 1, 18.5106]
      - add: [0.5, 1, 19.1469]
      - add: [1.5, 1, 19.1509]
      - add: [1, 1, 19.7872]
      - links

  - name: on-walls-below-zero
    about: >-
      On each axis, a node on the last wall is too far from the first node, and one on the first
      wall is not.
    map: { bounds: [[-16, -16, -16], [0, 0, 0]], chunks: [4, 4, 4] }
    steps:
      - hollow
      - add: [-10, -10, -10]
      - add: [-4, -10, -10]
      - add: [-12, -7, -10]
      - add: [-10, -4, -10]
      - add: [-10, -12, -7]
      - add: [-10, -10, -4]
      - add: [-7, -10, -12]
      - links
