# Each topic is the case file of its name, or is generated. Its points are shared equally among its
# cases, unless they have a `weight`.
version: 1
known_faults: 2
topics:
  - { name: size, points: 10, title: Columns and rows }
  - { name: origin, points: 5, title: Origins and coordinates }
  - { name: touching, points: 10, title: Touching and overlapping }
  - { name: slivers, points: 7, title: Thin and tiny obstacles }
  - { name: shapes, points: 7, title: Concave and slanted obstacles }
  - { name: placement, points: 7, title: "Covering, outside, overlapping" }
  - { name: rounding, points: 8, title: Rounding }
  - { name: margins, points: 6, title: Narrow margins }
  - { name: scenes, points: 3, title: Whole scenes }
  - name: random-scenes
    points: 12
    title: Random scenes
    generate: { kind: grid.create, version: 2, visible: 40, hidden: 30 }
  - { name: steps, points: 11, title: Steps between cells }
  - { name: borders, points: 10, title: Steps at the borders }
  - name: random-steps
    points: 4
    title: Random steps
    generate: { kind: grid.traverse, version: 2, visible: 10, hidden: 10 }
  - { name: helpers, points: 0, title: Helpers (optional) }
