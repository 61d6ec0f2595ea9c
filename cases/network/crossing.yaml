version: 1
kind: network.create_network
hint: >-
  A link may cross an obstacle far from all its corners, so test it against each side. The side from
  the last corner to the first counts too.
cases:
  - name: through-a-box
    about: The link would cross two sides, far from any corner.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 1], [6, 1], [6, 9], [4, 9]]
    nodes: [[2, 5], [8, 5], [2, 7]]
    expected: [[2], [], [0]]

  - name: through-a-thin-wall
    about: The obstacle is 0.01 thick, and the link is 38 long.
    origin: [0, 0]
    width: 40
    height: 10
    radius: 0.05
    obstacles:
      - [[17.31, -1], [17.32, -1], [17.32, 11], [17.31, 11]]
    nodes: [[1, 5], [39, 5.3], [10, 5]]
    expected: [[2], [], [0]]

  - name: through-two-corners
    about: The link is on a diagonal of the box.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 4], [6, 4], [6, 6], [4, 6]]
    nodes: [[2, 2], [8, 8], [8, 2]]
    expected: [[2], [2], [0, 1]]

  - name: along-a-side
    about: The link would run along the bottom side.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 4], [6, 4], [6, 6], [4, 6]]
    nodes: [[2, 4], [8, 4], [5, 1]]
    expected: [[2], [2], [0, 1]]

  - name: the-last-obstacle
    about: Only the last of three obstacles is in the way.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[1, 8], [2, 8], [2, 9], [1, 9]]
      - [[8, 8], [9, 8], [9, 9], [8, 9]]
      - [[4, 1], [5, 1], [5, 5], [4, 5]]
    nodes: [[2, 3], [8, 3], [2, 6]]
    expected: [[2], [], [0]]

  - name: the-first-obstacle
    about: Only the first of three obstacles is in the way.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 1], [5, 1], [5, 5], [4, 5]]
      - [[1, 8], [2, 8], [2, 9], [1, 9]]
      - [[8, 8], [9, 8], [9, 9], [8, 9]]
    nodes: [[2, 3], [8, 3], [2, 6]]
    expected: [[2], [], [0]]

  - name: from-outside-the-canvas
    about: No corner of the obstacle is on the canvas.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[3, -2], [4, -2], [7, 12], [6, 12]]
    nodes: [[1, 5], [9, 5], [2, 8]]
    expected: [[2], [], [0]]

  - name: out-of-a-cup
    about: The link leaves by the mouth of a concave obstacle.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[2, 2], [8, 2], [8, 8], [7, 8], [7, 3], [3, 3], [3, 8], [2, 8]]
    nodes: [[5, 4.5], [5, 9.2], [1, 4.5]]
    expected: [[1], [0], []]

  - name: past-a-slanted-side
    about: The link is inside the box round the triangle, and clear of the triangle.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[2, 2], [8, 2], [2, 8]]
    nodes: [[4.5, 7.5], [7.5, 4.5]]
    expected: [[1], [0]]

  - name: nearly-along-a-thin-wall
    about: The link crosses a long wall at a third of a degree.
    origin: [0, 0]
    width: 40
    height: 10
    radius: 0.02
    obstacles:
      - [[1, 4.998], [39, 4.998], [39, 5.002], [1, 5.002]]
    nodes: [[2, 4.9], [38, 5.1], [20, 8]]
    expected: [[], [2], [1]]

  - name: through-a-small-wall
    about: The link is 0.06 long, and the wall is 0.1 long and 0.002 thick.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.01
    obstacles:
      - [[4.999, 4.95], [5.001, 4.95], [5.001, 5.05], [4.999, 5.05]]
    nodes: [[4.97, 5], [5.03, 5], [2, 2]]
    expected: [[2], [], [0]]

  - name: in-line-with-a-side
    about: The link is on the line of a side, and stops well short of it.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[7, 4], [9, 4], [9, 6], [7, 6]]
    nodes: [[1, 4], [6, 4]]
    expected: [[1], [0]]
