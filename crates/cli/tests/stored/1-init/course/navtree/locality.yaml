# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# Nodes that must be left alone: neither linked nor swept.
version: 1
kind: navtree.script
hint: >-
  Step x, y and z one at a time, and skip a neighbour that is off the map. Decide which pairs are
  due before you call `can_sweep`.
cases:
  - name: two-chunks-apart
    about: The outer nodes are only 4.2 m apart, but a whole chunk lies between them.
    map: &row { bounds: [[0, 0, 0], [20, 4, 4]], chunks: [5, 1, 1] }
    steps:
      - hollow
      - add: [3.9, 2, 2]
      - add: [8.1, 2, 2]
      - add: [6, 2, 3]
      - links

  - name: a-chain
    about: Five chunks in a row make four links.
    map: *row
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [10, 2, 2]
      - add: [18, 2, 2]
      - add: [6, 2, 2]
      - add: [14, 2, 2]
      - links

  - name: no-wrap-along-x
    about: In a flat list of chunks, the end of one row lies beside the start of the next.
    map: &cube { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - hollow
      - add: [10, 2, 2]
      - add: [2, 6, 2]
      - add: [2, 2, 6]
      - add: [2, 2, 2]
      - links

  - name: no-wrap-along-y
    about: The top of the map is not beside the bottom.
    map: *cube
    steps:
      - hollow
      - add: [2, 10, 2]
      - add: [2, 2, 6]
      - add: [6, 2, 2]
      - add: [2, 2, 2]
      - links

  - name: no-wrap-along-z
    about: The back of the map is not beside the front.
    map: *cube
    steps:
      - hollow
      - add: [2, 2, 10]
      - add: [2, 6, 2]
      - add: [6, 2, 2]
      - add: [2, 2, 2]
      - links

  - name: two-chunks-a-side
    about: With two chunks each way, every chunk is a neighbour of every other, once.
    map: { bounds: [[0, 0, 0], [8, 8, 8]], chunks: [2, 2, 2] }
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - add: [2, 6, 6]
      - add: [6, 6, 6]
      - links

  - name: pairs-of-neighbours
    about: The last addition must not sweep between two of its neighbours.
    map: *cube
    steps:
      - tunnel: { from: [2, 6, 6], to: [6, 6, 6], radius: 1.1 }
      - tunnel: { from: [6, 6, 6], to: [6, 6, 2], radius: 1.1 }
      - add: [2, 6, 6]
      - add: [6, 6, 2]
      - add: [6, 6, 6]
      - links

  - name: far-work-stays-far
    about: An addition at one end of the map sweeps nothing at the other.
    map: *row
    steps:
      - hollow
      - add: [1, 2, 2]
      - add: [3, 2, 2]
      - add: [17, 2, 2]
      - add: [19, 2, 2]
      - links

  - name: a-refusal-sweeps-nothing
    about: A point that is too near is refused before any sweep.
    map: *row
    steps:
      - hollow
      - add: [2, 2, 2]
      - add: [6, 2, 2]
      - add: [6.5, 2, 2]
      - links
