version: 1
kind: navtree.script
cases:
  - name: tunnel
    map: { bounds: [[0, 0, 0], [8, 4, 4]], chunks: [2, 1, 1] }
    steps:
      - tunnel: { from: [1, 2, 2], to: [6, 2, 2], radius: 1 }
      - add: [1, 2, 2]
      - add: [6, 2, 2]
      - path: [[1, 2, 2], [6, 2, 2]]
      - links
