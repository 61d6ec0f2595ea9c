# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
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
