version: 1
kind: navmesh.create_triangles
hint: >-
  Refuse a triangle that has no area, has a corner inside it or on a side, goes through an obstacle,
  is an obstacle, or overlaps one that you have kept. Touching is allowed.
cases:
  - name: a-box
    about: Its diagonals are inside it, and its corners are on the diagonals of the floor.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[4, 4], [6, 4], [6, 6], [4, 6]]

  - name: a-triangle
    about: The obstacle is not one of your triangles.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[5, 5], [6, 5], [6, 6]]

  - name: two-triangles
    about: A large triangle could enclose the small one.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[1, 1], [9, 1], [5, 2]]
      - [[4.8, 5], [5.3, 5], [5, 5.4]]
      - [[5, 8], [6, 9], [4, 9]]

  - name: a-speck-in-a-hollow
    about: Three corners of the first obstacle are round the second.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[1, 9], [5, 3], [9, 9], [5, 1]]
      - [[4.8, 6], [5.2, 6], [5, 6.4]]

  - name: three-in-a-row
    about: Corners of the middle box lie on lines between the outer two.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 4], [3, 4], [3, 5], [2, 5]]
      - [[5, 4], [6, 4], [6, 5], [5, 5]]
      - [[8, 4], [9, 4], [9, 5], [8, 5]]

  - name: in-line-on-a-slant
    about: The tips of three triangles are on one slanted line.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[1, 2], [2, 1], [2.5, 2]]
      - [[9, 6], [8, 4], [9.5, 4]]
      - [[5, 4], [4, 7], [3, 6]]

  - name: one-unit-out-of-line
    about: The middle tip is 0.001 from the line between the other two, which leaves a sliver.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[1, 5], [0.5, 3], [2, 3]]
      - [[9, 5], [8, 3], [9.5, 3]]
      - [[5, 4.999], [4, 3], [6, 3]]

  - name: a-cup
    about: The hollow is free space, though all its corners belong to one obstacle.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 2], [8, 2], [8, 8], [6, 8], [6, 4], [4, 4], [4, 8], [2, 8]]

  - name: a-star
    about: Each notch is a triangle with two sides on the obstacle.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[8.92, 5.795], [6.014, 6.105], [5.456, 8.974], [4.262, 6.306], [1.361, 6.661], [3.53, 4.702],
        [2.296, 2.053], [4.829, 3.51], [6.967, 1.517], [6.364, 4.377]]

  - name: corner-to-corner
    about: Two boxes share a corner, so that point occurs twice.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 2], [5, 2], [5, 5], [2, 5]]
      - [[5, 5], [8, 5], [8, 8], [5, 8]]

  - name: a-closed-yard
    about: Three obstacles touch round a yard that the agent cannot get to.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[3, 3], [5, 1], [7, 3]]
      - [[7, 3], [8, 6], [5, 7]]
      - [[5, 7], [2, 6], [3, 3]]

  - name: a-thin-wall
    about: A line may cross the wall far from its corners.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[3, 4], [3.5, 5], [2.5, 5]]
      - [[7, 4], [7.5, 5], [6.5, 5]]
      - [[5.3, 0.5], [5.304, 0.5], [5.304, 9.5], [5.3, 9.5]]

  - name: a-narrow-gap
    about: The gap between the boxes is 0.001 wide, and is covered too.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[2, 3], [5, 3], [5, 7], [2, 7]]
      - [[5.001, 4], [8, 4], [8, 6], [5.001, 6]]

  - name: a-hair
    about: The first obstacle is 28 long and has almost no area. Floats lose which way it turns.
    origin: [0, 0]
    width: 40
    height: 25
    radius: 0
    obstacles:
      - [[1, 1], [11.001, 11], [21.003, 21.001]]
      - [[12, 2], [20, 2], [17.001, 7]]

  - name: a-needle
    about: A wall cuts the floor in two. Two of its corners are 0.001 apart, and are not the same.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0
    obstacles:
      - [[5, 0], [5.001, 0], [5, 10]]

  - name: a-grown-box
    about: A box has twelve corners when it has been grown.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 3.5], [6, 3.5], [6.3, 3.6], [6.5, 4], [6.5, 6], [6.4, 6.3], [6, 6.5], [4, 6.5], [3.7, 6.4],
        [3.5, 6], [3.5, 4], [3.6, 3.7]]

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
