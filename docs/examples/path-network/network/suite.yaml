version: 1
topics:
  - { name: obstacles, points: 70, title: Clear of obstacles }
  - { name: canvas, points: 30, title: Clear of the canvas's edge }
