# Plain A* on small networks, where the goal can be reached.
version: 1
kind: search.path
cases:
  - name: one-edge
    about: The goal is the start's only neighbour.
    nodes: [[0, 0], [3, 4]]
    edges: [[0, 1]]

  - name: start-is-the-goal
    about: The path is that one node, and costs nothing.
    nodes: [[0, 0], [2, 0], [4, 0]]
    edges: [[0, 1], [1, 2]]
    start: 1
    goal: 1

  - name: lone-node
    about: A graph of one node and no edges.
    nodes: [[5, 5]]

  - name: chain
    about: There is one way to go, and the path lists it from the start.
    nodes: [[0, 0], [1, 2], [3, 2], [4, 0], [6, 1]]
    edges: [[0, 1], [1, 2], [2, 3], [3, 4]]

  - name: goal-is-node-zero
    about: The path runs against the numbering, and ends at node 0.
    nodes: [[0, 0], [2, 1], [4, 0], [6, 1]]
    edges: [[0, 1], [1, 2], [2, 3]]
    start: 3
    goal: 0

  - name: through-node-zero
    about: Node 0 lies in the middle of the path, so 0 cannot stand for "no node".
    nodes: [[3, 1], [0, 0], [6, 0], [8, 2]]
    edges: [[1, 0], [0, 2], [2, 3]]
    start: 1

  - name: more-steps-but-shorter
    about: Four short edges beat two long ones.
    nodes: [[0, 0], [4, 5], [2, 0], [4, -1], [6, 0], [8, 0]]
    edges: [[0, 1], [1, 5], [0, 2], [2, 3], [3, 4], [4, 5]]

  - name: two-equal-routes
    about: Both sides of a diamond cost the same, and either is right.
    nodes: [[0, 0], [3, 2], [3, -2], [6, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3]]

  - name: ring
    about: The search goes both ways round a ring, and must not go round it twice.
    nodes: [[0, 0], [1, 3], [4, 4], [7, 3], [1, -2], [5, -2], [8, 0]]
    edges: [[0, 1], [1, 2], [2, 3], [3, 6], [0, 4], [4, 5], [5, 6]]

  - name: one-way-street
    about: The direct edge runs only from the goal, so the path goes round.
    nodes: [[0, 0], [2, 3], [4, 0]]
    one_way: [[2, 0], [0, 1], [1, 2]]

  - name: two-nodes-in-one-place
    about: Nodes 1 and 2 share a position, so the edge between them costs nothing either way.
    nodes: [[0, 0], [2, 1], [2, 1], [5, 0]]
    edges: [[0, 1], [1, 2], [2, 3]]

  - name: twin-of-the-goal
    about: Node 1 is in the very place of the goal, but it is another node, and a dead end.
    hint: Know the goal by its number, and not by its position or its H.
    nodes: [[0, 0], [4, 0], [2, 3], [4, 0]]
    edges: [[0, 1], [0, 2], [2, 3]]

  - name: far-from-the-origin
    about: Large negative coordinates with fractions.
    nodes: [[-900.5, -700.25], [-650, -420.5], [-610.75, -880], [-400, -690], [-120.25, -705]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3], [1, 4], [3, 4]]

  - name: ring-in-one-place
    about: Nodes 0, 1 and 2 share a position, so going round them costs nothing and gains nothing.
    nodes: [[1, 1], [1, 1], [1, 1], [4, 5]]
    one_way: [[0, 1], [1, 2], [2, 0], [2, 3]]

  - name: start-in-the-place-of-the-goal
    about: The two ends share a position but no edge, so the path goes out and back.
    nodes: [[2, 2], [5, 6], [2, 2]]
    one_way: [[0, 1], [1, 2]]
