# Each topic is the case file of its name, or is generated. Its points are shared equally among its
# cases, unless they have a `weight`.
version: 1
# Trying every triple of corners is slow, and right.
limits: { cpu_seconds: 10, wall_seconds: 20, budget_seconds: 30 }
topics:
  - { name: floor, points: 6, title: The floor }
  - { name: triangles, points: 16, title: Triangles round obstacles }
  - name: random-triangles
    points: 10
    title: Triangles in random scenes
    generate: { kind: navmesh.create_triangles, visible: 15, hidden: 15 }
  - { name: merging, points: 16, title: Merging }
  - name: random-merging
    points: 10
    title: Merging in random scenes
    generate: { kind: navmesh.create_polygons, visible: 15, hidden: 15 }
  - { name: sides, points: 6, title: The table of sides }
  - name: random-sides
    points: 4
    title: The table in random scenes
    generate: { kind: navmesh.create_side_table, visible: 5, hidden: 5 }
  - { name: graph, points: 20, title: Nodes and links }
  - name: random-graphs
    points: 12
    title: The graph in random scenes
    generate: { kind: navmesh.create_graph, visible: 10, hidden: 10 }
