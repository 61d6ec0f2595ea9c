version: 1
functions:
  PriorityQueue:
