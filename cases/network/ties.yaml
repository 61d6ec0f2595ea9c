version: 1
kind: network.create_network
hint: >-
  A distance of exactly the radius is room enough. Only a smaller one forbids a link.
cases:
  - name: along-a-side
    about: The link passes a side at exactly the radius.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 2], [5, 2], [5, 4], [4, 4]]
    nodes: [[1, 4.5], [9, 4.5]]
    expected: [[1], [0]]

  - name: along-an-upright-side
    about: The link passes a side at exactly the radius.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 4], [8, 4], [8, 5], [4, 5]]
    nodes: [[8.5, 1], [8.5, 9]]
    expected: [[1], [0]]

  - name: against-a-side
    about: Node 0 is exactly the radius from a side.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[1, 2], [9, 2], [9, 4], [1, 4]]
    nodes: [[5, 4.5], [5, 8.5]]
    expected: [[1], [0]]

  - name: through-a-gap
    about: The gap is exactly as wide as the agent.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 0], [8, 0], [8, 4], [4, 4]]
      - [[4, 5], [8, 5], [8, 9], [4, 9]]
    nodes: [[1, 4.5], [9, 4.5]]
    expected: [[1], [0]]

  - name: a-narrow-canvas
    about: The canvas is exactly as wide as the agent.
    origin: [0, 0]
    width: 1
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[0.5, 1], [0.5, 9]]
    expected: [[1], [0]]

  - name: a-low-canvas
    about: The canvas is exactly as high as the agent.
    origin: [0, 0]
    width: 10
    height: 1
    radius: 0.5
    obstacles: []
    nodes: [[1, 0.5], [9, 0.5]]
    expected: [[1], [0]]

  - name: left-and-right-walls
    about: Each node is exactly the radius from a wall.
    origin: [0, 0]
    width: 9
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[0.5, 5], [8.5, 5]]
    expected: [[1], [0]]

  - name: bottom-and-top-walls
    about: Each node is exactly the radius from a wall.
    origin: [0, 0]
    width: 10
    height: 9
    radius: 0.5
    obstacles: []
    nodes: [[5, 0.5], [5, 8.5]]
    expected: [[1], [0]]
