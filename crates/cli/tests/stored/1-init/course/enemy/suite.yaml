# yaml-language-server: $schema=../.pathgrade/schemas/suite.json
# A topic's cases are in the file of its name, unless they are generated. They share its points.
version: 1
topics:
  - { name: wander, points: 8, title: Wandering }
  - { name: ghost, points: 14, title: Ghosting through soil }
  - { name: chase, points: 14, title: Planning and pursuing }
  - { name: pump, points: 11, title: Pumps and rocks }
  - { name: fire, points: 10, title: A Fygar's fire }
  - { name: escape, points: 11, title: The last enemy }
  - { name: score, points: 6, title: The points for a pop }
  - { name: rounds, points: 10, title: Whole rounds }
  - name: random-scripts
    points: 9
    title: Random scripts
    generate: { kind: enemy.script, visible: 20, hidden: 20 }
  - name: random-rounds
    points: 5
    title: Random rounds
    generate: { kind: enemy.round, visible: 8, hidden: 8 }
  - name: random-pops
    points: 2
    title: Random pops
    generate: { kind: enemy.score, visible: 4, hidden: 4 }
