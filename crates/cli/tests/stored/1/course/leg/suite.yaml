version: 1
topics:
  - { name: all, points: 10 }
