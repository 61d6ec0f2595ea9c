# Each topic is the case file of its name, or is generated. Its points are shared equally among its
# cases, unless they have a `weight`.
version: 1
topics:
  - { name: bounds, points: 6, title: Inside the bounds }
  - { name: spacing, points: 9, title: Spacing }
  - { name: nearest, points: 13, title: The nearest node }
  - { name: neighbours, points: 11, title: Links between neighbours }
  - { name: locality, points: 8, title: Staying local }
  - { name: soil, points: 6, title: Soil in the way }
  - { name: relinking, points: 10, title: Older nodes gain links }
  - { name: ends, points: 9, title: The ends of a path }
  - { name: shortest, points: 10, title: Shortest paths }
  - { name: full-map, points: 6, title: The full map }
  - name: random-scripts
    points: 12
    title: Random scripts
    generate: { kind: navtree.script, version: 2, visible: 60, hidden: 60 }
known_faults: 2
# The grader's digging and sweeping count towards a case's time, and take over a second of the
# largest case's on a slow machine.
limits: { cpu_seconds: 10, wall_seconds: 20, budget_seconds: 40 }
