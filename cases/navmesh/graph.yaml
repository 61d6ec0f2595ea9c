version: 1
kind: navmesh.create_graph
hint: >-
  Put a node in the middle of each side that two polygons share. Then, for each polygon, link every
  pair of its portals, both ways.
cases:
  - name: empty
    about: One polygon has no portal, so there are no nodes.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles: []

  - name: one-portal
    about: The free space is two triangles, so there is one node, with no links.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[10, 0], [10, 10], [0, 10], [3, 3]]

  - name: covered
    about: There are no polygons and no nodes.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 1
    obstacles:
      - [[1, 1], [9, 1], [9, 9], [1, 9]]

  - name: a-fence
    about: Four regions are each one polygon, and touch only at corners.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [3, 4], [0, 4]]
      - [[3, 4], [5, 0], [7, 4]]
      - [[7, 4], [10, 0], [10, 4]]

  - name: a-box-in-a-corner
    about: An L takes two polygons or three.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [3, 0], [3, 3], [0, 3]]

  - name: a-spike
    about: One portal or two end at the tip.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[4, 0], [6, 0], [5, 6]]

  - name: a-box
    about: Round the box, each polygon has two portals.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[4, 4], [6, 4], [6, 6], [4, 6]]

  - name: a-triangle
    about: The middles of the portals are not whole thousandths.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[4.001, 4.003], [6.007, 4.505], [5.009, 6.001]]

  - name: three-in-a-row
    about: A long polygon has many portals, and some may be in line.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 4], [3, 4], [3, 5], [2, 5]]
      - [[5, 4], [6, 4], [6, 5], [5, 5]]
      - [[8, 4], [9, 4], [9, 5], [8, 5]]

  - name: a-row-of-doors
    about: The hall has a door between each two boxes, and the doors are in line.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 8], [1, 8], [1, 10], [0, 10]]
      - [[2, 8], [3, 8], [3, 10], [2, 10]]
      - [[4, 8], [5, 8], [5, 10], [4, 10]]
      - [[6, 8], [7, 8], [7, 10], [6, 10]]
      - [[8, 8], [10, 8], [10, 10], [8, 10]]

  - name: a-plaza
    about: A polygon in the middle has a portal on every hand.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[8.7, 4.8], [9.3, 4.8], [9, 5.3]]
      - [[6.7, 8.26], [7.3, 8.26], [7, 8.76]]
      - [[2.7, 8.26], [3.3, 8.26], [3, 8.76]]
      - [[0.7, 4.8], [1.3, 4.8], [1, 5.3]]
      - [[2.7, 1.34], [3.3, 1.34], [3, 1.84]]
      - [[6.7, 1.34], [7.3, 1.34], [7, 1.84]]

  - name: a-forest
    about: Thirteen small obstacles make over 32 portals.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[1, 1], [1.9, 1.2], [1.3, 1.8]]
      - [[4.2, 0.6], [5, 0.83], [4.4, 1.4]]
      - [[7.9, 1.2], [8.6, 1.46], [8, 2]]
      - [[2.3, 3.1], [3.2, 3.39], [2.6, 3.9]]
      - [[6.1, 2.7], [6.9, 3.02], [6.3, 3.5]]
      - [[8.6, 3.9], [9.3, 4.25], [8.7, 4.7]]
      - [[0.6, 5.2], [1.5, 5.58], [0.9, 6]]
      - [[4.3, 4.8], [5.1, 5.21], [4.5, 5.6]]
      - [[6.8, 5.7], [7.5, 6.14], [6.9, 6.5]]
      - [[2.2, 7], [3.1, 7.47], [2.5, 7.8]]
      - [[8.4, 7.4], [9.2, 7.9], [8.6, 8.2]]
      - [[5.1, 8.1], [5.8, 8.63], [5.2, 8.9]]
      - [[0.9, 8.7], [1.8, 9.26], [1.2, 9.5]]

  - name: tiny
    about: The floor is 0.013 wide, so all nodes are near each other.
    origin: [0, 0]
    width: 0.013
    height: 0.013
    radius: 0
    obstacles:
      - [[0.004, 0.004], [0.009, 0.004], [0.009, 0.008], [0.004, 0.008]]

  - name: a-cup
    about: The hollow is a dead end.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 2], [8, 2], [8, 8], [6, 8], [6, 4], [4, 4], [4, 8], [2, 8]]

  - name: corner-to-corner
    about: There is no portal where the boxes touch.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 2], [5, 2], [5, 5], [2, 5]]
      - [[5, 5], [8, 5], [8, 8], [5, 8]]

  - name: two-regions
    about: The graph is in two pieces.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[4.5, 0], [5.5, 0], [5.5, 10], [4.5, 10]]
      - [[1, 4], [3, 4], [3, 6], [1, 6]]
      - [[7, 2], [9, 3], [8, 7]]

  - name: below-zero
    about: The canvas is far to the lower left.
    origin: [-150.5, -99.25]
    width: 10
    height: 10
    radius: 0.25
    obstacles:
      - [[-146.337, -95.121], [-143.003, -95.121], [-143.003, -92.779], [-146.337, -92.779]]

  - name: narrow-doors
    about: Some portals are narrower than the agent, and have nodes all the same.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.9
    obstacles:
      - [[1, 4], [4.95, 4], [4.95, 6], [1, 6]]
      - [[5.05, 4], [9, 4], [9, 6], [5.05, 6]]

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
