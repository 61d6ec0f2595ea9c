# Each topic is the case file of its name, or is generated. Its points are shared equally among its
# cases, unless they have a `weight`.
version: 1
topics:
  - { name: paths, points: 7, title: Paths through networks }
  - { name: order, points: 9, title: The order of expansion }
  - { name: rerouting, points: 12, title: Cheaper routes }
  - { name: grids, points: 6, title: Paths through grids }
  - { name: variants, points: 7, title: Other costs and heuristics }
  - { name: partial, points: 13, title: Goals out of reach }
  - { name: budgets, points: 9, title: A few nodes at a time }
  - { name: restarts, points: 5, title: Starting afresh }
  - { name: refusals, points: 3, title: Initialization errors }
  - { name: levels, points: 3, title: Whole levels }
  - { name: scales, points: 5, title: Very small and very large }
  - name: random-searches
    points: 16
    title: Random searches
    generate: { kind: search.path, version: 2, visible: 45, hidden: 45 }
  - { name: measures, points: 4, title: Costs and heuristics }
  - name: random-measures
    points: 1
    title: Random distances
    generate: { kind: search.measure, version: 2, visible: 4, hidden: 4 }
known_faults: 2
