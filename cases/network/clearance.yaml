version: 1
kind: network.create_network
hint: >-
  Measure each node against each side, and each corner against the link. Measure to the segment, and
  not to its whole line.
cases:
  - name: past-a-corner
    about: Both nodes have room, and the top of the obstacle is 0.25 from the link.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[2, 2], [2.5, 2], [2.5, 4], [2, 4]]
    nodes: [[1, 4.25], [9, 4.25], [9, 8]]
    expected: [[2], [2], [0, 1]]

  - name: a-corner-just-too-near
    about: The link passes the tip of a triangle at 0.497.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 1], [6, 1], [5.13, 4]]
    nodes: [[1, 4.497], [9, 4.497]]
    expected: [[], []]

  - name: a-corner-just-clear
    about: The link passes the tip of a triangle at 0.503.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, 1], [6, 1], [5.13, 4]]
    nodes: [[1, 4.503], [9, 4.503]]
    expected: [[1], [0]]

  - name: a-slanted-link-just-too-near
    about: The link passes the last corner of the box at 0.496.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[2, 4], [2, 2], [4, 2], [4, 4]]
    nodes: [[2.3507, 6.3507], [7.3507, 1.3507]]
    expected: [[], []]

  - name: a-slanted-link-just-clear
    about: The link passes the last corner of the box at 0.504.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[2, 4], [2, 2], [4, 2], [4, 4]]
    nodes: [[2.3564, 6.3564], [7.3564, 1.3564]]
    expected: [[1], [0]]

  - name: a-side-just-too-near
    about: Node 0 is 0.497 from the middle of a long side, and the link leads away from it.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[1, 1], [9, 1], [9, 4], [1, 4]]
    nodes: [[5, 4.497], [5, 8]]
    expected: [[], []]

  - name: a-side-just-clear
    about: Node 0 is 0.503 from the middle of a long side, and the link leads away from it.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[1, 1], [9, 1], [9, 4], [1, 4]]
    nodes: [[5, 4.503], [5, 8]]
    expected: [[1], [0]]

  - name: the-second-node-by-a-side
    about: It is the later node that is too near to a side.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[1, 1], [9, 1], [9, 4], [1, 4]]
    nodes: [[5, 8], [5, 4.3], [2, 8]]
    expected: [[2], [], [0]]

  - name: the-closing-side
    about: Node 0 is too near to the side from the last corner to the first.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[5, 9], [1, 9], [1, 1], [5, 1]]
    nodes: [[5.25, 5], [8, 5], [8, 8]]
    expected: [[], [2], [1]]

  - name: the-closing-side-of-a-triangle
    about: Node 1 is too near to the slanted side, which is the closing one.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[1, 8], [1, 1], [8, 1]]
    nodes: [[8, 8], [4.7, 4.7], [9, 5]]
    expected: [[2], [], [0]]

  - name: less-than-twice-the-radius
    about: A gap of 0.75 is enough for a radius of 0.5.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[2, 2], [4, 2], [4, 4], [2, 4]]
    nodes: [[3, 4.75], [3, 8]]
    expected: [[1], [0]]

  - name: a-speck-behind-a-node
    about: The obstacle is behind node 0, where a corridor with square ends misses it.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4.7, 4.95], [4.8, 4.95], [4.8, 5.05], [4.7, 5.05]]
    nodes: [[5, 5], [8, 5], [8, 8]]
    expected: [[], [2], [1]]

  - name: a-corner-behind-a-node
    about: Node 0 is 0.42 from a corner, and beside neither of its sides.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[2, 2], [4, 2], [4, 4], [2, 4]]
    nodes: [[4.3, 4.3], [8, 8], [8, 5]]
    expected: [[], [2], [1]]

  - name: the-agent-is-round
    about: Node 0 is 0.57 from the corner, though only 0.4 from it on each axis.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[2, 2], [4, 2], [4, 4], [2, 4]]
    nodes: [[4.4, 4.4], [8, 8]]
    expected: [[1], [0]]

  - name: a-speck-beside-a-long-link
    about: The obstacle is 0.02 wide, and 0.08 from a link that is 42 long.
    origin: [0, 0]
    width: 44
    height: 10
    radius: 0.1
    obstacles:
      - [[23.41, 5.08], [23.43, 5.08], [23.43, 5.1], [23.41, 5.1]]
    nodes: [[1, 5], [43, 5], [43, 2]]
    expected: [[2], [2], [0, 1]]

  - name: a-corner-beside-an-upright-link
    about: The link goes straight up, 0.4 to the left of a tip.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[5.4, 5], [8, 4], [8, 6]]
    nodes: [[5, 1], [5, 9], [2, 5]]
    expected: [[2], [2], [0, 1]]

  - name: a-gap-too-narrow
    about: The gap is 0.98 wide, and the agent is 1.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, -1], [6, -1], [6, 4.51], [4, 4.51]]
      - [[4, 5.49], [6, 5.49], [6, 11], [4, 11]]
    nodes: [[2, 5], [8, 5], [2, 8]]
    expected: [[2], [], [0]]

  - name: a-gap-wide-enough
    about: The gap is 1.02 wide, and the agent is 1.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[4, -1], [6, -1], [6, 4.49], [4, 4.49]]
      - [[4, 5.51], [6, 5.51], [6, 11], [4, 11]]
    nodes: [[2, 5], [8, 5]]
    expected: [[1], [0]]

  - name: a-large-agent
    about: The radius is 2. Node 2 is 1.8 from the box, and the others are 2.2.
    origin: [0, 0]
    width: 20
    height: 20
    radius: 2
    obstacles:
      - [[8, 8], [12, 8], [12, 12], [8, 12]]
    nodes: [[5.8, 3], [5.8, 17], [13.8, 10]]
    expected: [[1], [0], []]

  - name: a-very-short-side
    about: The radius is 0.01, and node 1 is 0.005 from the middle of a side that is 0.03 long.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.01
    obstacles:
      - [[4.985, 5], [5.015, 5], [5.015, 8], [4.985, 8]]
    nodes: [[5, 1], [5, 4.995], [2, 1]]
    expected: [[2], [], [0]]

  - name: a-very-short-link
    about: The link is 0.03 long, and its middle is 0.005 from a tip.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.01
    obstacles:
      - [[5, 5], [5.01, 8], [4.99, 8]]
    nodes: [[4.985, 4.995], [5.015, 4.995], [5, 1]]
    expected: [[2], [2], [0, 1]]

  - name: a-tip-by-a-long-link
    about: The radius is 0.015, and a tip is 0.005 from a link that is 40 long.
    origin: [0, 0]
    width: 42
    height: 10
    radius: 0.015
    obstacles:
      - [[21.02, 5.005], [22, 8], [20, 8]]
    nodes: [[1, 5], [41, 5], [21, 1]]
    expected: [[2], [2], [0, 1]]

  - name: tips-clear-of-a-long-link
    about: The radius is 0.01, and each tip is 0.013 from a link that is 42 long.
    origin: [0, 0]
    width: 44
    height: 10
    radius: 0.01
    obstacles:
      - [[29.2, 5.483], [29.5, 8], [28.9, 8]]
      - [[31.6, 5.523], [31.9, 8], [31.3, 8]]
      - [[34.3, 5.568], [34.6, 8], [34, 8]]
      - [[36.7, 5.608], [37, 8], [36.4, 8]]
      - [[38.8, 5.643], [39.1, 8], [38.5, 8]]
      - [[40.3, 5.668], [40.6, 8], [40, 8]]
      - [[41.5, 5.688], [41.8, 8], [41.2, 8]]
    nodes: [[1, 5], [43, 5.7]]
    expected: [[1], [0]]

  - name: a-small-obstacle-beside-a-link
    about: The obstacle is between the middle of the link and the edge of the agent, and touches neither.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[5, 5.1], [5.2, 5.1], [5.2, 5.3], [5, 5.3]]
    nodes: [[1, 5], [9, 5], [5, 1]]
    expected: [[2], [2], [0, 1]]

  - name: the-smallest-obstacle
    about: The obstacle is 0.002 wide, and 0.3 from the link.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[5, 5.3], [5.002, 5.3], [5.002, 5.302], [5, 5.302]]
    nodes: [[1, 5], [9, 5], [5, 1]]
    expected: [[2], [2], [0, 1]]

  - name: a-huge-agent
    about: The radius is 12. Node 1 is 0.003 too near to the box, and node 2 has 0.003 to spare.
    origin: [0, 0]
    width: 40
    height: 40
    radius: 12
    obstacles:
      - [[12, 30], [28, 30], [28, 32], [12, 32]]
    nodes: [[20, 13], [15, 18.003], [25, 17.997]]
    expected: [[2], [], [0]]

  - name: short-links-far-away
    about: Each pair of nodes is 0.14 apart, and passes a tip 0.004 too near. The coordinates are near 190.
    origin: [180, 180]
    width: 19
    height: 19
    radius: 0.1
    obstacles:
      - [[183.137, 182.419], [182.237, 182.819], [182.737, 183.319]]
      - [[185.85, 189.292], [184.95, 189.692], [185.45, 190.192]]
      - [[188.563, 182.419], [187.663, 182.819], [188.163, 183.319]]
      - [[191.276, 189.292], [190.376, 189.692], [190.876, 190.192]]
      - [[193.989, 182.419], [193.089, 182.819], [193.589, 183.319]]
      - [[196.702, 189.292], [195.802, 189.692], [196.302, 190.192]]
    nodes: [[183.1549, 182.3011], [183.2549, 182.4011], [185.8679, 189.1741], [185.9679, 189.2741],
      [188.5809, 182.3011], [188.6809, 182.4011], [191.2939, 189.1741], [191.3939, 189.2741],
      [194.0069, 182.3011], [194.1069, 182.4011], [196.7199, 189.1741], [196.8199, 189.2741]]

  - name: a-tip-between-samples
    about: The radius is 0.01, and a tip is 0.007 from a link that is 40 long.
    origin: [0, 0]
    width: 44
    height: 10
    radius: 0.01
    obstacles:
      - [[21.011, 5.007], [21.5, 6], [20.5, 6]]
    nodes: [[1, 5], [41, 5], [21, 1]]
    expected: [[2], [2], [0, 1]]

  - name: the-nearest-corner-misleads
    about: Node 0 is too near to a long side, and its nearest corner belongs to another obstacle.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.5
    obstacles:
      - [[0, 1], [10, 1], [10, 2], [0, 2]]
      - [[6, 4], [7, 4], [7, 5], [6, 5]]
    nodes: [[5, 2.3], [3, 5], [3, 8]]
    expected: [[], [2], [1]]

  - name: a-link-shorter-than-the-radius
    about: Both nodes have room, and a tip is too near to the middle of their link.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 2
    obstacles:
      - [[5, 6.9], [5.1, 9], [4.9, 9]]
    nodes: [[4.1, 5], [5.9, 5], [5, 3]]
    expected: [[2], [2], [0, 1]]

  - name: a-tiny-agent
    about: The radius is 0.01. One link passes at 0.006, and one at 0.014.
    origin: [0, 0]
    width: 10
    height: 10
    radius: 0.01
    obstacles:
      - [[4, 4], [6, 4], [6, 6], [4, 6]]
    nodes: [[1, 3.994], [9, 3.994], [1, 6.014], [9, 6.014]]
    expected: [[2], [3], [0, 3], [1, 2]]
