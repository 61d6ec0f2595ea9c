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
    weight: 2
    function: cost_null
    between: *mixed

  - name: null-heuristic
    about: It is 0 however far apart the points are.
    weight: 2
    function: heuristic_null
    between: *mixed

  - name: cost-at-every-scale
    about: Very short steps, near the origin and far from it, and the longest step of all.
    function: cost
    between: &extreme
      - [[0, 0], [0.003, -0.004]]
      - [[0, 0.000001], [0, 0]]
      - [[0.000001, 0], [-0.000002, 0.000004]]
      - [[900.25, 700.5], [900.625, 700.875]]
      - [[-999.999, 999.998], [-999.998, 999.999]]
      - [[0, 0], [-50, 1]]
      - [[1000, 1000], [1000, 1000]]
      - [[1000, -1000], [-1000, 1000]]

  - name: euclidean-at-every-scale
    about: Very short steps, near the origin and far from it, and the longest step of all.
    function: heuristic_euclidean
    between: *extreme

  - name: manhattan-at-every-scale
    about: Very short steps, near the origin and far from it, and the longest step of all.
    function: heuristic_manhattan
    between: *extreme

  - name: null-cost-at-every-scale
    about: Very short steps, near the origin and far from it, and the longest step of all.
    weight: 2
    function: cost_null
    between: *extreme

  - name: null-heuristic-at-every-scale
    about: Very short steps, near the origin and far from it, and the longest step of all.
    weight: 2
    function: heuristic_null
    between: *extreme
