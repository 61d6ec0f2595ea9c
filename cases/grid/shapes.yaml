# Concave and slanted obstacles, which differ from their bounding boxes and their hulls.
version: 1
kind: grid.create
hint: Test the polygon itself. Its bounding box can only rule cells out.
cases:
  - name: triangle-in-its-box
    about: The far corner of the bounding box is free.
    origin: [0, 0]
    size: [2, 2]
    cell: 1
    obstacles:
      - [[0, 0], [1.9, 0], [0, 1.9]]

  - name: triangle-upper-right
    about: The lower left of the bounding box is free.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[3.9, 0.3], [3.9, 3.9], [0.3, 3.9]]

  - name: diamond
    about: The four corners of the bounding box are free.
    origin: [0, 0]
    size: [5, 5]
    cell: 1
    obstacles:
      - [[2.5, 0.1], [4.9, 2.5], [2.5, 4.9], [0.1, 2.5]]

  - name: rotated-bar
    about: A bar is turned by 30 degrees.
    origin: [0, 0]
    size: [8, 6]
    cell: 1
    obstacles:
      - [[1.219, 0.817], [7.281, 4.317], [6.781, 5.183], [0.719, 1.683]]

  - name: l-shape
    about: The inside of the bend is free.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[0.2, 0.2], [3.8, 0.2], [3.8, 0.8], [0.8, 0.8], [0.8, 3.8], [0.2, 3.8]]

  - name: u-shape
    about: The notch is exactly one cell wide, and its walls touch it on three sides.
    origin: [0, 0]
    size: [5, 4]
    cell: 1
    obstacles:
      - [[1, 0], [4, 0], [4, 3], [3, 3], [3, 1], [2, 1], [2, 3], [1, 3]]

  - name: c-shape
    about: The obstacle almost encloses a free courtyard.
    origin: [0, 0]
    size: [5, 5]
    cell: 1
    obstacles:
      - [[0.2, 0.2], [4.8, 0.2], [4.8, 1.8], [4.2, 1.8], [4.2, 0.8], [0.8, 0.8], [0.8, 4.2],
         [4.2, 4.2], [4.2, 3.2], [4.8, 3.2], [4.8, 4.8], [0.2, 4.8]]

  - name: comb
    about: A row crosses the outline six times.
    origin: [0, 0]
    size: [7, 4]
    cell: 1
    obstacles:
      - [[0.5, 0.5], [5.5, 0.5], [5.5, 3.5], [5.2, 3.5], [5.2, 0.8], [3.8, 0.8], [3.8, 2.5],
         [3.2, 2.5], [3.2, 0.8], [0.8, 0.8], [0.8, 3.5], [0.5, 3.5]]

  - name: arrowhead
    about: The notch of an arrowhead is free.
    origin: [0, 0]
    size: [7, 7]
    cell: 1
    obstacles:
      - [[0.3, 0.3], [6.7, 3.5], [0.3, 6.7], [3.6, 3.5]]

  - name: spiral
    about: A wall winds inward, with a free passage between its turns.
    origin: [0, 0]
    size: [7, 7]
    cell: 1
    obstacles:
      - [[0, 0], [7, 0], [7, 7], [0, 7], [0, 2], [5, 2], [5, 5], [2, 5], [2, 4], [4, 4], [4, 3],
         [1, 3], [1, 6], [6, 6], [6, 1], [0, 1]]

  - name: star
    about: A star of ten vertices has free cells between its arms.
    origin: [0, 0]
    size: [10, 10]
    cell: 1
    obstacles:
      - [[5, 9.8], [3.93, 6.48], [0.43, 6.48], [3.27, 4.44], [2.18, 1.12], [5, 3.18],
         [7.82, 1.12], [6.73, 4.44], [9.57, 6.48], [6.07, 6.48]]

  - name: collinear-vertices
    about: A rectangle has extra vertices in the middle of its sides.
    origin: [0, 0]
    size: [5, 4]
    cell: 1
    obstacles:
      - [[1, 1], [2, 1], [2.5, 1], [4, 1], [4, 2], [4, 3], [2.5, 3], [1, 3], [1, 1.5]]

  - name: vertices-level-with-centres
    about: Vertices are level with cell centres and corners, where a ray can be counted twice.
    origin: [0, 0]
    size: [9, 7]
    cell: 1
    obstacles:
      - [[0.5, 3.5], [3, 1], [4.5, 1.5], [6, 1], [8.5, 3.5], [6, 6], [4.5, 5.5], [3, 6]]

  - name: thick-concave
    about: A broad concave obstacle has many cells that no edge comes near.
    origin: [0, 0]
    size: [12, 9]
    cell: 1
    obstacles:
      - [[0.4, 0.4], [11.6, 0.6], [11.4, 8.5], [8.2, 8.3], [6.1, 3.7], [3.9, 8.4], [0.6, 8.6]]

  - name: trapezoids
    weight: 3
    about: A shape with two right angles, in each of four turns, from two first vertices.
    hint: Two right angles do not make a rectangle.
    origin: [0, 0]
    size: [16, 8]
    cell: 1
    obstacles:
      - [[0.1, 0.1], [3.9, 0.1], [3.9, 3.9], [2.9, 3.9]]
      - [[7.9, 0.1], [7.9, 3.9], [4.1, 3.9], [4.1, 2.9]]
      - [[11.9, 3.9], [8.1, 3.9], [8.1, 0.1], [9.1, 0.1]]
      - [[12.1, 3.9], [12.1, 0.1], [15.9, 0.1], [15.9, 1.1]]
      - [[3.9, 4.1], [3.9, 7.9], [2.9, 7.9], [0.1, 4.1]]
      - [[7.9, 7.9], [4.1, 7.9], [4.1, 6.9], [7.9, 4.1]]
      - [[8.1, 7.9], [8.1, 4.1], [9.1, 4.1], [11.9, 7.9]]
      - [[12.1, 4.1], [15.9, 4.1], [15.9, 5.1], [12.1, 7.9]]

  - name: trapezoids-from-other-vertices
    weight: 3
    about: The same shapes, from their other two vertices.
    hint: Two right angles do not make a rectangle.
    origin: [0, 0]
    size: [16, 8]
    cell: 1
    obstacles:
      - [[3.9, 3.9], [2.9, 3.9], [0.1, 0.1], [3.9, 0.1]]
      - [[4.1, 3.9], [4.1, 2.9], [7.9, 0.1], [7.9, 3.9]]
      - [[8.1, 0.1], [9.1, 0.1], [11.9, 3.9], [8.1, 3.9]]
      - [[15.9, 0.1], [15.9, 1.1], [12.1, 3.9], [12.1, 0.1]]
      - [[2.9, 7.9], [0.1, 4.1], [3.9, 4.1], [3.9, 7.9]]
      - [[4.1, 6.9], [7.9, 4.1], [7.9, 7.9], [4.1, 7.9]]
      - [[9.1, 4.1], [11.9, 7.9], [8.1, 7.9], [8.1, 4.1]]
      - [[15.9, 5.1], [12.1, 7.9], [12.1, 4.1], [15.9, 4.1]]

  - name: concave-vertex-first
    about: The one concave vertex of a dart is listed first.
    hint: Any vertex may be the concave one, even in a polygon of four.
    origin: [0, 0]
    size: [12, 12]
    cell: 1
    obstacles:
      - [[6, 5.3], [11.8, 0.2], [6, 11.8], [0.2, 0.2]]

  - name: concave-vertex-last
    about: The one concave vertex of a dart is listed last.
    hint: Any vertex may be the concave one, even in a polygon of four.
    origin: [0, 0]
    size: [12, 12]
    cell: 1
    obstacles:
      - [[11.8, 0.2], [6, 11.8], [0.2, 0.2], [6, 5.3]]

  - name: concave-at-each-vertex
    about: Four darts each start their list at a different vertex.
    hint: Any vertex may be the concave one, even in a polygon of four.
    origin: [0, 0]
    size: [24, 24]
    cell: 1
    obstacles:
      - [[0.2, 0.2], [6, 5.3], [11.8, 0.2], [6, 11.8]]
      - [[18.7, 6], [23.8, 11.8], [12.2, 6], [23.8, 0.2]]
      - [[0.2, 23.8], [6, 12.2], [11.8, 23.8], [6, 18.7]]
      - [[23.8, 18], [12.2, 23.8], [17.3, 18], [12.2, 12.2]]

  - name: hundreds-of-vertices
    about: A saw has 270 vertices. Only the last few reach the top row.
    hint: An obstacle may have any number of vertices.
    origin: [0, 0]
    size: [300, 300]
    cell: 100
    obstacles:
      - [[290, 10], [280, 20], [279, 80], [278, 20], [277, 80], [276, 20], [275, 80], [274, 20],
         [273, 80], [272, 20], [271, 80], [270, 20], [269, 80], [268, 20], [267, 80], [266, 20],
         [265, 80], [264, 20], [263, 80], [262, 20], [261, 80], [260, 20], [259, 80], [258, 20],
         [257, 80], [256, 20], [255, 80], [254, 20], [253, 80], [252, 20], [251, 80], [250, 20],
         [249, 80], [248, 20], [247, 80], [246, 20], [245, 80], [244, 20], [243, 80], [242, 20],
         [241, 80], [240, 20], [239, 80], [238, 20], [237, 80], [236, 20], [235, 80], [234, 20],
         [233, 80], [232, 20], [231, 80], [230, 20], [229, 80], [228, 20], [227, 80], [226, 20],
         [225, 80], [224, 20], [223, 80], [222, 20], [221, 80], [220, 20], [219, 80], [218, 20],
         [217, 80], [216, 20], [215, 80], [214, 20], [213, 80], [212, 20], [211, 80], [210, 20],
         [209, 80], [208, 20], [207, 80], [206, 20], [205, 80], [204, 20], [203, 80], [202, 20],
         [201, 80], [200, 20], [199, 80], [198, 20], [197, 80], [196, 20], [195, 80], [194, 20],
         [193, 80], [192, 20], [191, 80], [190, 20], [189, 80], [188, 20], [187, 80], [186, 20],
         [185, 80], [184, 20], [183, 80], [182, 20], [181, 80], [180, 20], [179, 80], [178, 20],
         [177, 80], [176, 20], [175, 80], [174, 20], [173, 80], [172, 20], [171, 80], [170, 20],
         [169, 80], [168, 20], [167, 80], [166, 20], [165, 80], [164, 20], [163, 80], [162, 20],
         [161, 80], [160, 20], [159, 80], [158, 20], [157, 80], [156, 20], [155, 80], [154, 20],
         [153, 80], [152, 20], [151, 80], [150, 20], [149, 80], [148, 20], [147, 80], [146, 20],
         [145, 80], [144, 20], [143, 80], [142, 20], [141, 80], [140, 20], [139, 80], [138, 20],
         [137, 80], [136, 20], [135, 80], [134, 20], [133, 80], [132, 20], [131, 80], [130, 20],
         [129, 80], [128, 20], [127, 80], [126, 20], [125, 80], [124, 20], [123, 80], [122, 20],
         [121, 80], [120, 20], [119, 80], [118, 20], [117, 80], [116, 20], [115, 80], [114, 20],
         [113, 80], [112, 20], [111, 80], [110, 20], [109, 80], [108, 20], [107, 80], [106, 20],
         [105, 80], [104, 20], [103, 80], [102, 20], [101, 80], [100, 20], [99, 80], [98, 20],
         [97, 80], [96, 20], [95, 80], [94, 20], [93, 80], [92, 20], [91, 80], [90, 20], [89, 80],
         [88, 20], [87, 80], [86, 20], [85, 80], [84, 20], [83, 80], [82, 20], [81, 80], [80, 20],
         [79, 80], [78, 20], [77, 80], [76, 20], [75, 80], [74, 20], [73, 80], [72, 20], [71, 80],
         [70, 20], [69, 80], [68, 20], [67, 80], [66, 20], [65, 80], [64, 20], [63, 80], [62, 20],
         [61, 80], [60, 20], [59, 80], [58, 20], [57, 80], [56, 20], [55, 80], [54, 20], [53, 80],
         [52, 20], [51, 80], [50, 20], [49, 80], [48, 20], [47, 80], [46, 20], [45, 80], [44, 20],
         [43, 80], [42, 20], [41, 80], [40, 20], [39, 80], [38, 20], [37, 80], [36, 20], [35, 80],
         [34, 20], [33, 80], [32, 20], [31, 80], [30, 20], [29, 80], [28, 20], [27, 80], [26, 20],
         [25, 80], [24, 20], [23, 80], [22, 20], [21, 80], [20, 20], [19, 80], [18, 20], [17, 80],
         [16, 20], [15, 80], [14, 250], [5, 250], [5, 10]]

  - name: twenty-teeth
    about: A line through the middle row crosses the outline forty times.
    hint: An obstacle may have any number of vertices.
    origin: [0, 0]
    size: [300, 300]
    cell: 100
    obstacles:
      - [[110, 10], [190, 10], [190, 20], [188, 280], [186, 20], [184, 280], [182, 20], [180, 280],
         [178, 20], [176, 280], [174, 20], [172, 280], [170, 20], [168, 280], [166, 20], [164, 280],
         [162, 20], [160, 280], [158, 20], [156, 280], [154, 20], [152, 280], [150, 20], [148, 280],
         [146, 20], [144, 280], [142, 20], [140, 280], [138, 20], [136, 280], [134, 20], [132, 280],
         [130, 20], [128, 280], [126, 20], [124, 280], [122, 20], [120, 280], [118, 20], [116, 280],
         [114, 20], [112, 280], [110, 20]]

  - name: level-with-pulled-in-corners
    about: Vertices are level with the corners of pulled-in cells, where a ray can be counted twice.
    origin: [0, 0]
    size: [9, 9]
    cell: 1
    obstacles:
      - [[1.5, 3.001], [1.2, 2.999], [3.001, 1.5], [4.001, 1.2], [5.999, 1.6], [7.5, 3.001],
         [7.2, 4.001], [7.8, 4.999], [7.4, 5.999], [4.999, 7.5], [4.001, 7.8], [3.001, 7.3],
         [1.4, 4.999], [1.7, 4.001]]
