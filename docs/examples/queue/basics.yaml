kind: queue.PriorityQueue
cases:
  - name: least-first
    about: The item of the least priority comes out, whenever it went in.
    operations: [push: [7, 2], push: [8, 1], size, pop, pop, size]
    expected: [push, push, size: 2, pop: 8, pop: 7, size: 0]
  - name: a-tie
    about: Either item may come out first.
    operations: [push: [1, 5], push: [2, 5], pop, pop]
  - { name: empty, operations: [pop, size], expected: [pop: null, size: 0] }
