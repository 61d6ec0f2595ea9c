# yaml-language-server: $schema=../.pathgrade/schemas/suite.json
# Each topic is the case file of its name, or is generated. Its points are shared equally among its
# cases, unless they have a `weight`.
version: 1
topics:
  - { name: size, points: 10, title: Columns and rows }
  - { name: origin, points: 8, title: Origins and coordinates }
  - { name: touching, points: 14, title: Touching and overlapping }
  - { name: slivers, points: 9, title: Thin and tiny obstacles }
  - { name: shapes, points: 8, title: Concave and slanted obstacles }
  - { name: placement, points: 9, title: "Covering, outside, overlapping" }
  - { name: scenes, points: 5, title: Whole scenes }
  - name: random-scenes
    points: 12
    title: Random scenes
    generate: { kind: grid.create, visible: 30, hidden: 30 }
  - { name: steps, points: 11, title: Steps between cells }
  - { name: borders, points: 10, title: Steps at the borders }
  - name: random-steps
    points: 4
    title: Random steps
    generate: { kind: grid.traverse, visible: 10, hidden: 10 }
  - { name: helpers, points: 0, title: Helpers (optional) }
