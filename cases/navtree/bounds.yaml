# Which points are inside the map. Nothing is dug, since soil refuses no point.
version: 1
kind: navtree.script
hint: Test `min <= p && p < max` on each axis before you work out a chunk.
cases:
  - name: inside-and-outside
    about: One point in the middle, and one well outside.
    map: &cube { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - add: [6, 6, 6]
      - add: [30, 6, 6]

  - name: beyond-each-upper-face
    about: A metre past the map along x, y and z in turn.
    map: *cube
    steps:
      - add: [13, 6, 6]
      - add: [6, 13, 6]
      - add: [6, 6, 13]
      - add: [11, 11, 11]

  - name: below-each-lower-face
    about: Less than a chunk below the map. A cast to an integer rounds these up to chunk 0.
    map: *cube
    steps:
      - add: [-1, 6, 6]
      - add: [6, -1, 6]
      - add: [6, 6, -1]
      - add: [1, 1, 1]

  - name: on-the-lower-faces
    about: The lower faces, and the corner where they meet, are inside.
    map: *cube
    steps:
      - add: [0, 6, 6]
      - add: [6, 0, 6]
      - add: [6, 6, 0]
      - add: [0, 0, 0]
      - add: [-0.01, 2, 9]

  - name: on-the-upper-faces
    about: The upper faces are outside.
    map: *cube
    steps:
      - add: [12, 6, 6]
      - add: [6, 12, 6]
      - add: [6, 6, 12]
      - add: [12, 12, 12]
      - add: [10, 10, 10]

  - name: a-centimetre-either-side
    about: Just outside and just inside an upper corner and a lower one.
    map: *cube
    steps:
      - add: [12.01, 11.99, 11.99]
      - add: [11.99, 11.99, 11.99]
      - add: [0.01, 0.01, -0.01]
      - add: [0.01, 0.01, 0.01]

  - name: unequal-sides
    about: Each axis has bounds of its own.
    map: { bounds: [[0, 0, 0], [4, 16, 8]], chunks: [1, 4, 2] }
    steps:
      - add: [2, 15, 7]
      - add: [6, 2, 2]
      - add: [2, 2, 10]
      - add: [2, 17, 2]
      - add: [3, 9, 5]

  - name: wholly-negative
    about: The map does not hold the origin.
    map: { bounds: [[-20, -12, -8], [-8, -4, -4]], chunks: [3, 2, 1] }
    steps:
      - add: [0, 0, 0]
      - add: [-19, -11, -7]
      - add: [-9, -5, -5]
      - add: [-8, -8, -6]
      - add: [-21, -8, -6]

  - name: far-from-the-origin
    about: The lowest corner is not at zero, so it must be subtracted.
    map: { bounds: [[500, 100, -900], [512, 108, -892]], chunks: [3, 2, 2] }
    steps:
      - add: [2, 2, 2]
      - add: [501, 101, -899]
      - add: [511, 107, -893]
      - add: [499, 101, -899]

  - name: corners-of-the-full-map
    about: The full map is taller than it is wide.
    steps:
      - add: [-17.9, -19.9, -17.9]
      - add: [17.9, 19.9, 17.9]
      - add: [19, 1, 1]
      - add: [1, 19, 1]
      - add: [1, 1, -19]
      - add: [1, -20.1, 1]

  - name: two-millimetres-either-side
    about: A point just outside each face, and then one just inside it.
    map: { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - add: [-0.002, 6, 6]
      - add: [0.002, 6, 6]
      - add: [12.002, 6, 6]
      - add: [11.998, 6, 6]
      - add: [6, -0.002, 6]
      - add: [6, 0.002, 6]
      - add: [6, 12.002, 6]
      - add: [6, 11.998, 6]
      - add: [6, 6, -0.002]
      - add: [6, 6, 0.002]
      - add: [6, 6, 12.002]
      - add: [6, 6, 11.998]

  - name: a-huge-map
    about: Two millimetres decide, even on a map that is two kilometres wide.
    map: { bounds: [[-999, -998, -997], [997, 999, 998]], chunks: [1, 3, 1], voxel: 50 }
    steps:
      - add: [-999.002, 0.5, 0.5]
      - add: [-998.998, 0.5, 0.5]
      - add: [997.002, 0.5, 0.5]
      - add: [996.998, 0.5, 0.5]
      - add: [-1, -998.002, 0.5]
      - add: [-1, -997.998, 0.5]
      - add: [-1, 999.002, 0.5]
      - add: [-1, 998.998, 0.5]
      - add: [-1, 0.5, -997.002]
      - add: [-1, 0.5, -996.998]
      - add: [-1, 0.5, 998.002]
      - add: [-1, 0.5, 997.998]

  - name: a-tiny-map
    about: The whole map is smaller than the agent, and no face is at a whole number.
    map: { bounds: [[0.3, -0.45, 1.6], [0.7, -0.1, 1.95]], chunks: [3, 1, 3], spacing: 0.05 }
    steps:
      - add: [0.298, -0.28, 1.77]
      - add: [0.302, -0.28, 1.77]
      - add: [0.702, -0.28, 1.77]
      - add: [0.698, -0.28, 1.77]
      - add: [0.5, -0.452, 1.77]
      - add: [0.5, -0.448, 1.77]
      - add: [0.5, -0.098, 1.77]
      - add: [0.5, -0.102, 1.77]
      - add: [0.5, -0.28, 1.598]
      - add: [0.5, -0.28, 1.602]
      - add: [0.5, -0.28, 1.952]
      - add: [0.5, -0.28, 1.948]
