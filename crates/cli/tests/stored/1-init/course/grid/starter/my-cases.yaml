# yaml-language-server: $schema=../../.pathgrade/schemas/cases.json
# Your own cases. `pathgrade check` runs them against the reference, for no points, and
# `pathgrade solve my-cases.yaml` shows their answers.
version: 1
kind: grid.create
cases:
  - name: my-first-scene
    origin: [0, 0]
    size: [4, 3]
    cell: 1
    obstacles:
      - [[0.5, 0.5], [2.5, 0.5], [0.5, 2.2]]

  # This tries `is_traversable` in all eight directions from each cell listed.
  - name: my-first-steps
    kind: grid.traverse
    grid: |
      .#.
      ...
    from: [[0, 0], [2, 1]]
