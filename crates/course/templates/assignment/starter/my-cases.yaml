# Your own cases. They earn no points. Give one right answer under `expected`.
version: 1
kind: ASSIGNMENT.pair_with_sum
cases:
  - { name: mine, numbers: [1, 2], total: 3, expected: [0, 1] }
