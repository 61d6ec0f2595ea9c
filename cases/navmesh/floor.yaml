version: 1
kind: navmesh.create_triangles
hint: >-
  Pull the canvas in by the radius on all four sides, and put each corner through `convert`.
  Obstacles may lie along the edge of the floor, and share its corners.
cases:
  - name: empty
    about: The floor is the whole canvas.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles: []

  - name: pulled-in
    about: The floor is from (-4, -4) to (4, 2).
    origin: [-5, -5]
    width: 10
    height: 8
    radius: 1
    obstacles: []

  - name: far-away
    about: The corners have to be rounded, since cutting them off loses a unit.
    origin: [128.02, -104.003]
    width: 20.004
    height: 10.007
    radius: 0.137
    obstacles:
      - [[131, -99], [133, -99], [133, -97], [131, -97]]

  - name: largest
    about: The floor is 40 by 25, and begins at (150, 170).
    origin: [150, 170]
    width: 40
    height: 25
    radius: 0
    obstacles:
      - [[160, 180], [188, 172], [170, 194]]

  - name: tiny
    about: The floor is 0.01 by 0.008.
    origin: [0, 0]
    width: 1.01
    height: 1.008
    radius: 0.5
    obstacles:
      - [[0.503, 0.502], [0.507, 0.503], [0.504, 0.506]]

  - name: a-box-in-a-corner
    about: A corner of the box is a corner of the floor.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [3, 0], [3, 3], [0, 3]]

  - name: along-the-edge
    about: The box lies along the top of the floor, and is not grown again.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[3, 7], [6, 7], [6, 9.5], [3, 9.5]]

  - name: a-tip-on-the-edge
    about: The triangle touches the edge of the floor at one point.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[10, 5], [7, 7], [7, 3]]

  - name: cut-in-two
    about: The free space has two regions, and both are covered.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[4, 0], [6, 0], [6, 10], [4, 10]]

  - name: covered
    about: There is no free space, so there are no triangles.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 1
    obstacles:
      - [[1, 1], [9, 1], [9, 9], [1, 9]]
