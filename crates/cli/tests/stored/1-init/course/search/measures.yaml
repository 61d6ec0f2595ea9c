# yaml-language-server: $schema=../.pathgrade/schemas/cases.json
# The five functions of two positions.
version: 1
kind: search.measure
cases:
  - name: cost-of-whole-lengths
    about: Along each axis, on a 3-4-5 slope, and from a point to itself.
    function: cost
    between: &whole [[[0, 0], [2, 0]], [[0, 0], [0, 7]], [[1, 1], [4, 5]], [[3, 3], [3, 3]]]

  - name: cost-in-every-direction
    about: Negative coordinates, fractions, and a long way.
    function: cost
    between: &mixed
      - [[0, 0], [-1, 1]]
      - [[2.5, -1], [-0.25, -3]]
      - [[-4, 6], [1, -2]]
      - [[-900, -800], [950, 700]]

  - name: euclidean-of-whole-lengths
    about: Along each axis, on a 3-4-5 slope, and from a point to itself.
    function: heuristic_euclidean
    between: *whole

  - name: euclidean-in-every-direction
    about: Negative coordinates, fractions, and a long way.
    function: heuristic_euclidean
    between: *mixed

  - name: manhattan-of-whole-lengths
    about: The two axes add up.
    function: heuristic_manhattan
    between: *whole

  - name: manhattan-in-every-direction
    about: A step left does not cancel a step up.
    function: heuristic_manhattan
    between: *mixed

  - name: null-cost
    about: It is 0 however far apart the points are.
    function: cost_null
    between: *mixed

  - name: null-heuristic
    about: It is 0 however far apart the points are.
    function: heuristic_null
    between: *mixed
