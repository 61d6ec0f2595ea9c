version: 1
topics:
  - { name: script, points: 10 }
  - { name: rest, points: 10 }
