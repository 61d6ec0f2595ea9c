# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# The three optional helpers. Each call lists its arguments in the order of the signature.
version: 1
kind: grid.point_in_box
hint: Boundaries count, and one range or box may lie wholly inside the other.
cases:
  - name: point-inside-and-outside
    about: A point in the box, and one beyond each side.
    calls:
      - [[-2, 1], [4, 5], [0, 3]]
      - [[-2, 1], [4, 5], [-3, 3]]
      - [[-2, 1], [4, 5], [5, 3]]
      - [[-2, 1], [4, 5], [0, 0]]
      - [[-2, 1], [4, 5], [0, 6]]

  - name: point-on-the-boundary
    about: A point on each side, and on two corners.
    calls:
      - [[-2, 1], [4, 5], [-2, 3]]
      - [[-2, 1], [4, 5], [4, 3]]
      - [[-2, 1], [4, 5], [0, 1]]
      - [[-2, 1], [4, 5], [0, 5]]
      - [[-2, 1], [4, 5], [-2, 1]]
      - [[-2, 1], [4, 5], [4, 5]]

  - name: point-in-a-flat-box
    about: A box may be a line or a single point.
    calls:
      - [[1, 1], [1, 1], [1, 1]]
      - [[1, 1], [1, 1], [1, 2]]
      - [[0, 2], [5, 2], [3, 2]]

  - name: ranges-apart-and-crossing
    kind: grid.ranges_overlap
    about: Ranges that miss, and ranges that partly overlap, in both orders.
    calls:
      - [0, 2, 3, 5]
      - [3, 5, 0, 2]
      - [-4, 1, -1, 5]
      - [-1, 5, -4, 1]

  - name: ranges-touching
    kind: grid.ranges_overlap
    about: Ranges that share only an end.
    calls:
      - [0, 2, 2, 5]
      - [2, 5, 0, 2]
      - [3, 3, 3, 3]

  - name: range-within-a-range
    kind: grid.ranges_overlap
    about: One range holds the other, in both orders.
    calls:
      - [2, 3, 0, 5]
      - [0, 5, 2, 3]
      - [0, 5, 0, 5]

  - name: boxes-apart
    kind: grid.boxes_overlap
    about: Boxes that overlap along one axis only, or along neither.
    calls:
      - [[0, 0], [2, 2], [3, 0], [5, 2]]
      - [[0, 0], [2, 2], [0, 3], [2, 5]]
      - [[0, 0], [2, 2], [-4, -4], [-1, -1]]

  - name: boxes-touching
    kind: grid.boxes_overlap
    about: Boxes that share only an edge or a corner.
    calls:
      - [[0, 0], [2, 2], [2, 0], [4, 2]]
      - [[0, 0], [2, 2], [0, -2], [2, 0]]
      - [[0, 0], [2, 2], [2, 2], [4, 4]]

  - name: boxes-nested-and-crossed
    kind: grid.boxes_overlap
    about: One box holds the other, or they cross with no corner of one in the other.
    calls:
      - [[0, 0], [9, 9], [3, 3], [4, 4]]
      - [[3, 3], [4, 4], [0, 0], [9, 9]]
      - [[0, 3], [9, 4], [3, 0], [4, 9]]
