# Each topic is the case file of its name, or is generated. Its points are shared equally among its
# cases, unless they have a `weight`.
version: 1
known_faults: 2
topics:
  - { name: forward, points: 8, title: From angles to the foot }
  - name: random-poses
    points: 2
    title: Random poses
    generate: { kind: leg.forward, version: 2, visible: 6, hidden: 6 }
  - { name: inverse, points: 10, title: From the foot to angles }
  - { name: limits, points: 8, title: Joint limits }
  - { name: margins, points: 5, title: Just clear of an edge }
  - name: random-targets
    points: 7
    title: Random targets
    generate: { kind: leg.inverse, version: 2, visible: 18, hidden: 18 }
  - { name: centres, points: 4, title: Centres of cells }
  - name: random-centres
    points: 1
    title: Random cells
    generate: { kind: leg.centre, version: 2, visible: 5, hidden: 5 }
  - { name: workspace, points: 7, title: The workspace }
  - name: random-workspaces
    points: 3
    title: Random workspaces
    generate: { kind: leg.workspace, version: 2, visible: 10, hidden: 10 }
  - { name: routes, points: 8, title: Shortest routes }
  - { name: near-ties, points: 3, title: Routes that nearly tie }
  - { name: waypoints, points: 6, title: From waypoint to waypoint }
  - { name: long-steps, points: 5, title: Long steps }
  - { name: reach, points: 6, title: Steps within reach }
  - { name: unreachable, points: 7, title: Steps that cannot be taken }
  - name: random-steps
    points: 10
    title: Random steps
    generate: { kind: leg.step, version: 2, visible: 24, hidden: 24 }
