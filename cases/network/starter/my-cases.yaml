# Your own cases. `pathgrade check` judges your answers to them, for no points, and
# `pathgrade solve my-cases.yaml` shows a right answer to each.
version: 1
kind: network.create_network
cases:
  - name: my-first-scene
    origin: [0, 0]
    width: 10
    height: 6
    radius: 0.5
    obstacles:
      - [[4, 1], [6, 1], [6, 3], [4, 3]]
    nodes: [[1, 2], [9, 2], [5, 5]]
