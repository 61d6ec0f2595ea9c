version: 1
kind: network.create_network
hint: >-
  Make a list for every node, even one without links. Tell nodes apart by their indices, and not by
  their positions.
cases:
  - name: no-nodes
    about: There are no lists at all.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 4], [6, 4], [6, 6], [4, 6]]
    nodes: []
    expected: []

  - name: one-node
    about: A node does not list itself.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[5, 5]]
    expected: [[]]

  - name: two-nodes
    about: The link is in both lists.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[2, 2], [8, 7]]
    expected: [[1], [0]]

  - name: every-pair
    about: On an empty canvas, each node lists all the others once.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[1, 1], [9, 2], [8, 9], [2, 7], [5, 4]]
    expected: [[1, 2, 3, 4], [0, 2, 3, 4], [0, 1, 3, 4], [0, 1, 2, 4], [0, 1, 2, 3]]

  - name: a-lone-node-first
    about: Node 0 has no room, and still has a list.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[0.1, 5], [3, 3], [7, 7]]
    expected: [[], [2], [1]]

  - name: a-lone-node-last
    about: The last node has no room, and still has a list.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[3, 3], [7, 7], [5, 9.9]]
    expected: [[1], [0], []]

  - name: one-position
    about: Two nodes share a position, and are linked.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[1, 1], [2, 1], [2, 2], [1, 2]]
    nodes: [[5, 5], [5, 5], [8, 5]]
    expected: [[1, 2], [0, 2], [0, 1]]

  - name: one-position-without-room
    about: Nodes that share a position are linked only if the agent fits there.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 4], [6, 4], [6, 6], [4, 6]]
    nodes: [[6.3, 6.3], [6.3, 6.3], [9.8, 2], [9.8, 2], [5, 5], [5, 5], [2, 2], [2, 2]]
    expected: [[], [], [], [], [], [], [7], [6]]

  - name: nearly-one-position
    about: The nodes are 0.0004 apart, so they are one point in integer units.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[1, 1], [2, 1], [2, 2], [1, 2]]
    nodes: [[5, 5], [5.0004, 5], [5.02, 5]]
    expected: [[1, 2], [0, 2], [0, 1]]

  - name: three-in-a-line
    about: The middle node is not in the way of the outer two.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles: []
    nodes: [[2, 2], [5, 5], [8, 8]]
    expected: [[1, 2], [0, 2], [0, 1]]
