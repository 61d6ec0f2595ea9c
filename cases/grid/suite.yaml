# Each topic is the case file of its name. Its points are shared equally among its cases, unless
# they have a `weight`.
version: 1
topics:
  - { name: size, points: 10, title: Columns and rows }
  - { name: origin, points: 10, title: Origins and coordinates }
  - { name: touching, points: 15, title: Touching and overlapping }
  - { name: slivers, points: 10, title: Thin and tiny obstacles }
  - { name: shapes, points: 10, title: Concave and slanted obstacles }
  - { name: placement, points: 10, title: "Covering, outside, overlapping" }
  - { name: scenes, points: 10, title: Whole scenes }
  - { name: steps, points: 13, title: Steps between cells }
  - { name: borders, points: 12, title: Steps at the borders }
  - { name: helpers, points: 0, title: Helpers (optional) }
