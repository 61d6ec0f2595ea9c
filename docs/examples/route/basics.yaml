kind: route.shortest_route
cases:
  - name: a-tie
    about: Two routes are equally short, and either is right.
    roads: [[0, 1, 2], [1, 3, 2], [0, 2, 1], [2, 3, 3]]
    from: 0
    to: 3
    expected: [0, 1, 3]
  - name: the-long-way-is-shorter
    about: Three short roads beat one long one.
    roads: [[0, 3, 9], [0, 1, 2], [2, 1, 2], [2, 3, 2]]
    from: 0
    to: 3
    expected: [0, 1, 2, 3]
  - { name: already-there, roads: [], from: 2, to: 2, expected: [2] }
  - { name: no-route, roads: [[0, 1, 1], [2, 3, 1]], from: 0, to: 3, expected: null }
