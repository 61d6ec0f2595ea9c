version: 1
kind: grid.ranges_overlap
cases:
  - { name: two, calls: [[0, 2, 2, 4], [0, 1, 3, 4]] }
