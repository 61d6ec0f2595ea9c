# Your own cases. `pathgrade check` runs them against the reference, for no points, and
# `pathgrade solve my-cases.yaml` shows their answers. HANDOUT.md lists every key.
version: 1
kind: search.path
cases:
  # Nodes count from 0. Unless you give `start` and `goal`, they are the first and the last.
  - name: my-first-network
    nodes: [[0, 0], [2, 3], [3, -1], [6, 0]]
    edges: [[0, 1], [0, 2], [1, 3], [2, 3]]

  # `g` and `h` may be euclidean, manhattan or null. `moves` may be 4 or 8.
  - name: my-first-map
    map: |
      S.#...
      ..#.#.
      ....#G
    moves: 4
    h: manhattan
    budget: 3
