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

  - name: fifty-chunks-a-side
    about: >-
      A node in every chunk along three edges of the map, and on its diagonal. No chunk may be taken
      for another.
    map: { bounds: [[0, 0, 0], [100, 100, 100]], chunks: [50, 50, 50], voxel: 5, agent: 0.1 }
    steps:
      - hollow
      - burrow: { radius: 0.01, stride: 2, through: [[1, 1, 1], [99, 1, 1]] }
      - burrow: { radius: 0.01, stride: 2, through: [[1, 3, 1], [1, 99, 1]] }
      - burrow: { radius: 0.01, stride: 2, through: [[1, 1, 3], [1, 1, 99]] }
      - burrow: { radius: 0.01, stride: 3.47, through: [[5, 5, 5], [99, 99, 99]] }
      - add: [73, 21, 53]
      - add: [53, 21, 73]
      - add: [13, 11, 27]
      - add: [27, 11, 13]
      - links

  - name: fifty-along-x
    about: Nodes that are 10, 16, 32 and 48 chunks apart along x are no neighbours.
    map: { bounds: [[0, 0, 0], [100, 4, 4]], chunks: [50, 2, 2], voxel: 1 }
    steps:
      - hollow
      - add: [1, 1, 1]
      - add: [1, 3, 1]
      - add: [1, 1, 3]
      - add: [21, 1, 1]
      - add: [33, 1, 1]
      - add: [65, 1, 1]
      - add: [67, 3, 3]
      - add: [97, 3, 1]
      - add: [99, 1, 3]
      - links

  - name: fifty-along-y
    about: Nodes that are 10, 16, 32 and 48 chunks apart along y are no neighbours.
    map: { bounds: [[0, 0, 0], [4, 100, 4]], chunks: [2, 50, 2], voxel: 1 }
    steps:
      - hollow
      - add: [1, 1, 1]
      - add: [1, 1, 3]
      - add: [3, 1, 1]
      - add: [1, 21, 1]
      - add: [1, 33, 1]
      - add: [1, 65, 1]
      - add: [3, 67, 3]
      - add: [1, 97, 3]
      - add: [3, 99, 1]
      - links

  - name: fifty-along-z
    about: Nodes that are 10, 16, 32 and 48 chunks apart along z are no neighbours.
    map: { bounds: [[0, 0, 0], [4, 4, 100]], chunks: [2, 2, 50], voxel: 1 }
    steps:
      - hollow
      - add: [1, 1, 1]
      - add: [3, 1, 1]
      - add: [1, 3, 1]
      - add: [1, 1, 21]
      - add: [1, 1, 33]
      - add: [1, 1, 65]
      - add: [3, 3, 67]
      - add: [3, 1, 97]
      - add: [1, 3, 99]
      - links
