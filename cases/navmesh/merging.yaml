version: 1
kind: navmesh.create_polygons
hint: >-
  Test every corner of the merged polygon, and go on until a whole pass merges nothing. If you allow
  straight angles, keep their corners.
cases:
  - name: empty
    about: The two triangles become one rectangle.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles: []

  - name: a-box
    about: Merging all round the box would not be convex.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[4, 4], [6, 4], [6, 6], [4, 6]]

  - name: a-triangle
    about: The polygons still leave out the obstacle.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[5, 5], [6, 5], [6, 6]]

  - name: a-box-in-a-corner
    about: An L takes two polygons or three.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [3, 0], [3, 3], [0, 3]]

  - name: an-octagon
    about: The free space is one convex polygon with eight corners.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [3, 0], [0, 3]]
      - [[7, 0], [10, 0], [10, 3]]
      - [[10, 7], [10, 10], [7, 10]]
      - [[0, 7], [3, 10], [0, 10]]

  - name: a-round-room
    about: It takes many merges to make one polygon of twelve corners.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [3, 0], [1, 1], [0, 3]]
      - [[7, 0], [10, 0], [10, 3], [9, 1]]
      - [[10, 7], [10, 10], [7, 10], [9, 9]]
      - [[0, 7], [1, 9], [3, 10], [0, 10]]

  - name: three-in-a-row
    about: Merging here gives straight angles, at which the sides of neighbours end.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 4], [3, 4], [3, 5], [2, 5]]
      - [[5, 4], [6, 4], [6, 5], [5, 5]]
      - [[8, 4], [9, 4], [9, 5], [8, 5]]

  - name: a-lattice
    about: Nine corners or more are in line with others.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 3], [3, 3], [3, 4], [2, 4]]
      - [[2, 6], [3, 6], [3, 7], [2, 7]]
      - [[4.5, 3], [5.5, 3], [5.5, 4], [4.5, 4]]
      - [[4.5, 6], [5.5, 6], [5.5, 7], [4.5, 7]]
      - [[7, 3], [8, 3], [8, 4], [7, 4]]
      - [[7, 6], [8, 6], [8, 7], [7, 7]]

  - name: nearly-straight
    about: The tip juts 0.001 into the free space, so no one polygon is convex there.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[4, 0], [6, 0], [5, 0.001]]

  - name: nearly-straight-the-other-way
    about: The free space is convex, by 0.001 at one corner.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [10, 0], [10, 2], [5, 1.999], [0, 2]]

  - name: nearly-straight-and-long
    about: The free space turns left by 0.001 in 20, which is no straight angle, so all of it is merged.
    origin: [0, 0]
    width: 40
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [40, 0], [40, 2.001], [20, 2], [0, 2]]

  - name: a-cup
    about: The hollow is merged too.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 2], [8, 2], [8, 8], [6, 8], [6, 4], [4, 4], [4, 8], [2, 8]]

  - name: corner-to-corner
    about: Cells that share only a point are not neighbours.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 2], [5, 2], [5, 5], [2, 5]]
      - [[5, 5], [8, 5], [8, 8], [5, 8]]

  - name: cut-in-two
    about: Each region becomes one rectangle.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[4, 0], [6, 0], [6, 10], [4, 10]]

  - name: covered
    about: There is no free space, so there is nothing to merge.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 1
    obstacles:
      - [[1, 1], [9, 1], [9, 9], [1, 9]]

  - name: a-fence
    about: Three obstacles make one straight wall.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[0, 0], [3, 4], [0, 4]]
      - [[3, 4], [5, 0], [7, 4]]
      - [[7, 4], [10, 0], [10, 4]]

  - name: a-hair
    about: The first obstacle is 28 long and has almost no area. Floats lose which way it turns.
    origin: [0, 0]
    width: 40
    height: 25
    radius: 0
    obstacles:
      - [[1, 1], [11.001, 11], [21.003, 21.001]]
      - [[12, 2], [20, 2], [17.001, 7]]

  - name: far-away
    about: The floor is 40 by 25, and begins at (-190, 170).
    origin: [-190, 170]
    width: 40
    height: 25
    radius: 0
    obstacles:
      - [[-180, 175], [-160, 175], [-160, 180], [-180, 180]]
      - [[-170, 185], [-152, 186], [-165, 193]]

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
