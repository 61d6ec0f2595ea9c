# yaml-language-server: $schema=../../.pathgrade/schemas/cases.json
# Your own cases. `pathgrade check` runs them against the reference, for no points, and
# `pathgrade solve my-cases.yaml` shows their states. HANDOUT.md lists the steps.
version: 1
kind: enemy.script
cases:
  - name: my-first-ghost
    nodes: [[0, 0, 0], [4, 0, 0], [4, 0, 6], [8, 0, 6]]
    links: [[0, 1], [2, 3]]
    player: [8, 0, 7]
    draws: { wander: [0.25] }
    steps:
      - wait: 11
      - soil: true
      - wait: 1
      - at: [4, 0, 6]
      - soil: false
      - wait: 1
