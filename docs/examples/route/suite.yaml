version: 1
topics:
  - { name: basics, points: 40, title: The basics }
  - name: random
    points: 60
    title: Random maps
    generate: { kind: route.shortest_route, visible: 20, hidden: 20 }
