# yaml-language-server: $schema=../.pathgrade/schemas/suite.json
# Each topic is the case file of its name, or is generated. Its points are shared equally among its
# cases, unless they have a `weight`.
version: 1
topics:
  - { name: paths, points: 8, title: Paths through networks }
  - { name: order, points: 10, title: The order of expansion }
  - { name: rerouting, points: 13, title: Cheaper routes }
  - { name: grids, points: 8, title: Paths through grids }
  - { name: variants, points: 9, title: Other costs and heuristics }
  - { name: partial, points: 12, title: Goals out of reach }
  - { name: budgets, points: 10, title: A few nodes at a time }
  - { name: restarts, points: 4, title: Starting afresh }
  - { name: refusals, points: 3, title: Initialization errors }
  - { name: levels, points: 4, title: Whole levels }
  - name: random-searches
    points: 14
    title: Random searches
    generate: { kind: search.path, visible: 40, hidden: 40 }
  - { name: measures, points: 4, title: Costs and heuristics }
  - name: random-measures
    points: 1
    title: Random distances
    generate: { kind: search.measure, visible: 4, hidden: 4 }
