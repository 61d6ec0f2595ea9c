version: 1
kind: network.create_network
hint: >-
  A node must be the radius inside all four walls. The walls are placed from the origin, and a node
  far beyond one is no better than a node near it.
cases:
  - name: left-wall
    about: Node 1 is 0.003 too near to the left wall, and node 2 has 0.003 to spare.
    origin: [0, 0]
    width: 10
    height: 8
    radius: 0.5
    obstacles: []
    nodes: [[5, 4], [0.497, 2], [0.503, 6]]
    expected: [[2], [], [0]]

  - name: right-wall
    about: Node 1 is 0.003 too near to the right wall, and node 2 has 0.003 to spare.
    origin: [0, 0]
    width: 10
    height: 8
    radius: 0.5
    obstacles: []
    nodes: [[5, 4], [9.503, 2], [9.497, 6]]
    expected: [[2], [], [0]]

  - name: bottom-wall
    about: Node 1 is 0.003 too near to the bottom wall, and node 2 has 0.003 to spare.
    origin: [0, 0]
    width: 10
    height: 8
    radius: 0.5
    obstacles: []
    nodes: [[5, 4], [2, 0.497], [8, 0.503]]
    expected: [[2], [], [0]]

  - name: top-wall
    about: Node 1 is 0.003 too near to the top wall, and node 2 has 0.003 to spare.
    origin: [0, 0]
    width: 10
    height: 8
    radius: 0.5
    obstacles: []
    nodes: [[5, 4], [2, 7.503], [8, 7.497]]
    expected: [[2], [], [0]]

  - name: on-a-wall
    about: The nodes are on the canvas, and half of the agent is not.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[0, 3], [0, 7], [5, 5], [6, 6]]
    expected: [[], [], [3], [2]]

  - name: both-outside
    about: Nodes 0 and 1 see each other, far from any wall, but not on the canvas.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[13, 2], [13, 8], [2, 2], [3, 3]]
    expected: [[], [], [3], [2]]

  - name: outside-on-every-side
    about: Only the last two nodes are on the canvas.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[-2, 3], [-2, 6], [3, -2], [6, -2], [3, 12], [6, 12], [-3, -3], [13, 13], [4, 4], [6, 6]]
    expected: [[], [], [], [], [], [], [], [], [9], [8]]

  - name: origin-below-zero
    about: The canvas is from -5 to 5, and the radius is 1.
    origin: [-5, -5]
    width: 10
    height: 10
    radius: 1
    obstacles: []
    nodes: [[0, 0], [4.5, 0], [-3.9, -3.9], [7, 7]]
    expected: [[2], [], [0], []]

  - name: origin-far-away
    about: The canvas begins at (90.5, -105).
    origin: [90.5, -105]
    width: 20
    height: 10
    radius: 0.25
    obstacles: []
    nodes: [[91, -104.5], [110, -95.5], [110.4, -100], [100, -95.1], [90.6, -100]]
    expected: [[1], [0], [], [], []]

  - name: tall-canvas
    about: The canvas is 4 wide and 20 high.
    origin: [0, 0]
    width: 4
    height: 20
    radius: 0.5
    obstacles: []
    nodes: [[2, 1], [2, 19], [8, 2]]
    expected: [[1], [0], []]

  - name: a-vast-canvas
    about: The far walls are nearly 400 away.
    origin: [-200, -200]
    width: 400
    height: 400
    radius: 0.5
    obstacles: []
    nodes: [[-199, -199], [-195, -194], [-199.7, -190]]
    expected: [[1], [0], []]

  - name: in-the-corners
    about: The agent fits in each corner, with 0.01 to spare.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[0.51, 0.51], [9.49, 0.51], [9.49, 9.49], [0.51, 9.49]]
    expected: [[1, 2, 3], [0, 2, 3], [0, 1, 3], [0, 1, 2]]

  - name: an-agent-larger-than-the-canvas
    about: Each node still has a list.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 12
    obstacles: []
    nodes: [[1, 1], [5, 5], [5, 5]]
    expected: [[], [], []]

  - name: no-room-anywhere
    about: The canvas is narrower than the agent.
    origin: [0, 0]
    width: 1
    height: 10
    radius: 0.8
    obstacles: []
    nodes: [[0.5, 3], [0.5, 7], [0.2, 5], [0.8, 5]]
    expected: [[], [], [], []]
