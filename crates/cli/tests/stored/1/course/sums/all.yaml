version: 1
kind: sums.running
cases:
  - { name: three, numbers: [1, 2, 3], expected: [1, 3, 6] }
