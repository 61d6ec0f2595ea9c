# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# Links where the sweep decides. The agent is a cube of 1 m unless the map says otherwise.
version: 1
kind: navtree.script
hint: Ask `can_sweep` about every pair that is due, and link just those for which it is true.
cases:
  - name: two-caves-and-a-tunnel
    about: A tunnel joins two of three caves.
    map: &floor { bounds: [[0, 0, 0], [16, 4, 16]], chunks: [4, 1, 4] }
    steps:
      - tunnel: { from: [2, 2, 2], to: [6, 2, 2], radius: 1 }
      - cave: { at: [2, 2, 2], radius: 1.2 }
      - cave: { at: [6, 2, 2], radius: 1.2 }
      - cave: { at: [2, 2, 6], radius: 1.2 }
      - links

  - name: round-a-bend
    about: The two ends of a bent tunnel link only to the bend.
    map: *floor
    steps:
      - tunnel: { from: [2, 2, 2], to: [7, 2, 2], radius: 1 }
      - tunnel: { from: [7, 2, 2], to: [7, 2, 7], radius: 1 }
      - add: [2, 2, 2]
      - add: [7, 2, 7]
      - add: [7, 2, 2]
      - links

  - name: a-wall-inside-a-chunk
    about: >-
      Sharing a chunk is not enough: one voxel of soil parts the rooms.
    map: { bounds: [[0, 0, 0], [8, 4, 4]], chunks: [1, 1, 1] }
    steps:
      - box: [[0, 0, 0], [4, 4, 4]]
      - box: [[4.2, 0, 0], [8, 4, 4]]
      - add: [1, 2, 2]
      - add: [3, 2, 2]
      - add: [5, 2, 2]
      - add: [7, 2, 2]
      - links

  - name: too-narrow
    about: The nodes see each other down both tunnels, but the agent fits only one.
    map: *floor
    steps:
      - tunnel: { from: [2, 2, 2], to: [6, 2, 2], radius: 0.4 }
      - tunnel: { from: [2, 2, 2], to: [2, 2, 6], radius: 1 }
      - cave: { at: [2, 2, 2], radius: 1.2 }
      - cave: { at: [6, 2, 2], radius: 1.2 }
      - cave: { at: [2, 2, 6], radius: 1.2 }
      - links

  - name: a-perfect-fit
    about: Touching soil is clear, so a corridor of exactly 1 m will do.
    map: &row { bounds: [[0, 0, 0], [20, 4, 4]], chunks: [5, 1, 1] }
    steps:
      - box: [[1, 1, 1], [7, 2, 2]]
      - add: [1.5, 1.5, 1.5]
      - add: [6.5, 1.5, 1.5]
      - links

  - name: a-node-in-soil
    about: A point in solid ground is accepted, and links to nothing.
    map: *floor
    steps:
      - box: [[0, 0, 0], [8, 4, 4]]
      - add: [2, 2, 2]
      - add: [2, 2, 6]
      - add: [6, 2, 2]
      - links

  - name: a-shaft
    about: Links run up and down too.
    map: &cube { bounds: [[0, 0, 0], [12, 12, 12]], chunks: [3, 3, 3] }
    steps:
      - tunnel: { from: [6, 2, 6], to: [6, 10, 6], radius: 1 }
      - add: [6, 2, 6]
      - add: [6, 10, 6]
      - add: [6, 6, 6]
      - links

  - name: a-pillar
    about: A pillar blocks both diagonals of a square, and none of its sides.
    map: *floor
    steps:
      - box: [[0, 0, 0], [8, 4, 3]]
      - box: [[0, 0, 5], [8, 4, 8]]
      - box: [[0, 0, 0], [3, 4, 8]]
      - box: [[5, 0, 0], [8, 4, 8]]
      - add: [1.5, 2, 1.5]
      - add: [6.5, 2, 1.5]
      - add: [6.5, 2, 6.5]
      - add: [1.5, 2, 6.5]
      - links

  - name: past-a-node
    about: A link may run straight through another node.
    map: *row
    steps:
      - tunnel: { from: [1, 2, 2], to: [7, 2, 2], radius: 1 }
      - add: [1, 2, 2]
      - add: [3, 2, 2]
      - add: [5, 2, 2]
      - add: [7, 2, 2]
      - links

  - name: a-players-digging
    about: A winding burrow, with an addition after each stroke.
    map: *cube
    steps:
      - burrow: { radius: 1, stride: 1.5, through: [[2, 10, 2], [2, 5, 2], [9, 5, 3], [9, 2, 9]] }
      - links
