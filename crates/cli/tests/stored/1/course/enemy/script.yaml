version: 1
kind: enemy.script
cases:
  - { name: alone, nodes: [[1, 2, 3]], player: [5, 5, 5], steps: [{ wait: 1 }] }
