version: 1
kind: grid.create
hint: A touch does not block.
cases:
  - name: carré
    about: A square fills one cell.
    weight: 3
    origin: [-1, -1]
    size: [3, 3]
    cell: 1
    obstacles: [[[0, 0], [1, 0], [1, 1], [0, 1]]]
  - { name: steps, kind: grid.traverse, grid: ".#\n..", from: [[0, 0]], visibility: hidden }
  - { name: point, kind: grid.point_in_box, calls: [[[0, 0], [4, 4], [1, 2]]] }
  - { name: boxes, kind: grid.boxes_overlap, calls: [[[0, 0], [1, 1], [2, 2], [3, 3]]] }
