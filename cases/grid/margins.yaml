# Obstacles at the limits of the `?` band: they only touch a cell, or only just have to block it.
version: 1
kind: grid.create
hint: Pull each side of the cell in by one integer unit, and use that same box in all three tests.
cases:
  - name: tips-two-units-in
    about: A star reaches two integer units into each of four cells, with one vertex.
    origin: [0, 0]
    size: [3, 3]
    cell: 1
    obstacles:
      - [[1.4, 1.4], [1.5, 0.998], [1.6, 1.4], [2.002, 1.5], [1.6, 1.6], [1.5, 2.002], [1.4, 1.6],
         [0.998, 1.5]]

  - name: tips-at-corners
    about: Four triangles each touch a corner cell, with one vertex.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[1, 1], [1.8, 1.3], [1.3, 1.8]]
      - [[3, 1], [2.7, 1.8], [2.2, 1.3]]
      - [[3, 3], [2.2, 2.7], [2.7, 2.2]]
      - [[1, 3], [1.3, 2.2], [1.8, 2.7]]

  - name: tips-two-units-past-corners
    about: Four triangles each reach two integer units into a corner cell, both ways.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[0.998, 0.998], [1.8, 1.3], [1.3, 1.8]]
      - [[3.002, 0.998], [2.7, 1.8], [2.2, 1.3]]
      - [[3.002, 3.002], [2.2, 2.7], [2.7, 2.2]]
      - [[0.998, 3.002], [1.3, 2.2], [1.8, 2.7]]

  - name: edges-two-units-past-corners
    about: Four thin triangles each cut two integer units off a corner cell, both ways.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[0.398, 1.298], [1.798, 0.598], [1.799, 0.599]]
      - [[2.702, 0.398], [3.402, 1.798], [3.401, 1.799]]
      - [[3.602, 2.702], [2.202, 3.402], [2.201, 3.401]]
      - [[1.298, 3.602], [0.598, 2.202], [0.599, 2.201]]

  - name: specks-two-units-in
    about: Four specks each lie at a corner of a cell, and just reach far enough to block it.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[0.998, 0.998], [0.999, 0.998], [0.998, 0.999]]
      - [[3.002, 0.998], [3.002, 0.999], [3.001, 0.998]]
      - [[3.002, 3.002], [3.001, 3.002], [3.002, 3.001]]
      - [[0.998, 3.002], [0.998, 3.001], [0.999, 3.002]]

  - name: vertices-one-unit-in
    about: Each obstacle lies in one cell, with every vertex one integer unit from its edge.
    hint: A vertex on the pulled-in box counts as in it.
    origin: [0, 0]
    size: [4, 2]
    cell: 1
    obstacles:
      - [[0.001, 0.001], [0.999, 0.001], [0.999, 0.999], [0.001, 0.999]]
      - [[2.5, 0.001], [2.999, 0.5], [2.5, 0.999], [2.001, 0.5]]
      - [[1.001, 1.001], [1.3, 1.001], [1.001, 1.3]]

  - name: corners-cut-one-unit-in
    about: Four triangles each cut a corner off the pulled-in cell, with every vertex on its sides.
    hint: A vertex on the pulled-in box counts as in it.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[0.001, 0.3], [0.001, 0.1], [0.3, 0.001]]
      - [[3.7, 0.001], [3.9, 0.001], [3.999, 0.3]]
      - [[3.999, 3.7], [3.999, 3.9], [3.7, 3.999]]
      - [[0.3, 3.999], [0.1, 3.999], [0.001, 3.7]]

  - name: vertices-on-the-cell
    about: Each obstacle lies in one cell, with every vertex on its edge.
    origin: [0, 0]
    size: [4, 4]
    cell: 1
    obstacles:
      - [[0, 0.3], [0, 0], [0.3, 0]]
      - [[3.7, 0], [4, 0], [4, 0.3]]
      - [[4, 3.7], [4, 4], [3.7, 4]]
      - [[0.3, 4], [0, 4], [0, 3.7]]
      - [[1, 1], [2, 1], [2, 2]]

  - name: all-but-straight
    about: Each side of a square bulges by two integer units, into the middle cell beside it.
    hint: Keep every vertex, however little the outline turns there.
    origin: [0, 0]
    size: [5, 5]
    cell: 1
    obstacles:
      - [[1, 1], [2, 1], [2.5, 0.998], [3, 1], [4, 1], [4, 2], [4.002, 2.5], [4, 3], [4, 4], [3, 4],
         [2.5, 4.002], [2, 4], [1, 4], [1, 3], [0.998, 2.5], [1, 2]]

  - name: all-but-convex
    about: A notch two integer units deep keeps the obstacle out of the middle cell of the top row.
    hint: Keep every vertex, however little the outline turns there.
    origin: [0, 0]
    size: [3, 2]
    cell: 1
    obstacles:
      - [[0, 0], [3, 0], [3, 1.002], [2, 1], [1, 1], [0, 1.002]]

  - name: long-edge-through-corners
    about: An edge 2,000 long runs through cell corners, and only touches the cells above it.
    origin: [0, 0]
    size: [6, 4]
    cell: 1
    obstacles:
      - [[-999, -666], [999, -666], [999, 666]]

  - name: long-edge-two-units-over
    about: An edge 2,000 long passes two integer units beyond cell corners.
    origin: [0, 0]
    size: [6, 4]
    cell: 1
    obstacles:
      - [[-999.002, -665.998], [999, -666], [998.998, 666.002]]

  - name: long-spikes
    about: Spikes 1,000 long reach two integer units into one cell, and touch another.
    origin: [0, 0]
    size: [2, 2]
    cell: 1
    obstacles:
      - [[0.002, 0.5], [-1000, 90], [-1000, -90]]
      - [[1.5, 2], [90, 1000], [-90, 1000]]

  - name: smallest-cells
    about: Cells are 0.005 wide. One obstacle fills a cell, and another reaches two units into two.
    origin: [-0.011, 0.007]
    size: [0.032, 0.017]
    cell: 0.005
    obstacles:
      - [[-0.006, 0.012], [-0.001, 0.012], [-0.001, 0.017], [-0.006, 0.017]]
      - [[0.007, 0.012], [0.011, 0.012], [0.011, 0.017], [0.007, 0.017]]

  - name: largest-cells
    about: Cells are 1,000 wide. A vertex reaches two integer units into one of them.
    hint: Pull the cell in by one integer unit, whatever its width.
    origin: [-1000, -1000]
    size: [2000, 2000]
    cell: 1000
    obstacles:
      - [[-1000, -1000], [0.002, -500], [-1000, 0]]
