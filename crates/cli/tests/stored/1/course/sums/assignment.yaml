version: 1
functions:
  running: { rule: Each sum takes in one more number., tolerance: 0.001, relative_tolerance: 0, unordered: [answer] }
