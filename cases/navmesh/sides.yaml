version: 1
kind: navmesh.create_side_table
hint: >-
  The table describes the merged polygons, and not the triangles. Sides along a wall or an obstacle
  are in it too. A side that was merged away is not.
cases:
  - name: empty
    about: There are four sides, each with one polygon.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles: []

  - name: a-box-in-a-corner
    about: A portal has one entry, with two polygons.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [3, 0], [3, 3], [0, 3]]

  - name: a-box
    about: Each side of the box has an entry.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 1
    obstacles:
      - [[4, 4], [6, 4], [6, 6], [4, 6]]

  - name: three-in-a-row
    about: Two sides of one polygon may be in line.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 4], [3, 4], [3, 5], [2, 5]]
      - [[5, 4], [6, 4], [6, 5], [5, 5]]
      - [[8, 4], [9, 4], [9, 5], [8, 5]]

  - name: a-round-room
    about: Every side ends up with the polygon that was made last.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [3, 0], [1, 1], [0, 3]]
      - [[7, 0], [10, 0], [10, 3], [9, 1]]
      - [[10, 7], [10, 10], [7, 10], [9, 9]]
      - [[0, 7], [1, 9], [3, 10], [0, 10]]

  - name: covered
    about: There are no polygons and no sides.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 1
    obstacles:
      - [[1, 1], [9, 1], [9, 9], [1, 9]]

  - name: a-needle
    about: Two long sides are at most 0.001 apart, and are not the same.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[5, 0], [5.001, 0], [5, 10]]

  - name: a-fence
    about: A straight wall of three obstacles is three sides.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [3, 4], [0, 4]]
      - [[3, 4], [5, 0], [7, 4]]
      - [[7, 4], [10, 0], [10, 4]]

  - name: cut-in-two
    about: Both regions are in the table.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[4, 0], [6, 0], [6, 10], [4, 10]]

  - name: a-level
    about: Four obstacles have 40 corners in all.
    origin: [-11.6, -3.8]
    width: 20
    height: 10
    radius: 0.5
    obstacles:
      - [[-8, -0.5], [-6, -0.5], [-5.7, -0.4], [-5.5, 0], [-5.5, 2], [-5.6, 2.3], [-6, 2.5], [-8, 2.5],
        [-8.3, 2.4], [-8.5, 2], [-8.5, 0], [-8.4, -0.3]]
      - [[2.675, 1.827], [0.719, 1.961], [0.04, 3.8], [-0.692, 1.981], [-2.65, 1.903], [-1.146, 0.645],
        [-1.678, -1.242], [-0.017, -0.2], [1.614, -1.288], [1.136, 0.613]]
      - [[4, -3.3], [6, -3.3], [6, 1], [7.9, 1], [7.9, 2.5], [4, 2.5]]
      - [[-5, 3.5], [-3.5, 3.5], [-3.2, 3.6], [-3, 4], [-3, 4.5], [-3.1, 4.8], [-3.5, 5], [-5, 5],
        [-5.3, 4.9], [-5.5, 4.5], [-5.5, 4], [-5.4, 3.7]]
