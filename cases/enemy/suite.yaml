# A topic's cases are in the file of its name, unless they are generated. They share its points.
version: 1
known_faults: 2
topics:
  - { name: wander, points: 8, title: Wandering }
  - { name: ghost, points: 13, title: Ghosting through soil }
  - { name: chase, points: 14, title: Planning and pursuing }
  - { name: pump, points: 8, title: Pumps and rocks }
  - { name: rock, points: 5, title: A rock in every state }
  - { name: fire, points: 11, title: A Fygar's fire }
  - { name: escape, points: 12, title: The last enemy }
  - { name: score, points: 5, title: The points for a pop }
  - { name: rounds, points: 7, title: Whole rounds }
  - name: random-scripts
    points: 13
    title: Random scripts
    generate: { kind: enemy.script, version: 2, visible: 45, hidden: 45 }
  - name: random-rounds
    points: 2
    title: Random rounds
    generate: { kind: enemy.round, visible: 3, hidden: 3 }
  - name: random-pops
    points: 2
    title: Random pops
    generate: { kind: enemy.score, version: 2, visible: 4, hidden: 4 }
