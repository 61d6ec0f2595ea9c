version: 1
kind: network.create_network
hint: >-
  An obstacle is solid. A node deep inside one is far from all its sides, and still has no links.
cases:
  - name: both-deep-inside
    about: No side is near the link.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[2, 2], [8, 2], [8, 8], [2, 8]]
    nodes: [[4, 5], [6, 5], [1, 1], [9, 1]]
    expected: [[], [], [3], [2]]

  - name: one-inside
    about: Node 1 is inside the box.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[3, 3], [7, 3], [7, 7], [3, 7]]
    nodes: [[1, 1], [5, 5], [9, 1]]
    expected: [[2], [], [0]]

  - name: inside-the-second-obstacle
    about: The first obstacle is nowhere near.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[0, 9], [1, 9], [1, 10], [0, 10]]
      - [[2, 2], [8, 2], [8, 8], [2, 8]]
    nodes: [[4, 5], [6, 5], [1, 1], [9, 1]]
    expected: [[], [], [3], [2]]

  - name: inside-two-obstacles
    about: The nodes are where two obstacles overlap.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[2, 2], [7, 2], [7, 7], [2, 7]]
      - [[3, 3], [8, 3], [8, 8], [3, 8]]
    nodes: [[4, 5], [6, 5], [1, 1], [9, 1]]
    expected: [[], [], [3], [2]]

  - name: inside-a-concave-obstacle
    about: The nodes are in one arm of an L.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[1, 1], [9, 1], [9, 4], [4, 4], [4, 9], [1, 9]]
    nodes: [[6, 2.5], [8, 2.5], [6, 6], [8, 8]]
    expected: [[], [], [3], [2]]

  - name: in-a-cup
    about: The nodes are in the hollow, which is not part of the obstacle.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[2, 2], [8, 2], [8, 8], [7, 8], [7, 3], [3, 3], [3, 8], [2, 8]]
    nodes: [[4, 5], [6, 6]]
    expected: [[1], [0]]

  - name: level-with-corners
    about: Each node is level with two corners of a diamond. Nodes 0 and 1 are inside it.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[6, 2], [9, 5], [6, 8], [3, 5]]
    nodes: [[5.5, 5], [6.5, 5], [1, 5], [2, 5]]
    expected: [[], [], [3], [2]]

  - name: the-canvas-is-covered
    about: One obstacle covers the whole canvas.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[-2, -2], [12, -2], [12, 12], [-2, 12]]
    nodes: [[2, 2], [8, 3], [5, 8]]
    expected: [[], [], []]
