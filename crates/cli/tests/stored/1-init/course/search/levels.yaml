# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# Graphs of the size that a small game has.
version: 1
kind: search.path
cases:
  - name: yard
    about: A grid made from polygon obstacles, as in the grid assignment.
    scene:
      origin: [-8, -5]
      size: [16, 10]
      cell: 0.5
      obstacles:
        - [[-5, -5], [-4, -5], [-3, 2], [-4, 2.5]]
        - [[-1, 5], [-0.5, -2], [1.5, -2.5], [0.5, 0], [1, 5]]
        - [[3, -3], [6, -1], [5, 2], [4.2, -0.5]]
    start: [1, 1]
    goal: [30, 10]
    cut_corners: true
    budget: 50

  - name: keep
    about: Through a wood, over a ford, and into the middle of a keep.
    moving_ai: maps/keep.map
    start: [1, 14]
    goal: [23, 5]

  - name: keep-by-manhattan
    about: The same level with an H that overestimates, so that closed cells are reopened.
    moving_ai: maps/keep.map
    start: [1, 14]
    goal: [23, 5]
    h: manhattan
    budget: 25

  - name: across-the-moat
    about: The goal is cut off by water, so the whole level is searched.
    moving_ai: maps/keep.map
    start: [1, 1]
    goal: [18, 14]
    moves: 4
    budget: 40

  - name: town
    about: A network of streets, of which some are one-way.
    nodes: [[0, 0], [12, 3], [25, -2], [38, 4], [3, 14], [15, 17], [27, 12], [41, 18], [-2, 29],
            [11, 31], [24, 26], [36, 33], [5, 43], [19, 45], [30, 41], [44, 47]]
    edges: [[0, 1], [1, 2], [2, 3], [0, 4], [1, 5], [3, 7], [4, 8], [5, 6], [5, 9], [6, 7], [8, 9],
            [8, 12], [9, 13], [10, 11], [12, 13], [13, 14], [14, 15]]
    one_way: [[6, 2], [10, 5], [6, 10], [7, 11], [15, 11], [14, 10], [9, 4]]
    budget: 4
