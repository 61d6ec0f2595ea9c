version: 1
topics:
  - { name: basics, points: 40, title: The basics }
  - name: random
    points: 60
    title: Random operations
    generate: { kind: queue.PriorityQueue, visible: 10, hidden: 10 }
