# yaml-language-server: $schema=../../.pathgrade/schemas/cases.json
# Your own cases. `pathgrade check` runs them against the reference, for no points, and
# `pathgrade solve my-cases.yaml` shows their answers. HANDOUT.md lists the steps.
version: 1
kind: navtree.script
cases:
  - name: my-first-tunnel
    map: { bounds: [[0, 0, 0], [12, 4, 8]], chunks: [3, 1, 2] }
    steps:
      - cave: { at: [2, 2, 2], radius: 1.5 }
      - tunnel: { from: [2, 2, 2], to: [10, 2, 2], radius: 1 }
      - add: [10, 2, 2]
      - add: [6, 2, 2]
      - add: [6, 2, 6]
      - links
      - nearest: [7, 2, 5]
      - path: [[1, 2, 2], [11, 2, 2]]
